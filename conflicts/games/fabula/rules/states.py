"""The play that this game's rules keep."""

from collections.abc import Container
from dataclasses import dataclass, field, replace
from typing import Any, Literal, Self

from conflicts.rules.prep import Key
from conflicts.rules.state import Aim, GameState, SentCheck

Parting = Literal["surrendered", "escaped"]


@dataclass(frozen=True)
class Known:
    """What the players have found out about one foe, as it was when they did."""

    tier: int = 0
    sheet: dict[str, Any] = field(default_factory=dict)  # as far as Study showed it
    met: dict[str, str] = field(default_factory=dict)  # the affinity that damage showed, or none
    fingerprint: str = ""  # of the copies for whom it holds too

    @property
    def affinities(self) -> dict[str, str]:
        latest = self.sheet.get("affinities", {}) | self.met
        return {element: affinity for element, affinity in latest.items() if affinity}

    def along_with(self, later: "Known") -> "Known":
        return Known(
            max(self.tier, later.tier),
            self.sheet | later.sheet,
            self.met | later.met,
            later.fingerprint or self.fingerprint,
        )


@dataclass(frozen=True)
class Learnt(GameState):
    known: dict[Key, Known] = field(default_factory=dict)
    # What was learnt in another guise, which counts again once they are revealed.
    known_unmasked: dict[Key, Known] = field(default_factory=dict)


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
    def with_its_dice(self) -> SentCheck:
        first, second = self.faces
        return replace(self.check, fields=self.check.fields | {"first": first, "second": second})


@dataclass(frozen=True)
class Wielded:
    """The attack that a waiting check names, kept in case an edit renames or deletes it."""

    key: Key
    attack: dict[str, Any]
    others: tuple[Key, ...]


@dataclass(frozen=True)
class Waiting(GameState):
    wielded: dict[Key, Wielded] = field(default_factory=dict)  # by attacker


@dataclass(frozen=True)
class OnTheTable(GameState):
    thrown: dict[Key, Thrown] = field(default_factory=dict)  # by roller

    @property
    def awaits_the_gm(self) -> bool:
        return bool(self.thrown)

    def rolled_for(self, participant: Key) -> SentCheck | None:
        return self.thrown[participant].check if participant in self.thrown else None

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
