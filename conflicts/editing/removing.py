"""Deletes prep, and whole scenes and tables."""

from collections.abc import Container, Sequence

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from conflicts.models import Meter, Participant, Scene, Side, Table, Track
from conflicts.models.base import Keyed
from conflicts.rules.prep import Key
from conflicts.store import evenings, steps, tables
from conflicts.store.loading import load_prep

from . import campaign
from .scene_edit import has_been_played
from .starting_over import keeps_a_secret
from .unused_pictures import delete_unused


def remove(scene_id: int, rows: Sequence[Keyed]) -> None:
    """Call it inside `editing`."""
    campaign.let_go(scene_id, [row.key for row in rows if getattr(row, "lasting_id", None)])
    if gone := {row.key for row in rows if isinstance(row, Participant)}:
        prep = load_prep(scene_id)
        secret = [key for key, track in prep.tracks.items() if keeps_a_secret(prep, track, gone)]
        Track.objects.filter(key__in=secret).update(shown="nothing")
    for row in rows:
        if isinstance(row, Side | Participant):
            _take_off_tracks(row)
        (row.sheet or row if isinstance(row, Meter) else row).delete()


def require_empty(side: Key, sides_in_use: Container[Key]) -> None:
    if side in sides_in_use:
        raise ValidationError(
            _("First remove the participants who started on this side or are on it.")
        )


def require_removable(scene_id: int, row: Keyed) -> None:
    if not has_been_played(scene_id):
        return
    if isinstance(row, Meter):
        raise ValidationError(_("A meter cannot be deleted now that the scene has been played."))
    why = _(
        "{name} cannot be deleted now that the scene has been played. "
        "Remove it on the dashboard instead."
    )
    raise ValidationError(why.format(name=row))


def _take_off_tracks(pursuer: Side | Participant) -> None:
    """Takes someone off their tracks. One that is left empty goes, unless it is the last."""
    is_side = isinstance(pursuer, Side)
    for track in Track.objects.filter(**{"side" if is_side else "members": pursuer}):
        if isinstance(pursuer, Side):
            track.side = None
            track.save(update_fields=["side"])
        else:
            track.members.remove(pursuer)
        is_empty = not (track.name or track.side_id or track.everyone or track.members.exists())
        if is_empty and track.objective.tracks.count() > 1:
            track.delete()


def delete_scene(scene: Scene) -> None:
    with steps.locked(scene.pk) as snapshot:
        campaign.leave_secrets(snapshot.conflict.prep.lasting.values(), first_prepared_in=scene.pk)
        campaign.keep(snapshot, snapshot.conflict.prep.lasting)
        scene.delete()
        evenings.follow_a_deletion(scene.table_id)
        delete_unused(scene.table.owner_id)
        tables.table_changed(scene.table_id)


def delete_table(table: Table) -> None:
    table_id = table.pk
    table.delete()
    delete_unused(table.owner_id)
    tables.table_changed(table_id)
