"""Gives each lasting thing one sheet, where every scene had a copy of its own.

A step used to show its scene's rows, under whatever its play had `inherited`. That view is worked
out first, so that ended scenes and ended evenings can keep it.
"""

import json
import secrets
import unicodedata
from collections import defaultdict
from hashlib import sha256
from typing import Any

from django.db import migrations

Json = dict[str, Any]

LETTERS = "bcdfghjkmnpqrstvwxz"
COLUMNS = {
    "fabula": [
        *("dex", "ins", "mig", "wlp", "defence", "magic_defence", "def_bonus", "mdef_bonus"),
        *("attacks", "affinities", "immunities", "rank", "species", "traits"),
    ],
    "five_rings": [
        *("air", "earth", "fire", "water", "void", "honor", "school_rank", "armor"),
        *("stance", "minion", "weapons"),
        *("focus", "vigilance", "status", "command", "tactics", "glory"),
    ],
}
STATS = [name for names in COLUMNS.values() for name in names]
NUMBERS = {
    "Side": ["name", "strength", "discipline"],
    "Participant": ["name", "turns", "actions", "initiative", *STATS],
    "Meter": ["name", "role", "max", "counts", "warns"],
    "Objective": ["name", "difficulty", "bonus", "settles"],
    "Track": ["name"],
    "Clock": ["name", "size", "each_round"],
}
WORDS = {
    "Participant": ["notes"],
    "Objective": ["notes", "outcome"],
    "Clock": ["notes", "outcome"],
}
TRACK = ["key", "objective", "name", "side", "members", "everyone", "shown", "start"]
BLANK_METER = {"name": "", "role": "", "max": None, "counts": "down", "warns": True}
BLANK_PARTS: dict[str, Json] = {
    "participant": {"model": "Meter", **BLANK_METER, "shown": "", "start": None},
    "objective": {"model": "Track", "name": "", "side": None, "members": [], "everyone": False}
    | {"shown": "all", "start": 0},
}


def by_game(values: Json) -> Json:
    blocks = {
        game: {name: values[name] for name in names if values.get(name) is not None}
        for game, names in COLUMNS.items()
    }
    return {game: block for game, block in blocks.items() if block}


def folded(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().replace("’", "'").split())


def derived(key: str, other: str) -> str:
    digest = sha256(f"{key} {other}".encode()).digest()
    return "".join(LETTERS[byte % len(LETTERS)] for byte in digest[:12])


def new_key() -> str:
    return "".join(secrets.choice(LETTERS) for _ in range(12))


def events_of(step: Any) -> list[Json]:
    events: list[Json] = step.events if isinstance(step.events, list) else step.events["events"]
    return events


class OldScene:
    """A scene's rows and steps as they were before the upgrade."""

    def __init__(self, rows_of: Any, scene: Any) -> None:
        self.row, self.cursor = scene, rows_of("Progress").get(scene=scene).cursor
        self.steps = rows_of("Step").filter(scene=scene).order_by("number")
        self.in_force = self.steps.filter(number=self.cursor).first()
        self.play: Json = self.in_force.play if self.in_force else {}
        self.things: dict[str, Json] = {}
        paths = {"Meter": "participant__scene", "Track": "objective__scene"}
        for model in NUMBERS:
            for row in rows_of(model).filter(**{paths.get(model, "scene"): scene}):
                fields = vars(row) | {"model": model, "row": row}
                if model == "Meter":
                    fields["participant"] = row.participant.key
                elif model == "Track":
                    fields["objective"], fields["side"] = (
                        row.objective.key,
                        row.side and row.side.key,
                    )
                    fields["members"] = [each.key for each in row.members.all()]
                self.things[row.key] = fields

    @property
    def has_ended(self) -> bool:
        return self.play.get("status") == "ended"

    def view(self, play: Json) -> dict[str, Json]:
        """Returns every thing as a step with this play showed it."""
        inherited, view = play.get("inherited", {}), dict(self.things)
        for key in play.get("came_along", ()):
            for parent, blank in BLANK_PARTS.items():
                if key not in view and inherited[key].get(parent) in view:
                    view[key] = blank | {"key": key}
        return {key: thing | inherited.get(key, {}) for key, thing in view.items()}


