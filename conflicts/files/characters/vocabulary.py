"""The headings that people give one column of a roster, and a game's own columns."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django_stubs_ext import StrOrPromise


@dataclass(frozen=True)
class Headings:
    """Each is a list with commas, the likeliest first. Case, accents and spaces do not matter."""

    own: str = ""  # these can mean nothing else
    others: str = ""  # these are a guess, in any language
    maxima: str = ""  # a game's own words for the maximum of a meter
    is_guess: bool = False  # whether even the column's own name is only a guess


@dataclass(frozen=True)
class BlockColumn:
    """A column that gives part of a stat block. A cell that does not fit goes into the notes."""

    label: StrOrPromise
    read: Callable[[str], dict[str, Any]]  # a character's fields, or a `ValidationError`
    headings: Headings = Headings()
    tells: bool = False  # whether cells that fit show which game the roster is for
    repeats: bool = False  # whether several columns can give it
    stored: str = ""  # the field that a download writes there
    write: Callable[[Any], Any] = str


def words(listed: str) -> list[str]:
    return [word.strip() for word in listed.split(",") if word.strip()]
