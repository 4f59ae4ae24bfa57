"""Reads this game's terms, in which a word may be “chosen”, and the prose that follows them."""

import re
from collections.abc import Callable, Iterable, Mapping

from conflicts.games.fabula.rules.terms import CHOSEN
from conflicts.games.fabula.rules.typed_words import FILLERS, SHEET_WORDS, SUFFERED_WORDS
from conflicts.rules import notation
from conflicts.rules.events import Refusal
from conflicts.rules.keywords import Catalogue, Keywords
from conflicts.rules.named_lines import Line
from conflicts.rules.naming import folded
from conflicts.rules.notation import TERM_LENGTH, Fields


class Match(notation.Match):
    vocabulary = SHEET_WORDS

    @classmethod
    def in_english(cls, typed: str, language: Catalogue) -> str:
        term = super().in_english(typed, language)
        if term != typed:  # Other languages may say “damage of fire”.
            term = re.sub("(?<=[0-9r] )damage ([a-z]+)$", r"\1 damage", term)
        return term

    def choosable(self, choices: Iterable[str], group: int) -> str:
        return CHOSEN if self[group] == CHOSEN else self.one_of(choices, group)

    def some_of(self, choices: Iterable[str], group: int) -> list[str]:
        """Returns each word of a list once. Any of them may be “chosen”."""
        typed = words_in(self[group], SUFFERED_WORDS.of(self.language))
        meant = (word if word == CHOSEN else self.meaning(list(choices), word) for word in typed)
        return list(dict.fromkeys(meant))


Patterns = Mapping[str, Callable[[Match], Fields]]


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
