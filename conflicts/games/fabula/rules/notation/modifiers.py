"""Reads and writes modifiers and passives, such as “Fury: extra damage +4, in Crisis”."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from conflicts.games.fabula.rules import terms
from conflicts.games.fabula.rules.sheet import modifiers
from conflicts.games.fabula.rules.sheet.checking import check_numbers
from conflicts.games.fabula.rules.sheet.modifiers import Modifiers, Passive
from conflicts.games.fabula.rules.typed_words import SHEET_WORDS
from conflicts.rules import limits
from conflicts.rules.events import Refusal
from conflicts.rules.keywords import Catalogue
from conflicts.rules.named_lines import Line, as_stored, read_lines, write_line
from conflicts.rules.notation import NUMBER, SIGNED, Fields
from conflicts.rules.words import ENGLISH, Phrase

from .reading import Match, Patterns, split_prose, write_text

# Translators: Use your "typed words", so that it can be typed as it stands.
EXAMPLE = Phrase("def +2, resists fire, extra damage +5")
LABEL = Phrase("modifiers")


def _affinity(term: Match) -> Fields:
    """Gives each type and status a field of its own, so that several terms can add up."""
    suffered = terms.ELEMENTS | (terms.STATUSES if term[1] == "immune" else {})
    return {f"to {word}": term[1] for word in term.some_of(suffered, 2)}


PATTERNS: Patterns = {
    f"(m?def) at least {NUMBER}": lambda it: {f"{it[1]}_at_least": it.number(2)},
    r"(m?def) ?([-+] ?[0-9]{1,9})": lambda it: {f"{it[1]}_bonus": it.number(2)},
    "raises (.+)": lambda it: {"raises": it.some_of(terms.ATTRIBUTES, 1)},
    f"accuracy ?{SIGNED}": lambda it: {"accuracy": it.number(1)},
    f"damage taken ?{SIGNED}": lambda it: {"damage_taken": it.number(1)},
    f"(?:extra )?damage ?{SIGNED}": lambda it: {"extra_damage": it.number(1)},
    "only (.+)": lambda it: {"only": it.one_of(terms.SORTS_OF_ATTACK, 1)},
    "immune (?:to )?chosen status": lambda _it: {"immunities": [terms.CHOSEN]},
    f"({'|'.join(terms.AFFINITIES)}) (.+)": _affinity,
    "deals ([a-z]+)(?: damage)?": lambda it: {"damage_type": it.choosable(terms.TYPES, 1)},
    "flying": lambda _it: {"flying": True},
}
PASSIVE_PATTERNS: Patterns = {**PATTERNS, "in crisis": lambda _it: {"in_crisis": True}}


def fields_of(name: str, text: str, language: Catalogue, patterns: Patterns = PATTERNS) -> Fields:
    fields = Match.read_terms(name, text, patterns, EXAMPLE, language)
    met = {each[3:]: fields.pop(each) for each in list(fields) if each.startswith("to ")}
    statuses = [word for word in met if word in terms.STATUSES]
    return fields | {
        "affinities": {word: met[word] for word in met if word not in statuses},
        "immunities": statuses + fields.get("immunities", []),
    }


def read_modifiers(text: str, language: Catalogue = ENGLISH) -> dict[str, Any]:
    """Reads those of a condition that the GM makes on the spot."""
    name = LABEL.said_in(language).capitalize()
    read = Modifiers.of(fields_of(name, text, language))
    modifiers.require_no_choice(name, read)
    check_numbers(name, vars(read), SHEET_WORDS.of(language))
    return as_stored(read)


def write_modifiers(stored: Mapping[str, Any], language: Catalogue = ENGLISH) -> str:
    return ", ".join(_terms(Modifiers.of(stored), language))


def read_passives(text: str, language: Catalogue = ENGLISH) -> list[dict[str, Any]]:
    lines = read_lines(text, limits.ATTACKS)
    return modifiers.stored((_passive(line, language) for line in lines), language)


def _passive(line: Line, language: Catalogue) -> Passive:
    typed, prose = split_prose(line, language)
    if "effect" in prose:
        raise Refusal("{name}: a passive has a text, and no effect.", name=line.name[:60])
    fields = fields_of(line.name, typed, language, PASSIVE_PATTERNS)
    return Passive.of({"name": line.name, **fields, **prose})


def write_passives(passives: Iterable[Mapping[str, Any]], language: Catalogue = ENGLISH) -> str:
    return "\n".join(
        write_line(each.name, _passive_terms(each, language)) for each in map(Passive.of, passives)
    )


def _passive_terms(passive: Passive, language: Catalogue) -> Iterator[str]:
    yield from _terms(passive, language)
    if passive.in_crisis:
        yield SHEET_WORDS.of(language).usual("in crisis")
    if passive.text:
        yield write_text(passive.text, language)


def _terms(given: Modifiers, language: Catalogue) -> Iterator[str]:
    word = SHEET_WORDS.of(language).usual
    for defence in terms.DEFENCES:
        if bonus := getattr(given, f"{defence}_bonus"):
            yield f"{word(defence)} {bonus:+}"
        if floor := getattr(given, f"{defence}_at_least"):
            yield f"{word(defence)} {word('at least')} {floor}"
    if given.raises:
        yield " ".join(map(word, ("raises", *given.raises)))
    for name in ("accuracy", "extra_damage", "damage_taken"):
        if number := getattr(given, name):
            yield f"{word(name.replace('_', ' '))} {number:+}"
    if given.only:
        yield f"{word('only')} {word(given.only)}"
    for affinity in terms.AFFINITIES:
        if types := sorted(each for each, to in given.affinities.items() if to == affinity):
            yield " ".join(map(word, (affinity, *types)))
    if statuses := [each for each in given.immunities if each != terms.CHOSEN]:
        yield " ".join(map(word, ("immune", *statuses)))
    if terms.CHOSEN in given.immunities:
        yield f"{word('immune')} {word('chosen status')}"
    if given.damage_type:
        yield f"{word('deals')} {word(given.damage_type)}"
    if given.flying:
        yield word("flying")
