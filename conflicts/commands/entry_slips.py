"""What is left of a slip on the entry line must not become a name, which players would read."""

import re

from conflicts.games.fabula import entry as entry_stats
from conflicts.games.fabula.rules.declaration import FABULA
from conflicts.rules.keywords import Catalogue

from .entry_words import GOALS, MARKS, UNKEPT, WITH_A_NUMBER, SmallWords

NEARLY = 0.8


class Slips:
    def __init__(self, language: Catalogue) -> None:
        self.words = words = WITH_A_NUMBER.of(language)
        self.small = small = SmallWords(language)
        self.marks, self.unkept = MARKS.of(language), UNKEPT.of(language)
        self.stats = entry_stats.NEAR_MISSES.of(language)
        space, word = rf"{small.not_after_of}\s", f"{small.lower_case}+"
        needs_a_number = f"hp|mp|{words.own_pattern('hp', 'mp')}|{words.pattern(*GOALS)}"
        self.left_over = re.compile(
            rf"(?:^|{space})\(?{words.pattern()}\s*[:=]?\s*-?[0-9]"
            rf"|^[0-9]+$|{space}(?:{needs_a_number})$|\s[0-9]+/[0-9]",
            re.IGNORECASE,
        )
        self.long_last_word = re.compile(rf"{space}(\S{{5,}})$")
        self.beside_a_number = re.compile(rf"(?<=\s)({word})[\s:=]*[0-9]|\s[0-9]+\s*({word})\b")

    def are_in(self, name: str, game: str) -> bool:
        """Words in lower case are suspect, since “Stone Statue 2” and “Hidden Blade” are names."""
        first, *others = name.split() or [""]
        last = self.long_last_word.search(name)
        beside = [before or after for before, after in self.beside_a_number.findall(name)]
        return bool(
            self.left_over.search(name)
            or (first in self.marks and others and not others[0].islower())
            or (last and self._is_nearly_a_mark(last[1].strip("()")))
            or any(self._is_nearly_a_keyword(word, game) for word in beside)
        )

    def _is_nearly_a_mark(self, word: str) -> bool:
        return word.islower() and word not in self.marks and self.marks.is_near(word, NEARLY)

    def _is_nearly_a_keyword(self, word: str, game: str) -> bool:
        if not word.islower() or word in self.small.all:
            return False
        return (
            word in self.unkept
            or self.words.is_near(word, NEARLY)
            or bool(self.words.starting(f"{word} "))  # half of one, as in “fabula3”
            or (game == FABULA.code and self.stats.is_near(word, NEARLY))
        )
