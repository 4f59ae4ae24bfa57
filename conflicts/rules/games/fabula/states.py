"""The play that this game's rules keep."""

from collections.abc import Container
from dataclasses import dataclass, field, replace
from typing import Literal, Self

from conflicts.rules.prep import Key
from conflicts.rules.state import Aim, GameState, SentCheck

Parting = Literal["surrendered", "escaped"]


@dataclass(frozen=True)
class Learnt(GameState):
    """What the players have found out about each foe."""

    studied: dict[Key, int] = field(default_factory=dict)  # the tier reached
    affinities_met: dict[Key, tuple[str, ...]] = field(default_factory=dict)


@dataclass(frozen=True)
class Cover:
    condition: Key  # the Guarding that it lasts for
    covered: Key


@dataclass(frozen=True)
class Fight(GameState):
    covers: dict[Key, Cover] = field(default_factory=dict)  # by guard
    partings: dict[Key, Parting] = field(default_factory=dict)
    entrances_answered: tuple[Key, ...] = ()

    def without(self, participant: Key) -> Self:
        return replace(
            self,
            covers={key: each for key, each in self.covers.items() if key != participant},
            partings={key: each for key, each in self.partings.items() if key != participant},
            entrances_answered=tuple(key for key in self.entrances_answered if key != participant),
        )


@dataclass(frozen=True)
class Thrown:
    """The app's dice, with the check that they were rolled for."""

    check: SentCheck
    aim: Aim
    sizes: tuple[int, ...]
    faces: tuple[int, ...]

    @property
    def with_its_dice(self) -> dict[str, str]:
        first, second = map(str, self.faces)
        return self.check.fields | {"first": first, "second": second}


@dataclass(frozen=True)
class OnTheTable(GameState):
    thrown: dict[Key, Thrown] = field(default_factory=dict)  # by roller

    @property
    def awaits_the_gm(self) -> bool:
        return bool(self.thrown)

    def has_rolled(self, participant: Key) -> bool:
        return participant in self.thrown

    def after_the_action(self, participant: Key) -> Self:
        return self.without(participant)

    def after_the_turn(self) -> Self:
        return type(self)()

    def without(self, participant: Key) -> Self:
        return self.among(self.thrown.keys() - {participant})

    def among(self, known: Container[Key]) -> Self:
        return replace(
            self, thrown={key: each for key, each in self.thrown.items() if key in known}
        )
