"""Reads the terms between the commas of a line, by a list of patterns."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from conflicts.games.fabula.rules.terms import CHOSEN
from conflicts.games.fabula.rules.typed_words import FILLERS, SHEET_WORDS, SUFFERED_WORDS
from conflicts.rules.events import Refusal
from conflicts.rules.keywords import Catalogue, Keywords
from conflicts.rules.named_lines import Line, fields_from
from conflicts.rules.naming import folded
from conflicts.rules.words import Phrase

# No word or term is longer, and folding a long run of accents takes quadratic time.
TERM_LENGTH = 200
NUMBER, SIGNED = "([0-9]{1,9})", "([-+]? ?[0-9]{1,9})"

Fields = dict[str, Any]


@dataclass(frozen=True)
class Match:
    """Holds a term that a pattern has matched, once its words were put in English."""

    found: re.Match[str]
    typed: str
    name: str  # of its line
    language: Catalogue

    def __getitem__(self, group: int) -> str:
        return self.found[group] or ""

    def number(self, group: int) -> int:
        return int(self[group].replace(" ", "") or 0)

    def one_of(self, choices: Iterable[str], group: int) -> str:
        return self._meaning(list(choices), self[group])

    def choosable(self, choices: Iterable[str], group: int) -> str:
        return CHOSEN if self[group] == CHOSEN else self.one_of(choices, group)

    def some_of(self, choices: Iterable[str], group: int) -> list[str]:
        """Returns each word of a list once. Any of them may be “chosen”."""
        typed = words_in(self[group], SUFFERED_WORDS.of(self.language))
        meant = (word if word == CHOSEN else self._meaning(list(choices), word) for word in typed)
        return list(dict.fromkeys(meant))

    def _meaning(self, choices: list[str], word: str) -> str:
        words = SHEET_WORDS.of(self.language)
        for meaning in (word, words.get(word)):
            if meaning in choices:
                return str(meaning)
        as_typed = (each for each in words.split(self.typed) if words.get(each) == word)
        raise not_one_of(choices, next(as_typed, word), words, self.name)


# By the pattern of a term in English: the fields that it sets. The first that matches counts.
Patterns = Mapping[str, Callable[[Match], Fields]]


def read_terms(
    name: str, text: str, patterns: Patterns, example: Phrase, language: Catalogue
) -> Fields:
    words = SHEET_WORDS.of(language)

    def read_term(typed: str) -> Fields:
        term = words.in_english(typed)
        if term != typed:  # Other languages may say “damage of fire”.
            term = re.sub("(?<=[0-9r] )damage ([a-z]+)$", r"\1 damage", term)
        for pattern, read in patterns.items() if len(term) <= TERM_LENGTH else ():
            if found := re.fullmatch(pattern, term):
                return read(Match(found, typed, name, language))
        raise Refusal(
            "{name}: “{term}” is unclear. Write it like this: {example}",
            name=name[:60],
            term=typed[:60],
            example=example.said_in(language),
        )

    typed = re.split("[,;]", re.sub(r"[【】\[\]]", " ", text).replace("−", "-"))
    terms = (folded(term[:TERM_LENGTH]) + term[TERM_LENGTH:] for term in typed)
    return fields_from(name, terms, read_term)


def split_prose(line: Line, language: Catalogue) -> tuple[str, Fields]:
    """Parts a line's terms from the “text:” and then the “effect:” that may end it."""
    if line.is_bare and ("+" in line.name or "," in line.name):
        raise Refusal("Put a colon after the name in “{text}”.", text=line.name[:60])
    text, effect = (_start_of(word, language) for word in ("text", "effect"))
    found = re.fullmatch(
        f'(?i)(.*?)(?:{text} ?(?:"((?:[^"]|"")*)"|(.*?)))?(?:{effect}(.*))?', line.terms
    )
    assert found
    prose = {"text": found[3] or (found[2] or "").replace('""', '"'), "effect": found[4]}
    return found[1], {name: each for name, each in prose.items() if each}


def write_text(text: str, language: Catalogue) -> str:
    """Writes a line's text, in quotes if it would otherwise seem to end early."""
    if text.startswith('"') or re.search(f"(?i){_start_of('effect', language)}", text):
        text = '"{}"'.format(text.replace('"', '""'))
    return f"{SHEET_WORDS.of(language).usual('text')}: {text}"


def _start_of(word: str, language: Catalogue) -> str:
    return f"(?:^|[,;]) ?{SHEET_WORDS.of(language).pattern(word)} ?:"


def words_in(text: str, words: Keywords) -> list[str]:
    typed = (folded(word[:TERM_LENGTH]) for word in words.split(text))
    return [word for word in typed if words.get(word) not in FILLERS]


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
