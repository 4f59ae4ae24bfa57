"""Reads and writes a list that is typed one entry to a line, such as “Sword: 4/7, razor”.

An entry is a dataclass with a `name`. A stat block stores it as a mapping of its unusual fields.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import asdict
from itertools import islice
from typing import Any, NamedTuple

from .events import Refusal
from .naming import distinct

NAMED = re.compile(r'(?:"(?P<quoted>(?:[^"]|"")*)"|(?P<name>[^:]*?)) ?(?::(?P<terms>.*))?')


class Line(NamedTuple):
    name: str
    terms: str
    is_bare: bool  # It has no colon and no quotes, so its name may hide terms.


def read_lines(text: str, most: int) -> Iterator[Line]:
    """Yields at most one line more than the limit, which is enough for `most` to be refused."""
    for line in islice(filter(None, map(tidy, text.splitlines())), most + 1):
        found = NAMED.fullmatch(line)
        assert found
        name = found["name"] if found["quoted"] is None else found["quoted"].replace('""', '"')
        yield Line(name, found["terms"] or "", is_bare=found["name"] == line)


def fields_from(
    name: str, terms: Iterable[str], read_term: Callable[[str], dict[str, Any]]
) -> dict[str, Any]:
    """Returns all that the terms say, or refuses one that contradicts an earlier one."""
    fields: dict[str, Any] = {}
    for term in filter(None, terms):
        said = read_term(term)
        if any(fields.get(field, value) != value for field, value in said.items()):
            raise Refusal(
                "{name}: “{term}” contradicts what comes before it.", name=name[:60], term=term[:60]
            )
        fields |= said
    return fields


def unusual_fields(entries: Sequence[Any]) -> Iterator[dict[str, Any]]:
    """Yields each entry as it is stored, and numbers repeated names."""
    for entry, name in zip(entries, distinct(each.name for each in entries), strict=True):
        yield as_stored(entry) | {"name": name}


def as_stored(entry: Any) -> dict[str, Any]:
    """Returns the fields that are not at their default, as JSON would give them back."""
    usual = asdict(type(entry)())
    return {
        field: list(value) if isinstance(value, tuple) else value
        for field, value in asdict(entry).items()
        if value != usual[field]
    }


def write_line(name: str, terms: Iterable[str]) -> str:
    if ":" in name or name.startswith('"'):
        name = '"{}"'.format(name.replace('"', '""'))
    return f"{name}: {', '.join(terms)}"


def tidy(text: str) -> str:
    return " ".join(text.split())
