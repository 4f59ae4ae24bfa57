"""Adds rows to a scene, each at the end of its list and within the limits."""

from collections.abc import Iterable, Sequence
from typing import Any

from django.core.exceptions import ValidationError
from django.db.models import Max, QuerySet

from conflicts.models import Clock, Objective, Participant, Side
from conflicts.rules import limits
from conflicts.rules.prep import Key


def add_side(scene_id: int, **values: Any) -> Side:
    position = last_position(Side.objects.filter(scene=scene_id), limits.SIDES, "sides in a scene")
    return Side.objects.create(scene_id=scene_id, position=position, **values)


def add_objective(scene_id: int, groups: Sequence[Sequence[Key]] = (), **values: Any) -> Objective:
    """Each of the `groups` gets a track. With none, everyone shares one."""
    others = Objective.objects.filter(scene=scene_id)
    position = last_position(others, limits.OBJECTIVES, "objectives in a scene")
    objective = Objective.objects.create(scene_id=scene_id, position=position, **values)
    for group in groups:
        add_track(objective, group, name="" if len(group) == 1 else "Together")
    if not groups:
        add_track(objective, [], everyone=True)
    return objective


def add_clock(scene_id: int, **values: Any) -> Clock:
    position = last_position(
        Clock.objects.filter(scene=scene_id), limits.CLOCKS, "clocks in a scene"
    )
    return Clock.objects.create(scene_id=scene_id, position=position, **values)


def add_track(objective: Objective, keys: Sequence[Key], **values: Any) -> None:
    """`keys` name its members, and at most one side."""
    sides = Side.objects.filter(key__in=keys)
    if len(sides) > 1:
        raise ValidationError("A track can have only one whole side. Tick its members instead.")
    position = last_position(objective.tracks.all(), limits.TRACKS, "tracks in an objective")
    track = objective.tracks.create(side=sides.first(), position=position, **values)
    track.members.set(Participant.objects.filter(key__in=keys))


def add_meters(participant: Key, meters: Iterable[dict[str, Any]]) -> None:
    bearer = Participant.objects.get(key=participant)
    for meter in meters:
        position = last_position(bearer.meters.all(), limits.METERS, "meters on a participant")
        bearer.meters.create(position=position, **meter)


def last_position(rows: QuerySet[Any], most: int, what: str) -> int:
    """The position that puts a new row after these, if there is room for one."""
    if rows.count() >= most:
        raise ValidationError(f"There can be at most {most} {what}.")
    return int(rows.aggregate(last=Max("position", default=0))["last"])
