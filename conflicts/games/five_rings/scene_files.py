"""A Five Rings stat block, but for its plain numbers. Weapons may be written as in a form, too."""

from collections.abc import Iterator, Mapping
from dataclasses import fields
from typing import Any

from yaml import ScalarNode

from conflicts.files.scenes.entries import Section
from conflicts.files.scenes.values import Value
from conflicts.files.scenes.writing import in_order
from conflicts.rules import limits
from conflicts.rules.events import Refusal
from conflicts.screens.wording import say

from .rules import stat_block, weapons
from .rules.stat_block import RING_STATS
from .rules.weapons import Weapon

FIELDS = ["rings", "stance", "minion", "weapons"]
STORED_AS = [*RING_STATS, *(detail.name for detail in stat_block.DETAILS)]
WEAPON_FIELDS = [field.name for field in fields(Weapon)]


def read(entry: Section) -> dict[str, Any]:
    stats: dict[str, Any] = _rings(entry["rings"]) if "rings" in entry else {}
    if "stance" in entry:
        stats["stance"] = entry["stance"].choice(stat_block.STANCE.choices)
    if "minion" in entry:
        stats["minion"] = entry["minion"].flag()
    try:
        stats["weapons"] = weapons.stored(_weapons(entry))
    except Refusal as refusal:
        raise entry["weapons"].error(say(refusal.why)) from None
    return {name: value for name, value in stats.items() if value}


def write(stats: Mapping[str, Any]) -> dict[str, Any]:
    written = {
        "rings": in_order(stats, RING_STATS),
        **in_order(stats, ["stance", "minion"]),
        "weapons": [in_order(each, WEAPON_FIELDS) for each in stats.get("weapons", ())],
    }
    return {name: value for name, value in written.items() if value}


def _rings(value: Value) -> dict[str, int]:
    value.pairs()  # It has no name to stand for it.
    given = Section(value, "rings", list(RING_STATS)).given
    return {
        ring: given[ring].number(stat.lowest, stat.highest)
        for ring, stat in RING_STATS.items()
        if ring in given
    }


def _weapons(entry: Section) -> Iterator[Weapon]:
    if "weapons" not in entry:
        return
    is_text = isinstance(entry["weapons"].node, ScalarNode)
    for value in [entry["weapons"]] if is_text else entry.items("weapons", weapons.MOST_WEAPONS):
        if isinstance(value.node, ScalarNode):
            yield from (Weapon(**each) for each in value.detail(stat_block.WEAPONS) or ())
            continue
        weapon = Section(value, "weapon", WEAPON_FIELDS)
        if "name" not in weapon:
            raise weapon.value.error(weapon.needs.format(field="name"))
        yield Weapon(**{name: _field(name, each) for name, each in weapon.given.items()})


def _field(name: str, value: Value) -> Any:
    if name in weapons.NUMBERS:
        return value.number(0, limits.NUMBER)
    return value.flag() if name == "razor" else value.text()
