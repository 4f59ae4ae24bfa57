"""What every edit of a scene goes through: lock, edit, tidy, check and publish."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from django.utils.translation import gettext as _

from conflicts.models import Objective, Step
from conflicts.rules.conflict import Conflict
from conflicts.rules.prep import Prep
from conflicts.rules.problems import added, problems
from conflicts.screens.wording import say
from conflicts.store import history, steps
from conflicts.store.history import Snapshot

from . import checks, derived_meters, linking
from .adding import add_track

PROBLEMS_LISTED = 3


@dataclass
class Edit:
    before: Snapshot
    # A rule to apply as a step once the edit has passed, such as bringing in what it added.
    then: Callable[[Conflict], None] | None = None


@contextmanager
def editing(scene_id: int, *, draft: bool = False) -> Iterator[Edit]:
    """Refuses only what the edit newly broke. A `draft` may be left unplayable, until played."""
    with steps.locked(scene_id) as before:
        edit = Edit(before)
        steps.read_afresh([scene_id])  # What is read meanwhile may be rolled back.
        yield edit
        for objective in Objective.objects.filter(scene=scene_id, tracks=None):
            add_track(objective, everyone=True)
        steps.read_afresh([scene_id])
        if derived_meters.follow_edit(before.conflict.own_prep, history.load(scene_id).conflict):
            steps.read_afresh([scene_id])
        linking.follow_edit(before.conflict.own_prep, history.load(scene_id))
        old, new = before.conflict.prep, history.load(scene_id).conflict.prep
        checks.refuse(say(fault.why) for fault in checks.faults(old, new))
        if not draft:
            checks.refuse(_new_problems(old, new))
        elif has_been_played(scene_id) and (found := _new_problems(old, new)):
            checks.refuse([_("Nothing was saved, since play could not go on."), *found])
        steps.prep_changed(before, edit.then)


def has_been_played(scene_id: int) -> bool:
    """It has steps that name its rows, even if they are all undone."""
    return Step.objects.filter(scene=scene_id).exists()


def _new_problems(old: Prep, new: Prep) -> list[str]:
    return [say(each.why) for each in added(problems(old), problems(new))[:PROBLEMS_LISTED]]
