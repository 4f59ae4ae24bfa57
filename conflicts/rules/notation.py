"""Reads the terms between the commas of a line, by a game's list of patterns."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, Self

from .events import Refusal
from .keywords import Catalogue, Keywords, Vocabulary
from .named_lines import fields_from
from .naming import folded
from .words import Phrase, Term

# No word or term is longer, and folding a long run of accents takes quadratic time.
TERM_LENGTH = 200
NUMBER, SIGNED = "([0-9]{1,9})", "([-+]? ?[0-9]{1,9})"

# Every game has these words for what an action does.
RESULT_WORDS = {
    # Translators: As in "heals 40".
    "heals": Term("typed words", "heals"),
    # Translators: As in "inflicts slow".
    "inflicts": Term("typed words", "inflicts"),
    # Translators: As in "cures slow".
    "cures": Term("typed words", "cures"),
    # Translators: Before the modifiers of a condition, as in "gives (def +2)".
    "gives": Term("typed words", "gives"),
    # Translators: As in "until round end".
    "until": Term("typed words", "until"),
    # Translators: After "until".
    "turn start": Term("typed words", "turn start"),
    # Translators: After "until".
    "turn end": Term("typed words", "turn end"),
    # Translators: After "until".
    "round end": Term("typed words", "round end"),
    # Translators: After "until".
    "scene end": Term("typed words", "scene end"),
}
Fields = dict[str, Any]


@dataclass(frozen=True)
class Match:
    """Holds a term that a pattern has matched. A game's subclass names its vocabulary."""

    vocabulary: ClassVar[Vocabulary]

    found: re.Match[str]  # in the term, once its words were put in English
    typed: str
    name: str  # of its line
    language: Catalogue

    @classmethod
    def read_terms(
        cls,
        name: str,
        text: str,
        patterns: Mapping[str, Callable[[Self], Fields]],
        example: Phrase,
        language: Catalogue,
    ) -> Fields:
        """Returns the fields that the terms set. The first pattern that matches a term counts."""

        def read_term(typed: str) -> Fields:
            term = cls.in_english(typed, language)
            for pattern, read in patterns.items() if len(term) <= TERM_LENGTH else ():
                if found := re.fullmatch(pattern, term):
                    return read(cls(found, typed, name, language))
            raise Refusal(
                "{name}: “{term}” is unclear. Write it like this: {example}",
                name=name[:60],
                term=typed[:60],
                example=example.said_in(language),
            )

        typed = re.split("[,;]", re.sub(r"[【】\[\]]", " ", text).replace("−", "-"))
        terms = (folded(term[:TERM_LENGTH]) + term[TERM_LENGTH:] for term in typed)
        return fields_from(name, terms, read_term)

    @classmethod
    def in_english(cls, typed: str, language: Catalogue) -> str:
        return cls.vocabulary.of(language).in_english(typed)

    def __getitem__(self, group: int) -> str:
        return self.found[group] or ""

    def number(self, group: int) -> int:
        return int(self[group].replace(" ", "") or 0)

    def one_of(self, choices: Iterable[str], group: int) -> str:
        return self.meaning(list(choices), self[group])

    def meaning(self, choices: list[str], word: str) -> str:
        words = self.vocabulary.of(self.language)
        for meaning in (word, words.get(word)):
            if meaning in choices:
                return str(meaning)
        as_typed = (each for each in words.split(self.typed) if words.get(each) == word)
        raise not_one_of(choices, next(as_typed, word), words, self.name)


def split_gives(typed: str, words: Keywords) -> tuple[str, str | None]:
    """Parts a line's terms from the modifiers that it gives. Several of those stand in brackets."""
    giving = re.compile(rf"(?i)(?:^|[,;]) ?{words.pattern('gives')}\b ?(?:\(([^()]*)\)|([^,;]*))")
    given = ["".join(each) for each in giving.findall(typed)]
    return giving.sub("", typed), ",".join(given) if given else None


def not_one_of(meanings: Iterable[str], word: str, words: Keywords, name: str = "") -> Refusal:
    choices = list(map(words.usual, meanings))
    if name:
        return Refusal(
            "{name}: “{word}” is not one of {choices}.",
            name=name[:60],
            word=word[:60],
            choices=choices,
        )
    return Refusal("“{word}” is not one of {choices}.", word=word[:60], choices=choices)
