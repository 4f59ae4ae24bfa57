"""Reads a scene's rows into the plain values that the rules work on."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import fields
from typing import Any

from django.db.models import QuerySet

from conflicts import models
from conflicts.rules import prep, removals
from conflicts.rules.conflict import Conflict
from conflicts.rules.games.registry import STAT_BLOCK, conflict_of
from conflicts.rules.lasting.inherited import completed
from conflicts.rules.prep import Key, Prep
from conflicts.rules.state import Play

# The rules know rows by key, never by id.
REFERENCES = {"side", "participant", "objective", "commander", "target"}
COLUMNS = {name: f"{name}__key" for name in REFERENCES} | {
    "library_portrait": "character__portrait"
}
ABOUT_A_SCENE = ("name", "kind", "order", "game", "dice", "terms", "one_off", "notes")


def load_prep(scene_id: int) -> Prep:
    return load_preps([scene_id])[scene_id]


def load_preps(scene_ids: Collection[int]) -> dict[int, Prep]:
    """As they are prepared today, in the same few queries whatever their number and size."""
    shelves: dict[int, dict[str, Any]] = defaultdict(lambda: defaultdict(dict))

    def shelve(sort: type[Any], model: Any, path: str, *columns: str, but: str = "") -> None:
        rows: QuerySet[Any] = model.objects.filter(**{f"{path}__in": scene_ids})
        for row in _read(rows, [path, *_names(sort, but), *columns]):
            if sort is prep.Participant:
                stats = {name: row.pop(name) for name in STAT_BLOCK}
                row["stats"] = {name: value for name, value in stats.items() if value is not None}
            elif sort is prep.Track:
                row["members"] = tuple(members[row["key"]])
            shelf = shelves[row.pop(path)][prep.SHELVES[sort]]
            shelf[row["key"]] = sort(**row)

    members: dict[Key, list[Key]] = defaultdict(list)
    cast = models.Participant.objects.filter(scene__in=scene_ids, tracks__isnull=False)
    for track, key in cast.values_list("tracks__key", "key"):
        members[track].append(key)
    shelve(prep.Side, models.Side, "scene")
    shelve(prep.Participant, models.Participant, "scene", *STAT_BLOCK, but="stats")
    shelve(prep.Meter, models.Meter, "participant__scene")
    shelve(prep.Objective, models.Objective, "scene")
    shelve(prep.Track, models.Track, "objective__scene", but="members")
    shelve(prep.Clock, models.Clock, "scene")

    preps = {}
    scenes: QuerySet[Any, Any] = models.Scene.objects.filter(pk__in=scene_ids)
    for about in scenes.values("pk", *ABOUT_A_SCENE, "backdrop", "is_campaign", "initiative__key"):
        pk, initiative = about.pop("pk"), about.pop("initiative__key")
        preps[pk] = Prep(initiative=initiative, **shelves[pk], **about)
    return preps


def with_play(own_prep: Prep, play: Play) -> Conflict:
    """A step may name what has since been removed."""
    return conflict_of(own_prep, removals.among(play, completed(own_prep, play).nouns))


def _names(sort: type[Any], but: str = "") -> list[str]:
    return [field.name for field in fields(sort) if field.name != but]


def _read(rows: QuerySet[Any], names: list[str]) -> Iterator[dict[str, Any]]:
    columns = [COLUMNS.get(name, name) for name in names]
    for values in rows.values_list(*columns):
        row = dict(zip(names, values, strict=True))
        yield row if row.get("given") is None else row | {"given": tuple(row["given"])}
