"""Holds the entry line's plain keywords, and the hooks by which a game adds its own notation."""

from typing import Any, ClassVar, NamedTuple

from conflicts.rules.keywords import LETTER, Catalogue, Vocabulary, any_of, own_words, spellings
from conflicts.rules.stat_block import MeterRole, Stat
from conflicts.rules.words import Phrase, Term

NEARLY = 0.8  # A word that is this like a keyword is taken for a typo.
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
}
MARKS = Vocabulary(
    {
        # Translators: As in "Spy secret": hidden from the players. Give each gender and number.
        "secret": Term("typed words", "secret, hidden, unseen"),
        # Translators: As in "Guard waiting": kept off stage.
        "waiting": Term("typed words", "waiting"),
    }
)
UNSUPPORTED = Vocabulary(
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


class Keyword(NamedTuple):
    """A keyword follows a name, and most have a value."""

    meaning: str  # a stat's key, a meter's name, one of the words above, or "x" for a count
    value: Any
    word: str  # what a refusal calls it


class Notation:
    """Adds nothing to a word and a number for each stat and meter. A game may subclass it.

    The subclass is called `Notation` too, and is in the game's `entry` module.
    """

    stats: ClassVar[tuple[Stat, ...]] = ()  # It reads these itself, in place of the plain words.
    meters_in_any_game: ClassVar[tuple[MeterRole, ...]] = ()  # Other games' scenes take these too.
    never_in_a_name: ClassVar[tuple[str, ...]] = ()  # With no number, these meters are a typo.
    no_maximum_yet: ClassVar[Phrase] = Phrase(
        "no maximum yet for {meters}: type their stats or maximums"
    )

    def __init__(self, language: Catalogue) -> None:
        self.language = language
        self.small = SmallWords(language)

    def split_last(self, text: str) -> tuple[str, list[Keyword]] | None:
        """Returns what precedes the last part of a stat block, and the keywords of that part."""
        return None

    def continues(self, before: str, part: str) -> bool:
        """Returns whether the comma between these falls within a stat block."""
        return False

    def combined(self, name: str, keywords: list[Keyword]) -> list[Keyword]:
        """Checks an entry's keywords, and returns them with one for each field to write."""
        return keywords

    def has_typo(self, name: str, has_stats: bool) -> bool:
        """Returns whether a name holds part of a stat block that is out of place or misspelt."""
        return False

    def is_nearly_a_keyword(self, word: str) -> bool:
        """Returns whether a word beside a number looks like a typo for one of its own."""
        return False

    def foreign_ending(self, text: str) -> str:
        """Returns the end of an entry in another game's scene, if it is surely this game's."""
        return ""

    def foreign_part(self, name: str) -> str:
        """Returns any part of a name in another game's scene that is surely this game's."""
        return ""

    @staticmethod
    def laid_over(values: dict[str, Any], typed: dict[str, Any]) -> dict[str, Any]:
        """Returns a namesake's fields, changed by those that were typed."""
        return values | typed


class SmallWords:
    """Matches a language's “of” and “the”, after which a keyword is part of a name.

    It leaves English out, since its small words differ from one keyword to another.
    """

    def __init__(self, language: Catalogue) -> None:
        of, articles = own_words(OF, language), own_words(ARTICLES, language)
        self.all = {*of, *articles}
        self.of = any_of(of)
        # These go before the space that leads to a keyword.
        self.not_after_any = "".join(rf"(?<!\b{spellings(word)})" for word in [*of, *articles])
        # In lower case only, since “Lady Di pv40” has a meter.
        self.not_after_of = "".join(rf"(?<!\b(?-i:{spellings(word)}))" for word in of)
        # No English keyword has an accent, so in English a word that has one is no typo.
        self.letter = LETTER if own_words(GOALS["clock"], language) else "[A-Za-z]"
        self.lower_case = f"(?:(?![A-Z]){self.letter})"
