"""Reads a scene's rows into the plain values that the rules work on."""

from collections import defaultdict
from dataclasses import fields
from functools import cache
from typing import Any, TypeVar

from django.db import connection
from django.db.models import Model

from conflicts import models
from conflicts.rules import prep
from conflicts.rules.prep import Key, Prep

Thing = TypeVar("Thing", prep.Side, prep.Participant, prep.Meter, prep.Objective, prep.Clock)

# The rules know rows by key, never by id.
REFERENCES = {"side", "participant", "objective", "commander", "target", "tracks"}


def load_prep(scene_id: int) -> Prep:
    """The scene as it is prepared today, in the same few queries whatever its size."""
    scene = models.Scene.objects.values(
        "name", "kind", "order", "dice", "notes", "initiative__key"
    ).get(pk=scene_id)
    about: dict[str, Any] = dict(scene)
    return Prep(
        initiative=about.pop("initiative__key"),
        sides=_things(prep.Side, models.Side, "scene", scene_id),
        participants=_things(prep.Participant, models.Participant, "scene", scene_id),
        meters=_things(prep.Meter, models.Meter, "participant__scene", scene_id),
        objectives=_things(prep.Objective, models.Objective, "scene", scene_id),
        tracks=_tracks(scene_id),
        clocks=_things(prep.Clock, models.Clock, "scene", scene_id),
        **about,
    )


def _things(sort: type[Thing], model: type[Model], path: str, scene_id: int) -> dict[Key, Thing]:
    names = tuple(field.name for field in fields(sort))
    return {row["key"]: sort(**row) for row in _rows(model, names, path, scene_id)}


def _tracks(scene_id: int) -> dict[Key, prep.Track]:
    members = defaultdict(list)
    for link in _rows(models.Participant, ("tracks", "key"), "scene", scene_id):
        members[link["tracks"]].append(link["key"])
    names = tuple(field.name for field in fields(prep.Track) if field.name != "members")
    rows = _rows(models.Track, names, "objective__scene", scene_id)
    return {row["key"]: prep.Track(members=tuple(members[row["key"]]), **row) for row in rows}


def _rows(
    model: type[Model], names: tuple[str, ...], path: str, scene_id: int
) -> list[dict[str, Any]]:
    """The named fields of each row from which `path` leads to the scene."""
    with connection.cursor() as cursor:
        cursor.execute(_sql(model, names, path), [scene_id])
        return [dict(zip(names, row, strict=True)) for row in cursor.fetchall()]


@cache
def _sql(model: type[Model], names: tuple[str, ...], path: str) -> str:
    """The ORM takes longer to write these queries than the database takes to answer them."""
    columns = [f"{name}__key" if name in REFERENCES else name for name in names]
    rows = model._default_manager.filter(**{path: 1}).values_list(*columns)
    return rows.query.sql_with_params()[0]
