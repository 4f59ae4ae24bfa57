"""The headings that people give one column of a roster, and a game's own columns."""

from collections.abc import Callable, Mapping, Set
from dataclasses import dataclass
from typing import Any

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from django_stubs_ext import StrOrPromise

from conflicts.files.reading import whole_number
from conflicts.rules.stat_block import Detail

from .sheet import TRAIT_RANGES, quoted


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


@dataclass(frozen=True)
class RosterGame:
    columns: Mapping[str, BlockColumn]  # by their usual headings
    own_headings: Set[str]  # squeezed. No other game heads columns so
    adds_up: tuple[Detail, ...]  # what several cells of a row give between them


def number_cell(name: str, cell: str) -> dict[str, Any]:
    number, (low, high) = whole_number(cell), TRAIT_RANGES[name]
    if number is None or not low <= number <= high:
        why = _("{value} is not a whole number from {low:,} to {high:,}.")
        raise ValidationError(why.format(value=quoted(cell), low=low, high=high))
    return {name: number}


def words(listed: str) -> list[str]:
    return [word.strip() for word in listed.split(",") if word.strip()]
