"""Defines a bond, which a hero can draw on after a roll."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from conflicts.games.fabula.rules.typed_words import SHEET_WORDS
from conflicts.rules.actions import SheetEntry
from conflicts.rules.keywords import Catalogue
from conflicts.rules.words import ENGLISH

from .checking import checked_list


@dataclass(frozen=True)
class Bond(SheetEntry):
    name: str = ""  # of whomever or whatever it is toward
    strength: int = 1


def stored(bonds: Iterable[Bond], language: Catalogue = ENGLISH) -> list[dict[str, Any]]:
    """Checks the bonds, and returns them as a stat block holds them."""
    return checked_list(list(bonds), SHEET_WORDS.of(language))
