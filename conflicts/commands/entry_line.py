"""Reads the dashboard's entry line: `Bandit x3 hp40, Alarm clock 6`, or the reader's own words."""

import re
from collections.abc import Container
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from django.core.exceptions import ValidationError
from django.db.models import Model
from django.utils.translation import gettext as _

from conflicts.game_config import game_modules
from conflicts.models import Meter, Participant
from conflicts.models.languages import readers_catalogue
from conflicts.rules.keywords import Catalogue, Keywords, Vocabulary
from conflicts.rules.naming import folded
from conflicts.rules.registry import GAMES, STAT_FIELDS, game_of
from conflicts.rules.stat_block import MeterRole, Stat
from conflicts.screens.wording import say

from .entry_words import GOALS, MARKS, NEARLY, TRAITS, UNSUPPORTED, Keyword, Notation, SmallWords

NUMBER = r"(?P<number>-?[0-9]{1,9})"
PART = re.compile(r'(?:"[^"]*"|[^,;])+')
QUOTED = re.compile(r'"([^"]+)"')
LEADING_COUNT = re.compile(r"([0-9]{1,9})\s*[x×]?\s(?=\D)", re.IGNORECASE)


@dataclass
class Entry:
    name: str
    noun: str = "participant"  # or one of GOALS
    count: int = 1
    size: int = 0  # a clock's sections, or an objective's difficulty
    meters: dict[str, int] = field(default_factory=dict)  # maximums, by the meters' usual names
    traits: dict[str, Any] = field(default_factory=dict)  # by the names of a row's fields
    marks: set[str] = field(default_factory=set)

    def require_numbers_in_range(self) -> None:
        for name, value in self.traits.items():
            self.require_in_range(Participant, name, value)
        for maximum in self.meters.values():
            self.require_in_range(Meter, "max", maximum)

    def require_in_range(self, model: type[Model], field_name: str, value: object) -> None:
        """Refuses a typed value that the model's field could not hold."""
        column: Any = model._meta.get_field(field_name)
        try:
            column.clean(value, None)
        except ValidationError as error:
            why = _("{name}, {field}: {error}").format(
                name=self.name[:40], field=column.verbose_name, error=error.messages[0]
            )
            raise ValidationError(why) from error


def parse(line: str, known: Container[str] = (), game: str = "") -> list[Entry]:
    """Returns the line's entries. The folded names in `known` stay whole, as do quoted ones."""
    return _reader(readers_catalogue(), game).entries(line, known)


def notation_of(game: str) -> type[Notation]:
    """Returns the notation in a game's `entry` module, or the plain one if it has none."""
    module = game_modules("entry").get(game)
    return module.Notation if module else Notation


@cache
def _reader(language: Catalogue, game: str) -> "LineReader":
    return LineReader(language, game)


class LineReader:
    """Reads lines that are typed in one language, in the scenes of one game."""

    def __init__(self, language: Catalogue, game: str = "") -> None:
        self.notation = notation_of(game)(language)
        self.others = [
            (each.label, notation_of(each.code)(language)) for each in GAMES if each.code != game
        ]
        notations = [*(each for _label, each in self.others), self.notation]
        self.meters, self.stats = _meters_and_stats(game, notations)
        names = {word: (role.name, role.in_full) for word, role in self.meters.items()}
        labels = {word: stat.label for word, stat in self.stats.items()}
        words = Vocabulary({"x": "×, *", **names, **TRAITS, **labels, **GOALS}).of(language)
        self.marks, small = MARKS.of(language), SmallWords(language)
        self.typos = TypoDetector(language, words, notations)

        mark, word = f"(?P<word>{self.marks.pattern()})", f"(?P<word>{words.pattern()})"
        start, sign = rf"(?:^|{small.not_after_of}\s)\(?", r"\s*[:=]?\s*"
        endings = {
            # “Lady in waiting” and “Keeper of the Secret” are names.
            rf"(?<!\bin)(?<!\bthe)(?<!\ba){small.not_after_any}\s\(?{mark}\)?$": self.marks,
            rf"{start}{word}{sign}{NUMBER}\)?$": words,
            rf"(?:^|\s)\(?{NUMBER}\s*{word}\)?$": words,
        }
        if dice := [name for name, stat in self.stats.items() if stat.sizes]:
            endings[rf"{start}(?P<word>{words.pattern(*dice)}){sign}d{NUMBER}\)?$"] = words
        self.endings = {re.compile(each, re.IGNORECASE): words for each, words in endings.items()}

    def entries(self, line: str, known: Container[str]) -> list[Entry]:
        line = re.sub("[“”]", '"', " ".join(line.split()))
        is_one = folded(self._split(line, known)[0]) in known
        return [
            self._entry(part, known) for part in ([line] if is_one else self._parts(line)) if part
        ]

    def _parts(self, line: str) -> list[str]:
        parts: list[str] = []
        for part in map(str.strip, PART.findall(line)):
            if parts and self.notation.continues(parts[-1], part):
                parts[-1] += f" {part}"
            else:
                parts.append(part)
        return parts

    def _split(self, text: str, known: Container[str]) -> tuple[str, list[Keyword], str]:
        """Returns the name, its keywords, and a refusal if some words are another game's."""
        keywords: list[Keyword] = []
        refusal = ""
        while folded(text) not in known:
            if found := self._split_last(text) or self.notation.split_last(text):
                text, keywords = found[0], [*found[1], *keywords]
                continue
            for game, notation in self.others:
                if ending := notation.foreign_ending(text):
                    text, refusal = text.removesuffix(ending).strip(), _is_for(say(game), ending)
                    break
            else:
                break
        if folded(text) not in known and (leading := LEADING_COUNT.match(text)):
            return text[leading.end() :], [Keyword("x", int(leading[1]), "x"), *keywords], refusal
        return text, keywords, refusal

    def _split_last(self, text: str) -> tuple[str, list[Keyword]] | None:
        found = next(filter(None, (each.search(text) for each in self.endings)), None)
        if not found or self._ends_a_name(found):
            return None
        meaning = self.endings[found.re].meaning(found["word"])
        if meaning in self.stats:
            meaning = self.stats[meaning].key
        number = found.groupdict().get("number")
        keyword = Keyword(meaning, number and int(number), folded(found["word"]))
        return text[: found.start()].strip(), [keyword]

    def _ends_a_name(self, found: re.Match[str]) -> bool:
        """Returns whether a mark is an adjective with a capital, as in “Agente Segreto”."""
        word, before = found["word"], found.string[: found.start()].rpartition(" ")[2]
        is_adjective = word.istitle() and self.marks.is_own(word) and found[0].strip() == word
        return is_adjective and not before.islower() and not re.search("[0-9]", before)

    def _entry(self, text: str, known: Container[str]) -> Entry:
        name, keywords, refusal = self._split(text, known)
        if quoted := QUOTED.fullmatch(name):
            name = quoted[1].strip()
        elif folded(name) not in known:
            self._require_plain_name(name, any(each.meaning in STAT_FIELDS for each in keywords))
        if refusal:
            raise ValidationError(refusal)
        entry, given = Entry(name), set()
        for meaning, value, word in self.notation.combined(name, keywords):
            if meaning in MARKS.meanings:
                entry.marks.add(meaning)
                continue
            if meaning in GOALS:
                entry.noun, entry.size, meaning = meaning, value, "size"
            elif meaning in self.meters:
                entry.meters[meaning] = value
            elif meaning == "x":
                entry.count = value
            else:
                entry.traits[meaning] = value
            if meaning in given:
                why = _("{name}: {word} is given twice.")
                raise ValidationError(why.format(name=name[:60], word=word))
            given.add(meaning)
        return entry

    def _require_plain_name(self, name: str, has_stats: bool) -> None:
        for game, notation in self.others:
            if part := notation.foreign_part(name):
                raise ValidationError(_is_for(say(game), part))
        if self.typos.are_in(name) or self.notation.has_typo(name, has_stats):
            why = _(
                "“{text}” is unclear. Check its words and numbers or, if it is a name, quote it."
            )
            raise ValidationError(why.format(text=name[:60]))


