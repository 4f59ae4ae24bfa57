"""From the bytes of a scene file to prep. Nothing is saved here."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from django.utils.translation import gettext as _

from conflicts import models
from conflicts.editing import checks
from conflicts.editing.copying import NOTHING
from conflicts.files.reading import FileError, check_size, decode
from conflicts.models.base import new_key
from conflicts.models.traits import KEY_OF, role_named
from conflicts.rules import limits
from conflicts.rules.naming import numbered
from conflicts.rules.prep import Clock, Key, Meter, Objective, Participant, Prep, Side, Track
from conflicts.rules.problems import problems
from conflicts.rules.registry import STAT_FIELDS
from conflicts.rules.stat_block import with_values
from conflicts.screens.wording import say

from . import fields, tree
from . import stat_blocks as games
from .entries import Section
from .references import Directory
from .size import limit_for
from .tracks import TrackReader
from .values import Value
from .words import quoted

SCENE_PARTS = ["format", "draft", "initiative", "sides", "objectives", "clocks"]
PROBLEMS_LISTED = 10


@dataclass(frozen=True, kw_only=True)
class SceneFile(Prep):
    """A file's prep. Until it is saved at a table, each lasting piece is a thing of its own."""

    # The fields that it wrote for each lasting piece and each meter.
    written: Mapping[Key, Collection[str]] = field(default_factory=dict, compare=False)
    is_draft: bool = field(default=False, compare=False)


def read_scene(data: bytes, file_name: str) -> SceneFile:
    """The scene in a file, which must be playable unless it is a draft, or a `FileError`."""
    check_size(len(data), limit_for(data), file_name)
    root = Value(tree.parse(decode(data, file_name), file_name), file_name)
    _check_format(root)
    scene = Section(root, "scene", [*fields.SCENE, *SCENE_PARTS])
    is_draft = "draft" in scene and scene["draft"].flag()
    prep = _SceneReader(is_draft).read(scene)
    if not is_draft and (found := problems(_with_any_difficulty(prep))):
        listed = " ".join(say(each.why) for each in found[:PROBLEMS_LISTED])
        cause = _("this scene cannot be played. {problems}").format(problems=listed)
        raise FileError.at(file_name, cause)
    return prep


def _with_any_difficulty(prep: Prep) -> Prep:
    """A lasting objective may leave its own to the table, which is asked when it is saved."""
    lasting = (each for each in prep.objectives.values() if each.lasting)
    return prep.including(replace(each, difficulty=each.difficulty or 1) for each in lasting)


def _lasting(entry: Section) -> dict[str, Any]:
    return {"lasting": new_key()} if "lasting" in entry and entry["lasting"].flag() else {}


def _check_format(root: Value) -> None:
    """Comes first, since a later format may have fields that are unknown here."""
    _field, value = root.pairs().get("format", (None, None))
    if value and not value.empty and (number := value.number(1, limits.NUMBER)) > fields.FORMAT:
        cause = _(
            "this file is in format {theirs}, and this version of Tabletop reads format {ours}. "
            "Upgrade Tabletop to open it."
        )
        raise value.error(cause.format(theirs=number, ours=fields.FORMAT))


