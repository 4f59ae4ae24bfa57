"""A weapon, which a stat block stores as a mapping of these fields, and a person types as a line.

Sword: 4/7, razor
"""

import re
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, replace
from itertools import islice
from typing import Any

from conflicts.rules import limits
from conflicts.rules.events import Refusal
from conflicts.rules.keywords import Catalogue, Vocabulary
from conflicts.rules.naming import distinct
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

NAMED = re.compile(r'(?:"(?P<quoted>(?:[^"]|"")*)"|(?P<name>[^:]*?)) ?(?::(?P<terms>.*))?')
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
    """Checks them, and gives them as a stat block holds them: only what is not as usual."""
    weapons = [replace(each, name=" ".join(each.name.split())) for each in weapons]
    if len(weapons) > MOST_WEAPONS:
        raise Refusal("The limit is {most} weapons for one character.", most=MOST_WEAPONS)
    for weapon in weapons:
        _check(weapon)
    usual, kept = asdict(Weapon()), []
    for weapon, name in zip(weapons, distinct(each.name for each in weapons), strict=True):
        fields = asdict(weapon) | {"name": name}
        kept.append({field: value for field, value in fields.items() if value != usual[field]})
    return kept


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
    lines = filter(None, (" ".join(line.split()) for line in text.splitlines()))
    return stored(_weapon(line, language) for line in islice(lines, MOST_WEAPONS + 1))


def _weapon(line: str, language: Catalogue) -> Weapon:
    named = NAMED.fullmatch(line)
    assert named
    name = named["name"] if named["quoted"] is None else named["quoted"].replace('""', '"')
    is_bare = named["terms"] is None and named["quoted"] is None
    if is_bare and HAS_TERMS.search(WORDS.of(language).in_english(name)):
        raise Refusal(
            "“{text}” is unclear. Write one weapon a line, with a colon after its name: {example}",
            text=line[:60],
            example=EXAMPLE.said_in(language),
        )
    fields: dict[str, Any] = {}
    for term in filter(None, map(str.strip, re.split("[,;]", named["terms"] or ""))):
        said = _term(name, term, language)
        if any(fields.get(field, value) != value for field, value in said.items()):
            raise Refusal(
                "{name}: “{term}” contradicts what comes before it.", name=name[:60], term=term[:60]
            )
        fields |= said
    return Weapon(name, **fields)


def _term(name: str, term: str, language: Catalogue) -> dict[str, Any]:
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
    name = weapon.name
    if ":" in name or name.startswith('"'):
        name = '"{}"'.format(name.replace('"', '""'))
    numbers = "/".join("?" if n is None else str(n) for n in (weapon.damage, weapon.deadliness))
    return f"{name}: {numbers}, {razor}" if weapon.razor else f"{name}: {numbers}"
