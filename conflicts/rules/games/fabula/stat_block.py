"""The meters of Fabula Ultima's heroes and foes."""

from conflicts.rules.stat_block import MeterRole, Preset
from conflicts.rules.words import Phrase

HIT_POINTS = MeterRole("hit-points", Phrase("HP"))
MIND_POINTS = MeterRole("mind-points", Phrase("MP"), warns=False)
INVENTORY_POINTS = MeterRole("inventory-points", Phrase("IP"), warns=False)
FABULA_POINTS = MeterRole("fabula-points", Phrase("Fabula Points"), counts="up", warns=False)
ULTIMA_POINTS = MeterRole("ultima-points", Phrase("Ultima Points"), warns=False)

METER_ROLES = (HIT_POINTS, MIND_POINTS, INVENTORY_POINTS, ULTIMA_POINTS, FABULA_POINTS)
PRESETS = (
    Preset(
        "fabula-hero",
        Phrase("Fabula Ultima hero"),
        ((HIT_POINTS, 45), (MIND_POINTS, 45), (INVENTORY_POINTS, 6), (FABULA_POINTS, None)),
    ),
    Preset("fabula-foe", Phrase("Fabula Ultima foe"), ((HIT_POINTS, 50), (MIND_POINTS, 45))),
)
