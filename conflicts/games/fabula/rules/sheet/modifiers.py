"""Defines modifiers, which a passive or a condition makes to someone's numbers."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from conflicts.games.fabula.rules.terms import ATTRIBUTES, CHOSEN, ELEMENTS, STATUSES, TYPES
from conflicts.games.fabula.rules.typed_words import SHEET_WORDS
from conflicts.rules.actions import SheetEntry
from conflicts.rules.events import Refusal
from conflicts.rules.keywords import Catalogue
from conflicts.rules.words import ENGLISH

from .checking import checked_list


@dataclass(frozen=True)
class Modifiers(SheetEntry):
    def_bonus: int = 0
    mdef_bonus: int = 0
    def_at_least: int = 0
    mdef_at_least: int = 0
    raises: tuple[str, ...] = ()  # attributes
    accuracy: int = 0
    extra_damage: int = 0
    only: str = ""  # the sort of attack that the two above count for
    damage_taken: int = 0
    affinities: Mapping[str, str] = field(default_factory=dict)
    immunities: tuple[str, ...] = ()
    damage_type: str = ""
    flying: bool = False

    def open_choices(self) -> Iterator[Mapping[str, Any]]:
        """Yields what could stand in each place that says “chosen”."""
        for words, possible in (
            (self.raises, ATTRIBUTES),
            (self.affinities, ELEMENTS),
            (self.immunities, STATUSES),
            ([self.damage_type], TYPES),
        ):
            if CHOSEN in words:
                yield possible


@dataclass(frozen=True)
class Passive(Modifiers):
    name: str = ""
    in_crisis: bool = False  # it counts only then
    text: str = ""


def stored(passives: Iterable[Passive], language: Catalogue = ENGLISH) -> list[dict[str, Any]]:
    """Checks the passives, and returns them as a stat block holds them."""
    passives = list(passives)
    for passive in passives:
        require_no_choice(passive.name, passive)
    return checked_list(passives, SHEET_WORDS.of(language))


def require_no_choice(name: str, modifiers: Modifiers) -> None:
    if any(modifiers.open_choices()):
        raise Refusal("{name}: only an attack or an ability can leave a choice.", name=name[:60])
