"""Lists the words that a GM may type for this game's attacks, affinities and statuses."""

from conflicts.rules.keywords import Vocabulary
from conflicts.rules.words import Term

from . import terms

DEFENCES = {
    # Translators: Typed for Defence, as in "Imp def9". All "typed words" are lists with commas
    # between: give as many synonyms as you like, the usual one first. English is always read too.
    "def": Term("typed words", "def"),
    # Translators: Typed for Magic defence, as in "Imp mdef9".
    "mdef": Term("typed words", "mdef"),
}
OTHER_AFFINITY_WORDS = {
    # Translators: Other ways to type "vulnerable", as in "weak to fire".
    "vulnerable": Term("typed words", "vu, vulnerability, weak"),
    # Translators: Other ways to type "resists".
    "resists": Term("typed words", "rs, resist, resistant, resistance"),
    # Translators: Other ways to type "immune".
    "immune": Term("typed words", "im, immunity"),
    # Translators: Other ways to type "absorbs".
    "absorbs": Term("typed words", "ab, absorb, absorption"),
}
AFFINITIES = {code: (label, OTHER_AFFINITY_WORDS[code]) for code, label in terms.AFFINITIES.items()}
FILLERS = {
    # Translators: Skipped in "immune to fire". Leave out any apostrophe at a word's end.
    "to": Term("typed words", "to"),
    # Translators: Skipped in "resists fire and ice".
    "and": Term("typed words", "and"),
}

AFFINITY_WORDS = Vocabulary({**AFFINITIES, **terms.ELEMENTS, **FILLERS})
# “Weak” is a status here, and an affinity above.
SUFFERED_WORDS = Vocabulary({**terms.ELEMENTS, **terms.STATUSES, **FILLERS})
TYPE_WORDS = Vocabulary(terms.TYPES)
ATTACK_WORDS = Vocabulary(
    {
        **terms.ATTRIBUTES,
        **terms.TYPES,
        **DEFENCES,
        **terms.TAKES,
        # Translators: The high roll in an attack, as in "HR+6".
        "hr": Term("typed words", "hr"),
        # Translators: In an attack, as in "accuracy +1".
        "accuracy": Term("typed words", "accuracy"),
        # Translators: In an attack, before or after its type: "10 fire damage".
        "damage": Term("typed words", "damage"),
        # Translators: An attack that deals none.
        "no damage": Term("typed words", "no damage"),
        # Translators: In an attack, as in "against mdef".
        "against": Term("typed words", "against"),
        # Translators: An attack from a distance.
        "ranged": Term("typed words", "ranged"),
        # Translators: An attack that is not ranged.
        "melee": Term("typed words", "melee"),
        # Translators: In an attack, as in "up to 3 targets".
        "up to": Term("typed words", "up to"),
        # Translators: In an attack, as in "3 targets". The plural comes first.
        "targets": Term("typed words", "targets, target"),
        # Translators: In an attack, as in "10 MP each".
        "each": Term("typed words", "each, per target"),
        # Translators: In an attack whose damage comes off mind points: "takes MP".
        "takes": Term("typed words", "takes"),
        # Translators: In an attack, as in "ignores resistance".
        "ignores": Term("typed words", "ignores"),
        # Translators: After "ignores".
        "resistance": Term("typed words", "resistance, resistances"),
        # Translators: After "ignores".
        "immunity": Term("typed words", "immunity, immunities"),
        # Translators: After "ignores".
        "absorption": Term("typed words", "absorption"),
        # Translators: In an attack, as in "effect: They are shaken."
        "effect": Term("typed words", "effect"),
    }
)
