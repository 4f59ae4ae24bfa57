"""Reads a scene's rows into the plain values that the rules work on."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import fields
from typing import Any

from django.db.models import QuerySet

from conflicts import models
from conflicts.rules import prep
from conflicts.rules.games.registry import STAT_BLOCK
from conflicts.rules.prep import Key, Prep

# The rules know rows by key, never by id.
REFERENCES = {"side", "participant", "objective", "commander", "target"}
ABOUT_A_SCENE = ("name", "kind", "order", "game", "dice", "one_off", "notes")


def load_prep(scene_id: int) -> Prep:
    """The scene as it is prepared today, in the same few queries whatever its size."""
    scenes = models.Scene.objects.values(*ABOUT_A_SCENE, "is_campaign", "initiative__key")
    about: dict[str, Any] = dict(scenes.get(pk=scene_id))
    return Prep(
        initiative=about.pop("initiative__key"),
        sides=_things(prep.Side, models.Side.objects.filter(scene=scene_id)),
        participants=_participants(scene_id),
        meters=_things(prep.Meter, models.Meter.objects.filter(participant__scene=scene_id)),
        objectives=_things(prep.Objective, models.Objective.objects.filter(scene=scene_id)),
        tracks=_tracks(scene_id),
        clocks=_things(prep.Clock, models.Clock.objects.filter(scene=scene_id)),
        **about,
    )


def _things(sort: type[Any], rows: QuerySet[Any]) -> dict[Key, Any]:
    return {row["key"]: sort(**row) for row in _read(rows, _names(sort))}


def _participants(scene_id: int) -> dict[Key, prep.Participant]:
    rows, participants = models.Participant.objects.filter(scene=scene_id), {}
    for row in _read(rows, [*_names(prep.Participant, but="stats"), *STAT_BLOCK]):
        stats = {name: value for name in STAT_BLOCK if (value := row.pop(name)) is not None}
        participants[row["key"]] = prep.Participant(stats=stats, **row)
    return participants


def _tracks(scene_id: int) -> dict[Key, prep.Track]:
    members = defaultdict(list)
    for track, key in models.Participant.objects.filter(scene=scene_id).values_list(
        "tracks__key", "key"
    ):
        members[track].append(key)
    rows = _read(
        models.Track.objects.filter(objective__scene=scene_id), _names(prep.Track, but="members")
    )
    return {row["key"]: prep.Track(members=tuple(members[row["key"]]), **row) for row in rows}


def _names(sort: type[Any], but: str = "") -> list[str]:
    return [field.name for field in fields(sort) if field.name != but]


def _read(rows: QuerySet[Any], names: list[str]) -> Iterator[dict[str, Any]]:
    columns = [f"{name}__key" if name in REFERENCES else name for name in names]
    for values in rows.values_list(*columns):
        row = dict(zip(names, values, strict=True))
        yield row if row.get("given") is None else row | {"given": tuple(row["given"])}
