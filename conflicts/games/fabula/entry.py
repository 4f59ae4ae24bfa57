"""A Fabula Ultima stat block on the entry line: `Imp dex8 def9 mdef+1 resists fire ice`."""

import re
from dataclasses import dataclass
from typing import Any

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from conflicts.commands.entry_words import SmallWords
from conflicts.models.details import read_detail
from conflicts.models.languages import readers_catalogue
from conflicts.rules.keywords import Catalogue, Vocabulary
from conflicts.rules.naming import folded
from conflicts.screens.wording import say

from .rules import notation, stat_block, terms, typed_words
from .rules.declaration import FABULA

STATS = {stat.word: stat for stat in stat_block.STATS}
BONUSES = {
    stat_block.DEFENCE.name: stat_block.DEF_BONUS.name,
    stat_block.MAGIC_DEFENCE.name: stat_block.MDEF_BONUS.name,
}
STAT_WORDS = Vocabulary({**dict.fromkeys(STATS, ()), **terms.ATTRIBUTES, **typed_words.DEFENCES})
# What is nearly one of these, beside a number, is a slip.
NEAR_MISSES = Vocabulary(STAT_WORDS.meanings | dict.fromkeys(BONUSES, ()))
SUFFERED = {*terms.ELEMENTS, *terms.STATUSES}


@dataclass(frozen=True)
class Typed:
    """One stat, or one affinity with its types."""

    text: str
    meaning: str
    value: int | str
    word: str  # what a refusal calls it


class StatReader:
    def __init__(self, language: Catalogue) -> None:
        small = SmallWords(language)
        self.stats = STAT_WORDS.of(language)
        self.affinities = typed_words.AFFINITY_WORDS.of(language)
        self.suffered = typed_words.SUFFERED_WORDS.of(language)
        stat, affinity = self.stats.pattern(), self.affinities.pattern(*terms.AFFINITIES)
        self.number = re.compile(
            rf"{small.not_after_of}\s\(?({stat})\s?[:=]?\s?d?([-+]?)([0-9]{{1,9}})\)?$", re.I
        )
        self.affinity = re.compile(
            rf"(?<!\bthe)(?<!\ba){small.not_after_any}\s({affinity}):?(?=\s)", re.I
        )
        self.elided = re.compile(rf"\b{self.suffered.own_pattern('to')}['’]", re.I)
        self.plain_words = re.compile(f"(?:{small.letter}| )+", re.I)

    def at_the_end(self, text: str, in_game: bool) -> Typed | None:
        """Capitals make a name of what does not fit, as in “Soviet MiG 29”."""
        if found := self.number.search(text):
            word, sign, number = found[1], found[2], int(found[2] + found[3])
            stat = STATS[self.stats.meaning(word)]
            fits = number in stat.sizes if stat.sizes else bool(sign) or number >= min(terms.SIZES)
            name = BONUSES.get(stat.name, stat.name) if sign else stat.name
            if word.islower() or word.isupper() + fits + in_game >= 2:
                return Typed(found[0], name, number, word if self.stats.is_own(word) else name)
        elif matches := list(self.affinity.finditer(text)):
            word, rest = matches[-1][1], self.elided.sub("", text[matches[-1].end() :])
            words = (
                notation.words_in(rest, self.suffered) if self.plain_words.fullmatch(rest) else []
            )
            fits = all(map(self._is_suffered, words))
            is_meant = fits or (in_game and self._is_only_an_affinity(folded(word)))
            if words and is_meant and not word.istitle():
                return Typed(text[matches[-1].start() :], self.affinities.meaning(word), rest, word)
        return None

    def continues(self, before: str, part: str) -> bool:
        """Whether a comma only parts affinities, as in `resists fire, ice, vulnerable light`."""
        first, *others = self.elided.sub("", part).split() or [""]
        if self.affinities.get(first) in terms.AFFINITIES:
            return bool(others) and self.suffered.get(others[0]) in (*SUFFERED, "to")
        last = self.elided.sub("", before).rpartition(" ")[2]
        return self._is_suffered(first) and self._is_suffered(last) and " " in before

    def _is_suffered(self, word: str) -> bool:
        return self.suffered.get(word) in SUFFERED

    def _is_only_an_affinity(self, word: str) -> bool:
        """Unlike “weak”, which may well be part of a name."""
        is_own = self.affinities.is_own(word) and not self._is_suffered(word)
        return is_own or word in terms.AFFINITIES


def fields_of(name: str, typed: list[Typed], in_game: bool) -> dict[str, Any]:
    """A typed defence is the whole defence, so it clears the part that it does not give."""
    if typed and not in_game:
        why = _("“{text}” is for {game}. Set the scene’s game to that or, for a name, quote it.")
        raise ValidationError(why.format(text=typed[0].text.strip()[:60], game=say(FABULA.label)))
    fields: dict[str, Any] = {}
    affinities, statuses = [], []
    for each in typed:
        if isinstance(each.value, str):
            types, held = notation.types_and_statuses(each.meaning, each.value, readers_catalogue())
            statuses += held
            affinities += [" ".join([each.word, *types])] if types else []
        elif each.meaning in fields:
            why = _("{name}: {word} is given twice.")
            raise ValidationError(why.format(name=name[:60], word=each.word))
        elif each.meaning in terms.ATTRIBUTES and each.value not in terms.SIZES:
            why = _("{name}: {attribute} is a die, so it is 6, 8, 10 or 12, and not {number}.")
            attribute = say(terms.ATTRIBUTES[each.meaning])
            raise ValidationError(
                why.format(name=name[:60], attribute=attribute, number=each.value)
            )
        else:
            fields[each.meaning] = each.value
    for parts in BONUSES.items():
        if fields.keys() & parts:
            fields = dict.fromkeys(parts) | fields
    for detail, groups in (stat_block.AFFINITIES, affinities), (stat_block.IMMUNITIES, statuses):
        if groups:
            fields[detail.name] = read_detail(detail, ", ".join(groups))
    return fields


def laid_over(values: dict[str, Any], typed: dict[str, Any]) -> dict[str, Any]:
    """Typed affinities and immunities join those of a namesake."""
    affinities = (values.get("affinities") or {}) | typed.get("affinities", {})
    statuses = {*(values.get("immunities") or ()), *typed.get("immunities", ())}
    joined = {"affinities": affinities, "immunities": [s for s in terms.STATUSES if s in statuses]}
    return values | typed | {name: value for name, value in joined.items() if value}
