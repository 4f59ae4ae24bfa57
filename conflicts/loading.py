"""Reads a scene's rows into the plain values that the rules work on."""

from collections import defaultdict
from dataclasses import fields
from typing import Any, TypeVar

from django.db.models import QuerySet

from conflicts import models
from conflicts.rules import prep
from conflicts.rules.prep import Key, Prep

Thing = TypeVar("Thing", prep.Side, prep.Participant, prep.Meter, prep.Objective, prep.Clock)

# The rules know rows by key, never by id.
REFERENCES = {"side", "participant", "objective", "commander", "target"}


def load_prep(scene_id: int) -> Prep:
    """The scene as it is prepared today, in the same few queries whatever its size."""
    scene = models.Scene.objects.values(
        "name", "kind", "order", "dice", "notes", "initiative__key"
    ).get(pk=scene_id)
    about: dict[str, Any] = dict(scene)
    return Prep(
        initiative=about.pop("initiative__key"),
        sides=_things(prep.Side, models.Side.objects.filter(scene=scene_id)),
        participants=_things(prep.Participant, models.Participant.objects.filter(scene=scene_id)),
        meters=_things(prep.Meter, models.Meter.objects.filter(participant__scene=scene_id)),
        objectives=_things(prep.Objective, models.Objective.objects.filter(scene=scene_id)),
        tracks=_tracks(scene_id),
        clocks=_things(prep.Clock, models.Clock.objects.filter(scene=scene_id)),
        **about,
    )


def _rows(rows: QuerySet[Any], names: list[str]) -> list[dict[str, Any]]:
    columns = [f"{name}__key" if name in REFERENCES else name for name in names]
    return [dict(zip(names, row, strict=True)) for row in rows.values_list(*columns)]


def _things(sort: type[Thing], rows: QuerySet[Any]) -> dict[Key, Thing]:
    names = [field.name for field in fields(sort)]
    return {row["key"]: sort(**row) for row in _rows(rows, names)}


def _tracks(scene_id: int) -> dict[Key, prep.Track]:
    members = defaultdict(list)
    links = models.Participant.objects.filter(scene=scene_id, tracks__isnull=False)
    for track, member in links.values_list("tracks__key", "key"):
        members[track].append(member)
    names = [field.name for field in fields(prep.Track) if field.name != "members"]
    rows = _rows(models.Track.objects.filter(objective__scene=scene_id), names)
    return {row["key"]: prep.Track(members=tuple(members[row["key"]]), **row) for row in rows}
