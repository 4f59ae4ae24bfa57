"""From the bytes of a scene file to prep. Nothing is saved here."""

from dataclasses import replace
from typing import Any

from conflicts import models
from conflicts.files.reading import check_size, decode
from conflicts.models.base import new_key
from conflicts.rules import limits
from conflicts.rules.games.registry import STATS
from conflicts.rules.naming import numbered
from conflicts.rules.prep import Clock, Key, Meter, Objective, Participant, Prep, Side, Track

from . import fields, tree
from .entries import Section
from .references import Directory
from .tracks import TrackReader
from .values import Value

SCENE_PARTS = ["format", "initiative", "sides", "objectives", "clocks"]


def read_prep(data: bytes, file_name: str) -> Prep:
    check_size(len(data), tree.SIZE_LIMIT, file_name)
    root = Value(tree.parse(decode(data, file_name), file_name), file_name)
    _check_format(root)
    return _SceneReader().read(Section(root, "scene", [*fields.SCENE, *SCENE_PARTS]))


def _check_format(root: Value) -> None:
    """Comes first, since a later format may have fields that are unknown here."""
    _, value = root.pairs().get("format", (None, None))
    if value and not value.empty and (number := value.number(1, limits.NUMBER)) > fields.FORMAT:
        raise value.error(
            f"this file is in format {number}, and this version of Tabletop reads format "
            f"{fields.FORMAT}. Upgrade Tabletop to open it."
        )


class _SceneReader:
    def __init__(self) -> None:
        self.sides: list[Side] = []
        self.participants: list[Participant] = []
        self.meters: list[Meter] = []
        self.objectives: list[Objective] = []
        self.tracks: list[Track] = []
        self.clocks: list[Clock] = []
        self.counted: set[Key] = set()
        self.commanders: dict[Key, Value] = {}
        self.side_names = Directory("side")
        self.names = Directory("participant")

    def read(self, scene: Section) -> Prep:
        about = scene.read(models.Scene, fields.SCENE)
        for value in scene.items("sides", limits.SIDES):
            self.read_side(value)
        self.number_participants()
        commanders = {side: self.names.one(value) for side, value in self.commanders.items()}
        for value in scene.items("objectives", limits.OBJECTIVES):
            self.read_objective(value)
        for value in scene.items("clocks", limits.CLOCKS):
            self.read_clock(value)
        return Prep(
            initiative=self.side_names.one(scene["initiative"]) if "initiative" in scene else None,
            sides={s.key: replace(s, commander=commanders.get(s.key)) for s in self.sides},
            participants=_by_key(self.participants),
            meters=_by_key(self.meters),
            objectives=_by_key(self.objectives),
            tracks=_by_key(self.tracks),
            clocks=_by_key(self.clocks),
            **about,
        )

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
        entry = Section(value, "participant", [*fields.PARTICIPANT, "count", "meters"])
        given = entry.read(models.Participant, fields.PARTICIPANT)
        stats = {name: given.pop(name) for name in STATS if name in given}
        count = entry["count"].number(1, limits.PARTICIPANTS) if "count" in entry else 1
        if len(self.participants) + count > limits.PARTICIPANTS:
            raise value.error(
                f"there are too many participants. The limit is {limits.PARTICIPANTS} a scene."
            )
        meters = [_meter(item) for item in entry.items("meters", limits.METERS)]
        for _ in range(count):
            key = new_key()
            self.participants.append(Participant(key=key, side=side.key, stats=stats, **given))
            self.meters += [Meter(key=new_key(), participant=key, **meter) for meter in meters]
            if count > 1 and "alias" in given:
                self.counted.add(key)

    def number_participants(self) -> None:
        typed = self.participants
        counted = [one for one in typed if one.key in self.counted]
        aliases = dict(zip(_by_key(counted), numbered([one.alias for one in counted]), strict=True))
        self.participants = []
        for one, name in zip(typed, numbered([one.name for one in typed]), strict=True):
            self.participants.append(replace(one, name=name, alias=aliases.get(one.key, one.alias)))
            self.names.add(one.key, name, one.name)

    def read_objective(self, value: Value) -> None:
        entry = Section(value, "objective", [*fields.OBJECTIVE, "target", "tracks"])
        objective = Objective(
            key=new_key(),
            target=self.names.one(entry["target"]) if "target" in entry else None,
            **entry.read(models.Objective, fields.OBJECTIVE),
        )
        self.objectives.append(objective)
        self.tracks += TrackReader(self.side_names, self.names).read(objective.key, entry)

    def read_clock(self, value: Value) -> None:
        entry = Section(value, "clock", fields.CLOCK)
        clock = Clock(key=new_key(), **entry.read(models.Clock, fields.CLOCK))
        if clock.filled > clock.size:
            raise entry["filled"].error(f"“filled” is more than its {clock.size} sections.")
        self.clocks.append(clock)


def _meter(value: Value) -> dict[str, Any]:
    entry = Section(value, "meter", fields.METER)
    given = entry.read(models.Meter, fields.METER)
    if given.get("counts") != "up" and given.get("start", 0) > given.get("max", limits.NUMBER):
        raise entry["start"].error(f"“start” is more than its maximum of {given['max']}.")
    return given


def _by_key(things: list[Any]) -> dict[Key, Any]:
    return {thing.key: thing for thing in things}
