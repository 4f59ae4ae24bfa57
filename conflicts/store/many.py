"""Reads many scenes in the few queries that `history.load` takes for one."""

from collections import defaultdict
from collections.abc import Collection
from typing import Any

from django.db.models import F, QuerySet

from conflicts import models
from conflicts.rules import prep, removals, saves
from conflicts.rules.conflict import Conflict
from conflicts.rules.games.registry import STAT_BLOCK, conflict_of
from conflicts.rules.lasting.inherited import completed
from conflicts.rules.prep import Key, Prep

from . import history
from .history import Version
from .loading import ABOUT_A_SCENE, _names, _read
from .recent import Recent

_conflicts: Recent[Conflict] = Recent(most=1_500)


def conflicts_of(scene_ids: Collection[int]) -> dict[int, Conflict]:
    """Each as it stands."""
    versions = _versions(scene_ids)
    found = {pk: known for pk, version in versions.items() if (known := _conflicts.get(version))}
    if missing := versions.keys() - found.keys():
        in_force = models.Step.objects.filter(number=F("scene__progress__cursor"))
        plays = dict(in_force.filter(scene__in=missing).values_list("scene", "play"))
        preps = _preps(missing)
        # Reading takes no lock, so it holds only for the scenes that did not change meanwhile.
        later = _versions(missing)
        for pk in missing:
            if pk in plays and later.get(pk) == versions[pk]:
                found[pk] = _conflicts.put(versions[pk], with_play(preps[pk], plays[pk]))
            else:
                found[pk] = history.load(pk).conflict
    return found


def with_play(own_prep: Prep, stored: saves.Json) -> Conflict:
    play = saves.load_play(stored)
    return conflict_of(own_prep, removals.among(play, completed(own_prep, play).nouns))


def _versions(scene_ids: Collection[int]) -> dict[int, Version]:
    rows = models.Progress.objects.filter(scene__in=scene_ids)
    return {row[0]: Version(*row) for row in rows.values_list("scene", "revision", "version")}


def _preps(scene_ids: Collection[int]) -> dict[int, Prep]:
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
    for about in scenes.values("pk", *ABOUT_A_SCENE, "is_campaign", "initiative__key"):
        pk, initiative = about.pop("pk"), about.pop("initiative__key")
        preps[pk] = Prep(initiative=initiative, **shelves[pk], **about)
    return preps
