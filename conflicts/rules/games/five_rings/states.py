"""The play that this game's rules keep."""

from collections.abc import Container
from dataclasses import dataclass, field, replace
from typing import Self

from conflicts.rules.events import Hearers
from conflicts.rules.prep import Key
from conflicts.rules.state import GameState


@dataclass(frozen=True)
class Bearing(GameState):
    stances: dict[Key, str] = field(default_factory=dict)  # empty for one who has lost theirs
    unmasked: tuple[Key, ...] = ()
    initiative_checked: tuple[Key, ...] = ()


@dataclass(frozen=True)
class Critical:
    victim: Key
    severity: int
    striker: Key | None = None  # none if it comes from bleeding
    razor: bool = False
    is_secret: bool = False  # its severity is a fatigue that players cannot see

    @property
    def hearers(self) -> Hearers:
        return (self.victim,) if self.is_secret else "all"


@dataclass(frozen=True)
class Wounds(GameState):
    criticals: tuple[Critical, ...] = ()  # those still to be resisted
    dying_until: dict[Key, int] = field(default_factory=dict)  # the round in which time is up

    def without(self, participant: Key) -> Self:
        others = (each for each in self.criticals if participant not in (each.victim, each.striker))
        return replace(self, criticals=tuple(others))

    def among(self, known: Container[Key]) -> Self:
        owed = (
            each
            for each in self.criticals
            if each.victim in known and (each.striker is None or each.striker in known)
        )
        return replace(self, criticals=tuple(owed))
