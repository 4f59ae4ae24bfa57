"""Reads the dashboard's entry line: `Bandit x3 hp40, Alarm clock 6`."""

import re
from collections.abc import Container, Iterable
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import Any

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from conflicts.models.traits import PLAIN_TRAITS
from conflicts.rules.games.fabula.declaration import FABULA
from conflicts.rules.games.five_rings.declaration import FIVE_RINGS
from conflicts.rules.games.registry import METER_ROLES, STAT_BLOCK
from conflicts.rules.naming import folded

from . import entry_rings, entry_stats
from .entry_stats import Typed

COUNTS = ("x", "×", "*")
GOALS = ("clock", "countdown", "objective")
TRAITS = {"init": "initiative", "turn": "turns", "action": "actions"}
TRAITS |= {name: name for name in PLAIN_TRAITS}
# A meter by its usual name or its role's, as `hp` or `hit points`.
METERS = {
    word: folded(str(role.name))
    for role in METER_ROLES.values()
    for word in (folded(str(role.name)), role.slug.replace("-", " "))
}
MARKS = dict.fromkeys(["secret", "hidden", "unseen"], "secret") | {"waiting": "waiting"}
KEYWORDS = (*COUNTS, *METERS, *TRAITS, *GOALS)
# Numbers that people type, and that a scene has no place for.
UNKEPT = ("ac", "armor", "armour", "def", "dmg", "health", "level", "life", "lv", "lvl", "mdef")

WORD = f"(?P<word>{'|'.join(map(re.escape, KEYWORDS))})"
NUMBER = r"(?P<number>-?[0-9]{1,9})"
PART = re.compile(r'(?:"[^"]*"|[^,;])+')
QUOTED = re.compile(r'"([^"]+)"')
LEADING_COUNT = re.compile(r"([0-9]{1,9})\s*[x×]?\s(?=\D)", re.IGNORECASE)
ENDINGS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        # “Lady in waiting” and “Keeper of the Secret” are names.
        rf"(?<!\bin)(?<!\bthe)(?<!\ba)\s\(?(?P<word>{'|'.join(MARKS)})\)?$",
        rf"(?:^|\s)\(?{WORD}\s*[:=]?\s*{NUMBER}\)?$",
        rf"(?:^|\s)\(?{NUMBER}\s*{WORD}\)?$",
    )
]
LEFT_OVER = re.compile(
    rf"(?:^|\s)\(?{WORD}\s*[:=]?\s*-?[0-9]|^[0-9]+$|\s(?:hp|mp|{'|'.join(GOALS)})$|\s[0-9]+/[0-9]",
    re.IGNORECASE,
)
BESIDE_A_NUMBER = re.compile(r"(?<=\s)([a-z]+)[\s:=]*[0-9]|\s[0-9]+\s*([a-z]+)\b")

Ending = tuple[str, Any] | Typed
# Each game's test of whether a comma falls within a stat block.
CONTINUES = {FABULA.code: entry_stats.continues, FIVE_RINGS.code: entry_rings.continues}


@dataclass
class Entry:
    name: str
    sort: str = "participant"  # or one of GOALS
    count: int = 1
    size: int = 0  # a clock's sections, or an objective's difficulty
    meters: dict[str, int] = field(default_factory=dict)
    traits: dict[str, Any] = field(default_factory=dict)
    marks: set[str] = field(default_factory=set)


def parse(line: str, known: Container[str] = (), game: str = "") -> list[Entry]:
    """`known` holds folded names, which are taken whole, as are names in quotes."""
    line = re.sub("[“”]", '"', " ".join(line.split()))
    is_one = folded(_split(line, known, game)[0]) in known
    parts = [line] if is_one else _parts(line, game)
    return [_entry(*_split(part, known, game), known, game) for part in parts if part]


def _parts(line: str, game: str) -> list[str]:
    parts: list[str] = []
    for part in map(str.strip, PART.findall(line)):
        if parts and game in CONTINUES and CONTINUES[game](parts[-1], part):
            parts[-1] += f" {part}"
        else:
            parts.append(part)
    return parts


def _split(text: str, known: Container[str], game: str) -> tuple[str, list[Ending]]:
    """The name, and the words that follow it with their numbers."""
    words: list[Ending] = []
    while folded(text) not in known:
        found = next(filter(None, (ending.search(text) for ending in ENDINGS)), None)
        if found:
            number = found.groupdict().get("number")
            words.insert(0, (folded(found["word"]), int(number) if number else None))
            text = text[: found.start()].strip()
        elif typed := entry_stats.at_the_end(text, game == FABULA.code):
            words.insert(0, typed)
            text = text.removesuffix(typed.text).strip()
        elif game == FIVE_RINGS.code and (rings := entry_rings.at_the_end(text)):
            text, words = rings[0], [*rings[1], *words]
        else:
            break
    if folded(text) not in known and (leading := LEADING_COUNT.match(text)):
        return text[leading.end() :], [("x", int(leading[1])), *words]
    return text, words


def _entry(name: str, words: list[Ending], known: Container[str], game: str) -> Entry:
    if quoted := QUOTED.fullmatch(name):
        name = quoted[1].strip()
    elif folded(name) not in known:
        _require_no_slip(name, words, game)
    entry, given = Entry(name), set()
    typed = [each for each in words if isinstance(each, Typed)]
    entry.traits = entry_stats.fields_of(name, typed, game == FABULA.code)
    for word, number in (each for each in words if not isinstance(each, Typed)):
        if number is None:
            entry.marks.add(MARKS[word])
            continue
        if word in GOALS:
            meaning, entry.sort, entry.size = "size", word, number
        elif word in METERS:
            entry.meters[meaning := METERS[word]] = number
        elif word in TRAITS or word in STAT_BLOCK:
            entry.traits[meaning := TRAITS.get(word, word)] = number
        else:
            meaning, entry.count = "x", number
        if meaning in given:
            raise ValidationError(
                _("{name}: {word} is given twice.").format(name=name[:60], word=word)
            )
        given.add(meaning)
    return entry


def _require_no_slip(name: str, words: list[Ending], game: str) -> None:
    is_slip = _looks_like_a_slip(name, game)
    if game == FIVE_RINGS.code:
        has_stats = any(each[0] in STAT_BLOCK for each in words if not isinstance(each, Typed))
        is_slip |= entry_rings.is_left_over(name, has_stats)
    else:
        entry_rings.require_none_in(name)
    if is_slip:
        why = _("“{text}” is unclear. Check its words and numbers or, if it is a name, quote it.")
        raise ValidationError(why.format(text=name[:60]))


def _looks_like_a_slip(name: str, game: str) -> bool:
    """What is left of a slip must not become a name, which players would read.

    Words in lower case are suspect, since “Stone Statue 2” and “Hidden Blade” are names.
    """
    first, *others = name.split() or [""]
    beside_numbers = [before or after for before, after in BESIDE_A_NUMBER.findall(name)]
    misspelt_mark = others and len(others[-1]) > 4 and _is_nearly(others[-1].strip("()"), MARKS)
    keywords = (*KEYWORDS, *entry_stats.WORDS) if game == FABULA.code else KEYWORDS
    return bool(
        LEFT_OVER.search(name)
        or (first in MARKS and others and not others[0].islower())
        or (misspelt_mark and others[-1].strip("()") not in MARKS)
        or any(word in UNKEPT or _is_nearly(word, keywords) for word in beside_numbers)
    )


def _is_nearly(word: str, words: Iterable[str]) -> bool:
    return word.islower() and bool(get_close_matches(word, words, n=1, cutoff=0.8))
