"""Writes out what lasting pieces leave to their holders, so that a scene can stand alone."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from .conflict import Conflict, Holder
from .games.registry import conflict_of
from .lasting.copying import copy
from .prep import Clock, Key, Meter, Participant, Prep, Track
from .state import Play


def as_it_would_start(prep: Prep, piece: Key) -> Holder:
    """Stands in for the holder of a thing that nothing holds yet."""
    on_stage = (key for key, each in prep.pieces.items() if not each.waiting)
    return Holder(conflict_of(prep, Play(presence=dict.fromkeys(on_stage, "present"))), piece)


def filled_in(prep: Prep, holders: Mapping[Key, Holder]) -> Prep:
    """A piece that names no meters or tracks gets the holder's. What it gives stays as it is."""
    trial = conflict_of(prep, Play())
    things: list[Any] = []
    for piece in (key for key in prep.lasting if key in holders):
        there, given = holders[piece].conflict, prep.pieces[piece].given or ()
        parts = copy(trial, piece, holders[piece])
        for theirs, key in {holders[piece].piece: piece, **parts}.items():
            is_left_out = ("meters" if key in trial.prep.meters else "tracks") not in given
            if key in prep.tracks and not is_left_out:
                things.append(trial.prep.tracks[key])
            elif is_left_out or key in prep.things:
                things.append(_with_its_start(trial.prep.things[key], there.prep.things[theirs]))
    return _as_secret_as(trial, prep.including(things), [each.key for each in things])


def _with_its_start(thing: Any, theirs: Any) -> Any:
    if isinstance(thing, Participant):
        return replace(thing, portrait=thing.portrait or theirs.portrait)
    if isinstance(thing, Track):
        return replace(thing, start=theirs.start)
    if isinstance(thing, Meter) and "start" not in (thing.given or ()):
        fits = theirs.start is None or theirs.start <= (thing.ceiling or theirs.start)
        return replace(thing, start=theirs.start if fits else None)
    if isinstance(thing, Clock) and "filled" not in (thing.given or ()):
        return replace(thing, filled=min(theirs.filled, thing.size))
    return thing


def _as_secret_as(trial: Conflict, prep: Prep, keys: list[Key]) -> Prep:
    usual = conflict_of(prep, Play())
    unusual = (key for key in keys if usual.shown(key) != trial.shown(key))
    return prep.including(replace(prep.things[key], shown=trial.shown(key)) for key in unusual)
