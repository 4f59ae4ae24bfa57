"""Defines the play that this game's rules keep."""

from collections.abc import Container
from dataclasses import dataclass, field
from typing import Any, Literal

from conflicts.rules.prep import Key
from conflicts.rules.state import Aim, GameState, SentCheck

WayOut = Literal["surrendered", "escaped"]


@dataclass(frozen=True)
class FoeKnowledge:
    """Records what the players have found out about one foe, as it was when they did."""

    tier: int = 0
    sheet: dict[str, Any] = field(default_factory=dict)  # as far as Study showed it
    met: dict[str, str] = field(default_factory=dict)  # the affinity that damage showed, or none
    fingerprint: str = ""  # of the copies for whom it holds too

    @property
    def affinities(self) -> dict[str, str]:
        latest = self.sheet.get("affinities", {}) | self.met
        return {element: affinity for element, affinity in latest.items() if affinity}

    def along_with(self, later: "FoeKnowledge") -> "FoeKnowledge":
        return FoeKnowledge(
            max(self.tier, later.tier),
            self.sheet | later.sheet,
            self.met | later.met,
            later.fingerprint or self.fingerprint,
        )


@dataclass
class PlayerKnowledge(GameState):
    known: dict[Key, FoeKnowledge] = field(default_factory=dict)
    # What was learnt in another guise, which counts again once they are revealed.
    known_unmasked: dict[Key, FoeKnowledge] = field(default_factory=dict)


@dataclass(frozen=True)
class Cover:
    condition: Key  # the Guarding that it lasts for
    covered: Key


@dataclass(frozen=True)
class Opportunity:
    number: int  # which no other in the scene has had
    roller: Key
    is_fumble: bool = False  # and so the other side's
    statuses: tuple[str, ...] = ()  # that the attack can give
    hit: tuple[Key, ...] = ()


@dataclass(frozen=True)
class Ritual:
    caster: Key
    potency: str
    area: str


@dataclass
class FightState(GameState):
    covers: dict[Key, Cover] = field(default_factory=dict)  # by guard
    partings: dict[Key, WayOut] = field(default_factory=dict)
    entrances_answered: set[Key] = field(default_factory=set)
    crises_answered: set[Key] = field(default_factory=set)
    grounded: dict[Key, int] = field(
        default_factory=dict
    )  # the round in which each was forced down
    opportunities: tuple[Opportunity, ...] = ()  # that wait, the oldest first
    opportunities_so_far: int = 0
    rituals: dict[Key, Ritual] = field(default_factory=dict)  # by clock

    def drop(self, participant: Key) -> None:
        self.covers.pop(participant, None)
        self.partings.pop(participant, None)
        self.entrances_answered.discard(participant)

    def keep_only(self, known: Container[Key]) -> None:
        self.opportunities = tuple(each for each in self.opportunities if each.roller in known)
        self.rituals = {
            clock: each
            for clock, each in self.rituals.items()
            if clock in known and each.caster in known
        }


@dataclass(frozen=True)
class Thrown:
    """Holds the app's dice, with the check that they were rolled for."""

    check: SentCheck
    aim: Aim
    sizes: tuple[int, ...]
    faces: tuple[int, ...]

    @property
    def with_its_dice(self) -> SentCheck:
        first, second = self.faces
        return self.check.amended(first=first, second=second)


@dataclass(frozen=True)
class RememberedAttack:
    """Keeps the attack that a waiting check names, in case an edit renames or deletes it."""

    key: Key
    attack: dict[str, Any]
    others: tuple[Key, ...]


@dataclass
class WaitingDice(GameState):
    thrown: dict[Key, Thrown] = field(default_factory=dict)  # by roller
    wielded: dict[Key, RememberedAttack] = field(default_factory=dict)  # by attacker

    @property
    def waiting_dice(self) -> dict[Key, Thrown]:
        return self.thrown
