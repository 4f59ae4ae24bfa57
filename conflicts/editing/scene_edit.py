"""Every edit of a scene goes through `editing`, which locks, tidies, checks and publishes."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from django.utils.translation import gettext as _

from conflicts.models import Lasting, Objective, Step
from conflicts.rules.conflict import Conflict
from conflicts.rules.events import Problem
from conflicts.rules.prep import Prep
from conflicts.rules.problems import added, problems
from conflicts.store import history, steps
from conflicts.store.history import Snapshot

from . import checks, derived_meters, disguises, linking, sheets
from .adding import add_track
from .writing_out import row_of

PROBLEMS_LISTED = 3
# Each is given the prep from before an edit and the scene after it, and says whether it wrote.
CONSEQUENCES = (
    linking.link_arrivals,
    derived_meters.follow_edit,
    linking.link_new_meters,
    disguises.put_on_new_aliases,
)


@dataclass
class Edit:
    before: Snapshot
    # What the edit itself changes in play, whether or not the scene is live.
    in_play: Callable[[Conflict], None] | None = None
    # A command to play once the edit has passed, such as bringing in what it added.
    then: Callable[[Conflict], None] | None = None


@contextmanager
def editing(scene_id: int, *, draft: bool = False, is_a_step: bool = False) -> Iterator[Edit]:
    """Refuses only what the edit newly broke. A `draft` may be left unplayable, until played."""
    with steps.locked(scene_id) as before:
        edit, old = Edit(before), before.conflict.own_prep
        steps.read_afresh([scene_id])  # What is read meanwhile may be rolled back.
        with sheets.following(Lasting.objects.filter(table=before.table_id), but=scene_id):
            yield edit
            after = _tidied(old, scene_id)

        new = after.conflict.own_prep
        checks.refuse(checks.faults(old, new))
        if not draft:
            checks.refuse(new_problems(old, new))
        elif has_been_played(scene_id):
            heading = _("Nothing was saved, since play could not go on.")
            checks.refuse(new_problems(old, new), heading)
        disguises.keep_true_names(old, after)
        steps.prep_changed(before, then=edit.then, in_play=edit.in_play, is_logged=is_a_step)
        if new.rehearsal_of and new.lasting:  # It has taken their values, and must change no sheet.
            for key in new.lasting:
                sheets.unlink(row_of(new, key))
            steps.read_afresh([scene_id])


def _tidied(before: Prep, scene_id: int) -> Snapshot:
    """Writes whatever follows from an edit, and returns the scene as that leaves it."""
    for objective in Objective.objects.filter(scene=scene_id, tracks=None):
        add_track(objective, everyone=True)
    after = as_written(scene_id)
    for consequence in CONSEQUENCES:
        if consequence(before, after):
            after = as_written(scene_id)
    return after


def as_written(scene_id: int) -> Snapshot:
    """Returns the scene with what has been written so far."""
    steps.read_afresh([scene_id])
    return history.load(scene_id)


def has_been_played(scene_id: int) -> bool:
    """It has steps of play that name its rows, even if they are all undone."""
    return Step.played().filter(scene=scene_id).exists()


def new_problems(old: Prep, new: Prep) -> list[Problem]:
    return added(problems(old), problems(new))[:PROBLEMS_LISTED]
