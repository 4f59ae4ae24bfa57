"""Reads the dashboard's entry line: `Bandit x3 hp40, Alarm clock 6`, or the reader's own words."""

import re
from collections.abc import Container
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from django.core.exceptions import ValidationError
from django.db.models import Model
from django.utils.translation import gettext as _

from conflicts.games.fabula import entry as entry_stats
from conflicts.games.fabula.entry import StatReader, Typed
from conflicts.games.fabula.rules.declaration import FABULA
from conflicts.games.five_rings.entry import RingReader
from conflicts.games.five_rings.rules.declaration import FIVE_RINGS
from conflicts.models.languages import readers_catalogue
from conflicts.models.traits import KEY_OF
from conflicts.rules.keywords import Catalogue
from conflicts.rules.naming import folded

from .entry_slips import Slips
from .entry_words import GOALS, MARKS, METERS, WITH_A_NUMBER, Said, SmallWords

NUMBER = r"(?P<number>-?[0-9]{1,9})"
PART = re.compile(r'(?:"[^"]*"|[^,;])+')
QUOTED = re.compile(r'"([^"]+)"')
LEADING_COUNT = re.compile(r"([0-9]{1,9})\s*[x×]?\s(?=\D)", re.IGNORECASE)

Ending = Said | Typed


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
    return _reader(readers_catalogue()).entries(line, known, game)


def require_in_range(entry: Entry, model: type[Model], field_name: str, value: object) -> None:
    """Refuses a typed value that the model's field could not hold."""
    column: Any = model._meta.get_field(KEY_OF.get(field_name, field_name))
    try:
        column.run_validators(value)
    except ValidationError as error:
        why = _("{name}, {field}: {error}").format(
            name=entry.name[:40], field=column.verbose_name, error=error.messages[0]
        )
        raise ValidationError(why) from error


@cache
def _reader(language: Catalogue) -> "LineReader":
    return LineReader(language)


class LineReader:
    def __init__(self, language: Catalogue) -> None:
        self.stats, self.rings = StatReader(language), RingReader(language)
        self.slips = Slips(language)
        # Each game's test of whether a comma falls within a stat block.
        self.continues = {FABULA.code: self.stats.continues, FIVE_RINGS.code: self.rings.continues}
        marks, words, small = MARKS.of(language), WITH_A_NUMBER.of(language), SmallWords(language)
        self.marks = marks
        mark, word = f"(?P<word>{marks.pattern()})", f"(?P<word>{words.pattern()})"
        endings = {
            # “Lady in waiting” and “Keeper of the Secret” are names.
            rf"(?<!\bin)(?<!\bthe)(?<!\ba){small.not_after_any}\s\(?{mark}\)?$": marks,
            rf"(?:^|{small.not_after_of}\s)\(?{word}\s*[:=]?\s*{NUMBER}\)?$": words,
            rf"(?:^|\s)\(?{NUMBER}\s*{word}\)?$": words,
        }
        self.endings = {re.compile(each, re.IGNORECASE): words for each, words in endings.items()}

    def entries(self, line: str, known: Container[str], game: str) -> list[Entry]:
        line = re.sub("[“”]", '"', " ".join(line.split()))
        is_one = folded(self._split(line, known, game)[0]) in known
        parts = [line] if is_one else self._parts(line, game)
        return [self._entry(part, known, game) for part in parts if part]

    def _parts(self, line: str, game: str) -> list[str]:
        parts: list[str] = []
        for part in map(str.strip, PART.findall(line)):
            if parts and game in self.continues and self.continues[game](parts[-1], part):
                parts[-1] += f" {part}"
            else:
                parts.append(part)
        return parts

    def _split(self, text: str, known: Container[str], game: str) -> tuple[str, list[Ending]]:
        """The name, and the words that follow it with their numbers."""
        words: list[Ending] = []
        while folded(text) not in known:
            found = next(filter(None, (each.search(text) for each in self.endings)), None)
            if found and not self._ends_a_name(found):
                meaning = self.endings[found.re].meaning(found["word"])
                number = found.groupdict().get("number")
                words.insert(0, Said(meaning, number and int(number), folded(found["word"])))
                text = text[: found.start()].strip()
            elif typed := self.stats.at_the_end(text, game == FABULA.code):
                words.insert(0, typed)
                text = text.removesuffix(typed.text).strip()
            elif game == FIVE_RINGS.code and (rings := self.rings.at_the_end(text)):
                text, words = rings[0], [*rings[1], *words]
            else:
                break
        if folded(text) not in known and (leading := LEADING_COUNT.match(text)):
            return text[leading.end() :], [Said("x", int(leading[1]), "x"), *words]
        return text, words

    def _ends_a_name(self, found: re.Match[str]) -> bool:
        """Returns whether a mark is an adjective with a capital, as in “Agente Segreto”."""
        word, before = found["word"], found.string[: found.start()].rpartition(" ")[2]
        is_adjective = word.istitle() and self.marks.is_own(word) and found[0].strip() == word
        return is_adjective and not before.islower() and not re.search("[0-9]", before)

    def _entry(self, text: str, known: Container[str], game: str) -> Entry:
        name, words = self._split(text, known, game)
        said = [each for each in words if isinstance(each, Said)]
        if quoted := QUOTED.fullmatch(name):
            name = quoted[1].strip()
        elif folded(name) not in known:
            self._require_no_slip(name, said, game)
        typed = [each for each in words if isinstance(each, Typed)]
        entry = Entry(name, traits=entry_stats.fields_of(name, typed, game == FABULA.code))
        _fill_in(entry, said)
        return entry

    def _require_no_slip(self, name: str, said: list[Said], game: str) -> None:
        is_slip = self.slips.are_in(name, game)
        if game == FIVE_RINGS.code:
            has_stats = any(KEY_OF.get(each.meaning, each.meaning) != each.meaning for each in said)
            is_slip |= self.rings.is_left_over(name, has_stats)
        else:
            self.rings.require_none_in(name)
        if is_slip:
            why = _(
                "“{text}” is unclear. Check its words and numbers or, if it is a name, quote it."
            )
            raise ValidationError(why.format(text=name[:60]))


def _fill_in(entry: Entry, said: list[Said]) -> None:
    given = set()
    for meaning, value, word in said:
        if value is None:
            entry.marks.add(meaning)
            continue
        if meaning in GOALS:
            entry.sort, entry.size = meaning, value
        elif meaning in METERS:
            entry.meters[meaning] = value
        elif meaning == "x":
            entry.count = value
        else:
            entry.traits[meaning] = value
        part = "size" if meaning in GOALS else meaning
        if part in given:
            why = _("{name}: {word} is given twice.")
            raise ValidationError(why.format(name=entry.name[:60], word=word))
        given.add(part)
