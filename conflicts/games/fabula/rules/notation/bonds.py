"""Reads and writes bonds, such as “Bram: 2”."""

from collections.abc import Iterable, Mapping
from typing import Any

from conflicts.games.fabula.rules.sheet import bonds
from conflicts.games.fabula.rules.sheet.bonds import Bond
from conflicts.rules import limits
from conflicts.rules.events import Refusal
from conflicts.rules.keywords import Catalogue
from conflicts.rules.named_lines import Line, read_lines, write_line
from conflicts.rules.notation import NUMBER
from conflicts.rules.words import ENGLISH, Phrase

from .reading import Match, Patterns

EXAMPLE = Phrase("Bram: 2")
PATTERNS: Patterns = {rf"(?:strength )?\+?{NUMBER}": lambda it: {"strength": it.number(1)}}


def read_bonds(text: str, language: Catalogue = ENGLISH) -> list[dict[str, Any]]:
    lines = read_lines(text, limits.ATTACKS)
    return bonds.stored((_bond(line, language) for line in lines), language)


def _bond(line: Line, language: Catalogue) -> Bond:
    if line.is_bare and any(letter.isdigit() for letter in line.name):
        raise Refusal("Put a colon after the name in “{text}”.", text=line.name[:60])
    return Bond(line.name, **Match.read_terms(line.name, line.terms, PATTERNS, EXAMPLE, language))


def write_bonds(stored: Iterable[Mapping[str, Any]], language: Catalogue = ENGLISH) -> str:
    return "\n".join(write_line(each.name, [str(each.strength)]) for each in map(Bond.of, stored))
