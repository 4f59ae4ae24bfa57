"""Reads and writes weapons, which a person types one to a line: “Sword: 4/7, razor”."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from conflicts.rules import limits
from conflicts.rules.events import Refusal
from conflicts.rules.keywords import Catalogue, Vocabulary
from conflicts.rules.named_lines import (
    Line,
    fields_from,
    read_lines,
    tidy,
    unusual_fields,
    write_line,
)
from conflicts.rules.words import ENGLISH, Phrase, Term

MOST_WEAPONS = 40  # for one participant
NUMBERS = ("damage", "deadliness")
# Translators: Use your "typed words", so that it can be typed as it stands.
EXAMPLE = Phrase("Sword: 4/7, razor")
WORDS = Vocabulary(
    {
        # Translators: In a weapon, as in "damage 6".
        "damage": Term("typed words", "damage"),
        # Translators: In a weapon, as in "deadliness 2".
        "deadliness": Term("typed words", "deadliness"),
        # Translators: A weapon that is razor-edged.
        "razor": Term("typed words", "razor"),
    }
)

HAS_TERMS = re.compile(r"[,;]|[0-9] ?/|/ ?[0-9]|\b(?:damage|deadliness) ?[0-9]", re.IGNORECASE)
RAZOR = r"razor(?:[- ]edged)?"
TERM = re.compile(
    r"(?:(?P<damage>-?[0-9]{1,9}|[-?]) ?/ ?(?P<deadliness>-?[0-9]{1,9}|[-?])"
    r"|(?P<word>damage|deadliness) ?(?P<number>-?[0-9]{1,9}))?"
    rf"(?:(?:^| )(?P<razor>{RAZOR}))?"
)


@dataclass(frozen=True)
class Weapon:
    name: str = ""
    damage: int | None = None
    deadliness: int | None = None
    razor: bool = False


def stored(weapons: Iterable[Weapon]) -> list[dict[str, Any]]:
    """Checks the weapons, and returns them as a stat block holds them."""
    weapons = [replace(each, name=tidy(each.name)) for each in weapons]
    if len(weapons) > MOST_WEAPONS:
        raise Refusal("The limit is {most} weapons for one character.", most=MOST_WEAPONS)
    for weapon in weapons:
        _check(weapon)
    return list(unusual_fields(weapons))


def _check(weapon: Weapon) -> None:
    if not 0 < len(weapon.name) <= limits.NAME_LENGTH:
        raise Refusal(
            "Begin each weapon with a name of at most {most} characters.", most=limits.NAME_LENGTH
        )
    if not all(0 <= (getattr(weapon, field) or 0) <= limits.NUMBER for field in NUMBERS):
        raise Refusal(
            "{name}: damage and deadliness go from 0 to {most}.",
            name=weapon.name,
            most=limits.NUMBER,
        )


def read_weapons(text: str, language: Catalogue = ENGLISH) -> list[dict[str, Any]]:
    return stored(_weapon(line, language) for line in read_lines(text, MOST_WEAPONS))


def _weapon(line: Line, language: Catalogue) -> Weapon:
    if line.is_bare and HAS_TERMS.search(WORDS.of(language).in_english(line.name)):
        raise Refusal(
            "“{text}” is unclear. Write one weapon a line, with a colon after its name: {example}",
            text=line.name[:60],
            example=EXAMPLE.said_in(language),
        )
    terms = map(str.strip, re.split("[,;]", line.terms))
    return Weapon(line.name, **fields_from(line.name, terms, partial(_term, line.name, language)))


def _term(name: str, language: Catalogue, term: str) -> dict[str, Any]:
    found = TERM.fullmatch(WORDS.of(language).in_english(term.lower()))
    if not found:
        raise Refusal(
            "{name}: “{term}” is unclear. Write damage, then deadliness, like this: {example}",
            name=name[:60],
            term=term[:60],
            example=EXAMPLE.said_in(language),
        )
    numbers = {field: found[field] for field in NUMBERS} | {found["word"]: found["number"]}
    said = {field: int(text) for field, text in numbers.items() if text not in (None, "-", "?")}
    return said | ({"razor": True} if found["razor"] else {})


def write_weapons(weapons: Iterable[Mapping[str, Any]], language: Catalogue = ENGLISH) -> str:
    return "\n".join(_line(Weapon(**each), WORDS.of(language).usual("razor")) for each in weapons)


def _line(weapon: Weapon, razor: str) -> str:
    numbers = "/".join("?" if n is None else str(n) for n in (weapon.damage, weapon.deadliness))
    return write_line(weapon.name, [numbers, razor] if weapon.razor else [numbers])
