from conflicts.rules.game import Game
from conflicts.rules.words import Phrase

from . import stat_block, terms, two_dice
from .ruleset import Fabula

FABULA = Game(
    slug="fabula",
    label=Phrase("Fabula Ultima"),
    dice=two_dice.DICE,
    stats=stat_block.STATS,
    details=stat_block.DETAILS,
    meter_roles=stat_block.METER_ROLES,
    presets=stat_block.PRESETS,
    conditions=terms.CONDITIONS,
    ruleset=Fabula(),
)
