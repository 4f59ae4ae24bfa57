"""Reads and writes affinities and immunities, such as “vulnerable light, resists fire ice”."""

import re
from collections.abc import Iterable, Mapping

from conflicts.games.fabula.rules.terms import AFFINITIES, ELEMENTS, STATUSES
from conflicts.games.fabula.rules.typed_words import AFFINITY_WORDS, SUFFERED_WORDS
from conflicts.rules.events import Refusal
from conflicts.rules.keywords import Catalogue
from conflicts.rules.notation import not_one_of
from conflicts.rules.words import ENGLISH

from .reading import words_in


def read_affinities(text: str, language: Catalogue = ENGLISH) -> dict[str, str]:
    """Reads affinities. A group between commas with none has that of the group before it."""
    words = AFFINITY_WORDS.of(language)
    affinities: dict[str, str] = {}
    affinity, named = "", []
    for group in re.split("[,;\n]", text):
        typed = words_in(group, words)
        leads = bool(typed) and words.get(typed[0]) in AFFINITIES
        for word in typed if leads else reversed(typed):
            meaning = words.get(word) or ""
            if meaning in AFFINITIES:
                affinity = meaning
                named.append((affinity, word if words.is_own(word) else affinity))
            elif meaning not in ELEMENTS:
                raise not_one_of(ELEMENTS, word, words)
            elif not affinity:
                choices = list(map(words.usual, AFFINITIES))
                raise Refusal("Say what they are to {type}: {choices}.", type=word, choices=choices)
            elif affinities.setdefault(meaning, affinity) != affinity:
                raise Refusal("Give only one affinity to {type}.", type=word)
    for affinity, word in named:
        if affinity not in affinities.values():
            raise Refusal(
                "Say which types “{affinity}” is for: {choices}.",
                affinity=word,
                choices=list(map(words.usual, ELEMENTS)),
            )
    return affinities


def write_affinities(affinities: Mapping[str, str], language: Catalogue = ENGLISH) -> str:
    words = AFFINITY_WORDS.of(language)
    groups = (
        [affinity, *(each for each in ELEMENTS if affinities.get(each) == affinity)]
        for affinity in AFFINITIES
    )
    return ", ".join(" ".join(map(words.usual, group)) for group in groups if group[1:])


def read_immunities(text: str, language: Catalogue = ENGLISH) -> list[str]:
    words = SUFFERED_WORDS.of(language)
    named = {word: words.get(word) for word in words_in(text, words)}
    for word, meaning in named.items():
        if meaning not in STATUSES:
            raise not_one_of(STATUSES, word, words)
    return [status for status in STATUSES if status in named.values()]


def write_immunities(statuses: Iterable[str], language: Catalogue = ENGLISH) -> str:
    return ", ".join(map(SUFFERED_WORDS.of(language).usual, statuses))


def types_and_statuses(
    affinity: str, text: str, language: Catalogue
) -> tuple[list[str], list[str]]:
    """Sorts the words that follow an affinity. Only “immune” can have statuses among them."""
    words = SUFFERED_WORDS.of(language)
    typed = words_in(text, words)
    statuses = [word for word in typed if affinity == "immune" and words.get(word) in STATUSES]
    return [word for word in typed if word not in statuses], statuses
