"""The entry line's plain keywords, and the small words that show a keyword to be part of a name."""

from typing import Any, NamedTuple

from conflicts.games.five_rings.rules.stat_block import RATINGS
from conflicts.rules.keywords import LETTER, Catalogue, Vocabulary, any_of, own_words, spellings
from conflicts.rules.naming import folded
from conflicts.rules.registry import METER_ROLES
from conflicts.rules.words import Term

GOALS = {
    # Translators: On the entry line, as in "Alarm clock 6". All "typed words" are lists with commas
    # between: give as many synonyms as you like, the usual one first. English is always read too.
    "clock": Term("typed words", "clock"),
    # Translators: As in "Tide countdown 4".
    "countdown": Term("typed words", "countdown"),
    # Translators: As in "Escape objective 5".
    "objective": Term("typed words", "objective"),
}
TRAITS = {
    # Translators: As in "Ogre 2 turns".
    "turns": Term("typed words", "turns, turn"),
    # Translators: As in "Ogre 2 actions".
    "actions": Term("typed words", "actions, action"),
    # Translators: As in "Ogre init9".
    "initiative": Term("typed words", "initiative, init"),
    **{stat.name: stat.label for stat in RATINGS},
}
# A meter by its usual name or its role's, as `hp` or `hit points`.
METERS = {folded(str(role.name)): (role.name, role.in_full) for role in METER_ROLES.values()}
WITH_A_NUMBER = Vocabulary({"x": "×, *", **METERS, **TRAITS, **GOALS})
MARKS = Vocabulary(
    {
        # Translators: As in "Spy secret": hidden from the players. Give each gender and number.
        "secret": Term("typed words", "secret, hidden, unseen"),
        # Translators: As in "Guard waiting": kept off stage.
        "waiting": Term("typed words", "waiting"),
    }
)
UNKEPT = Vocabulary(
    # Translators: Numbers that people type, as in "Orc level 5", and that a scene has no place
    # for. They are refused, and do not become part of a name.
    {"level": Term("typed words", "ac, armor, armour, def, dmg, health, life, lv, lvl, mdef")}
)
# Translators: Every form of "of" and "of the". A keyword after one is part of a name, as in
# "Spirit of Fire 2".
OF = Term("typed words", "of")
# Translators: "Secret", "waiting" or "minion" after one of these is part of a name, as in
# "Lady in waiting".
ARTICLES = Term("typed words", "the, a, in")


class Said(NamedTuple):
    """A keyword that follows a name."""

    meaning: str
    value: Any  # None for a mark
    word: str  # what a refusal calls it


class SmallWords:
    """Patterns for a language's own. Those of English differ from one keyword to another."""

    def __init__(self, language: Catalogue) -> None:
        of, articles = own_words(OF, language), own_words(ARTICLES, language)
        self.all = {*of, *articles}
        self.of = any_of(of)
        # These go before the space that leads to a keyword.
        self.not_after_any = "".join(rf"(?<!\b{spellings(word)})" for word in [*of, *articles])
        # In lower case only, since “Lady Di pv40” has a meter.
        self.not_after_of = "".join(rf"(?<!\b(?-i:{spellings(word)}))" for word in of)
        # No English keyword has an accent, so in English a word that has one is no slip.
        self.letter = LETTER if own_words(GOALS["clock"], language) else "[A-Za-z]"
        self.lower_case = f"(?:(?![A-Z]){self.letter})"
