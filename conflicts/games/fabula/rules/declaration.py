from conflicts.rules.game import Game
from conflicts.rules.words import Phrase

from . import stat_block, terms, two_dice
from .ruleset import Fabula

FABULA = Game(
    slug=stat_block.GAME,
    label=Phrase("Fabula Ultima"),
    dice=two_dice.DICE,
    stat_block=stat_block.ROWS,
    meter_roles=stat_block.METER_ROLES,
    presets=stat_block.PRESETS,
    conditions=terms.CONDITIONS,
    ruleset=Fabula(),
)
