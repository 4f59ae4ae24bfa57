"""How ring and skill dice read in the log."""

from conflicts.rules.events import Sentence, Values
from conflicts.rules.words import Phrase, Plural, Text

from .dice import FACE_NAMES


def _faces(values: Values, pile: str = "dice") -> list[Text]:
    """Play format 1 logged faces as letters, and reads as it did."""
    names = {"": FACE_NAMES[""]} if values.get("in_letters") else FACE_NAMES
    return [names.get(face, face) for face in values[pile]] or [Phrase("no dice")]


def _rolled(values: Values) -> Phrase:
    return Phrase("{who} rolls {dice}.", dice=_faces(values))


def _rerolled(values: Values) -> Phrase:
    old, new = _faces(values, "old"), _faces(values, "new")
    return Phrase("{who} rerolls {old} into {new}.", old=old, new=new)


def _exploded(values: Values) -> Phrase:
    return Phrase("{who} keeps an explosive success, and rolls {dice}.", dice=_faces(values))


def _kept(values: Values) -> Phrase:
    bonus = values["successes"] - values["target_number"]
    result: Phrase = Phrase("a failure") if bonus < 0 else Phrase("a success")
    if bonus > 0:
        result = Plural("a success with {n} bonus", "a success with {n} bonus", "n", n=bonus)
    return Phrase(
        "{who} keeps {dice}: {successes} against {target_number}, {result}; "
        "{opportunities}, {strife} strife.",
        dice=_faces(values),
        successes=Plural("{n} success", "{n} successes", "n", n=values["successes"]),
        result=result,
        opportunities=Plural(
            "{n} opportunity", "{n} opportunities", "n", n=values["opportunities"]
        ),
    )


SENTENCES = {
    "rolled": Sentence(_rolled, counts="aim"),
    "rerolled": Sentence(_rerolled, counts="aim"),
    "exploded": Sentence(_exploded, counts="aim"),
    "kept": Sentence(_kept, counts="aim"),
    "roll-dropped": Sentence("The dice of {who} are put away unused.", gm_only=True),
}
