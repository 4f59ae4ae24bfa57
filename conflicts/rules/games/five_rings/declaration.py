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
    details=stat_block.DETAILS,
    meter_roles=stat_block.METER_ROLES,
    presets=stat_block.PRESETS,
    conditions={
        "afflicted": Phrase("Afflicted"),
        "bleeding": Phrase("Bleeding"),
        "burning": Phrase("Burning"),
        "compromised": Phrase("Compromised"),
        "disoriented": Phrase("Disoriented"),
        "dying": Phrase("Dying"),
        "exhausted": Phrase("Exhausted"),
        "immobilized": Phrase("Immobilized"),
        "incapacitated": Phrase("Incapacitated"),
        "intoxicated": Phrase("Intoxicated"),
        "prone": Phrase("Prone"),
        "silenced": Phrase("Silenced"),
        "unconscious": Phrase("Unconscious"),
        "wounded": Phrase("Wounded"),
    },
)
