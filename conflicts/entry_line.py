"""Reads the dashboard's entry line: `Bandit x3 hp40, Alarm clock 6`."""

import re
from collections.abc import Container
from dataclasses import dataclass, field

METERS = ("hp", "mp", "ip", "fatigue", "strife")
GOALS = ("clock", "countdown", "objective")
TRAITS = {"turns": "turns", "init": "initiative", "focus": "focus", "vigilance": "vigilance"}

GOAL = re.compile(rf"(?:^|\s)({'|'.join(GOALS)})\s*(\d{{1,9}})$", re.IGNORECASE)
NUMBER = re.compile(rf"(?:^|\s)(x|×|{'|'.join([*METERS, *TRAITS])})\s*(\d{{1,9}})$", re.IGNORECASE)
MARK = re.compile(r"\s(secret|waiting)$", re.IGNORECASE)
LEADING_COUNT = re.compile(r"(\d{1,9})\s*[x×]\s", re.IGNORECASE)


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
    """`library` holds casefolded names, which are taken whole whatever they look like."""
    line = " ".join(line.split())
    whole = _entry(line, library)
    if whole.name.casefold() in library:
        return [whole]
    return [_entry(part.strip(), library) for part in re.split("[,;]", line) if part.strip()]


def _entry(text: str, library: Container[str]) -> Entry:
    entry = Entry(text)
    if text.casefold() not in library and (leading := LEADING_COUNT.match(text)):
        entry.count, entry.name = int(leading[1]), text[leading.end() :]
    while entry.name.casefold() not in library and (found := _last_word(entry)):
        entry.name = entry.name[: found.start()].strip()
    return entry


def _last_word(entry: Entry) -> re.Match[str] | None:
    """Notes what the end of the name means, if it means anything."""
    if found := MARK.search(entry.name):
        entry.marks.add(found[1].lower())
    elif entry.sort != "participant":
        return None
    elif found := GOAL.search(entry.name):
        entry.sort, entry.size = found[1].lower(), int(found[2])
    elif found := NUMBER.search(entry.name):
        word, number = found[1].lower(), int(found[2])
        if word in METERS:
            entry.meters = {word: number, **entry.meters}
        elif word in TRAITS:
            entry.traits[TRAITS[word]] = number
        else:
            entry.count = number
    return found
