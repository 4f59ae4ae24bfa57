"""Does the arithmetic that the two tools share. A sum with an unknown in it is unknown."""

import re
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django_stubs_ext import StrOrPromise

from conflicts.files.characters.document import Fields
from conflicts.files.characters.sheet import Sheet, normalized, quoted
from conflicts.games.fabula.rules.stat_block import ULTIMA_POINTS

MaybeNumber = int | None

VILLAINS = {"minor": 5, "major": 10, "supreme": 15}


class Rank(NamedTuple):
    name: StrOrPromise
    turns: MaybeNumber
    hp_times: MaybeNumber = 1
    mp_times: MaybeNumber = 1
    initiative: MaybeNumber = 0


SOLDIER = Rank(gettext_lazy("soldier"), 1)
ELITE = Rank(gettext_lazy("elite"), 2, hp_times=2, initiative=2)
GROUP_VEHICLE = Rank(gettext_lazy("group vehicle"), 1)
COMPANION = Rank(gettext_lazy("companion"), 0, hp_times=None)
UNKNOWN_RANK = Rank("", None, None, None, None)
# By their normalized names, in each language that rosters come in.
RANKS = {
    **dict.fromkeys(["soldier", "soldado", "soldato", "soldat"], SOLDIER),
    "elite": ELITE,
    "groupvehicle": GROUP_VEHICLE,
    **dict.fromkeys(["companion", "companheiro", "compagno", "compagnon", "companero"], COMPANION),
    **dict.fromkeys(["begleiter", "gefahrte"], COMPANION),
}
CHAMPION = ("champion", "campeao", "campione", "campeon")


def champion(soldiers: MaybeNumber) -> Rank:
    name = _("champion ({soldiers})").format(soldiers=soldiers) if soldiers else _("champion")
    return Rank(name, soldiers, hp_times=soldiers, mp_times=2, initiative=soldiers)


def rank_named(text: str) -> Rank | None:
    """Returns the rank in `Elite`, `champion2`, `Champion (3)` or `Champion x3`."""
    match = re.fullmatch(r"(?i)(\D{1,9}?)[ (\[:x×_-]*([1-9][0-9]?)[ )\]]*", text.strip())
    if match and normalized(match[1]) in CHAMPION:
        return champion(int(match[2]))
    return RANKS.get(normalized(text))


def is_champion(text: str) -> bool:
    return normalized(text).startswith(CHAMPION)


class Attributes(NamedTuple):
    dexterity: MaybeNumber
    insight: MaybeNumber
    might: MaybeNumber
    will: MaybeNumber

    def foe_hp(self, level: MaybeNumber, bonus: MaybeNumber, rank: Rank) -> MaybeNumber:
        return times(total(times(2, level), times(5, self.might), bonus), rank.hp_times)

    def mp(self, level: MaybeNumber, bonus: MaybeNumber, rank: Rank) -> MaybeNumber:
        return times(total(level, times(5, self.will), bonus), rank.mp_times)

    def initiative(self, bonus: MaybeNumber, rank: Rank) -> MaybeNumber:
        return total(half(total(self.dexterity, self.insight)), bonus, rank.initiative)


def total(*terms: MaybeNumber) -> MaybeNumber:
    return None if None in terms else sum(term or 0 for term in terms)


def times(one: MaybeNumber, other: MaybeNumber) -> MaybeNumber:
    return None if one is None or other is None else one * other


def half(number: MaybeNumber) -> MaybeNumber:
    return None if number is None else number // 2


def add_ultima_points(sheet: Sheet, fields: Fields, path: str) -> None:
    villain = fields.word(path)
    if villain not in (*VILLAINS, "", "none", "no", "false"):
        warning = _("The villain {word} is not minor, major or supreme.")
        fields.warn(warning.format(word=quoted(villain)))
    sheet.add_usual_meter(ULTIMA_POINTS, VILLAINS.get(villain))
