"""The numbers and meters of a Five Rings character."""

from conflicts.rules.stat_block import MeterRole, Preset, Stat
from conflicts.rules.words import Phrase

FOCUS = Stat(
    "focus",
    Phrase("focus"),
    Phrase("Suggests the difficulty of appealing to them, or of beheading them."),
)
VIGILANCE = Stat(
    "vigilance",
    Phrase("vigilance"),
    Phrase("The target number to persuade them, and the difficulty of reading them."),
)
STATUS = Stat("status", Phrase("status"), Phrase("Decides a level appeal, and which skill suits."))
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
    Phrase("Their glory rank. In a battle, makes a commander harder to grind down."),
)

STATS = (FOCUS, VIGILANCE, STATUS, COMMAND, TACTICS, GLORY)

FATIGUE = MeterRole("fatigue", Phrase("Fatigue"), counts="up")
STRIFE = MeterRole("strife", Phrase("Strife"), counts="up")
VOID_POINTS = MeterRole("void-points", Phrase("Void Points"), warns=False)

METER_ROLES = (FATIGUE, STRIFE, VOID_POINTS)
PRESETS = (
    Preset(
        "five-rings-character",
        Phrase("Five Rings character"),
        ((FATIGUE, 8), (STRIFE, 8), (VOID_POINTS, 2)),
    ),
)
