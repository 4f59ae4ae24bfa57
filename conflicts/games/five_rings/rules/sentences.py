"""How stances, strikes and wounds read in the log."""

from conflicts.rules.events import Sentence, Values, depending_on
from conflicts.rules.words import Phrase, Plural

from .terms import RINGS


def _stance(values: Values) -> Phrase:
    return Phrase("{who} takes {ring} stance.", ring=RINGS[values["stance"]])


STRUCK = {
    True: Phrase("{who} strikes {target} and hits."),
    False: Phrase("{who} strikes at {target} and misses."),
}
RESISTED = {
    True: Phrase("{who} resists, and the severity falls to {severity}."),
    False: Phrase("{who} fails to resist, and the severity stays at {severity}."),
}
SCARRED = {
    False: Phrase("{who} will bear a scar. Choose it at the table."),
    True: Phrase("{who} will bear one of the worse scars. Choose it at the table."),
}

SENTENCES = {
    "stance": Sentence(_stance),
    "fire-bonus": Sentence(
        Plural(
            "Fire stance gave {who} {n} bonus success.",
            "Fire stance gave {who} {n} bonus successes.",
            "n",
        ),
        counts="aim",
    ),
    "void-calm": Sentence("In Void stance, {who} takes no strife."),
    "compromised": Sentence("{who} is Compromised.", banner=Phrase("Compromised")),
    "incapacitated": Sentence("{who} is Incapacitated."),
    "checked-incapacitated": Sentence("{who} made that check while Incapacitated.", gm_only=True),
    "unmasked": Sentence("{who} unmasks.", banner=Phrase("Unmasked")),
    "breathed": Sentence("{who} takes a calming breath."),
    "slept": Sentence("The party sleeps the night."),
    "initiative-checked": Sentence("{who} checks for initiative, and has {rank}.", gm_only=True),
    "struck": Sentence(depending_on("success", STRUCK)),
    "strike-damage": Sentence(
        "Damage: {damage} + {bonus} bonus − armour {armor} = {total}.", gm_only=True
    ),
    "critical-strike": Sentence(
        "{who} takes a critical strike of severity {severity}.", banner=Phrase("A critical strike")
    ),
    "resisted": Sentence(depending_on("success", RESISTED)),
    "armour-damaged": Sentence("{who} is unhurt, but any armour that they wear is damaged."),
    "scarred": Sentence(depending_on("worse", SCARRED)),
    "burned": Sentence("{who} burns."),
    "bled": Sentence("{who} bleeds."),
    "died": Sentence("{piece} is killed."),
}
