"""Reads the words that a GM types, such as “clock”, in English and in their own language.

They come from the catalogue. Some are labels that screens show too. The rest are a `Term` in the
context “typed words”: a list of synonyms with commas between, the usual one first.
"""

import re
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from gettext import NullTranslations

from .naming import folded, unaccented
from .words import ENGLISH, Text, say

# One language for good, so what is made from it can be kept. A `Language` may follow the request.
Catalogue = NullTranslations
LETTER = r"[^\W\d_]"


class Vocabulary:
    """Maps each meaning, an English word, to the labels and lists that give words for it."""

    def __init__(self, meanings: Mapping[str, Text | tuple[Text, ...]]) -> None:
        self.meanings = {
            meaning: texts if isinstance(texts, tuple) else (texts,)
            for meaning, texts in meanings.items()
        }
        self._made: dict[Catalogue, Keywords] = {}

    def of(self, language: Catalogue) -> "Keywords":
        if language not in self._made:
            english, own = {meaning: meaning for meaning in self.meanings}, dict[str, str]()
            for meaning, texts in self.meanings.items():
                for text in texts:
                    english |= dict.fromkeys(_listed(say(text, ENGLISH)), meaning)
                    own |= dict.fromkeys(own_words(text, language), meaning)
            self._made[language] = Keywords(english, own)
        return self._made[language]


class Keywords:
    """Holds a vocabulary in one language, whose words need no accents and win over English.

    Words are in lower case, as are those that it is asked about, unless a method says otherwise.
    """

    def __init__(self, english: dict[str, str], own: dict[str, str]) -> None:
        self._spelled = own
        self._own = {unaccented(word): meaning for word, meaning in own.items()}
        self._english = {word: each for word, each in english.items() if word not in self._own}
        self._own_word = re.compile(rf"(?<!{LETTER}){self.own_pattern()}(?!{LETTER})", re.I)
        self._any_word = re.compile(rf"{self.own_pattern()}(?!\w)|\w+", re.I)

    def get(self, word: str) -> str | None:
        return self._english.get(word) or self._own.get(unaccented(word[:100]))

    def __contains__(self, word: str) -> bool:
        return self.get(word) is not None

    def is_own(self, word: str) -> bool:
        """Says whether this is one of the language's own words, in any letter case."""
        return unaccented(folded(word)) in self._own

    def meaning(self, matched: str) -> str:
        """Returns the meaning of what one of its patterns has matched, in any letter case."""
        word = unaccented(folded(matched)).replace("ı", "i")  # `re` takes the two for one letter
        return self._own.get(word) or self._english[word]

    def usual(self, meaning: str) -> str:
        """Returns the word to write, so that it is read back with this meaning."""
        return next((word for word in self._spelled if self.get(word) == meaning), meaning)

    def pattern(self, *meanings: str) -> str:
        """Returns a pattern for any word with one of these meanings, or with any meaning."""
        english = [re.escape(word) for word in _meaning(self._english, meanings)]
        return f"(?:{'|'.join([self.own_pattern(*meanings), *english])})"

    def own_pattern(self, *meanings: str) -> str:
        return any_of(_meaning(self._spelled, meanings))

    def is_near(self, word: str, cutoff: float, *meanings: str) -> bool:
        """Says whether it is one of the words, or looks like a typo for one."""
        english, own = _meaning(self._english, meanings), _meaning(self._own, meanings)
        return bool(
            get_close_matches(word, english, 1, cutoff)
            or get_close_matches(unaccented(word), own, 1, cutoff)
        )

    def starting(self, letters: str) -> set[str]:
        """Returns the meanings of the words that begin with these letters."""
        own = {each for word, each in self._own.items() if word.startswith(unaccented(letters))}
        return own or {each for word, each in self._english.items() if word.startswith(letters)}

    def split(self, text: str) -> list[str]:
        """Returns the words as they were typed. A keyword of several words stays whole."""
        return self._any_word.findall(text)

    def in_english(self, text: str) -> str:
        return self._own_word.sub(lambda found: self.meaning(found[0]), text)


def own_words(text: Text, language: Catalogue) -> list[str]:
    """Returns the language's words for this text, or none if the catalogue has only English."""
    said = say(text, language)
    return [] if said == say(text, ENGLISH) else _listed(said)


def any_of(words: Iterable[str]) -> str:
    """Returns a pattern that tries the longest word first. With no words, it matches nothing."""
    return f"(?:{'|'.join(map(spellings, sorted(words, key=len, reverse=True))) or '(?!)'})"


def spellings(word: str) -> str:
    """Returns a pattern for the word with or without each accent, and with either apostrophe."""
    ways = ({each, "’" if each == "'" else unaccented(each)} for each in word)
    return "".join(f"[{re.escape(''.join(sorted(each)))}]" for each in ways)


def _listed(words: str) -> list[str]:
    return list(filter(None, map(folded, words.split(","))))


def _meaning(words: Mapping[str, str], meanings: tuple[str, ...]) -> list[str]:
    return [word for word, meaning in words.items() if not meanings or meaning in meanings]
