"""Writes out the tracks, starts and secrecy that lasting pieces would get from their holders."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from .conflict import Holder
from .lasting import pairing
from .lasting.copying import copy
from .prep import Key, Prep
from .registry import conflict_of
from .state import Play


def as_it_would_start(prep: Prep, piece: Key) -> Holder:
    """Returns a stand-in for the holder of a thing that nothing holds yet."""
    on_stage = (key for key, each in prep.pieces.items() if not each.waiting)
    return Holder(conflict_of(prep, Play(presence=dict.fromkeys(on_stage, "present"))), piece)


def standing_alone(prep: Prep, holders: Mapping[Key, Holder]) -> Prep:
    """Returns a prep that is no less secret once its pieces are cut off from their holders."""
    trial = conflict_of(prep, Play())
    things: list[Any] = []
    for piece in (key for key in prep.lasting if key in holders):
        theirs = holders[piece].conflict.prep
        parts = copy(trial, piece, holders[piece])
        things += [trial.prep.pieces[piece], *prep.meters_of(piece)]
        for their_key, key in parts.items():
            if key in prep.meters and prep.meters[key].start is None:
                things.append(replace(prep.meters[key], start=theirs.meters[their_key].start))
            elif their_key in theirs.tracks and pairing.names_no_tracks(prep, piece):
                things.append(replace(trial.prep.tracks[key], start=theirs.tracks[their_key].start))
            elif key in prep.tracks:
                things.append(trial.prep.tracks[key])
    filled = prep.including(things)
    usual = conflict_of(filled, Play())
    unusual = (each for each in things if usual.shown(each.key) != trial.shown(each.key))
    return filled.including(replace(each, shown=trial.shown(each.key)) for each in unusual)