def meters_in(view: dict[str, Json], piece: str) -> list[Json]:
    return [each for each in view.values() if each.get("participant") == piece]


def partner(meter: Json, candidates: list[Any]) -> Any:
    by_role = (each for each in candidates if meter["role"] and each.role == meter["role"])
    by_name = (each for each in candidates if folded(each.name) == folded(meter["name"]))
    return next(by_role, None) or next(by_name, None)


class Upgrade:
    """Upgrades one table."""

    def __init__(self, apps: Any, alias: str, table: Any) -> None:
        self.apps, self.alias, self.table = apps, alias, table
        scenes = self.rows("Scene").filter(table=table).order_by("is_campaign", "pk")
        self.scenes = {scene.pk: OldScene(self.rows, scene) for scene in scenes}
        self.sheet_meters: dict[str, int] = {}  # by the key of a meter in a scene
        self.same_meters: dict[str, str] = {}  # a key in some steps, and its meter's row
        self.unasked: dict[str, Json] = {}  # secrecy that a row only had from its holder
        self.fallen: set[str] = set()  # foes in duels, for whom an exit was the end

    def rows(self, model: str) -> Any:
        return self.apps.get_model("conflicts", model).objects.using(self.alias)

    def run(self) -> None:
        for scene in self.scenes.values():
            if scene.row.kind == "duel" and not scene.row.one_off:
                self.make_duellists_last(scene)
        pieces = defaultdict(list)
        for scene in self.scenes.values():
            for key, thing in scene.things.items():
                if thing.get("lasting_id"):
                    pieces[thing["lasting_id"]].append((scene, key))
        for thing in self.rows("Lasting").filter(table=self.table):
            if pieces[thing.pk]:
                self.give_a_sheet(thing, pieces[thing.pk])
            elif not thing.character_id:
                thing.delete()
        self.keep_the_evenings()
        for scene in self.scenes.values():
            self.upgrade_steps(scene)

    # Duels that were made from two cards, and have yet to go back

    def make_duellists_last(self, duel: OldScene) -> None:
        sides = [key for key, each in duel.things.items() if each["model"] == "Side"]
        for origin in self.scenes.values():
            if origin.row.pk >= duel.row.pk or origin.has_ended or origin.row.one_off:
                continue
            if duel.has_ended and origin.in_force and origin.in_force.pk > duel.in_force.pk:
                continue
            for card, key in ((k, derived(k, side)) for k in origin.things for side in sides):
                if key in duel.things:
                    self.link_duellist(origin, origin.things[card], duel, duel.things[key])

    def link_duellist(self, origin: OldScene, card: Json, duel: OldScene, copy: Json) -> None:
        character = card["row"].character
        if not (character and character.table_id == self.table.pk):
            self.fallen.add(copy["key"])
        if card["lasting_id"] or copy["lasting_id"]:
            return
        thing = self.rows("Lasting").create(table=self.table)
        for scene, piece in ((origin, card), (duel, copy)):
            piece["lasting_id"], piece["given"] = thing.pk, None
            if scene.cursor:
                self.rows("Taking").create(thing=thing, step=scene.steps[0], piece=piece["key"])

    # Sheets

    def give_a_sheet(self, thing: Any, pieces: list[tuple[OldScene, str]]) -> None:
        takings = self.rows("Taking").filter(thing=thing).order_by("-pk")
        in_force = (
            (self.scenes[scene], key)
            for scene, number, key in takings.values_list("step__scene", "step__number", "piece")
            if number <= self.scenes[scene].cursor
        )
        holder = next((place for place in in_force if place in pieces), None)
        # The holder's copy counts first. Scenes yet to be played may need what it lacks.
        sources = [holder or pieces[0], *(place for place in pieces if not place[0].has_ended)]
        views = [(scene.view(scene.play), key) for scene, key in sources]
        copies = [view[key] for view, key in views]
        model = copies[0]["model"]

        sheet = thing
        if model == "Participant":
            sheet = thing.character = thing.character or self.character_for(views, sources)
        else:
            for name in NUMBERS[model]:
                setattr(thing, name, copies[0][name])
        for name in (*NUMBERS[model], *WORDS[model], *["portrait_id"] * (model == "Participant")):
            if getattr(sheet, name) in (None, "") and name not in ("bonus", "settles"):
                known = (each[name] for each in copies if each[name] not in (None, ""))
                setattr(sheet, name, next(known, getattr(sheet, name)))
        names = {
            folded(scene.things[key]["name"]): scene.things[key]["name"] for scene, key in pieces
        }
        thing.former_names = [name for mark, name in names.items() if mark != folded(sheet.name)]
        sheet.save(using=self.alias)
        thing.save(using=self.alias)

        if model == "Participant":
            on_the_sheet = self.meters_for(sheet, views)
            self.note_what_is_left_out(sheet, on_the_sheet, *views[0])
            for scene, key in pieces:
                self.link_meters(scene, key, on_the_sheet, is_held=bool(holder))
        for scene, key in pieces:
            self.blank(scene, scene.things[key], sheet, is_held=bool(holder))

    def character_for(self, views: list[Any], sources: list[tuple[OldScene, str]]) -> Any:
        """A library's foe may be a pattern for many, so it is the sheet only if it is the same."""
        view, key = views[0]
        copy, values = view[key], {name: view[key][name] for name in NUMBERS["Participant"]}
        if sources[0][0].row.kind == "duel":  # Its turns are its own.
            others = (
                its[k]["turns"]
                for (its, k), at in zip(views, sources, strict=True)
                if at[0].row.kind != "duel"
            )
            values["turns"] = next(others, copy["turns"] or 1)
        origin = self.rows("Character").filter(pk=copy["character_id"]).first()
        if origin and not self.rows("Lasting").filter(character=origin).exists():
            own = [[each[name] for name in BLANK_METER] for each in meters_in(view, key)]
            is_same = all(getattr(origin, name) == value for name, value in values.items())
            is_same &= own == list(map(list, origin.meters.values_list(*BLANK_METER)))
            if origin.table_id == self.table.pk or (is_same and origin.table_id is None):
                return origin
        portrait = copy["portrait_id"] or (origin and origin.portrait_id)
        return self.rows("Character").create(
            owner_id=self.table.owner_id, portrait_id=portrait, **values
        )

    def note_what_is_left_out(self, sheet: Any, meters: list[Any], view: Json, key: str) -> None:
        """The GM is told of numbers that only the card had, so that they can give them again."""
        names = (name for name in NUMBERS["Participant"] if name != "turns")
        card = {
            name: view[key][name]
            for name in names
            if view[key][name] not in (None, getattr(sheet, name))
        }
        words = [
            str(value) if name == "name" else f"{name} {value}" if type(value) is int else name
            for name, value in card.items()
        ]
        for meter in meters_in(view, key):
            if meter["max"] and partner(meter, meters).max != meter["max"]:
                words.append(f"{meter['name']} {meter['max']}")
        if words:
            self.rows("MendedHero").create(character=sheet, left_out=", ".join(words))

    def meters_for(self, character: Any, views: list[Any]) -> list[Any]:
        meters = list(self.rows("CharacterMeter").filter(character=character).order_by("pk"))
        for view, key in views:
            free = list(meters)
            for meter in meters_in(view, key):
                if found := partner(meter, free):
                    free.remove(found)
                else:
                    values = {name: meter[name] for name in BLANK_METER}
                    meters.append(self.rows("CharacterMeter").create(character=character, **values))
        return meters

    def link_meters(
        self, scene: OldScene, piece: str, on_the_sheet: list[Any], is_held: bool
    ) -> None:
        bearer, free = scene.things[piece]["row"], list(on_the_sheet)
        keys: dict[int, str] = {}
        own = meters_in(scene.view(scene.play), piece)
        last = max((each.get("position", 0) for each in own), default=0)

        def add(key: str, sheet: Any) -> None:
            self.rows("Meter").create(key=key, participant=bearer, sheet=sheet, position=last)

        for meter in own:
            if sheet := partner(meter, free):
                free.remove(sheet)
                keys[sheet.pk], self.sheet_meters[meter["key"]] = meter["key"], sheet.pk
                if "row" not in meter:
                    add(meter["key"], sheet)
                    continue
                values = BLANK_METER | self.unask(meter, {"shown": ""}, is_held)
                self.rows("Meter").filter(key=meter["key"]).update(sheet=sheet, **values)
            elif "row" in meter:  # Only a scene that has ended has it, and that keeps it.
                self.rows("Meter").filter(key=meter["key"]).delete()
        # One that came along in other steps had no row, and may have had another key there.
        for play in scene.steps.filter(play__has_key="came_along").values_list("play", flat=True):
            for meter in meters_in(scene.view(play), piece):
                sheet = partner(meter, on_the_sheet)
                if sheet and meter["key"] not in self.sheet_meters:
                    if sheet in free:
                        free.remove(sheet)
                        add(keys.setdefault(sheet.pk, meter["key"]), sheet)
                    self.sheet_meters[meter["key"]] = sheet.pk
                    self.same_meters[meter["key"]] = keys[sheet.pk]
        for sheet in free:
            add(new_key(), sheet)

    def blank(self, scene: OldScene, piece: Json, sheet: Any, is_held: bool) -> None:
        model, meta = piece["model"], piece["row"]._meta
        names = [name for name in NUMBERS[model] if (name, scene.row.kind) != ("turns", "duel")]
        for name in WORDS[model]:
            is_its_own = piece["given"] is None or name in piece["given"]
            names += [] if is_its_own and piece[name] != getattr(sheet, name) else [name]
        secrecy: dict[str, Json] = {
            "Participant": {"alias": "", "shown": ""},
            "Objective": {"shown": "", "private": False},
            "Clock": {"shown": "all"},
        }
        values = {name: meta.get_field(name).get_default() for name in names}
        values |= self.unask(piece, secrecy[model], is_held)
        if model == "Participant":
            values |= {"character": None, "portrait": None}
        elif model == "Objective" and sheet.difficulty and piece["difficulty"] is None:
            values["shown"] = values.get("shown", piece["shown"]) or "progress"  # It was suggested.
        self.rows(model).filter(key=piece["key"]).update(lasting=piece["lasting_id"], **values)

    def unask(self, thing: Json, usual: Json, is_held: bool) -> Json:
        """A row's secrecy now asks for it, so what was only copied from a holder moves into play."""
        if not is_held or thing.get("given") is None:
            return {}
        copied = {name: usual[name] for name in usual if name not in thing["given"]}
        self.unasked[thing["key"]] = {name: thing[name] for name in copied}
        return copied

    # Play

    def kept(self, view: dict[str, Json]) -> Json:
        sheets = {}
        for place, (key, thing) in enumerate(view.items()):
            values = {name: thing[name] for name in NUMBERS[thing["model"]] if name not in STATS}
            if thing["model"] == "Participant":
                values["initiative"] = values["initiative"] or 0  # None now means their focus.
                values["stat_blocks"] = by_game(thing)
            elif thing["model"] == "Meter":
                values |= {name: thing[name] for name in ("key", "participant", "shown", "start")}
                values = {"place": place, "meter": values | {"sheet": self.sheet_meters.get(key)}}
            sheets[key] = values
        return sheets

    def with_one_key_a_meter(self, data: Json) -> Json:
        text = json.dumps(data)
        for key, row_key in self.same_meters.items():
            text = text.replace(f'"{key}"', f'"{row_key}"')
        return dict(json.loads(text))

    def keep_the_evenings(self) -> None:
        for evening in self.rows("Evening").filter(table=self.table).exclude(last_step=None):
            for pk, scene in self.scenes.items():
                then = scene.steps.filter(
                    pk__lte=evening.last_step, number__lte=scene.cursor
                ).last()
                if then and then.play.get("status") != "ended":
                    sheets = self.kept(scene.view(then.play))
                    evening.sheets[str(pk)] = self.with_one_key_a_meter(sheets)
            evening.save(using=self.alias, update_fields=["sheets"])

    def upgrade_steps(self, scene: OldScene) -> None:
        gone: set[str] = set()
        for pk in list(scene.steps.values_list("pk", flat=True)):
            step = scene.steps.get(pk=pk)
            changes: Json = {}
            for event in events_of(step):
                kind, piece = event["kind"], event["keys"].get("piece")
                if kind in ("died", "sacrificed") or (kind == "exited" and piece in self.fallen):
                    gone.add(piece)
                elif kind == "entered":
                    gone.discard(piece)
                changes |= self.undoing(scene.things.get(piece), event)
            if changes and step.number <= scene.cursor:
                self.rows("Reversal").create(step=step, scene=scene.row, changes=changes)
            play = self.upgraded(scene, step.play) | ({"gone": sorted(gone)} if gone else {})
            if play != step.play:
                scene.steps.filter(pk=pk).update(play=self.with_one_key_a_meter(play))

    def undoing(self, piece: Json | None, event: Json) -> Json:
        """Returns what Undo must now change in the prep, for a piece that was added or marked."""
        change: Json
        if piece and event["values"].get("new"):
            change = {"from": {}, "to": None}
        elif piece and event["kind"] == "made-lasting" and piece["lasting_id"]:
            if self.rows("Lasting").filter(pk=piece["lasting_id"], character__table=self.table):
                return {}
            change = {"from": {"lasting": piece["lasting_id"]}, "to": {"lasting": None}}
        else:
            return {}
        return {piece["key"]: change | {"shelf": f"{piece['model'].lower()}s", "place": None}}

    def upgraded(self, scene: OldScene, old: Json) -> Json:
        view, added = scene.view(old), defaultdict[str, Json](dict)
        play = {
            name: value for name, value in old.items() if name not in ("inherited", "came_along")
        }
        for key, thing in view.items():
            piece = thing.get("participant", key)
            inherited = old.get("inherited", {}).get(key, {})
            if piece in old.get("taken", ()):
                inherited = self.unasked.get(key, {}) | inherited
            if thing["model"] == "Track" and inherited:
                play.setdefault("tracks", []).append({name: thing[name] for name in TRACK})
                continue
            if inherited.get("alias"):
                added["aliases"][key] = inherited["alias"]
            if inherited.get("private"):
                play.setdefault("private", []).append(key)
            if inherited.get("shown") and key not in old.get("shown", {}):
                added["shown"][key] = inherited["shown"]
            if thing.get("alias") and (old.get("shown", {}) | added["shown"]).get(key) == "all":
                added["lifted_aliases"][key] = thing["alias"]
            if thing["model"] == "Meter" and piece in old.get("presence", {}):
                value = old.get("meters", {}).get(key, thing["start"])
                if value is not None:
                    added["meters"][key] = value
                    if thing["max"] and thing["counts"] == "down":
                        added["ceilings"][key] = old.get("ceilings", {}).get(key, thing["max"])
        play |= {name: old.get(name, {}) | values for name, values in added.items() if values}
        if old.get("status") == "ended":
            play["kept"] = self.kept(view)
        return play


def upgrade(apps: Any, schema_editor: Any) -> None:
    alias = schema_editor.connection.alias
    for table in apps.get_model("conflicts", "Table").objects.using(alias).order_by("pk"):
        Upgrade(apps, alias, table).run()


class Migration(migrations.Migration):
    dependencies = [("conflicts", "0012_room_for_sheets")]

    operations = [migrations.RunPython(upgrade, migrations.RunPython.noop)]
