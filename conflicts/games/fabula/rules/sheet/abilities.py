"""Defines an ability, which is a cost, targets and results, and an attack, which also rolls."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Self

from conflicts.games.fabula.rules.terms import (
    ATTRIBUTES,
    CHOOSABLE,
    CHOSEN,
    OPPOSED,
    STATUSES,
    TYPES,
)
from conflicts.games.fabula.rules.typed_words import SHEET_WORDS
from conflicts.rules.actions import Action
from conflicts.rules.events import Refusal
from conflicts.rules.keywords import Catalogue, Keywords
from conflicts.rules.named_lines import as_stored
from conflicts.rules.sheet_lists import PROSE
from conflicts.rules.words import ENGLISH

from .checking import check_numbers, checked_list
from .modifiers import Modifiers


@dataclass(frozen=True)
class Ability(Action):
    damage: int = 0
    type: str = "physical"
    takes: str = "hp"
    drains: bool = False
    ignores: str = ""
    heals: int = 0  # hit points
    restores: int = 0  # mind points
    dispels: bool = False
    mp: int = 0
    mp_each: bool = False
    ip: int = 0
    hp: int = 0
    choices: tuple[str, ...] = ()  # what “chosen” can stand for
    effect: str = ""  # for the GM alone

    @property
    def does_damage(self) -> bool:
        return self.damage > 0

    @property
    def is_hostile(self) -> bool:
        """Says whether it is likely to be aimed at another side."""
        return self.does_damage or bool(self.inflicts) or self.dispels

    @property
    def sorts(self) -> set[str]:
        """Returns the sorts of attack that it counts as."""
        return set()

    def open_choices(self) -> Iterator[Mapping[str, Any]]:
        """Yields what could stand in each place that says “chosen”."""
        if self.type == CHOSEN:
            yield TYPES
        if CHOSEN in (*self.inflicts, *self.cures):
            yield STATUSES
        yield from Modifiers.of(self.gives or {}).open_choices()

    def with_choice(self, choice: str) -> Self:
        if not self.choices:
            return self
        if choice not in self.choices:
            labels = [CHOOSABLE[each] for each in self.choices]
            raise Refusal("Choose one of these: {choices}.", choices=labels).at("choice")
        fields = as_stored(self)
        words = {name: value for name, value in fields.items() if name not in PROSE}
        return self.of(fields | _chosen(words, choice) | {"choices": []})

    def simplified(self) -> Self:
        """Returns it without whatever makes no difference, so that it has one spelling."""
        return replace(
            self,
            mp_each=self.mp_each and self.mp > 0,
            gives=None if self.gives is None else as_stored(Modifiers.of(self.gives)),
        )


@dataclass(frozen=True)
class Attack(Ability):
    roll: tuple[str, ...] = ()  # two attributes, if they are known
    accuracy: int = 0
    high_roll: bool = True
    against: str | int = "def"  # a defence, a number, or "opposed"
    ranged: bool | None = None  # unless it says, by what it is against
    opportunity: tuple[str, ...] = ()  # statuses

    is_an_attack: ClassVar[bool] = True  # and so has its user's modifiers of accuracy

    @property
    def is_melee(self) -> bool:
        return self.against == "def" if self.ranged is None else not self.ranged

    @property
    def does_damage(self) -> bool:
        return self.high_roll or self.damage > 0

    @property
    def is_hostile(self) -> bool:
        return self.does_damage or not (self.heals or self.restores or self.cures)

    @property
    def sorts(self) -> set[str]:
        sorts = {"melee": self.is_melee, "ranged": self.ranged, "magic": self.against == "mdef"}
        return {sort for sort, applies in sorts.items() if applies}

    def open_choices(self) -> Iterator[Mapping[str, Any]]:
        yield from super().open_choices()
        if CHOSEN in self.roll:
            yield ATTRIBUTES
        if CHOSEN in self.opportunity:
            yield STATUSES

    def simplified(self) -> Self:
        is_usual = self.is_melee and self.against == "def"
        return replace(super().simplified(), ranged=None if is_usual else self.ranged)


def _chosen(value: Any, choice: str) -> Any:
    if isinstance(value, dict):
        return {_chosen(name, choice): _chosen(each, choice) for name, each in value.items()}
    if isinstance(value, list):
        return [_chosen(each, choice) for each in value]
    return choice if value == CHOSEN else value


def stored(abilities: Iterable[Ability], language: Catalogue = ENGLISH) -> list[dict[str, Any]]:
    """Checks attacks or abilities, and returns them as a stat block holds them."""
    words, abilities = SHEET_WORDS.of(language), [each.simplified() for each in abilities]
    kept = checked_list(abilities, words)
    for ability in abilities:
        check_numbers(ability.name, ability.gives or {}, words)
        _check_choices(ability, words)
        if ability.gives is None and ability.until != Ability.until:
            raise Refusal("{name}: it gives nothing that could end.", name=ability.name)
        if isinstance(ability, Attack) and ability.against == OPPOSED and ability.targets > 1:
            raise Refusal("{name}: an opposed check has one target.", name=ability.name)
    return kept


def _check_choices(ability: Ability, words: Keywords) -> None:
    places = list(ability.open_choices())
    if bool(places) != bool(ability.choices):
        raise Refusal(
            "{name}: “{chosen}” and “{choices}” go together. Give both, or neither.",
            name=ability.name,
            chosen=words.usual(CHOSEN),
            choices=words.usual("choices"),
        )
    for possible in places:
        for choice in (each for each in ability.choices if each not in possible):
            raise Refusal(
                "{name}: “{word}” is not one of {choices}.",
                name=ability.name,
                word=words.usual(choice),
                choices=list(map(words.usual, possible)),
            )
