"""Seats wait for each other before the first turn. The GM never has to."""

from collections.abc import Mapping

from .conflict import Conflict
from .lens import Audience, Lens
from .prep import Key


def awaited(conflict: Conflict, held: Mapping[int, str]) -> list[Key]:
    """Returns the seated heroes who are not ready. `held` names each held character, by id."""
    seats, unready = Lens(conflict, Audience(characters=held)), conflict.ruleset.unready(conflict)
    return [key for key in seats.seated if key in unready and seats.sees(key)]
