"""Takes a mistake out of a scene that is being played. Its steps stay, and read without it."""

from collections.abc import Collection
from contextlib import suppress

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext as _

from conflicts.rules.conflict import Conflict
from conflicts.rules.lens import PLAYERS, Lens
from conflicts.rules.prep import Key
from conflicts.store import history, steps

from . import removing
from .changing import change
from .scene_edit import editing
from .writing_out import make_editable, row_of


@transaction.atomic
def remove_from_play(scene_id: int, keys: Collection[Key]) -> None:
    for key in keys:
        with steps.locked(scene_id) as now:
            make_editable(now, key)
    with editing(scene_id) as edit:
        before = edit.before.conflict
        for key in keys:
            _require_unneeded(before, key)
        removing.remove(scene_id, [row_of(before.prep, key) for key in keys])
        _keep_secrets(before, history.load(scene_id).conflict)


def remove_undone(scene_id: int, keys: Collection[Key]) -> None:
    """Pieces whose addition was undone go, unless the GM has since built something on them."""
    if keys:
        with suppress(ValidationError):
            remove_from_play(scene_id, keys)


def sweep(scene_id: int, undone: Collection[Key]) -> None:
    """Call it after a command, with the additions that were undone before. Redo may be gone."""
    if undone and not (now := history.load(scene_id)).undone:
        left = now.conflict.prep.pieces.keys() & undone
        remove_undone(scene_id, [key for key in left if now.conflict.presence(key) == "waiting"])


def _require_unneeded(conflict: Conflict, key: Key) -> None:
    prep = conflict.prep
    if key in prep.tracks and len(prep.tracks_of(prep.tracks[key].objective)) == 1:
        raise ValidationError(
            _("That is its last track. Change who is on it, or remove the objective.")
        )
    if any(key in (each.side, conflict.side_of(each.key)) for each in prep.participants.values()):
        raise ValidationError(
            _("First remove the participants who started on this side or are on it.")
        )


def _keep_secrets(before: Conflict, after: Conflict) -> None:
    """A meter was hidden for not being the first, or a track for being named after a secret."""
    then, now = Lens(before, PLAYERS), Lens(after, PLAYERS)
    for key in after.own_prep.meters:
        if before.shown(key) != after.shown(key):
            change(row_of(after.prep, key), shown=before.shown(key))
    for key, track in after.prep.tracks.items():
        was = before.prep.tracks[key]
        was_disguised = track.name and then.name(key) != now.name(key)
        would_show = then.is_secret_rival(was) or was_disguised
        if would_show and not now.is_secret_rival(track) and key in after.own_prep.tracks:
            change(row_of(after.prep, key), shown="nothing")
