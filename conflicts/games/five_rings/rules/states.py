"""The play that this game's rules keep."""

from collections.abc import Container
from dataclasses import dataclass, field, replace
from typing import Literal, Self

from conflicts.rules.events import Hearers
from conflicts.rules.prep import Key
from conflicts.rules.state import Aim, GameState

from .terms import Types
from .weapons import Weapon


@dataclass(frozen=True)
class Bearing(GameState):
    stances: dict[Key, str] = field(default_factory=dict)  # empty for one who has lost theirs
    unmasked: tuple[Key, ...] = ()
    initiative_checked: tuple[Key, ...] = ()


@dataclass(frozen=True)
class Turn(GameState):
    """What whoever is acting has done so far."""

    actions_taken: tuple[Types, ...] = ()
    free_action: Types = ()  # the one that Water stance gave

    def after_the_turn(self) -> Self:
        return type(self)()


@dataclass(frozen=True)
class Result:
    """What a check has come to, with all that it needs to take effect."""

    deed: Literal["check", "contribution", "strike", "blow"]
    who: Key
    aim: Aim = field(default_factory=Aim)
    target: Key = ""  # of a strike or a blow
    success: bool = False
    bonus: int = 0  # with what Fire adds
    points: int | None = None  # in place of the usual momentum
    weapon: Weapon = field(default_factory=Weapon)
    critical: bool = False

    @property
    def is_an_action(self) -> bool:
        return self.deed != "blow"


@dataclass(frozen=True)
class Critical:
    victim: Key
    severity: int
    striker: Key | None = None  # none if it comes from bleeding
    razor: bool = False
    is_secret: bool = False  # its severity follows from something that players cannot see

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
