"""Defines techniques, a sheet's own opportunities, and the modifiers that they can give."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Self

from conflicts.games.five_rings.rules.terms import ATTACK, LONGEST_RANGE, MOST_DICE, SCHEME, Types
from conflicts.rules import limits, sheet_lists
from conflicts.rules.actions import Action, SheetEntry
from conflicts.rules.events import Refusal
from conflicts.rules.keywords import Catalogue
from conflicts.rules.named_lines import as_stored
from conflicts.rules.sheet_lists import SIGNED, UNSIGNED
from conflicts.rules.state import Until
from conflicts.rules.words import ENGLISH

from .words import WORDS

VIGILANCE = "vigilance"  # as a target number, it is the target's
RANGES = {
    **dict.fromkeys(["damage", "heals", "critical"], UNSIGNED),
    "strife": SIGNED,
    "target_number": (1, limits.NUMBER),
    "targets": (1, limits.PARTICIPANTS),
    "cost": (1, MOST_DICE),
}


@dataclass(frozen=True)
class Modifiers(SheetEntry):
    armor: int = 0
    supernatural_armor: int = 0
    damage: int = 0  # of their strikes
    deadliness: int = 0
    harder_to_hit: int = 0
    target_number: int = 0  # of their own checks


MODIFIER_RANGES = dict.fromkeys(vars(Modifiers()), SIGNED)


@dataclass(frozen=True)
class Effect(Action):
    """An effect is what a technique or an opportunity does to someone."""

    until: Until = "turn-start"
    damage: int = 0
    supernatural: bool = False
    heals: int = 0  # fatigue
    strife: int = 0
    critical: int = 0  # a severity

    @property
    def is_harmful(self) -> bool:
        return bool(self.damage or self.critical or self.inflicts or self.strife > 0)

    def times(self, count: int) -> Self:
        numbers: dict[str, Any] = {
            name: count * getattr(self, name) for name in ("damage", "heals", "strife", "critical")
        }
        gives = self.gives and {name: count * by for name, by in self.gives.items()}
        return replace(self, gives=gives, **numbers)


@dataclass(frozen=True)
class Technique(Effect):
    action: Types = ()
    skill: str = ""
    ring: str = ""  # the stance that it needs
    target_number: int | str | None = None  # With none, it needs no check.
    range: tuple[int, ...] = ()  # the nearest and the farthest

    @property
    def is_hostile(self) -> bool:
        return self.is_harmful or not {ATTACK, SCHEME}.isdisjoint(self.action)


@dataclass(frozen=True)
class Opportunity(Effect):
    cost: int = 1
    ring: str = ""
    repeats: bool = False
    on: str = "self"  # or "target"


def stored(effects: Iterable[Effect], language: Catalogue = ENGLISH) -> list[dict[str, Any]]:
    """Checks techniques or opportunities, and returns them as a stat block holds them."""
    effects = [
        each
        if each.gives is None
        else replace(each, gives=checked(each.name, each.gives, language))
        for each in effects
    ]
    kept = sheet_lists.checked_list(effects, WORDS.of(language), RANGES)
    for each in effects:
        if each.gives is None and each.until != Effect.until:
            raise Refusal("{name}: it gives nothing that could end.", name=each.name)
        if isinstance(each, Technique):
            check_range(each.name, each.range)
            if each.skill and each.target_number is None:
                raise Refusal("{name}: it has a skill, so give its target number.", name=each.name)
    return kept


def checked(name: str, modifiers: Mapping[str, int], language: Catalogue) -> dict[str, int]:
    sheet_lists.check_numbers(name, modifiers, WORDS.of(language), MODIFIER_RANGES)
    return as_stored(Modifiers.of(modifiers))


def check_range(name: str, reach: tuple[int, ...]) -> None:
    if reach and not (len(reach) == 2 and 0 <= reach[0] <= reach[1] <= LONGEST_RANGE):
        raise Refusal(
            "{name}: a range is its nearest band and then its farthest, from 0 to {most}.",
            name=name,
            most=LONGEST_RANGE,
        )
