"""The numbers and meters of Fabula Ultima's heroes and foes."""

from conflicts.rules.stat_block import Detail, MeterRole, Preset, Stat
from conflicts.rules.words import Phrase, Term

from . import notation
from .terms import ATTRIBUTES, SIZES

DEX = Stat("dex", ATTRIBUTES["dex"], Phrase("Dexterity. It is also their defence."), sizes=SIZES)
INS = Stat(
    "ins", ATTRIBUTES["ins"], Phrase("Insight. It is also their magic defence."), sizes=SIZES
)
MIG = Stat("mig", ATTRIBUTES["mig"], Phrase("Might."), sizes=SIZES)
WLP = Stat("wlp", ATTRIBUTES["wlp"], Phrase("Willpower."), sizes=SIZES)
DEFENCE = Stat(
    "defence",
    Phrase("fixed defence"),
    Phrase("In place of the DEX die, as with heavy armour."),
    short="def",
)
MAGIC_DEFENCE = Stat(
    "magic_defence", Phrase("fixed magic defence"), Phrase("In place of the INS die."), short="mdef"
)
DEF_BONUS = Stat(
    "def_bonus",
    Phrase("defence bonus"),
    Phrase("Added to the die or the fixed number."),
    lowest=-99,
)
MDEF_BONUS = Stat(
    "mdef_bonus",
    Phrase("magic defence bonus"),
    Phrase("Added to the die or the fixed number."),
    lowest=-99,
)
STATS = (DEX, INS, MIG, WLP, DEFENCE, MAGIC_DEFENCE, DEF_BONUS, MDEF_BONUS)

ATTACKS = Detail(
    "attacks",
    Phrase("attacks"),
    Phrase(
        "One a line, such as “Staff: DEX+MIG+1, HR+6” or "
        "“Gloom: INS+WLP, HR+15 dark, mdef, 3 targets, 10 MP each, effect: They are shaken.”"
    ),
    notation.read_attacks,
    notation.write_attacks,
    is_long=True,
)
AFFINITIES = Detail(
    "affinities",
    Phrase("affinities"),
    Phrase("Such as “vulnerable light, resists fire ice, immune poison, absorbs dark”."),
    notation.read_affinities,
    notation.write_affinities,
)
IMMUNITIES = Detail(
    "immunities",
    Phrase("immune to statuses"),
    Phrase("Such as “poisoned, shaken”."),
    notation.read_immunities,
    notation.write_immunities,
)
RANK = Detail("rank", Phrase("rank"), Phrase("Players learn it by Study."))
SPECIES = Detail("species", Phrase("species"), Phrase("Players learn it by Study."))
TRAITS = Detail("traits", Phrase("traits"), Phrase("Players learn them by Study."))
DETAILS = (ATTACKS, AFFINITIES, IMMUNITIES, RANK, SPECIES, TRAITS)

# Translators: HP in full, as in "Orc 40 hit points". MP and IP follow.
HIT_POINTS = MeterRole("hit-points", Phrase("HP"), in_full=Term("typed words", "hit points"))
MIND_POINTS = MeterRole(
    "mind-points", Phrase("MP"), warns=False, in_full=Term("typed words", "mind points")
)
INVENTORY_POINTS = MeterRole(
    "inventory-points", Phrase("IP"), warns=False, in_full=Term("typed words", "inventory points")
)
FABULA_POINTS = MeterRole(
    "fabula-points",
    Phrase("Fabula Points"),
    counts="up",
    warns=False,
    start=3,
    singular=Phrase("Fabula Point"),
)
ULTIMA_POINTS = MeterRole(
    "ultima-points",
    Phrase("Ultima Points"),
    warns=False,
    # Translators: Ultima Points for short, as in "Boss ultima5".
    in_full=Term("typed words", "ultima"),
    singular=Phrase("Ultima Point"),
)

METER_ROLES = (HIT_POINTS, MIND_POINTS, INVENTORY_POINTS, ULTIMA_POINTS, FABULA_POINTS)
PRESETS = (
    Preset(
        "fabula-hero",
        Phrase("Fabula Ultima hero"),
        ((HIT_POINTS, 45), (MIND_POINTS, 45), (INVENTORY_POINTS, 6), (FABULA_POINTS, None)),
    ),
    Preset("fabula-foe", Phrase("Fabula Ultima foe"), ((HIT_POINTS, 50), (MIND_POINTS, 45))),
)
