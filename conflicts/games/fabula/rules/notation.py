"""Reads and writes attacks, affinities and immunities as a person types them in a form or a cell.

Gloom: INS+WLP+1, HR+15 dark, mdef, 3 targets, 10 MP each, effect: They are shaken.
vulnerable light, resists fire ice

Each is read in English and in the language given, and written in that language.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from conflicts.rules import limits
from conflicts.rules.events import Refusal
from conflicts.rules.keywords import Catalogue, Keywords
from conflicts.rules.named_lines import (
    Line,
    fields_from,
    read_lines,
    tidy,
    unusual_fields,
    write_line,
)
from conflicts.rules.naming import folded
from conflicts.rules.words import ENGLISH, Phrase

from .terms import AFFINITIES, ATTRIBUTES, ELEMENTS, IGNORES, STATUSES, TAKES, TYPES
from .typed_words import AFFINITY_WORDS, ATTACK_WORDS, FILLERS, SUFFERED_WORDS

EFFECT_LENGTH = 2_000
# No word or term is longer, and folding a long run of accents takes quadratic time.
TERM_LENGTH = 200
# Translators: Use your "typed words", so that it can be typed as it stands.
EXAMPLE = Phrase("Gloom: INS+WLP+1, HR+15 dark, mdef, 3 targets, 10 MP each")

ROLL = re.compile(r"([a-z]+) ?\+ ?([a-z]+) ?([-+] ?[0-9]{1,9})?")
HIGH_ROLL = re.compile(r"hr\b ?([-+] ?[0-9]{1,9})? ?([a-z]*?) ?(?:damage)?")
FIXED = re.compile(r"(-?[0-9]{1,9}) ?([a-z]*?) ?(?:damage)?")
ACCURACY = re.compile(r"accuracy ?([-+]? ?[0-9]{1,9})")
TARGETS = re.compile(r"(?:up to )?([0-9]{1,9}) ?targets?|multi ?\(?([0-9]{1,9})\)?")
COST = re.compile(r"([0-9]{1,9}) ?mp( each| per target| ?[x×] ?t)?")
DEFENCE = re.compile(r"(?:against |vs\.? )?(m\.? ?def|magic defen[cs]e|def(?:en[cs]e)?)")
TAKING = re.compile(r"takes ([a-z]+)")
IGNORING = re.compile(r"ignores ([a-z]+)")
FLAGS: dict[str, dict[str, Any]] = {
    "ranged": {"ranged": True},
    "melee": {"ranged": False},
    "no damage": {"high_roll": False, "damage": 0},
}


@dataclass(frozen=True)
class Attack:
    name: str = ""
    roll: tuple[str, ...] = ()  # two attributes, if they are known
    accuracy: int = 0
    damage: int = 0
    high_roll: bool = True
    type: str = "physical"
    takes: str = "hp"
    ignores: str = ""
    against: str = "def"
    targets: int = 1
    ranged: bool | None = None  # unless it says, by the defence that it is against
    mp: int = 0
    mp_each: bool = False
    effect: str = ""

    @property
    def is_melee(self) -> bool:
        return self.against == "def" if self.ranged is None else not self.ranged

    @property
    def does_damage(self) -> bool:
        return self.high_roll or self.damage > 0

    @classmethod
    def of(cls, stored: Mapping[str, Any]) -> "Attack":
        return cls(**{**stored, "roll": tuple(stored.get("roll", ()))})


RANGES = {
    "accuracy": (-limits.NUMBER, limits.NUMBER),
    "damage": (-limits.NUMBER, limits.NUMBER),
    "targets": (1, limits.PARTICIPANTS),
    "mp": (0, limits.NUMBER),
}


def stored(attacks: Iterable[Attack], language: Catalogue = ENGLISH) -> list[dict[str, Any]]:
    """Checks the attacks, and returns them as a stat block holds them."""
    attacks = [
        replace(
            each,
            name=tidy(each.name),
            effect=tidy(each.effect),
            mp_each=each.mp_each and each.mp > 0,
            ranged=None if each.is_melee and each.against == "def" else each.ranged,
        )
        for each in attacks
    ]
    if len(attacks) > limits.ATTACKS:
        raise Refusal("The limit is {most} attacks for one character.", most=limits.ATTACKS)
    for attack in attacks:
        _check(attack, ATTACK_WORDS.of(language))
    kept = unusual_fields(attacks)
    return [each | {"roll": list(each["roll"])} if "roll" in each else each for each in kept]


def _check(attack: Attack, words: Keywords) -> None:
    if not 0 < len(attack.name) <= limits.NAME_LENGTH:
        raise Refusal(
            "Begin each attack with a name of at most {most} characters.", most=limits.NAME_LENGTH
        )
    if len(attack.effect) > EFFECT_LENGTH:
        raise Refusal(
            "{name}: an effect has at most {most} characters.", name=attack.name, most=EFFECT_LENGTH
        )
    for field, (low, high) in RANGES.items():
        if not low <= getattr(attack, field) <= high:
            raise Refusal(
                "{name}: “{field}” goes from {low} to {high}.",
                name=attack.name,
                field=words.usual(field),
                low=low,
                high=high,
            )


def read_attacks(text: str, language: Catalogue = ENGLISH) -> list[dict[str, Any]]:
    return stored((_attack(line, language) for line in read_lines(text, limits.ATTACKS)), language)


def _attack(line: Line, language: Catalogue) -> Attack:
    name = line.name
    if line.is_bare and ("+" in name or "," in name):
        raise Refusal("Put a colon after the attack’s name in “{text}”.", text=name[:60])
    before_the_effect = f"(?i)(?:^|[,;]) ?{ATTACK_WORDS.of(language).pattern('effect')} ?:"
    text, *effect = re.split(before_the_effect, line.terms, maxsplit=1)
    typed = re.split("[,;]", re.sub(r"[【】\[\]]", " ", text).replace("−", "-"))
    terms = (folded(term[:TERM_LENGTH]) + term[TERM_LENGTH:] for term in typed)
    fields = fields_from(name, terms, partial(_term, name, language))
    return Attack(name=name, effect="".join(effect), **fields)


def _term(name: str, language: Catalogue, typed: str) -> dict[str, Any]:
    words = ATTACK_WORDS.of(language)
    term = words.in_english(typed)
    if term != typed:  # Other languages may say “damage of fire”.
        term = re.sub("damage ([a-z]+)$", r"\1 damage", term)

    def one_of(choices: Mapping[str, Any], word: str) -> str:
        if word not in choices:
            as_typed = (each for each in words.split(typed) if words.get(each) == word)
            raise _not_one_of(choices, next(as_typed, word), words, name)
        return word

    def number(text: str | None) -> int:
        return int((text or "0").replace(" ", ""))

    def of_type(word: str) -> dict[str, str]:
        return {"type": one_of(TYPES, word)} if word else {}

    if term in FLAGS:
        return FLAGS[term]
    if term in TYPES:
        return {"type": term}
    if found := TAKING.fullmatch(term):
        return {"takes": one_of(TAKES, words.get(found[1]) or found[1])}
    if found := IGNORING.fullmatch(term):
        return {"ignores": one_of(IGNORES, words.get(found[1]) or found[1])}
    if found := HIGH_ROLL.fullmatch(term):
        return {"high_roll": True, "damage": number(found[1]), **of_type(found[2])}
    if found := ROLL.fullmatch(term):
        roll = tuple(one_of(ATTRIBUTES, word) for word in found.group(1, 2))
        return {"roll": roll} | ({"accuracy": number(found[3])} if found[3] else {})
    if found := ACCURACY.fullmatch(term):
        return {"accuracy": number(found[1])}
    if found := TARGETS.fullmatch(term):
        return {"targets": number(found[1] or found[2])}
    if found := COST.fullmatch(term):
        return {"mp": number(found[1]), "mp_each": bool(found[2])}
    if found := DEFENCE.fullmatch(term):
        return {"against": "mdef" if found[1].startswith("m") else "def"}
    if found := FIXED.fullmatch(term):
        return {"high_roll": False, "damage": number(found[1]), **of_type(found[2])}
    raise Refusal(
        "{name}: “{term}” is unclear. Write it like this: {example}",
        name=name[:60],
        term=typed[:60],
        example=EXAMPLE.said_in(language),
    )


def write_attacks(attacks: Iterable[Mapping[str, Any]], language: Catalogue = ENGLISH) -> str:
    word = ATTACK_WORDS.of(language).usual
    return "\n".join(write_line(each.name, _terms(each, word)) for each in map(Attack.of, attacks))


def _terms(attack: Attack, word: Callable[[str], str]) -> Iterator[str]:
    accuracy = f"{attack.accuracy:+}" if attack.accuracy else ""
    if attack.roll:
        yield "+".join(map(word, attack.roll)).upper() + accuracy
    elif accuracy:
        yield f"{word('accuracy')} {accuracy}"
    if attack.high_roll:
        yield f"{word('hr').upper()}{attack.damage:+} {word(attack.type)}"
    elif attack.damage or attack.type != "physical":
        yield f"{attack.damage} {word(attack.type)}"
    else:
        yield word("no damage")
    if attack.takes != "hp":
        yield f"{word('takes')} {word(attack.takes).upper()}"
    if attack.ignores:
        yield f"{word('ignores')} {word(attack.ignores)}"
    if attack.against != "def":
        yield word(attack.against)
    if attack.ranged is not None:
        yield word("ranged" if attack.ranged else "melee")
    if attack.targets > 1:
        yield f"{attack.targets} {word('targets')}"
    if attack.mp:
        cost = f"{attack.mp} {word('mp').upper()}"
        yield f"{cost} {word('each')}" if attack.mp_each else cost
    if attack.effect:
        yield f"{word('effect')}: {attack.effect}"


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
                raise _not_one_of(ELEMENTS, word, words)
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
            raise _not_one_of(STATUSES, word, words)
    return [status for status in STATUSES if status in named.values()]


def write_immunities(statuses: Iterable[str], language: Catalogue = ENGLISH) -> str:
    return ", ".join(map(SUFFERED_WORDS.of(language).usual, statuses))


def words_in(text: str, words: Keywords) -> list[str]:
    typed = (folded(word[:TERM_LENGTH]) for word in words.split(text))
    return [word for word in typed if words.get(word) not in FILLERS]


def types_and_statuses(
    affinity: str, text: str, language: Catalogue
) -> tuple[list[str], list[str]]:
    """Sorts the words that follow an affinity. Only “immune” can have statuses among them."""
    words = SUFFERED_WORDS.of(language)
    typed = words_in(text, words)
    statuses = [word for word in typed if affinity == "immune" and words.get(word) in STATUSES]
    return [word for word in typed if word not in statuses], statuses


def _not_one_of(meanings: Iterable[str], word: str, words: Keywords, name: str = "") -> Refusal:
    choices = list(map(words.usual, meanings))
    if name:
        return Refusal(
            "{name}: “{word}” is not one of {choices}.",
            name=name[:60],
            word=word[:60],
            choices=choices,
        )
    return Refusal("“{word}” is not one of {choices}.", word=word[:60], choices=choices)
