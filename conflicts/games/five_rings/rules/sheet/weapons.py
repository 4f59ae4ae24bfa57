"""Reads and writes weapons, which a person types one to a line: “Sword: 4/7, razor”."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Self

from conflicts.rules import limits
from conflicts.rules.actions import SheetEntry
from conflicts.rules.events import Refusal
from conflicts.rules.keywords import Catalogue
from conflicts.rules.named_lines import Line, read_lines, tidy, unusual_fields, write_line
from conflicts.rules.notation import Fields
from conflicts.rules.words import ENGLISH, Phrase

from .notation import SKILL_AND_RANGE, Match, Patterns, skill_and_range
from .techniques import check_range
from .words import WORDS

MOST_WEAPONS = 40  # for one participant
NUMBERS = ("damage", "deadliness")
# Translators: Use your "typed words", so that it can be typed as it stands.
EXAMPLE = Phrase("Sword: 4/7, razor")
USUAL_SKILL = "melee"

HAS_TERMS = re.compile(r"[,;]|[0-9] ?/|/ ?[0-9]|\b(?:damage|deadliness) ?[0-9]", re.IGNORECASE)
RAZOR = r"razor(?:[- ]edged)?"
TWO_HANDED = r"(?:two[- ]hand(?:ed|s)|2h):? ?"
ADDED = "([-+]?[0-9]{1,9})"


@dataclass(frozen=True)
class Weapon(SheetEntry):
    name: str = ""
    damage: int | None = None
    deadliness: int | None = None
    razor: bool = False
    skill: str = ""
    range: tuple[int, ...] = ()  # the nearest and the farthest
    two_handed: Mapping[str, int] = field(default_factory=dict)  # what that adds to its numbers

    @property
    def numbers_in_short(self) -> str:
        """Returns its damage and its deadliness, as in “4/7” or “4/?”."""
        return "/".join("?" if n is None else str(n) for n in (self.damage, self.deadliness))

    def with_more(self, added: Mapping[str, int]) -> Self:
        """Returns it with these amounts added to those of its numbers that are known."""
        known = (name for name in NUMBERS if getattr(self, name) is not None)
        sums: Fields = {name: max(0, getattr(self, name) + added.get(name, 0)) for name in known}
        return replace(self, **sums)


def stored(weapons: Iterable[Weapon]) -> list[dict[str, Any]]:
    """Checks the weapons, and returns them as a stat block holds them."""
    weapons = list(map(_tidied, weapons))
    if len(weapons) > MOST_WEAPONS:
        raise Refusal("The limit is {most} weapons for one character.", most=MOST_WEAPONS)
    for weapon in weapons:
        _check(weapon)
    return list(unusual_fields(weapons))


def _tidied(weapon: Weapon) -> Weapon:
    added = {name: by for name, by in weapon.two_handed.items() if by}
    return replace(weapon, name=tidy(weapon.name), two_handed=added)


def _check(weapon: Weapon) -> None:
    if not 0 < len(weapon.name) <= limits.NAME_LENGTH:
        raise Refusal(
            "Begin each weapon with a name of at most {most} characters.", most=limits.NAME_LENGTH
        )
    check_range(weapon.name, weapon.range)
    numbers = (*(getattr(weapon, name) or 0 for name in NUMBERS), *weapon.two_handed.values())
    if not all(0 <= number <= limits.NUMBER for number in numbers):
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
    fields = Match.read_terms(line.name, line.terms, PATTERNS, EXAMPLE, language)
    added = {name: fields.pop(f"two-handed {name}", 0) for name in NUMBERS}
    return Weapon.of(fields | {"name": line.name, "two_handed": added})


def _numbers(razor: str, **numbers: str) -> Fields:
    said = {name: int(text) for name, text in numbers.items() if text not in ("-", "?")}
    return said | ({"razor": True} if razor else {})


PATTERNS: Patterns = {
    rf"(-?[0-9]{{1,9}}|[-?]) ?/ ?(-?[0-9]{{1,9}}|[-?])( {RAZOR})?": lambda it: _numbers(
        it[3], damage=it[1], deadliness=it[2]
    ),
    rf"(damage|deadliness) ?(-?[0-9]{{1,9}})( {RAZOR})?": lambda it: _numbers(
        it[3], **{it[1]: it[2]}
    ),
    RAZOR: lambda _it: {"razor": True},
    f"{TWO_HANDED}{ADDED} ?/ ?{ADDED}": lambda it: {
        "two-handed damage": it.number(1),
        "two-handed deadliness": it.number(2),
    },
    f"{TWO_HANDED}(damage|deadliness) ?{ADDED}": lambda it: {f"two-handed {it[1]}": it.number(2)},
    **SKILL_AND_RANGE,
}


def write_weapons(weapons: Iterable[Mapping[str, Any]], language: Catalogue = ENGLISH) -> str:
    return "\n".join(
        write_line(each.name, _terms(each, language)) for each in map(Weapon.of, weapons)
    )


def _terms(weapon: Weapon, language: Catalogue) -> Iterator[str]:
    word = WORDS.of(language).usual
    yield weapon.numbers_in_short
    if weapon.razor:
        yield word("razor")
    yield from skill_and_range(weapon.skill, weapon.range, language)
    for name in filter(weapon.two_handed.get, NUMBERS):
        yield f"{word('two-handed')} {word(name)} {weapon.two_handed[name]:+}"
