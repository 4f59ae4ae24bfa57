"""Reads the dashboard's entry line: `Bandit x3 hp40, Alarm clock 6`."""

import re
from collections.abc import Container
from dataclasses import dataclass, field

from django.core.exceptions import ValidationError

from conflicts.rules.games.registry import METER_ROLES, STATS

# Each meter whose usual name is one word.
METERS = [str(role.name).lower() for role in METER_ROLES.values() if " " not in str(role.name)]
GOALS = ("clock", "countdown", "objective")
RATINGS = ("turns", *STATS)
TRAITS = {"init": "initiative"} | {name: name for name in RATINGS}
KEYWORD = "|".join(["x", "×", *METERS, *TRAITS, *GOALS])

PART = re.compile(r'(?:"[^"]*"|[^,;])+')
QUOTED = re.compile(r'"([^"]+)"')
LEADING_COUNT = re.compile(r"([0-9]{1,9})\s*[x×]\s", re.IGNORECASE)
LAST_NUMBER = re.compile(rf"(?:^|\s)({KEYWORD})\s*(-?[0-9]{{1,9}})$", re.IGNORECASE)
# “Lady in waiting” and “Keeper of the Secret” are names.
LAST_MARK = re.compile(r"(?<!\bin)(?<!\bthe)(?<!\ba)\s\(?(secret|waiting)\)?$", re.IGNORECASE)
# What is left of a slip must not become a name, which players would read.
UNREAD = re.compile(
    rf"(?:^|\s)(?:{KEYWORD})\s*-?[0-9]|^[0-9]+$|\s(?:hp|mp|{'|'.join(GOALS)})$", re.IGNORECASE
)


@dataclass
class Entry:
    name: str
    sort: str = "participant"  # or one of GOALS
    count: int = 1
    size: int = 0  # a clock's sections, or an objective's difficulty
    meters: dict[str, int] = field(default_factory=dict)
    traits: dict[str, int] = field(default_factory=dict)
    marks: set[str] = field(default_factory=set)


def parse(line: str, library: Container[str] = ()) -> list[Entry]:
    """`library` holds casefolded names, which are taken whole, as are names in quotes."""
    line = re.sub("[“”]", '"', " ".join(line.split()))
    is_one = _split(line, library)[0].casefold() in library
    parts = [line] if is_one else map(str.strip, PART.findall(line))
    return [_entry(*_split(part, library), library) for part in parts if part]


def _split(text: str, library: Container[str]) -> tuple[str, list[tuple[str, int | None]]]:
    """The name, and the words that follow it with their numbers."""
    words: list[tuple[str, int | None]] = []
    if text.casefold() not in library and (leading := LEADING_COUNT.match(text)):
        words, text = [("x", int(leading[1]))], text[leading.end() :]
    while text.casefold() not in library:
        if found := LAST_MARK.search(text):
            words.insert(0, (found[1].lower(), None))
        elif found := LAST_NUMBER.search(text):
            words.insert(0, (found[1].lower().replace("×", "x"), int(found[2])))
        else:
            break
        text = text[: found.start()].strip()
    return text, words


def _entry(name: str, words: list[tuple[str, int | None]], library: Container[str]) -> Entry:
    if quoted := QUOTED.fullmatch(name):
        name = quoted[1].strip()
    elif name.casefold() not in library and UNREAD.search(name):
        raise ValidationError(
            f"“{name[:60]}” is unclear. Check its numbers or, if it is a name, quote it."
        )
    sorts = ["size" if word in GOALS else word for word, _ in words]
    if repeated := next((sort for sort in sorts if sorts.count(sort) > 1), None):
        raise ValidationError(f"{name[:60]}: {repeated} is given twice.")
    entry = Entry(name)
    for word, number in words:
        if number is None:
            entry.marks.add(word)
        elif word in GOALS:
            entry.sort, entry.size = word, number
        elif word in METERS:
            entry.meters[word] = number
        elif word in TRAITS:
            entry.traits[TRAITS[word]] = number
        else:
            entry.count = number
    return entry
