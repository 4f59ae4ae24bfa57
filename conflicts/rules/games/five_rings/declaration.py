from conflicts.rules.game import Game
from conflicts.rules.words import Phrase

from . import roll_and_keep, stat_block
from .battle.kind import Battle
from .intrigue.kind import Intrigue

FIVE_RINGS = Game(
    slug="five_rings",
    label=Phrase("Legend of the Five Rings"),
    dice=roll_and_keep.DICE,
    kinds=(Intrigue(), Battle()),
    stats=stat_block.STATS,
    meter_roles=stat_block.METER_ROLES,
    presets=stat_block.PRESETS,
    conditions=(
        Phrase("Afflicted"),
        Phrase("Bleeding"),
        Phrase("Burning"),
        Phrase("Compromised"),
        Phrase("Disoriented"),
        Phrase("Dying"),
        Phrase("Exhausted"),
        Phrase("Immobilized"),
        Phrase("Incapacitated"),
        Phrase("Intoxicated"),
        Phrase("Prone"),
        Phrase("Silenced"),
        Phrase("Unconscious"),
        Phrase("Wounded"),
    ),
)
