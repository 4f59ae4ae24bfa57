"""A Fabula Ultima stat block on the entry line: `Imp dex8 def9 mdef+1 resists fire ice`."""

import re
from dataclasses import dataclass
from typing import Any

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from conflicts.models.details import read_detail
from conflicts.rules.games.fabula import notation, stat_block, terms
from conflicts.rules.games.fabula.declaration import FABULA
from conflicts.screens.wording import say

STATS = {stat.word: stat for stat in stat_block.STATS}
BONUSES = {
    stat_block.DEFENCE.name: stat_block.DEF_BONUS.name,
    stat_block.MAGIC_DEFENCE.name: stat_block.MDEF_BONUS.name,
}
# What is nearly one of these, beside a number, is a slip.
WORDS = (*STATS, *BONUSES)
AFFINITIES = {word: word for word in terms.AFFINITIES} | notation.SYNONYMS
SUFFERED = {*terms.ELEMENTS, *terms.STATUSES}

NUMBER = re.compile(
    rf"\s\(?({'|'.join(STATS)})\s?[:=]?\s?d?([-+]?)([0-9]{{1,9}})\)?$", re.IGNORECASE
)
AFFINITY = re.compile(rf"(?<!\bthe)(?<!\ba)\s({'|'.join(AFFINITIES)}):?(?=\s)", re.IGNORECASE)
PLAIN_WORDS = re.compile(r"[a-z ]+", re.IGNORECASE)


@dataclass(frozen=True)
class Typed:
    """One stat, or one affinity with its types."""

    text: str
    word: str
    value: int | list[str]


def at_the_end(text: str, in_game: bool) -> Typed | None:
    """Capitals make a name of what does not fit, as in “Soviet MiG 29”."""
    if found := NUMBER.search(text):
        word, sign, number = found[1], found[2], int(found[2] + found[3])
        stat = STATS[word.lower()]
        fits = number in stat.sizes if stat.sizes else bool(sign) or number >= min(terms.SIZES)
        name = BONUSES.get(stat.name, stat.name) if sign else stat.name
        if word.islower() or word.isupper() + fits + in_game >= 2:
            return Typed(found[0], name, number)
    elif matches := list(AFFINITY.finditer(text)):
        word, rest = matches[-1][1], text[matches[-1].end() :]
        words = notation.words_in(rest) if PLAIN_WORDS.fullmatch(rest) else []
        fits = set(words) <= SUFFERED
        is_meant = fits or (in_game and word.lower() in terms.AFFINITIES)
        if words and is_meant and not word.istitle():
            return Typed(text[matches[-1].start() :], AFFINITIES[word.lower()], words)
    return None


def continues(before: str, part: str) -> bool:
    """Whether a comma only parts affinities, as in `resists fire, ice, vulnerable light`."""
    first, *others = part.split() or [""]
    if first in AFFINITIES:
        return bool(others) and others[0] in (*SUFFERED, "to")
    return first in SUFFERED and before.rpartition(" ")[2] in SUFFERED and " " in before


def fields_of(name: str, typed: list[Typed], in_game: bool) -> dict[str, Any]:
    """A typed defence is the whole defence, so it clears the part that it does not give."""
    if typed and not in_game:
        why = _("“{text}” is for {game}. Set the scene’s game to that or, for a name, quote it.")
        raise ValidationError(why.format(text=typed[0].text.strip()[:60], game=say(FABULA.label)))
    fields: dict[str, Any] = {}
    affinities, statuses = [], []
    for each in typed:
        if isinstance(each.value, list):
            held = [w for w in each.value if each.word == "immune" and w in terms.STATUSES]
            types = [word for word in each.value if word not in held]
            statuses += held
            affinities += [" ".join([each.word, *types])] if types else []
        elif each.word in fields:
            why = _("{name}: {word} is given twice.")
            raise ValidationError(why.format(name=name[:60], word=each.word))
        elif each.word in terms.ATTRIBUTES and each.value not in terms.SIZES:
            why = _("{name}: {attribute} is a die, so it is 6, 8, 10 or 12, and not {number}.")
            attribute = say(terms.ATTRIBUTES[each.word])
            raise ValidationError(
                why.format(name=name[:60], attribute=attribute, number=each.value)
            )
        else:
            fields[each.word] = each.value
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
