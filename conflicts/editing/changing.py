"""Changes a scene's rows. Call these inside `editing`, but for `set_archived`."""

from collections.abc import Sequence
from typing import Any

from django.core.exceptions import ValidationError
from django.db.models import Model
from django.utils.translation import gettext as _

from conflicts.models import Meter, Participant, Scene, Side, Track
from conflicts.rules.naming import numbered
from conflicts.rules.prep import Key
from conflicts.store import steps


def change(row: Model, **values: Any) -> None:
    """Writes only these fields. Among them may be a track's `members`."""
    columns = []
    for name, value in values.items():
        if row._meta.get_field(name).many_to_many:
            getattr(row, name).set(value)
        else:
            setattr(row, name, value)
            columns.append(name)
    if isinstance(row, Meter):
        columns.append("role")  # it follows the name
    row.save(update_fields=columns)


def set_pursuers(track: Track, keys: Sequence[Key]) -> None:
    """`keys` name its members, and at most one side. With none and no name, it is everyone's."""
    scene_id = track.objective.scene_id
    sides = Side.objects.filter(scene=scene_id, key__in=keys)
    if len(sides) > 1:
        raise ValidationError(_("A track can have only one whole side. Tick its members instead."))
    members = Participant.objects.filter(scene=scene_id, key__in=keys)
    everyone = track.everyone if track.name else not keys
    change(track, side=sides.first(), members=members, everyone=everyone)


def number_namesakes(scene_id: int) -> None:
    participants = list(Participant.objects.filter(scene=scene_id))
    for one, name in zip(participants, numbered([one.name for one in participants]), strict=True):
        if one.name != name:
            change(one, name=name)


def set_archived(scene: Scene, archived: bool) -> None:
    with steps.locked(scene.pk) as now:
        if archived and now.conflict.play.status == "live":
            why = _("“{scene}” is being played. End it before you archive it.")
            raise ValidationError(why.format(scene=scene))
        change(scene, archived=archived)