class _SceneReader:
    def __init__(self, is_draft: bool) -> None:
        self.is_draft = is_draft
        self.sides: list[Side] = []
        self.participants: list[Participant] = []
        self.meters: list[Meter] = []
        self.objectives: list[Objective] = []
        self.tracks: list[Track] = []
        self.clocks: list[Clock] = []
        self.counted: set[Key] = set()
        self.commanders: dict[Key, Value] = {}
        self.starts: dict[Key, Value] = {}
        self.written: dict[Key, Collection[str]] = {}
        self.side_names = Directory("side")
        self.names = Directory("participant")

    def read(self, scene: Section) -> SceneFile:
        about = scene.read(models.Scene, fields.SCENE)
        for value in scene.items("sides", limits.SIDES):
            self.read_side(value)
        self.number_participants()
        commanders = {side: self.names.one(value) for side, value in self.commanders.items()}
        for value in scene.items("objectives", limits.OBJECTIVES):
            self.read_objective(value)
        for value in scene.items("clocks", limits.CLOCKS):
            self.read_clock(value)
        prep = SceneFile(
            written=self.written,
            is_draft=self.is_draft,
            initiative=self.side_names.one(scene["initiative"]) if "initiative" in scene else None,
            sides={s.key: replace(s, commander=commanders.get(s.key)) for s in self.sides},
            participants=_by_key(self.participants),
            meters=_by_key(self.meters),
            objectives=_by_key(self.objectives),
            tracks=_by_key(self.tracks),
            clocks=_by_key(self.clocks),
            **about,
        )
        for fault in checks.start_faults(NOTHING, prep):
            raise self.starts[fault.about[0]].error(say(fault.why))
        return prep

    def read_side(self, value: Value) -> None:
        entry = Section(value, "side", [*fields.SIDE, "commander", "army", "participants"])
        given = entry.read(models.Side, fields.SIDE)
        if "army" in entry:
            entry["army"].pairs()  # an army has no name to stand for it
            given |= Section(entry["army"], "army", fields.ARMY).read(models.Side, fields.ARMY)
        side = Side(key=new_key(), **given)
        self.sides.append(side)
        self.side_names.add(side.key, side.name, side.name)
        if "commander" in entry:
            self.commanders[side.key] = entry["commander"]
        for item in entry.items("participants", limits.PARTICIPANTS):
            self.read_participant(item, side)

    def read_participant(self, value: Value, side: Side) -> None:
        entry = Section(
            value,
            "participant",
            [*fields.PARTICIPANT, *games.FIELDS, "lasting", "count", "meters"],
        )
        given = entry.read(models.Participant, fields.PARTICIPANT)
        stats = {name: given.pop(name) for name in fields.PLAIN_STATS if name in given}
        stats = {KEY_OF[name]: value for name, value in (stats | games.read(entry)).items()}
        blocks = with_values({}, ((STAT_FIELDS[key], value) for key, value in stats.items()))
        given |= _lasting(entry)
        count = entry["count"].number(1, limits.PARTICIPANTS) if "count" in entry else 1
        if len(self.participants) + count > limits.PARTICIPANTS:
            cause = _("there are too many participants. The limit is {limit} a scene.")
            raise value.error(cause.format(limit=limits.PARTICIPANTS))
        keys = [new_key() for _copy in range(count)]
        self.participants += [
            Participant(key=k, side=side.key, stat_blocks=blocks, **given) for k in keys
        ]
        has_meters = ["meters"] if entry.items("meters", limits.METERS) else []
        self.written |= dict.fromkeys(keys, (*given, *stats, *has_meters))
        if count > 1 and "alias" in given:
            self.counted.update(keys)
        for item in entry.items("meters", limits.METERS):
            self.read_meter(item, keys)

    def number_participants(self) -> None:
        typed = self.participants
        counted = [one for one in typed if one.key in self.counted]
        aliases = dict(zip(_by_key(counted), numbered([one.alias for one in counted]), strict=True))
        self.participants = []
        for one, name in zip(typed, numbered([one.name for one in typed]), strict=True):
            self.participants.append(replace(one, name=name, alias=aliases.get(one.key, one.alias)))
            self.names.add(one.key, name, one.name)

    def read_objective(self, value: Value) -> None:
        entry = Section(value, "objective", [*fields.OBJECTIVE, "lasting", "target", "tracks"])
        objective = Objective(
            key=new_key(),
            target=self.names.one(entry["target"]) if "target" in entry else None,
            **entry.read(models.Objective, fields.OBJECTIVE),
            **_lasting(entry),
        )
        self.written[objective.key] = tuple(entry.given)
        self.objectives.append(objective)
        reader = TrackReader(self.side_names, self.names, self.is_draft)
        self.tracks += reader.read(objective.key, entry)

    def read_clock(self, value: Value) -> None:
        entry = Section(value, "clock", [*fields.CLOCK, "lasting"])
        names, lasting = fields.CLOCK, _lasting(entry)
        if lasting and "size" not in entry:  # It is left to the table.
            names = [name for name in names if name != "size"]
            lasting["size"] = limits.LARGEST_CLOCK
        clock = Clock(key=new_key(), **entry.read(models.Clock, names), **lasting)
        self.clocks.append(clock)
        self.written[clock.key] = tuple(entry.given)
        if "filled" in entry:
            self.starts[clock.key] = entry["filled"]

    def read_meter(self, value: Value, participants: list[Key]) -> None:
        entry = Section(value, "meter", fields.METER)
        given = entry.read(models.Meter, fields.METER)
        usual = role_named(given["name"])
        if usual and given.setdefault("role", usual) != usual:
            cause = _("a meter named {name} always has the role {role}. Rename it, or drop “role”.")
            raise entry["role"].error(cause.format(name=quoted(given["name"]), role=usual))
        for participant in participants:
            self.meters.append(Meter(key=new_key(), participant=participant, **given))
            self.written[self.meters[-1].key] = tuple(given)
            if "start" in entry:
                self.starts[self.meters[-1].key] = entry["start"]


def _by_key(things: list[Any]) -> dict[Key, Any]:
    return {thing.key: thing for thing in things}
