"""Reads and writes a demeanor, and the names of advantages and disadvantages."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from conflicts.games.five_rings.rules.terms import MOST_DICE, RINGS
from conflicts.rules import limits, sheet_lists
from conflicts.rules.events import Refusal
from conflicts.rules.keywords import Catalogue
from conflicts.rules.named_lines import read_lines, tidy, write_line
from conflicts.rules.notation import SIGNED
from conflicts.rules.words import ENGLISH, Phrase

from .notation import Match, Patterns
from .words import WORDS

# Translators: Use your "typed words", so that it can be typed as it stands.
DEMEANOR_EXAMPLE = Phrase("Blunt: water +2, earth -2")
DEMEANOR_LABEL = Phrase("demeanor")
RING = f"({'|'.join(RINGS)})"
BY_RING: Patterns = {
    f"{RING} ?{SIGNED}": lambda it: {it[1]: it.number(2)},
    f"{SIGNED} ?{RING}": lambda it: {it[2]: it.number(1)},
}
RANGES = dict.fromkeys(RINGS, (-MOST_DICE, MOST_DICE))


@dataclass(frozen=True)
class Trait:
    """A trait is an advantage or a disadvantage."""

    name: str = ""


def stored_traits(names: Iterable[str]) -> list[dict[str, Any]]:
    return sheet_lists.checked_list(list(map(Trait, names)), WORDS.of(ENGLISH), {})


def read_traits(text: str, language: Catalogue = ENGLISH) -> list[dict[str, Any]]:
    return stored_traits(filter(None, map(tidy, text.splitlines())))


def write_traits(stored: Iterable[Mapping[str, Any]], language: Catalogue = ENGLISH) -> str:
    return "\n".join(each["name"] for each in stored)


def read_demeanor(text: str, language: Catalogue = ENGLISH) -> dict[str, Any]:
    """Returns its `name`, if it has one, and what it adds to the target numbers of each ring."""
    for line in read_lines(tidy(text), 1):
        is_nameless = line.is_bare and re.search("[0-9]", line.name)
        name, terms = ("", line.name) if is_nameless else (line.name, line.terms)
        called = name or DEMEANOR_LABEL.said_in(language).capitalize()
        by_ring = Match.read_terms(called, terms, BY_RING, DEMEANOR_EXAMPLE, language)
        return checked_demeanor({"name": name, **by_ring}, language)
    return {}


def checked_demeanor(fields: Mapping[str, Any], language: Catalogue = ENGLISH) -> dict[str, Any]:
    if len(fields.get("name", "")) > limits.NAME_LENGTH:
        raise Refusal(
            "Begin each line with a name of at most {most} characters.", most=limits.NAME_LENGTH
        )
    called = fields.get("name") or DEMEANOR_LABEL.said_in(language).capitalize()
    sheet_lists.check_numbers(called, fields, WORDS.of(language), RANGES)
    return {name: value for name, value in fields.items() if value}


def write_demeanor(stored: Mapping[str, Any], language: Catalogue = ENGLISH) -> str:
    word = WORDS.of(language).usual
    terms = [f"{word(ring)} {stored[ring]:+}" for ring in RINGS if ring in stored]
    return write_line(stored["name"], terms).strip() if "name" in stored else ", ".join(terms)
