"""Stores in a scene's rows what its lasting pieces have from elsewhere."""

from typing import Any

from conflicts.models import Clock, Meter, Objective, Participant, Side, Track
from conflicts.models.base import Keyed
from conflicts.rules.games.registry import STAT_BLOCK
from conflicts.rules.prep import Key, Noun, Prep
from conflicts.store import steps
from conflicts.store.history import Snapshot

from .copying import columns_of

MODELS: dict[Noun, type[Keyed]] = {
    "side": Side,
    "participant": Participant,
    "meter": Meter,
    "objective": Objective,
    "track": Track,
    "clock": Clock,
}


def row_of(prep: Prep, key: Key) -> Any:
    return MODELS[prep.nouns[key]].objects.get(key=key)


def write_out(stored: Prep, wanted: Prep) -> None:
    """Adds or updates the rows of whatever differs. A piece must have its row already."""
    for key, thing in wanted.things.items():
        if thing != stored.things.get(key):
            _write(stored, wanted, thing)


def make_editable(now: Snapshot, key: Key) -> None:
    """Gives a piece and its parts rows as they stand, so that an edit of them shows as a change.

    Call it before `editing`, with the scene locked.
    """
    whole, own = now.conflict.prep, now.conflict.own_prep
    piece = whole.piece_of(key)
    if whole is not own and piece in whole.pieces:
        write_out(own, own.including([whole.pieces[piece], *whole.parts_of(piece)]))
        steps.read_afresh([now.scene_id])


def _write(stored: Prep, wanted: Prep, thing: Any) -> None:
    references = (vars(thing).get(name) for name in ("side", "participant", "objective", "target"))
    rows = {key: key and row_of(wanted, key) for key in references}
    columns = columns_of(thing, rows)
    noun = wanted.nouns[thing.key]
    if noun == "participant":
        columns = dict.fromkeys(STAT_BLOCK) | columns
    elif thing.key not in stored.things:
        parts = wanted.parts_of(wanted.piece_of(thing.key))
        siblings = MODELS[noun].objects.filter(key__in=[part.key for part in parts])
        columns["position"] = max(siblings.values_list("position", flat=True), default=0)
    row, _is_new = MODELS[noun].objects.update_or_create(columns, key=thing.key)
    if isinstance(row, Track):
        row.members.set(Participant.objects.filter(key__in=thing.members))
