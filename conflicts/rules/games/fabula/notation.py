"""Attacks, affinities and immunities as a person types them in a form or a spreadsheet's cell.

Gloom: INS+WLP+1, HR+15 dark, mdef, 3 targets, 10 MP each, effect: They are shaken.
vulnerable light, resists fire ice
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import asdict, dataclass, replace
from itertools import islice
from typing import Any

from conflicts.rules import limits
from conflicts.rules.events import Refusal
from conflicts.rules.naming import distinct, folded

from .terms import AFFINITIES, ATTRIBUTES, ELEMENTS, STATUSES, TYPES

EFFECT_LENGTH = 2_000
# No word or term is longer, and folding a long run of accents takes quadratic time.
TERM_LENGTH = 200

NAMED = re.compile(r'(?:"(?P<quoted>(?:[^"]|"")*)"|(?P<name>[^:]*?)) ?(?::(?P<terms>.*))?')
EFFECT = re.compile(r"(?:^|[,;]) ?effect ?:", re.IGNORECASE)
ROLL = re.compile(r"([a-z]+) ?\+ ?([a-z]+) ?([-+] ?[0-9]{1,9})?")
HIGH_ROLL = re.compile(r"hr\b ?([-+] ?[0-9]{1,9})? ?([a-z]*?) ?(?:damage)?")
FIXED = re.compile(r"(-?[0-9]{1,9}) ?([a-z]*?) ?(?:damage)?")
ACCURACY = re.compile(r"accuracy ?([-+]? ?[0-9]{1,9})")
TARGETS = re.compile(r"(?:up to )?([0-9]{1,9}) ?targets?|multi ?\(?([0-9]{1,9})\)?")
COST = re.compile(r"([0-9]{1,9}) ?mp( each| per target| ?[x×] ?t)?")
DEFENCE = re.compile(r"(?:against |vs\.? )?(m\.? ?def|magic defen[cs]e|def(?:en[cs]e)?)")
FLAGS: dict[str, dict[str, Any]] = {
    "ranged": {"ranged": True},
    "melee": {"ranged": False},
    "no damage": {"high_roll": False, "damage": 0},
}
# Other ways to say an affinity.
SYNONYMS = {
    **dict.fromkeys(["vu", "vulnerability", "weak"], "vulnerable"),
    **dict.fromkeys(["rs", "resist", "resistant", "resistance"], "resists"),
    **dict.fromkeys(["im", "immunity"], "immune"),
    **dict.fromkeys(["ab", "absorb", "absorption"], "absorbs"),
}
FILLERS = ("to", "and")


@dataclass(frozen=True)
class Attack:
    name: str = ""
    roll: tuple[str, ...] = ()  # two attributes, if they are known
    accuracy: int = 0
    damage: int = 0
    high_roll: bool = True
    type: str = "physical"
    against: str = "def"
    targets: int = 1
    ranged: bool = False
    mp: int = 0
    mp_each: bool = False
    effect: str = ""

    @property
    def is_melee(self) -> bool:
        return not self.ranged and self.against == "def"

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


def stored(attacks: Iterable[Attack]) -> list[dict[str, Any]]:
    """Checks them, and gives them as a stat block holds them: only what is not as usual."""
    attacks = [
        replace(each, name=" ".join(each.name.split()), effect=" ".join(each.effect.split()))
        for each in attacks
    ]
    if len(attacks) > limits.ATTACKS:
        raise Refusal("The limit is {most} attacks for one character.", most=limits.ATTACKS)
    for attack in attacks:
        _check(attack)
    usual, kept = asdict(Attack()), []
    for attack, name in zip(attacks, distinct(each.name for each in attacks), strict=True):
        fields = asdict(attack) | {"name": name, "mp_each": attack.mp_each and attack.mp > 0}
        unusual = {field: value for field, value in fields.items() if value != usual[field]}
        kept.append(unusual | ({"roll": list(attack.roll)} if attack.roll else {}))
    return kept


def _check(attack: Attack) -> None:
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
                field=field,
                low=low,
                high=high,
            )


def read_attacks(text: str) -> list[dict[str, Any]]:
    lines = (" ".join(line.split()) for line in text.splitlines())
    return stored(map(_attack, islice(filter(None, lines), limits.ATTACKS + 1)))


def _attack(line: str) -> Attack:
    named = NAMED.fullmatch(line)
    assert named
    name = named["name"] if named["quoted"] is None else named["quoted"].replace('""', '"')
    if named["terms"] is None and ("+" in name or "," in name) and named["quoted"] is None:
        raise Refusal("Put a colon after the attack’s name in “{text}”.", text=line[:60])
    terms, *effect = EFFECT.split(named["terms"] or "", maxsplit=1)
    fields: dict[str, Any] = {}
    for term in re.split("[,;]", re.sub(r"[【】\[\]]", " ", terms).replace("−", "-")):
        if term := folded(term[:TERM_LENGTH]) + term[TERM_LENGTH:]:
            said = _term(name, term)
            if any(fields.get(field, value) != value for field, value in said.items()):
                raise Refusal(
                    "{name}: “{term}” contradicts what comes before it.",
                    name=name[:60],
                    term=term[:60],
                )
            fields |= said
    return Attack(name=name, effect="".join(effect), **fields)


def _term(name: str, term: str) -> dict[str, Any]:
    def number(text: str | None) -> int:
        return int((text or "0").replace(" ", ""))

    def of_type(word: str) -> dict[str, str]:
        return {"type": _one_of(TYPES, word, name)} if word else {}

    if term in FLAGS:
        return FLAGS[term]
    if term in TYPES:
        return {"type": term}
    if found := HIGH_ROLL.fullmatch(term):
        return {"high_roll": True, "damage": number(found[1]), **of_type(found[2])}
    if found := ROLL.fullmatch(term):
        roll = tuple(_one_of(ATTRIBUTES, word, name) for word in found.group(1, 2))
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
        term=term[:60],
        example="Gloom: INS+WLP+1, HR+15 dark, mdef, 3 targets, 10 MP each",
    )


def write_attacks(attacks: Iterable[Mapping[str, Any]]) -> str:
    return "\n".join(_line(Attack.of(each)) for each in attacks)


def _line(attack: Attack) -> str:
    name = attack.name
    if ":" in name or name.startswith('"'):
        name = '"{}"'.format(name.replace('"', '""'))
    return f"{name}: {', '.join(_terms(attack))}"


def _terms(attack: Attack) -> Iterator[str]:
    accuracy = f"{attack.accuracy:+}" if attack.accuracy else ""
    if attack.roll:
        yield "+".join(attack.roll).upper() + accuracy
    elif accuracy:
        yield f"accuracy {accuracy}"
    if attack.high_roll:
        yield f"HR{attack.damage:+} {attack.type}"
    elif attack.damage or attack.type != "physical":
        yield f"{attack.damage} {attack.type}"
    else:
        yield "no damage"
    if attack.against != "def":
        yield attack.against
    if attack.ranged:
        yield "ranged"
    if attack.targets > 1:
        yield f"{attack.targets} targets"
    if attack.mp:
        yield f"{attack.mp} MP each" if attack.mp_each else f"{attack.mp} MP"
    if attack.effect:
        yield f"effect: {attack.effect}"


def read_affinities(text: str) -> dict[str, str]:
    """A group between commas with no affinity of its own has that of the group before it."""
    affinities: dict[str, str] = {}
    affinity, named = "", []
    for group in re.split("[,;\n]", text):
        words = [SYNONYMS.get(word, word) for word in words_in(group)]
        leads = bool(words) and words[0] in AFFINITIES
        for word in words if leads else reversed(words):
            if word in AFFINITIES:
                affinity = word
                named.append(word)
            elif affinity or word not in ELEMENTS:
                _add(affinities, _one_of(ELEMENTS, word), affinity)
            else:
                raise Refusal(
                    "Say what they are to {type}: {choices}.", type=word, choices=list(AFFINITIES)
                )
    for affinity in named:
        if affinity not in affinities.values():
            raise Refusal(
                "Say which types “{affinity}” is for: {choices}.",
                affinity=affinity,
                choices=list(ELEMENTS),
            )
    return affinities


def _add(affinities: dict[str, str], element: str, affinity: str) -> None:
    if affinities.setdefault(element, affinity) != affinity:
        raise Refusal("Give only one affinity to {type}.", type=element)


def write_affinities(affinities: Mapping[str, str]) -> str:
    groups = (
        [affinity, *(each for each in ELEMENTS if affinities.get(each) == affinity)]
        for affinity in AFFINITIES
    )
    return ", ".join(" ".join(group) for group in groups if group[1:])


def read_immunities(text: str) -> list[str]:
    named = {_one_of(STATUSES, word) for word in words_in(text)}
    return [status for status in STATUSES if status in named]


def write_immunities(statuses: Iterable[str]) -> str:
    return ", ".join(statuses)


def words_in(text: str) -> list[str]:
    words = (folded(word[:TERM_LENGTH]) for word in re.findall(r"\w+", text))
    return [word for word in words if word not in FILLERS]


def _one_of(choices: Mapping[str, Any], word: str, name: str = "") -> str:
    if word in choices:
        return word
    if name:
        raise Refusal(
            "{name}: “{word}” is not one of {choices}.",
            name=name[:60],
            word=word[:60],
            choices=list(choices),
        )
    raise Refusal("“{word}” is not one of {choices}.", word=word[:60], choices=list(choices))
