"""Lists the game's fixed words, by the codes that files and steps use."""

from typing import NamedTuple

from conflicts.rules.words import Phrase, Term

GAME = "five-rings"

RINGS = {
    "air": Phrase("Air"),
    "earth": Phrase("Earth"),
    "fire": Phrase("Fire"),
    "water": Phrase("Water"),
    "void": Phrase("Void"),
}
MOST_DICE = 10  # of each sort in a pool
LAST_BAND, LONGEST_RANGE = 12, 6

ATTACK, SCHEME, SUPPORT, MOVEMENT = "attack", "scheme", "support", "movement"
ACTION_TYPES = {
    ATTACK: Term("type of action", "attack"),
    SCHEME: Term("type of action", "scheme"),
    SUPPORT: Term("type of action", "support"),
    MOVEMENT: Term("type of action", "movement"),
}
Types = tuple[str, ...]  # An action may be of several of those, or of none.


class Hindrance(NamedTuple):
    by: int  # what it adds to the target number
    types: Types


# By the role of its condition.
HINDRANCES = {
    "dazed": Hindrance(2, (ATTACK, SCHEME)),
    "disoriented": Hindrance(2, (MOVEMENT, SUPPORT)),
    "silenced": Hindrance(3, (SCHEME,)),
}
DAMAGED_ARMOUR, RUINED_ARMOUR = "damaged armour", "ruined armour"

# A wound's role is its English name, so that one which a GM types counts too.
LIGHT_WOUNDS = {
    None: Phrase("Lightly Wounded"),
    "air": Phrase("Lightly Wounded (Air)"),
    "earth": Phrase("Lightly Wounded (Earth)"),
    "fire": Phrase("Lightly Wounded (Fire)"),
    "water": Phrase("Lightly Wounded (Water)"),
    "void": Phrase("Lightly Wounded (Void)"),
}
SEVERE_WOUNDS = {
    None: Phrase("Severely Wounded"),
    "air": Phrase("Severely Wounded (Air)"),
    "earth": Phrase("Severely Wounded (Earth)"),
    "fire": Phrase("Severely Wounded (Fire)"),
    "water": Phrase("Severely Wounded (Water)"),
    "void": Phrase("Severely Wounded (Void)"),
}
LIGHT = {ring: name.template.lower() for ring, name in LIGHT_WOUNDS.items()}
SEVERE = {ring: name.template.lower() for ring, name in SEVERE_WOUNDS.items()}
# Each has a button in a card's menu.
COMMON_CONDITIONS = {
    "afflicted": Phrase("Afflicted"),
    "bleeding": Phrase("Bleeding"),
    "burning": Phrase("Burning"),
    DAMAGED_ARMOUR: Phrase("Damaged armour"),
    "dazed": Phrase("Dazed"),
    "disoriented": Phrase("Disoriented"),
    "enraged": Phrase("Enraged"),
    "exhausted": Phrase("Exhausted"),
    "immobilized": Phrase("Immobilized"),
    "intoxicated": Phrase("Intoxicated"),
    "prone": Phrase("Prone"),
    "silenced": Phrase("Silenced"),
    "unconscious": Phrase("Unconscious"),
}
# Those that a technique can inflict or cure.
AILMENTS = {
    **COMMON_CONDITIONS,
    "dying": Phrase("Dying"),
    RUINED_ARMOUR: Phrase("Ruined armour"),
    **{LIGHT[ring]: name for ring, name in LIGHT_WOUNDS.items()},
    **{SEVERE[ring]: name for ring, name in SEVERE_WOUNDS.items()},
}
# Those that actions and opportunities give, with their numbers.
GUARDED, ASSISTED, BRACED, HARRIED, FORESIGHT = (
    "guarded",
    "assisted",
    "braced",
    "harried",
    "foresight",
)
CONDITIONS = {
    **AILMENTS,
    GUARDED: Phrase("Guarded"),
    ASSISTED: Phrase("Assisted"),
    BRACED: Phrase("Braced"),
    HARRIED: Phrase("Harried"),
    FORESIGHT: Phrase("Foresight"),
}

DUEL_TERMS = {
    "defeat": Phrase("To defeat"),
    "first-strike": Phrase("To the first strike"),
    "first-blood": Phrase("To first blood"),
    "sparring": Phrase("Sparring"),
    "death": Phrase("To the death"),
}
