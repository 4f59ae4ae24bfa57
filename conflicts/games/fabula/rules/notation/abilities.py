"""Reads and writes attacks and abilities.

Gloom: INS+WLP+1, HR+15 dark, mdef, 3 targets, 10 MP each, inflicts shaken
Ward: 3 targets, 5 MP each, gives (def at least 12), text: A wall of light.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from conflicts.games.fabula.rules import terms
from conflicts.games.fabula.rules.sheet import abilities
from conflicts.games.fabula.rules.sheet.abilities import Ability, Attack
from conflicts.games.fabula.rules.typed_words import SHEET_WORDS
from conflicts.rules import limits
from conflicts.rules.keywords import Catalogue
from conflicts.rules.named_lines import Line, read_lines, write_line
from conflicts.rules.notation import NUMBER, SIGNED, Fields, split_gives
from conflicts.rules.words import ENGLISH, Phrase

from . import modifiers
from .reading import Match, Patterns, split_prose, write_text

# Translators: Use your "typed words", so that it can be typed as it stands.
ATTACK_EXAMPLE = Phrase("Gloom: INS+WLP+1, HR+15 dark, mdef, 3 targets, 10 MP each")
# Translators: Use your "typed words", so that it can be typed as it stands.
ABILITY_EXAMPLE = Phrase("Mend: heals 40, cures slow, 3 targets, 10 MP each")
DURATIONS = {until.replace("-", " "): until for until in terms.DURATIONS}
FIXED = "(-?[0-9]{1,9}) ?([a-z]*?) ?(?:damage)?"
Word = Callable[[str], str]


def _damage(term: Match) -> Fields:
    of_type = {"type": term.choosable(terms.TYPES, 2)} if term[2] else {}
    return {"damage": term.number(1), **of_type}


def _roll(term: Match) -> Fields:
    roll = [term.choosable(terms.ATTRIBUTES, place) for place in (1, 2)]
    return {"roll": roll} | ({"accuracy": term.number(3)} if term[3] else {})


SHARED: Patterns = {
    f"({'|'.join(terms.TYPES)}|chosen)": lambda it: {"type": it[1]},
    "takes ([a-z]+)": lambda it: {"takes": it.one_of(terms.TAKES, 1)},
    "ignores ([a-z]+)": lambda it: {"ignores": it.one_of(terms.IGNORES, 1)},
    "(drains|dispels)": lambda it: {it[1]: True},
    f"heals {NUMBER} ?(?:hp)?": lambda it: {"heals": it.number(1)},
    f"restores {NUMBER} ?(?:mp)?": lambda it: {"restores": it.number(1)},
    "cures all": lambda _it: {"cures": list(terms.STATUSES)},
    "(inflicts|cures) (.+)": lambda it: {it[1]: it.some_of(terms.STATUSES, 2)},
    "until (.+)": lambda it: {"until": DURATIONS[it.one_of(DURATIONS, 1)]},
    "choices:? (.+)": lambda it: {"choices": it.some_of(terms.CHOOSABLE, 1)},
    f"(?:up to )?{NUMBER} ?targets?": lambda it: {"targets": it.number(1)},
    rf"multi ?\(?{NUMBER}\)?": lambda it: {"targets": it.number(1)},
    f"(?:costs )?{NUMBER} ?mp( each| per target| ?[x×] ?t)?": lambda it: {
        "mp": it.number(1),
        "mp_each": bool(it[2]),
    },
    f"(?:costs )?{NUMBER} ?ip": lambda it: {"ip": it.number(1)},
    f"costs {NUMBER} ?hp": lambda it: {"hp": it.number(1)},  # A bare “10 HP” could be healing.
}
ABILITY_PATTERNS: Patterns = {**SHARED, "no damage": lambda _it: {"damage": 0}, FIXED: _damage}
ATTACK_PATTERNS: Patterns = {
    **SHARED,
    "(ranged|melee)": lambda it: {"ranged": it[1] == "ranged"},
    "no damage": lambda _it: {"high_roll": False, "damage": 0},
    "opportunity:? (.+)": lambda it: {"opportunity": it.some_of(terms.STATUSES, 1)},
    r"hr\b ?([-+] ?[0-9]{1,9})? ?([a-z]*?) ?(?:damage)?": lambda it: (
        _damage(it) | {"high_roll": True}
    ),
    r"([a-z]+) ?\+ ?([a-z]+) ?([-+] ?[0-9]{1,9})?": _roll,
    f"accuracy ?{SIGNED}": lambda it: {"accuracy": it.number(1)},
    r"(?:against |vs\.? )?(?:m\.? ?def|magic defen[cs]e)": lambda _it: {"against": "mdef"},
    r"(?:against |vs\.? )?def(?:en[cs]e)?": lambda _it: {"against": "def"},
    rf"(?:against|vs\.?) {NUMBER}": lambda it: {"against": it.number(1)},
    "opposed": lambda _it: {"against": terms.OPPOSED},
    FIXED: lambda it: _damage(it) | {"high_roll": False},
}


def read_attacks(text: str, language: Catalogue = ENGLISH) -> list[dict[str, Any]]:
    lines = read_lines(text, limits.ATTACKS)
    read = (_fields(line, ATTACK_PATTERNS, ATTACK_EXAMPLE, language) for line in lines)
    return abilities.stored(map(Attack.of, read), language)


def read_abilities(text: str, language: Catalogue = ENGLISH) -> list[dict[str, Any]]:
    lines = read_lines(text, limits.ATTACKS)
    read = (_fields(line, ABILITY_PATTERNS, ABILITY_EXAMPLE, language) for line in lines)
    return abilities.stored(map(Ability.of, read), language)


def _fields(line: Line, patterns: Patterns, example: Phrase, language: Catalogue) -> Fields:
    typed, fields = split_prose(line, language)
    rest, given = split_gives(typed, SHEET_WORDS.of(language))
    if given is not None:
        fields["gives"] = modifiers.fields_of(line.name, given, language)
    return (
        fields
        | Match.read_terms(line.name, rest, patterns, example, language)
        | {"name": line.name}
    )


def write_attacks(attacks: Iterable[Mapping[str, Any]], language: Catalogue = ENGLISH) -> str:
    return "\n".join(_line(Attack.of(each), language) for each in attacks)


def write_abilities(stored: Iterable[Mapping[str, Any]], language: Catalogue = ENGLISH) -> str:
    return "\n".join(_line(Ability.of(each), language) for each in stored)


def _line(ability: Ability, language: Catalogue) -> str:
    word = SHEET_WORDS.of(language).usual
    parts = [*_roll_and_damage(ability, word), *_reach(ability, word), *_costs(ability, word)]
    parts += _results(ability, word)
    if ability.gives is not None:
        given = modifiers.write_modifiers(ability.gives, language)
        parts.append(f"{word('gives')} ({given})" if given else word("gives"))
    if ability.until != Ability.until:
        parts.append(f"{word('until')} {word(ability.until.replace('-', ' '))}")
    if ability.text:
        parts.append(write_text(ability.text, language))
    if ability.effect:
        parts.append(f"{word('effect')}: {ability.effect}")
    return write_line(ability.name, parts)


def _roll_and_damage(ability: Ability, word: Word) -> Iterator[str]:
    attack = ability if isinstance(ability, Attack) else None
    accuracy = f"{attack.accuracy:+}" if attack and attack.accuracy else ""
    if attack and attack.roll:
        yield "+".join(map(word, attack.roll)).upper() + accuracy
    elif accuracy:
        yield f"{word('accuracy')} {accuracy}"
    if attack and attack.high_roll:
        yield f"{word('hr').upper()}{attack.damage:+} {word(attack.type)}"
    elif ability.damage or ability.type != Ability.type:
        yield f"{ability.damage} {word(ability.type)}"
    elif attack:
        yield word("no damage")
    if ability.takes != Ability.takes:
        yield f"{word('takes')} {word(ability.takes).upper()}"
    if ability.ignores:
        yield f"{word('ignores')} {word(ability.ignores)}"


def _reach(ability: Ability, word: Word) -> Iterator[str]:
    if isinstance(ability, Attack):
        if isinstance(ability.against, int):
            yield f"{word('against')} {ability.against}"
        elif ability.against != Attack.against:
            yield word(ability.against)
        if ability.ranged is not None:
            yield word("ranged" if ability.ranged else "melee")
    if ability.targets > 1:
        yield f"{ability.targets} {word('targets')}"


def _costs(ability: Ability, word: Word) -> Iterator[str]:
    if ability.mp:
        cost = f"{ability.mp} {word('mp').upper()}"
        yield f"{cost} {word('each')}" if ability.mp_each else cost
    if ability.ip:
        yield f"{ability.ip} {word('ip').upper()}"
    if ability.hp:
        yield f"{word('costs')} {ability.hp} {word('hp').upper()}"


def _results(ability: Ability, word: Word) -> Iterator[str]:
    yield from (word(name) for name in ("drains", "dispels") if getattr(ability, name))
    for name in ("heals", "restores"):
        if amount := getattr(ability, name):
            yield f"{word(name)} {amount}"
    for name in ("inflicts", "cures", "opportunity", "choices"):
        listed = getattr(ability, name, ())
        if name == "cures" and listed == tuple(terms.STATUSES):
            yield f"{word('cures')} {word('all')}"
        elif listed:
            yield " ".join(map(word, (name, *listed)))
