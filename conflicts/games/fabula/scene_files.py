"""A Fabula Ultima stat block. Attacks and affinities may also be written as a form takes them."""

from collections.abc import Iterator, Mapping
from dataclasses import fields
from typing import Any

from django.utils.translation import gettext as _
from yaml import ScalarNode

from conflicts.files.scenes.entries import Section
from conflicts.files.scenes.values import Value
from conflicts.files.scenes.words import quoted
from conflicts.files.scenes.writing import in_order
from conflicts.rules import limits
from conflicts.rules.events import Refusal
from conflicts.screens.wording import say

from .rules import notation, stat_block, terms
from .rules.notation import Attack

NUMBERS = [stat for stat in stat_block.STATS if not stat.sizes]
TEXTS = (stat_block.RANK, stat_block.SPECIES, stat_block.TRAITS)
FIELDS = [
    *(detail.name for detail in TEXTS),
    "attributes",
    *(stat.word for stat in NUMBERS),
    *("affinities", "immunities", "attacks"),
]
STORED_AS = [each.name for part in (stat_block.STATS, stat_block.DETAILS) for each in part]
ATTACK_FIELDS = [field.name for field in fields(Attack)]
CHOICES = {
    "type": terms.TYPES,
    "takes": terms.TAKES,
    "ignores": terms.IGNORES,
    "against": terms.DEFENCES,
}
FLAGS = ("high_roll", "ranged", "mp_each")


def read(entry: Section) -> dict[str, Any]:
    stats = {
        detail.name: entry[detail.name].detail(detail) for detail in TEXTS if detail.name in entry
    }
    for stat in NUMBERS:
        if stat.word in entry:
            stats[stat.name] = entry[stat.word].number(stat.lowest, limits.NUMBER)
    if "attributes" in entry:
        stats |= _attributes(entry["attributes"])
    if "affinities" in entry:
        stats["affinities"] = _affinities(entry["affinities"])
    if "immunities" in entry:
        named = {each.choice(terms.STATUSES) for each in entry["immunities"].items()}
        stats["immunities"] = [status for status in terms.STATUSES if status in named]
    try:
        stats["attacks"] = notation.stored(_attacks(entry))
    except Refusal as refusal:
        raise entry["attacks"].error(say(refusal.why)) from None
    return {name: value for name, value in stats.items() if value or value == 0}


def write(stats: Mapping[str, Any]) -> dict[str, Any]:
    written = {
        **{detail.name: stats.get(detail.name) for detail in TEXTS},
        "attributes": in_order(stats, terms.ATTRIBUTES),
        **{stat.word: stats.get(stat.name) for stat in NUMBERS},
        "affinities": in_order(stats.get("affinities", {}), terms.ELEMENTS),
        "immunities": [*stats.get("immunities", ())],
        "attacks": [in_order(each, ATTACK_FIELDS) for each in stats.get("attacks", ())],
    }
    return {name: value for name, value in written.items() if value or value == 0}


def _attributes(value: Value) -> dict[str, int]:
    value.pairs()  # It has no name to stand for it.
    given = Section(value, "attributes", list(terms.ATTRIBUTES)).given
    sizes = {size: f"d{size}" for size in terms.SIZES}
    return {name: each.choice(sizes) for name, each in given.items()}


def _affinities(value: Value) -> Any:
    if isinstance(value.node, ScalarNode):
        return value.detail(stat_block.AFFINITIES)
    given = Section(value, "affinities", list(terms.ELEMENTS)).given
    return {name: each.choice(terms.AFFINITIES) for name, each in given.items()}


def _attacks(entry: Section) -> Iterator[Attack]:
    if "attacks" not in entry:
        return
    is_text = isinstance(entry["attacks"].node, ScalarNode)
    for value in [entry["attacks"]] if is_text else entry.items("attacks", limits.ATTACKS):
        if isinstance(value.node, ScalarNode):
            yield from map(Attack.of, value.detail(stat_block.ATTACKS) or ())
        else:
            attack = Section(value, "attack", ATTACK_FIELDS)
            if "name" not in attack:
                raise attack.value.error(attack.needs.format(field="name"))
            yield Attack(**{name: _field(name, each) for name, each in attack.given.items()})


def _field(name: str, value: Value) -> Any:
    if name in notation.RANGES:
        return value.number(*notation.RANGES[name])
    if name in CHOICES:
        return value.choice(CHOICES[name])
    if name == "roll":
        roll = tuple(each.choice(terms.ATTRIBUTES) for each in value.items())
        if len(roll) != 2:
            raise value.error(
                _("{field} takes two attributes: [dex, mig].").format(field=quoted(name))
            )
        return roll
    return value.flag() if name in FLAGS else value.text()
