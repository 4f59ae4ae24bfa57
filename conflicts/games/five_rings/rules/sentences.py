"""Words dice, stances, strikes and wounds for the log."""

from conflicts.rules.events import Sentence, Values, depending_on
from conflicts.rules.words import Phrase, Plural, Text

from .dice import FACE_NAMES
from .terms import RINGS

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
    "stance": Sentence(
        "{who} takes {ring} stance.", fields=lambda values: {"ring": RINGS[values["stance"]]}
    ),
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


def _faces(values: Values) -> dict[str, list[Text]]:
    """Names the faces in each pile of dice. Play format 1 logged letters, and reads as it did."""
    names = {"": FACE_NAMES[""]} if values.get("in_letters") else FACE_NAMES
    return {
        pile: [names.get(face, face) for face in values[pile]] or [Phrase("no dice")]
        for pile in values.keys() & {"dice", "old", "new"}
    }


def _kept(values: Values) -> Values:
    bonus = values["successes"] - values["target_number"]
    result: Phrase = Phrase("a failure") if bonus < 0 else Phrase("a success")
    if bonus > 0:
        result = Plural("a success with {n} bonus", "a success with {n} bonus", "n", n=bonus)
    return _faces(values) | {
        "successes": Plural("{n} success", "{n} successes", "n", n=values["successes"]),
        "result": result,
        "opportunities": Plural(
            "{n} opportunity", "{n} opportunities", "n", n=values["opportunities"]
        ),
    }


DICE_SENTENCES = {
    "rolled": Sentence("{who} rolls {dice}.", counts="aim", fields=_faces),
    "rerolled": Sentence("{who} rerolls {old} into {new}.", counts="aim", fields=_faces),
    "exploded": Sentence(
        "{who} keeps an explosive success, and rolls {dice}.", counts="aim", fields=_faces
    ),
    "kept": Sentence(
        "{who} keeps {dice}: {successes} against {target_number}, {result}; "
        "{opportunities}, {strife} strife.",
        counts="aim",
        fields=_kept,
    ),
    "roll-dropped": Sentence("The dice of {who} are put away unused.", gm_only=True),
}
