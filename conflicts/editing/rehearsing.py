"""A rehearsal is a private copy of a prepared scene. Nothing that happens in it is kept."""

from dataclasses import replace

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from conflicts.models import Scene
from conflicts.rules import scene as scene_rules
from conflicts.rules.lasting import taking
from conflicts.rules.problems import problems
from conflicts.store import steps

from .copying import save_prep
from .scene_edit import editing


def rehearse(scene: Scene) -> Scene:
    """Returns a new rehearsal, in place of any earlier one, and starts it if it can be played."""
    with steps.locked(scene.pk) as snapshot:
        if snapshot.conflict.play.status != "prep":
            raise ValidationError(_("This scene has started, so it is too late to rehearse it."))
        Scene.objects.filter(rehearsal_of=scene).delete()
        prep = replace(snapshot.conflict.own_prep, one_off=True, rehearsal_of=scene.pk)
        rehearsal = save_prep(prep, scene.table)
        with editing(rehearsal.pk, draft=True) as edit:
            edit.in_play = taking.begin_a_rehearsal
        if not problems(prep):
            steps.perform(rehearsal.pk, scene_rules.start)
        return rehearsal
