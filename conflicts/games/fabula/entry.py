"""Reads a stat block on the entry line: `Imp dex8 def9 mdef+1 resists fire ice`."""

import re
from typing import Any

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from conflicts.commands import entry_words
from conflicts.commands.entry_words import NEARLY, Keyword
from conflicts.models.details import read_detail
from conflicts.rules.keywords import Catalogue, Vocabulary
from conflicts.rules.naming import folded
from conflicts.screens.wording import say

from .rules import stat_block, terms, typed_words
from .rules.notation.affinities import types_and_statuses
from .rules.notation.reading import words_in
from .rules.stat_block import AFFINITIES, IMMUNITIES

STATS = {stat.word: stat for stat in stat_block.STATS}
DICE = {stat.key: stat for stat in stat_block.STATS if stat.sizes}
BONUSES = {
    stat_block.DEFENCE: stat_block.DEF_BONUS,
    stat_block.MAGIC_DEFENCE: stat_block.MDEF_BONUS,
}
STAT_WORDS = Vocabulary({**dict.fromkeys(STATS, ()), **terms.ATTRIBUTES, **typed_words.DEFENCES})
# What is nearly one of these, beside a number, is a typo.
NEAR_MISSES = Vocabulary(STAT_WORDS.meanings | {stat.name: () for stat in BONUSES})
TYPES_AND_STATUSES = {*terms.ELEMENTS, *terms.STATUSES}


class Notation(entry_words.Notation):
    stats = stat_block.STATS
    meters_in_any_game = stat_block.METER_ROLES
    never_in_a_name = ("hp", "mp")

    def __init__(self, language: Catalogue) -> None:
        super().__init__(language)
        small = self.small
        self.stat_words = STAT_WORDS.of(language)
        self.affinities = typed_words.AFFINITY_WORDS.of(language)
        self.type_words = typed_words.SUFFERED_WORDS.of(language)
        stat, affinity = self.stat_words.pattern(), self.affinities.pattern(*terms.AFFINITIES)
        self.number = re.compile(
            rf"{small.not_after_of}\s\(?({stat})\s?[:=]?\s?d?([-+]?)([0-9]{{1,9}})\)?$", re.I
        )
        self.affinity = re.compile(
            rf"(?<!\bthe)(?<!\ba){small.not_after_any}\s({affinity}):?(?=\s)", re.I
        )
        self.elided = re.compile(rf"\b{self.type_words.own_pattern('to')}['’]", re.I)
        self.plain_words = re.compile(f"(?:{small.letter}| )+", re.I)

    def split_last(self, text: str) -> tuple[str, list[Keyword]] | None:
        found = self._ending(text, in_game=True)
        return found and (text.removesuffix(found[0]).strip(), [found[1]])

    def foreign_ending(self, text: str) -> str:
        found = self._ending(text, in_game=False)
        return found[0] if found else ""

    def _ending(self, text: str, in_game: bool) -> tuple[str, Keyword] | None:
        """Finds a last stat or affinity. With capitals it must fit, unlike “Soviet MiG 29”."""
        if found := self.number.search(text):
            word, sign, number = found[1], found[2], int(found[2] + found[3])
            stat = STATS[self.stat_words.meaning(word)]
            fits = number in stat.sizes if stat.sizes else bool(sign) or number >= min(terms.SIZES)
            stat = BONUSES.get(stat, stat) if sign else stat
            if word.islower() or word.isupper() + fits + in_game >= 2:
                called = word if self.stat_words.is_own(word) else stat.name
                return found[0], Keyword(stat.key, number, called)
        elif matches := list(self.affinity.finditer(text)):
            word, rest = matches[-1][1], self.elided.sub("", text[matches[-1].end() :])
            words = words_in(rest, self.type_words) if self.plain_words.fullmatch(rest) else []
            fits = all(map(self._is_type_or_status, words))
            is_meant = fits or (in_game and self._is_only_an_affinity(folded(word)))
            if words and is_meant and not word.istitle():
                return text[matches[-1].start() :], Keyword(AFFINITIES.key, rest, word)
        return None

    def continues(self, before: str, part: str) -> bool:
        """Returns whether a comma only parts affinities, as in `resists fire, ice`."""
        first, *others = self.elided.sub("", part).split() or [""]
        if self.affinities.get(first) in terms.AFFINITIES:
            return bool(others) and self.type_words.get(others[0]) in (*TYPES_AND_STATUSES, "to")
        last = self.elided.sub("", before).rpartition(" ")[2]
        return self._is_type_or_status(first) and self._is_type_or_status(last) and " " in before

    def is_nearly_a_keyword(self, word: str) -> bool:
        return NEAR_MISSES.of(self.language).is_near(word, NEARLY)

    def combined(self, name: str, keywords: list[Keyword]) -> list[Keyword]:
        kept, affinities, statuses = [], [], []
        for each in keywords:
            if each.meaning == AFFINITIES.key:
                affinity = self.affinities.meaning(each.word)
                types, held = types_and_statuses(affinity, each.value, self.language)
                statuses += held
                affinities += [" ".join([each.word, *types])] if types else []
            elif (die := DICE.get(each.meaning)) and each.value not in die.sizes:
                why = _("{name}: {attribute} is a die, so it is 6, 8, 10 or 12, and not {number}.")
                raise ValidationError(
                    why.format(name=name[:60], attribute=say(die.label), number=each.value)
                )
            else:
                kept.append(each)
        # A typed defence is the whole defence, so it clears the part that it does not give.
        for parts in BONUSES.items():
            missing = {part.key for part in parts} - {each.meaning for each in kept}
            if len(missing) == 1:
                kept.append(Keyword(missing.pop(), None, ""))
        for detail, groups in (AFFINITIES, affinities), (IMMUNITIES, statuses):
            if groups:
                kept.append(Keyword(detail.key, read_detail(detail, ", ".join(groups)), ""))
        return kept

    @staticmethod
    def laid_over(values: dict[str, Any], typed: dict[str, Any]) -> dict[str, Any]:
        """Adds typed affinities and immunities to those of the namesake."""
        affinities = (values.get(AFFINITIES.key) or {}) | typed.get(AFFINITIES.key, {})
        statuses = {*(values.get(IMMUNITIES.key) or ()), *typed.get(IMMUNITIES.key, ())}
        immunities = [each for each in terms.STATUSES if each in statuses]
        joined = {AFFINITIES.key: affinities, IMMUNITIES.key: immunities}
        return values | typed | {key: value for key, value in joined.items() if value}

    def _is_type_or_status(self, word: str) -> bool:
        return self.type_words.get(word) in TYPES_AND_STATUSES

    def _is_only_an_affinity(self, word: str) -> bool:
        """Returns false for a word such as “weak”, which may well be part of a name."""
        is_own = self.affinities.is_own(word) and not self._is_type_or_status(word)
        return is_own or word in terms.AFFINITIES
