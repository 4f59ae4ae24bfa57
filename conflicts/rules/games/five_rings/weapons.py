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
from conflicts.rules.naming import distinct

MOST_WEAPONS = 40  # for one participant
NUMBERS = ("damage", "deadliness")
EXAMPLE = "Sword: 4/7, razor"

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


def read_weapons(text: str) -> list[dict[str, Any]]:
    lines = (" ".join(line.split()) for line in text.splitlines())
    return stored(map(_weapon, islice(filter(None, lines), MOST_WEAPONS + 1)))


def _weapon(line: str) -> Weapon:
    named = NAMED.fullmatch(line)
    assert named
    name = named["name"] if named["quoted"] is None else named["quoted"].replace('""', '"')
    if named["terms"] is None and named["quoted"] is None and HAS_TERMS.search(name):
        raise Refusal(
            "“{text}” is unclear. Write one weapon a line, with a colon after its name: {example}",
            text=line[:60],
            example=EXAMPLE,
        )
    fields: dict[str, Any] = {}
    for term in filter(None, map(str.strip, re.split("[,;]", named["terms"] or ""))):
        said = _term(name, term)
        if any(fields.get(field, value) != value for field, value in said.items()):
            raise Refusal(
                "{name}: “{term}” contradicts what comes before it.", name=name[:60], term=term[:60]
            )
        fields |= said
    return Weapon(name, **fields)


def _term(name: str, term: str) -> dict[str, Any]:
    found = TERM.fullmatch(term.lower())
    if not found:
        raise Refusal(
            "{name}: “{term}” is unclear. Write damage, then deadliness, like this: {example}",
            name=name[:60],
            term=term[:60],
            example=EXAMPLE,
        )
    numbers = {field: found[field] for field in NUMBERS} | {found["word"]: found["number"]}
    said = {field: int(text) for field, text in numbers.items() if text not in (None, "-", "?")}
    return said | ({"razor": True} if found["razor"] else {})


def write_weapons(weapons: Iterable[Mapping[str, Any]]) -> str:
    return "\n".join(_line(Weapon(**each)) for each in weapons)


def _line(weapon: Weapon) -> str:
    name = weapon.name
    if ":" in name or name.startswith('"'):
        name = '"{}"'.format(name.replace('"', '""'))
    numbers = "/".join("?" if n is None else str(n) for n in (weapon.damage, weapon.deadliness))
    return f"{name}: {numbers}, razor" if weapon.razor else f"{name}: {numbers}"
