"""The numbers and meters of a Five Rings character."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from conflicts.rules.stat_block import Detail, MeterRole, Preset, Stat
from conflicts.rules.words import Phrase, Term

from .terms import MOST_DICE, RINGS
from .weapons import read_weapons, write_weapons


def _sum_of(stats: Mapping[str, Any], *rings: str) -> int | None:
    values = [stats.get(ring) or 0 for ring in rings]
    return sum(values) if all(values) else None


def _vigilance(stats: Mapping[str, Any]) -> int | None:
    total = _sum_of(stats, "air", "water")
    return total and (total + 1) // 2


def _twice_earth_and(ring: str, stats: Mapping[str, Any]) -> int | None:
    total = _sum_of(stats, "earth", ring)
    return total and 2 * total


RING_STATS = {
    ring: Stat(ring, name, Phrase("From 1 to 10."), 1, MOST_DICE) for ring, name in RINGS.items()
}
HONOR = Stat("honor", Phrase("honor"), Phrase("The lower goes first when initiative is tied."))
SCHOOL_RANK = Stat(
    "school_rank", Phrase("school rank"), Phrase("From 4, Air stance protects them twice as well.")
)
ARMOR = Stat("armor", Phrase("armour"), Phrase("Taken off the damage of each strike."))
FOCUS = Stat(
    "focus",
    Phrase("focus"),
    Phrase("Suggests the difficulty of appealing to them, or of beheading them."),
    derive=lambda stats: _sum_of(stats, "air", "fire"),
)
VIGILANCE = Stat(
    "vigilance",
    Phrase("vigilance"),
    Phrase("The target number to persuade them, and the difficulty of reading them."),
    derive=_vigilance,
)
STATUS = Stat(
    "status",
    Term("social standing", "status"),
    Phrase("Decides a level appeal, and which skill suits."),
)
COMMAND = Stat(
    "command", Phrase("command"), Phrase("In a battle, the casualties that their assault causes.")
)
TACTICS = Stat(
    "tactics",
    Phrase("tactics"),
    Phrase("In a battle, makes victory harder to seize from a commander."),
)
GLORY = Stat(
    "glory",
    Phrase("glory"),
    Phrase("Their glory, or its rank. In a battle, makes a commander harder to grind down."),
)

# A scene of any game may have these, and the rest are only for this one.
RATINGS = (FOCUS, VIGILANCE, STATUS, COMMAND, TACTICS, GLORY)
OWN_STATS = (*RING_STATS.values(), HONOR, SCHOOL_RANK, ARMOR)
STATS = (*OWN_STATS, *RATINGS)

STANCE = Detail("stance", Phrase("stance"), Phrase("The one that they start in."), choices=RINGS)
MINION = Detail(
    "minion", Phrase("minion"), Phrase("A minion takes critical strikes as fatigue."), is_flag=True
)
WEAPONS = Detail(
    "weapons",
    Phrase("weapons"),
    Phrase("One a line, with its damage and deadliness, such as “Sword: 4/7, razor”."),
    read_weapons,
    write_weapons,
    is_long=True,
)
DETAILS = (STANCE, MINION, WEAPONS)

FATIGUE = MeterRole(
    "fatigue", Phrase("Fatigue"), counts="up", derive=partial(_twice_earth_and, "fire")
)
STRIFE = MeterRole(
    "strife", Phrase("Strife"), counts="up", derive=partial(_twice_earth_and, "water")
)
VOID_POINTS = MeterRole(
    "void-points",
    Phrase("Void Points"),
    warns=False,
    fit=lambda stats: _sum_of(stats, "void"),
    singular=Phrase("Void Point"),
)

METER_ROLES = (FATIGUE, STRIFE, VOID_POINTS)
PRESETS = (
    Preset(
        "five-rings-character",
        Phrase("Five Rings character"),
        ((FATIGUE, 8), (STRIFE, 8), (VOID_POINTS, 2)),
    ),
)
