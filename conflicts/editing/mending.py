"""Takes a mistake out of a scene that is being played. Its steps stay, and read without it."""

from collections.abc import Collection

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from conflicts.rules.conflict import Conflict
from conflicts.rules.lens import PLAYERS, Lens
from conflicts.rules.prep import Key

from . import removing
from .changing import change
from .scene_edit import Edit, as_written, editing
from .writing_out import row_of


def remove_from_play(scene_id: int, keys: Collection[Key]) -> None:
    with editing(scene_id) as edit:
        remove(edit, keys)


def remove(edit: Edit, keys: Collection[Key]) -> None:
    """Call it inside `editing`. A track that came along has no row, and only leaves play."""
    before, scene_id = edit.before.conflict, edit.before.scene_id
    for key in keys:
        _require_unneeded(before, key)
    rows = [row_of(before.own_prep, key) for key in keys if key in before.own_prep.things]
    removing.remove(scene_id, rows)
    _keep_secrets(before, as_written(scene_id).conflict)


def _require_unneeded(conflict: Conflict, key: Key) -> None:
    prep = conflict.prep
    if key in prep.tracks and len(prep.tracks_of(prep.tracks[key].objective)) == 1:
        raise ValidationError(
            _("That is its last track. Change who is on it, or remove the objective.")
        )
    people = prep.participants.values()
    removing.require_empty(key, [*(one.side for one in people), *conflict.play.sides.values()])


def _keep_secrets(before: Conflict, after: Conflict) -> None:
    """Hides the meters and tracks that the removal would otherwise bring into view."""
    then, now = Lens(before, PLAYERS), Lens(after, PLAYERS)
    for key in after.own_prep.meters.keys() & after.prep.meters.keys():
        if before.shown(key) != after.shown(key):
            change(row_of(after.prep, key), shown=before.shown(key))
    for key, track in after.prep.tracks.items():
        was = before.prep.tracks[key]
        was_disguised = track.name and then.name(key) != now.name(key)
        would_show = then.is_secret_rival(was) or was_disguised
        if would_show and not now.is_secret_rival(track) and key in after.own_prep.tracks:
            change(row_of(after.prep, key), shown="nothing")