def _is_for(game: str, text: str) -> str:
    why = _("“{text}” is for {game}. Set the scene’s game to that or, for a name, quote it.")
    return why.format(text=text.strip()[:60], game=game)


def _meters_and_stats(
    game: str, notations: list[Notation]
) -> tuple[dict[str, MeterRole], dict[str, Stat]]:
    """Returns what each word for a number means in a scene of this game, whose own words win."""
    meters = {folded(str(role.name)): role for n in notations for role in n.meters_in_any_game}
    stats = {s.word: s for s in STAT_FIELDS.values() if isinstance(s, Stat) and s.in_any_game}
    if own := game_of(game):
        own_meters = {folded(str(role.name)): role for role in own.meter_roles}
        unread = (each for each in own.stat_fields if each not in notation_of(game).stats)
        meters |= own_meters
        stats = {word: stat for word, stat in stats.items() if word not in own_meters}
        stats |= {each.word: each for each in unread if isinstance(each, Stat)}
    return meters, stats


class TypoDetector:
    """Finds a mistyped keyword before it becomes part of a name, which players would read."""

    def __init__(self, language: Catalogue, words: Keywords, notations: list[Notation]) -> None:
        self.words, self.notation = words, notations[-1]
        self.small = small = SmallWords(language)
        self.marks, self.unsupported = MARKS.of(language), UNSUPPORTED.of(language)
        space, word = rf"{small.not_after_of}\s", f"{small.lower_case}+"
        meters = [name for each in notations for name in each.never_in_a_name]
        needs_a_number = [*meters, words.own_pattern(*meters, *GOALS), words.pattern(*GOALS)]
        self.left_over = re.compile(
            rf"(?:^|{space})\(?{words.pattern()}\s*[:=]?\s*-?[0-9]"
            rf"|^[0-9]+$|{space}(?:{'|'.join(needs_a_number)})$|\s[0-9]+/[0-9]",
            re.IGNORECASE,
        )
        self.long_last_word = re.compile(rf"{space}(\S{{5,}})$")
        self.beside_a_number = re.compile(rf"(?<=\s)({word})[\s:=]*[0-9]|\s[0-9]+\s*({word})\b")

    def are_in(self, name: str) -> bool:
        """Suspects only lower case, since “Stone Statue 2” and “Hidden Blade” are names."""
        first, *others = name.split() or [""]
        last = self.long_last_word.search(name)
        beside = [before or after for before, after in self.beside_a_number.findall(name)]
        return bool(
            self.left_over.search(name)
            or (first in self.marks and others and not others[0].islower())
            or (last and self._is_nearly_a_mark(last[1].strip("()")))
            or any(map(self._is_nearly_a_keyword, beside))
        )

    def _is_nearly_a_mark(self, word: str) -> bool:
        return word.islower() and word not in self.marks and self.marks.is_near(word, NEARLY)

    def _is_nearly_a_keyword(self, word: str) -> bool:
        if not word.islower() or word in self.small.all:
            return False
        return (
            word in self.unsupported
            or self.words.is_near(word, NEARLY)
            or bool(self.words.starting(f"{word} "))  # the first half of one
            or self.notation.is_nearly_a_keyword(word)
        )
