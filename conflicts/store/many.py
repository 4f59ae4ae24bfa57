"""Reads many scenes in the few queries that `history.load` takes for one."""

from collections.abc import Collection

from django.db.models import F

from conflicts import models
from conflicts.rules import saves
from conflicts.rules.conflict import Conflict

from . import history
from .history import Version
from .loading import load_preps, with_play
from .recent import Recent

_conflicts: Recent[Conflict] = Recent(most=1_500)


def conflicts_of(scene_ids: Collection[int]) -> dict[int, Conflict]:
    """Each as it stands."""
    versions = _versions(scene_ids)
    found = {pk: known for pk, version in versions.items() if (known := _conflicts.get(version))}
    if missing := versions.keys() - found.keys():
        in_force = models.Step.objects.filter(number=F("scene__progress__cursor"))
        plays = dict(in_force.filter(scene__in=missing).values_list("scene", "play"))
        preps = load_preps(missing)
        # Reading takes no lock, so it holds only for the scenes that did not change meanwhile.
        later = _versions(missing)
        for pk in missing:
            if pk in plays and later.get(pk) == versions[pk]:
                conflict = with_play(preps[pk], saves.load_play(plays[pk]))
                found[pk] = _conflicts.put(versions[pk], conflict)
            else:
                found[pk] = history.load(pk).conflict
    return found


def _versions(scene_ids: Collection[int]) -> dict[int, Version]:
    rows = models.Progress.objects.filter(scene__in=scene_ids)
    return {row[0]: Version(*row) for row in rows.values_list("scene", "revision", "version")}
