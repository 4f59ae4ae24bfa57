"""Lists the words that a GM may type in weapons, techniques, opportunities and modifiers."""

from conflicts.games.five_rings.rules.terms import ACTION_TYPES, AILMENTS, RINGS
from conflicts.rules.keywords import Vocabulary
from conflicts.rules.notation import RESULT_WORDS
from conflicts.rules.words import Term

DURATIONS = ("turn-start", "turn-end", "round-end", "scene-end")

WORDS = Vocabulary(
    {
        # Translators: In a weapon, as in "damage 6".
        "damage": Term("typed words", "damage"),
        # Translators: In a weapon, as in "deadliness 2".
        "deadliness": Term("typed words", "deadliness"),
        # Translators: A weapon that is razor-edged.
        "razor": Term("typed words", "razor"),
        # Translators: As in "range 1-2".
        "range": Term("typed words", "range"),
        # Translators: Before the name of a skill, as in "skill melee".
        "skill": Term("typed words", "skill"),
        # Translators: What a grip adds to a weapon's numbers, as in "two-handed deadliness +2".
        "two-handed": Term("typed words", "two-handed"),
        **RINGS,
        **ACTION_TYPES,
        **AILMENTS,
        # Translators: As in "target number 3", and for short.
        "target number": Term("typed words", "target number, tn"),
        # Translators: As in "target number vigilance".
        "vigilance": Term("typed words", "vigilance"),
        "targets": Term("typed words", "targets, target"),
        # Translators: Damage that ordinary armour does not stop.
        "supernatural": Term("typed words", "supernatural"),
        **RESULT_WORDS,
        # Translators: As in "strife +2".
        "strife": Term("typed words", "strife"),
        # Translators: A critical strike and its severity, as in "critical 5".
        "critical": Term("typed words", "critical"),
        "and": Term("typed words", "and"),
        # Translators: A modifier, as in "armor +1".
        "armor": Term("typed words", "armor"),
        # Translators: A modifier, as in "supernatural armor +1".
        "supernatural armor": Term("typed words", "supernatural armor"),
        # Translators: A modifier, as in "harder to hit +1".
        "harder to hit": Term("typed words", "harder to hit"),
        # Translators: In opportunities, as in "cost 2".
        "cost": Term("typed words", "cost"),
        # Translators: An opportunity that can be bought several times.
        "repeats": Term("typed words", "repeats"),
        # Translators: An opportunity whose results go to the check's target.
        "on target": Term("typed words", "on target"),
        "text": Term("typed words", "text"),
    }
)
