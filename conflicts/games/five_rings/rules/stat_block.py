"""Declares the numbers and meters of a Five Rings character."""

from functools import partial

from conflicts.rules.prep import StatBlock
from conflicts.rules.stat_block import Detail, MeterRole, Preset, Stat
from conflicts.rules.words import Phrase, Term

from .terms import MOST_DICE, RINGS
from .weapons import read_weapons, write_weapons

GAME = "five_rings"


def _sum_of(stats: StatBlock, *rings: str) -> int | None:
    values = [stats.get(ring) or 0 for ring in rings]
    return sum(values) if all(values) else None


def _vigilance(stats: StatBlock) -> int | None:
    total = _sum_of(stats, "air", "water")
    return total and (total + 1) // 2


def _twice_earth_and(ring: str, stats: StatBlock) -> int | None:
    total = _sum_of(stats, "earth", ring)
    return total and 2 * total


RING_STATS = {
    ring: Stat(GAME, ring, name, Phrase("From 1 to 10."), 1, MOST_DICE)
    for ring, name in RINGS.items()
}
HONOR = Stat(
    GAME, "honor", Phrase("honor"), Phrase("The lower goes first when initiative is tied.")
)
SCHOOL_RANK = Stat(
    GAME,
    "school_rank",
    Phrase("school rank"),
    Phrase("From 4, Air stance protects them twice as well."),
)
ARMOR = Stat(GAME, "armor", Phrase("armour"), Phrase("Taken off the damage of each strike."))
_rating = partial(Stat, GAME, in_any_game=True)
FOCUS = _rating(
    "focus",
    Phrase("focus"),
    Phrase("Suggests the difficulty of appealing to them, or of beheading them."),
    derive=lambda stats: _sum_of(stats, "air", "fire"),
)
VIGILANCE = _rating(
    "vigilance",
    Phrase("vigilance"),
    Phrase("The target number to persuade them, and the difficulty of reading them."),
    derive=_vigilance,
)
STATUS = _rating(
    "status",
    Term("social standing", "status"),
    Phrase("Decides a level appeal, and which skill suits."),
)
COMMAND = _rating(
    "command", Phrase("command"), Phrase("In a battle, the casualties that their assault causes.")
)
TACTICS = _rating(
    "tactics",
    Phrase("tactics"),
    Phrase("In a battle, makes victory harder to seize from a commander."),
)
GLORY = _rating(
    "glory",
    Phrase("glory"),
    Phrase("Their glory, or its rank. In a battle, makes a commander harder to grind down."),
)

RATINGS = (FOCUS, VIGILANCE, STATUS, COMMAND, TACTICS, GLORY)
OWN_STATS = (*RING_STATS.values(), HONOR, SCHOOL_RANK, ARMOR)
STATS = (*OWN_STATS, *RATINGS)

STANCE = Detail(
    GAME, "stance", Phrase("stance"), Phrase("The one that they start in."), choices=RINGS
)
MINION = Detail(
    GAME,
    "minion",
    Phrase("minion"),
    Phrase("A minion takes critical strikes as fatigue."),
    is_flag=True,
)
WEAPONS = Detail(
    GAME,
    "weapons",
    Phrase("weapons"),
    Phrase("One a line, with its damage and deadliness, such as “Sword: 4/7, razor”."),
    read_weapons,
    write_weapons,
    is_long=True,
    has_prose=True,
)
DETAILS = (STANCE, MINION, WEAPONS)
ROWS = ((*RING_STATS.values(),), (STANCE, HONOR, SCHOOL_RANK, ARMOR, MINION), (WEAPONS,))

FATIGUE = MeterRole(
    GAME, "fatigue", Phrase("Fatigue"), counts="up", derive=partial(_twice_earth_and, "fire")
)
STRIFE = MeterRole(
    GAME, "strife", Phrase("Strife"), counts="up", derive=partial(_twice_earth_and, "water")
)
VOID_POINTS = MeterRole(
    GAME,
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
