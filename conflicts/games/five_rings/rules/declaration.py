from conflicts.rules.game import Dice, Game
from conflicts.rules.words import Phrase

from . import board, dice_sentences, stat_block, terms
from .battle.kind import Battle
from .duel.kind import DuelScene
from .intrigue.kind import Intrigue
from .ruleset import FiveRings
from .tray import Tray

ROLL_AND_KEEP = Dice(
    slug="roll-and-keep",
    label=Phrase("Roll and keep"),
    command="roll-and-keep",
    sentences=dice_sentences.SENTENCES,
    gm_board=board.for_the_gm,
    state=Tray,
)

FIVE_RINGS = Game(
    slug=stat_block.GAME,
    label=Phrase("Legend of the Five Rings"),
    dice=ROLL_AND_KEEP,
    kinds=(Intrigue(), Battle(), DuelScene()),
    stat_block=stat_block.ROWS,
    about_stat_block=Phrase(
        "The rings give focus, vigilance and the Fatigue and Strife meters. "
        "A number that is there already wins: clear it to have theirs."
    ),
    meter_roles=stat_block.METER_ROLES,
    presets=stat_block.PRESETS,
    conditions=terms.CONDITIONS,
    ruleset=FiveRings(),
)
