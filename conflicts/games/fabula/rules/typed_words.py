"""Lists the words that a GM may type for this game's attacks, abilities, modifiers and statuses."""

from conflicts.rules.keywords import Vocabulary
from conflicts.rules.notation import RESULT_WORDS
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
SHEET_WORDS = Vocabulary(
    {
        **terms.STATUSES,
        **terms.AFFINITIES,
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
        # Translators: What a player may read of an ability, as in "text: A wall of light."
        "text": Term("typed words", "text"),
        # Translators: Inventory points for short, as in "3 IP".
        "ip": Term("typed words", "ip"),
        # Translators: As in "costs 10 HP".
        "costs": Term("typed words", "costs"),
        # Translators: An attack that gives its user half of what its targets lose.
        "drains": Term("typed words", "drains"),
        **RESULT_WORDS,
        # Translators: Gives back mind points, as in "restores 20".
        "restores": Term("typed words", "restores"),
        # Translators: Every status, as in "cures all".
        "all": Term("typed words", "all"),
        # Translators: An ability that ends what other abilities gave.
        "dispels": Term("typed words", "dispels"),
        # Translators: Before the statuses that an opportunity can give: "opportunity dazed".
        "opportunity": Term("typed words", "opportunity"),
        # Translators: An attack against the target's own roll.
        "opposed": Term("typed words", "opposed"),
        # Translators: In place of a status, a type or an attribute, as in "resists chosen".
        "chosen": Term("typed words", "chosen"),
        # Translators: As in "immune chosen status".
        "chosen status": Term("typed words", "chosen status"),
        # Translators: What "chosen" can be, as in "choices fire ice".
        "choices": Term("typed words", "choices"),
        # Translators: As in "def at least 12".
        "at least": Term("typed words", "at least"),
        # Translators: Makes a die one size larger, as in "raises dex".
        "raises": Term("typed words", "raises"),
        # Translators: As in "extra damage +5".
        "extra damage": Term("typed words", "extra damage"),
        # Translators: As in "damage taken -2".
        "damage taken": Term("typed words", "damage taken"),
        # Translators: As in "only melee".
        "only": Term("typed words", "only"),
        # Translators: After "only": attacks against magic defence.
        "magic": Term("typed words", "magic"),
        # Translators: Changes the type of someone's attacks, as in "deals fire".
        "deals": Term("typed words", "deals"),
        # Translators: Out of reach of melee attacks.
        "flying": Term("typed words", "flying"),
        # Translators: A passive that counts only in Crisis.
        "in crisis": Term("typed words", "in crisis"),
        # Translators: How strong a bond is, from 1 to 3.
        "strength": Term("typed words", "strength"),
    }
)
