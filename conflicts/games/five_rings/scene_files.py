"""Gives a Five Rings stat block its shape in scene files."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise
from yaml import ScalarNode

from conflicts.files.scenes.entries import Entry
from conflicts.files.scenes.fields import Layout
from conflicts.files.scenes.shapes import Group, NamedItems, Single, in_order, refusing_at
from conflicts.files.scenes.values import Value
from conflicts.rules import limits
from conflicts.rules.sheet_lists import UNSIGNED
from conflicts.rules.stat_block import Detail, StatField

from .rules import stat_block
from .rules.sheet import skills, techniques, temperament, weapons
from .rules.sheet.techniques import VIGILANCE, Effect, Opportunity, Technique
from .rules.sheet.words import DURATIONS
from .rules.terms import ACTION_TYPES, AILMENTS, LONGEST_RANGE, MOST_DICE, RINGS

NEEDS = _("everything in this list needs a “{field}”.")


def _number(bounds: tuple[int, int]) -> Callable[[Value], int]:
    return lambda value: value.number(*bounds)


def _choice(choices: Iterable[str]) -> Callable[[Value], str]:
    return lambda value: str(value.choice({each: each for each in choices}))


def _choices(choices: Iterable[str]) -> Callable[[Value], list[str]]:
    return lambda value: list(dict.fromkeys(map(_choice(choices), value.items())))


def _numbers(value: Value, noun: StrOrPromise, ranges: Mapping[str, Any], *others: str) -> Any:
    """Reads a mapping of these numbers. Any of its `others` is read as a list's item has it."""
    given = Entry(value, Layout(noun, others=[*others, *ranges]))
    return {
        name: each.number(*ranges[name]) if name in ranges else FIELDS[name](each)
        for name, each in given.items()
    }


def _skill(value: Value) -> str:
    with refusing_at(value):
        return skills.skill_named(value.text())


def _reach(value: Value) -> list[int]:
    bands = [each.number(0, LONGEST_RANGE) for each in value.items()]
    return bands * 2 if len(bands) == 1 else bands


def _target_number(value: Value) -> int | str:
    if value.text().lower() == VIGILANCE:
        return VIGILANCE
    return value.number(*techniques.RANGES["target_number"])


# How to read the fields of anything that a sheet lists, in the order in which an export has them.
FIELDS: dict[str, Callable[[Value], Any]] = {
    "name": Value.text,
    "action": _choices(ACTION_TYPES),
    "skill": _skill,
    "ring": _choice(RINGS),
    **{name: _number(bounds) for name, bounds in techniques.RANGES.items()},
    "target_number": _target_number,
    "deadliness": _number(UNSIGNED),
    **dict.fromkeys(["razor", "supernatural", "repeats"], Value.flag),
    "on": _choice(["self", "target"]),
    "range": _reach,
    "two_handed": lambda it: _numbers(it, _("grip"), dict.fromkeys(weapons.NUMBERS, UNSIGNED)),
    **dict.fromkeys(["inflicts", "cures"], _choices(AILMENTS)),
    "gives": lambda it: _numbers(it, _("modifiers"), techniques.MODIFIER_RANGES, "until"),
    "until": _choice(DURATIONS),
    "text": Value.text,
}


class Skills(Single):
    """Holds ranks by name. Those that a sheet keeps as numbers of their own may be among them."""

    def read(self, entry: Entry) -> Mapping[StatField, Any]:
        value = entry[self.word]
        with refusing_at(value):
            if isinstance(value.node, ScalarNode):
                ranks = skills.ranks_in(value.text())
            else:
                pairs = (pair for pair in value.pairs().values() if not pair[1].empty)
                ranks = skills.checked((it.text(), rank.number(0, MOST_DICE)) for it, rank in pairs)
        own: dict[StatField, Any] = {
            stat: ranks.pop(name) for name, stat in stat_block.SKILL_STATS.items() if name in ranks
        }
        return own | {self.stat: ranks or None}

    def to_file(self, stored: Any) -> Any:
        return in_order(stored, sorted(stored))


class Demeanor(Single):
    def from_file(self, entry: Entry) -> Any:
        value = entry[self.word]
        if isinstance(value.node, ScalarNode):
            return super().from_file(entry)
        given = _numbers(value, _("demeanor"), temperament.RANGES, "name")
        with refusing_at(value):
            return temperament.checked_demeanor(given) or None


class Traits(NamedItems):
    def __init__(self, detail: Detail, noun: StrOrPromise) -> None:
        super().__init__(detail, noun, NEEDS, {"name": Value.text}, limits.ATTACKS, self._stored)

    @staticmethod
    def _stored(items: Iterable[Mapping[str, Any]]) -> Any:
        return temperament.stored_traits(each["name"] for each in items)

    def to_file(self, stored: Any) -> Any:
        return [each["name"] for each in stored]


def _effect(sort: type[Effect], item: Mapping[str, Any]) -> Effect:
    """Reads `until` among what it gives too."""
    until = {"until": item["gives"].pop("until")} if "until" in item.get("gives", {}) else {}
    return sort.of({**item, **until})


def _effects(detail: Detail, noun: StrOrPromise, sort: type[Effect], *unused: str) -> NamedItems:
    fields = {name: read for name, read in FIELDS.items() if name in vars(sort()).keys() - unused}
    return NamedItems(
        detail,
        noun,
        NEEDS,
        fields,
        limits.ATTACKS,
        lambda items: techniques.stored(map(partial(_effect, sort), items)),
    )


SHAPES = [
    Group("rings", _("rings"), list(stat_block.RING_STATS.values())),
    *map(Single, (stat_block.STANCE, stat_block.MINION, stat_block.SQUAD)),
    Skills(stat_block.SKILLS),
    NamedItems(
        stat_block.WEAPONS,
        _("weapon"),
        _("every weapon needs a “{field}”."),
        in_order(FIELDS, vars(weapons.Weapon())),
        most=weapons.MOST_WEAPONS,
        store=lambda items: weapons.stored(map(weapons.Weapon.of, items)),
    ),
    _effects(stat_block.TECHNIQUES, _("technique"), Technique),
    _effects(stat_block.OPPORTUNITIES, _("opportunity"), Opportunity, "targets"),
    Traits(stat_block.ADVANTAGES, _("advantage")),
    Traits(stat_block.DISADVANTAGES, _("disadvantage")),
    Demeanor(stat_block.DEMEANOR),
]
