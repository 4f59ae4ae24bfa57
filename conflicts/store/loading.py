"""Reads a scene's rows into the plain values that the rules work on."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import fields
from typing import Any

from django.db.models import QuerySet

from conflicts import models
from conflicts.models.traits import TRAIT_COLUMNS, TRAITS
from conflicts.rules import prep, removals, sheets
from conflicts.rules.conflict import Conflict
from conflicts.rules.lasting.inherited import completed
from conflicts.rules.prep import Key, Prep
from conflicts.rules.registry import KINDS, conflict_of
from conflicts.rules.state import Play

# The rules know rows by key, never by id.
REFERENCES = {"side", "participant", "objective", "commander", "target"}
COLUMNS = {name: f"{name}__key" for name in REFERENCES} | {
    "library_portrait": "character__portrait"
}
ABOUT_A_SCENE = ("name", "kind", "order", "game", "dice", "terms", "one_off", "notes")
# The columns that a lasting piece, or a meter of one, has from its sheet.
SHEET_COLUMNS: dict[type[Any], tuple[str, ...]] = {
    models.Participant: ("name", *TRAITS, "portrait_id"),
    models.Meter: sheets.FIELDS[prep.Meter],
    models.Objective: (*sheets.FIELDS[prep.Objective], *sheets.WORDS),
    models.Clock: (*sheets.FIELDS[prep.Clock], *sheets.WORDS),
}


def load_prep(scene_id: int) -> Prep:
    return load_preps([scene_id])[scene_id]


def load_preps(scene_ids: Collection[int]) -> dict[int, Prep]:
    """Returns the scenes as they are prepared today, in a few queries whatever their size."""
    shelves: dict[int, dict[str, Any]] = defaultdict(lambda: defaultdict(dict))

    def shelve(sort: type[Any], model: Any, path: str, but: str = "") -> None:
        rows: QuerySet[Any] = model.objects.filter(**{f"{path}__in": scene_ids})
        found = list(_read(rows, [path, *_names(sort, but)]))
        for row, sheet in _sheets_of(model, found):
            if sort is prep.Participant and KINDS[about[row[path]]["kind"]].has_turns_of_its_own:
                del sheet["turns"]
            row |= sheet | {name: row[name] for name in sheets.WORDS if row.get(name)}
        for row in found:
            if sort is prep.Track:
                row["members"] = tuple(members[row["key"]])
            shelf = shelves[row.pop(path)][prep.COLLECTIONS[sort]]
            shelf[row["key"]] = sort(**row)

    scenes: QuerySet[Any, Any] = models.Scene.objects.filter(pk__in=scene_ids)
    more = "backdrop", "is_campaign", "rehearsal_of", "initiative__key"
    about = {row.pop("pk"): row for row in scenes.values("pk", *ABOUT_A_SCENE, *more)}
    members: dict[Key, list[Key]] = defaultdict(list)
    cast = models.Participant.objects.filter(scene__in=scene_ids, tracks__isnull=False)
    for track, key in cast.values_list("tracks__key", "key"):
        members[track].append(key)
    shelve(prep.Side, models.Side, "scene")
    shelve(prep.Participant, models.Participant, "scene")
    shelve(prep.Meter, models.Meter, "participant__scene")
    shelve(prep.Objective, models.Objective, "scene")
    shelve(prep.Track, models.Track, "objective__scene", but="members")
    shelve(prep.Clock, models.Clock, "scene")

    return {
        pk: Prep(initiative=row.pop("initiative__key"), **shelves[pk], **row)
        for pk, row in about.items()
    }


def _sheets_of(model: Any, rows: list[dict[str, Any]]) -> list[tuple[dict[str, Any], Any]]:
    """Returns each row that has a sheet, with the fields that it has from there."""
    link = "sheet" if model is models.Meter else "lasting"
    linked = [row for row in rows if row.get(link)]
    if not linked:
        return []
    names = {name: name for name in SHEET_COLUMNS[model]}
    source: Any = models.CharacterMeter if model is models.Meter else models.Lasting
    if model is models.Participant:
        names = {name: f"character__{name}" for name in ("name", *TRAIT_COLUMNS, "portrait")}
        names["character"] = "character"
    found = source.objects.filter(pk__in={row[link] for row in linked})
    values = {pk: rest for pk, *rest in found.values_list("pk", *names.values())}
    return [(row, dict(zip(names, values[row[link]], strict=True))) for row in linked]


def with_play(own_prep: Prep, play: Play) -> Conflict:
    """Returns the conflict, leaving out whatever the play names that has since been removed."""
    return conflict_of(own_prep, removals.among(play, completed(own_prep, play).nouns))


def _names(sort: type[Any], but: str = "") -> list[str]:
    return [field.name for field in fields(sort) if field.name != but]


def _read(rows: QuerySet[Any], names: list[str]) -> Iterator[dict[str, Any]]:
    columns = [COLUMNS.get(name, name) for name in names]
    for values in rows.values_list(*columns):
        yield dict(zip(names, values, strict=True))
