"""Turns the bytes of a scene file into prep. Nothing is saved here."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, cast

from django.utils.translation import gettext as _

from conflicts.editing import checks
from conflicts.editing.copying import NOTHING
from conflicts.files.reading import FileError, check_size, decode
from conflicts.models.base import new_key
from conflicts.models.traits import role_named
from conflicts.rules import limits
from conflicts.rules.naming import numbered
from conflicts.rules.prep import Clock, Key, Meter, Objective, Participant, Prep, Side
from conflicts.rules.problems import problems
from conflicts.rules.stat_block import by_key
from conflicts.screens.wording import say

from . import fields, tree
from .entries import Entry
from .references import Names
from .size import limit_for
from .stat_blocks import StatBlockFields
from .tracks import TrackReader
from .values import Value
from .words import quoted

PROBLEMS_LISTED = 10


@dataclass(frozen=True, kw_only=True)
class SceneFile(Prep):
    """Holds a file's prep. Until it is saved, each lasting piece is a thing of its own."""

    # The fields that it wrote for each lasting piece and each meter.
    written: Mapping[Key, Collection[str]] = field(default_factory=dict, compare=False)
    is_draft: bool = field(default=False, compare=False)


def read_scene(data: bytes, file_name: str) -> SceneFile:
    """Returns the scene in a file. It must be playable or a draft, or this raises `FileError`."""
    check_size(len(data), limit_for(data), file_name)
    root = Value(tree.parse(decode(data, file_name), file_name), file_name)
    _check_format(root)
    prep = _SceneReader(Entry(root, fields.SCENE)).read()
    if not prep.is_draft and (found := problems(_with_any_difficulty(prep))):
        listed = " ".join(say(each.why) for each in found[:PROBLEMS_LISTED])
        cause = _("this scene cannot be played. {problems}").format(problems=listed)
        raise FileError.at(file_name, cause)
    return prep


def _with_any_difficulty(prep: Prep) -> Prep:
    """Fills in the difficulties that lasting objectives leave to the table, until it is asked."""
    lasting = (each for each in prep.objectives.values() if each.lasting)
    return prep.including(replace(each, difficulty=each.difficulty or 1) for each in lasting)


def _check_format(root: Value) -> None:
    """Refuses a later format, before any of its fields is refused as unknown."""
    _field, value = root.pairs().get("format", (None, None))
    if value and not value.empty and (number := value.number(1, limits.NUMBER)) > fields.FORMAT:
        cause = _(
            "this file is in format {theirs}, and this version of Tabletop reads format {ours}. "
            "Upgrade Tabletop to open it."
        )
        raise value.error(cause.format(theirs=number, ours=fields.FORMAT))


class _SceneReader:
    def __init__(self, scene: Entry) -> None:
        self.scene = scene
        self.written: dict[Key, Collection[str]] = {}
        is_draft = scene.is_set("draft")
        self.prep = SceneFile(is_draft=is_draft, written=self.written, **scene.columns())
        self.stat_blocks = StatBlockFields(self.prep)
        self.things: dict[Key, Any] = {}
        self.entries: dict[Key, Entry] = {}
        self.participants: list[Participant] = []  # with their names as typed
        self.counted: list[Participant] = []  # those whose aliases are numbered too
        self.side_names, self.names = Names("side"), Names("participant")

    def read(self) -> SceneFile:
        scene = self.scene
        sides = [self.read_side(value) for value in scene.listed("sides", limits.SIDES)]
        self.number_participants()
        for side in sides:
            if commander := self.entries[side.key].get("commander"):
                self.change(side.key, commander=self.names.one(commander))
        for value in scene.listed("objectives", limits.OBJECTIVES):
            self.read_objective(value)
        for value in scene.listed("clocks", limits.CLOCKS):
            self.read_clock(value)
        initiative = self.side_names.one(scene["initiative"]) if "initiative" in scene else None
        prep = cast(SceneFile, self.prep.including(self.things.values()))
        for fault in checks.start_faults(NOTHING, prep):
            entry = self.entries[fault.about[0]]
            raise (entry.get("start") or entry["filled"]).error(say(fault.why))
        return replace(prep, initiative=initiative)

    def add(self, thing_class: type[Any], entry: Entry, **values: Any) -> Any:
        if entry.is_set("lasting"):
            values["lasting"] = new_key()
        thing = thing_class(key=new_key(), **values)
        self.things[thing.key], self.entries[thing.key] = thing, entry
        self.written[thing.key] = tuple(entry)
        return thing

    def change(self, key: Key, **values: Any) -> None:
        self.things[key] = replace(self.things[key], **values)

    def read_side(self, value: Value) -> Side:
        entry = Entry(value, fields.SIDE)
        given = entry.columns()
        if "army" in entry:
            given |= Entry(entry["army"], fields.ARMY).columns()
        side: Side = self.add(Side, entry, **given)
        self.side_names.add(side.key, side.name, side.name)
        for item in entry.listed("participants", limits.PARTICIPANTS):
            self.read_participant(item, side)
        return side

    def read_participant(self, value: Value, side: Side) -> None:
        entry = self.stat_blocks.participant(value)
        given, blocks = entry.columns(), self.stat_blocks.read(entry)
        count = entry["count"].number(1, limits.PARTICIPANTS) if "count" in entry else 1
        if len(self.participants) + count > limits.PARTICIPANTS:
            cause = _("there are too many participants. The limit is {limit} a scene.")
            raise value.error(cause.format(limit=limits.PARTICIPANTS))
        copies = [
            self.add(Participant, entry, side=side.key, stat_blocks=blocks, **given)
            for _copy in range(count)
        ]
        self.participants += copies
        self.counted += copies if count > 1 and "alias" in given else []
        meters = entry.listed("meters", limits.METERS)
        for one in copies:
            self.written[one.key] = [*given, *by_key(blocks), *(["meters"] if meters else [])]
        for item in meters:
            self.read_meter(item, copies)

    def number_participants(self) -> None:
        names = numbered([one.name for one in self.participants])
        for one, name in zip(self.participants, names, strict=True):
            self.change(one.key, name=name)
            self.names.add(one.key, name, one.name)
        aliases = numbered([one.alias for one in self.counted])
        for one, alias in zip(self.counted, aliases, strict=True):
            self.change(one.key, alias=alias)

    def read_meter(self, value: Value, participants: list[Participant]) -> None:
        entry = Entry(value, fields.METER)
        given = entry.columns()
        usual = role_named(given["name"])
        if usual and given.setdefault("role", usual) != usual:
            cause = _("a meter named {name} always has the role {role}. Rename it, or drop “role”.")
            raise entry["role"].error(cause.format(name=quoted(given["name"]), role=usual))
        for one in participants:
            self.add(Meter, entry, participant=one.key, **given)

    def read_objective(self, value: Value) -> None:
        entry = Entry(value, fields.OBJECTIVE)
        target = self.names.one(entry["target"]) if "target" in entry else None
        objective = self.add(Objective, entry, target=target, **entry.columns())
        reader = TrackReader(self.side_names, self.names, self.prep.is_draft)
        self.things |= {track.key: track for track in reader.read(objective.key, entry)}

    def read_clock(self, value: Value) -> None:
        entry = Entry(value, fields.CLOCK)
        left_to_the_table = {"size": limits.LARGEST_CLOCK} if entry.is_set("lasting") else {}
        self.add(Clock, entry, **entry.columns(**left_to_the_table))
