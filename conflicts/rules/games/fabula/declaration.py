from conflicts.rules.game import Game
from conflicts.rules.words import Phrase

from . import stat_block, two_dice

FABULA = Game(
    slug="fabula",
    label=Phrase("Fabula Ultima"),
    dice=two_dice.DICE,
    meter_roles=stat_block.METER_ROLES,
    presets=stat_block.PRESETS,
    conditions=(
        Phrase("Dazed"),
        Phrase("Enraged"),
        Phrase("Guarding"),
        Phrase("Poisoned"),
        Phrase("Shaken"),
        Phrase("Slow"),
        Phrase("Weak"),
    ),
)
