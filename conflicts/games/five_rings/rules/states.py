"""Defines the play that this game's rules keep."""

from collections.abc import Container
from dataclasses import dataclass, field
from typing import Literal

from conflicts.rules.events import EventAudience
from conflicts.rules.prep import Key
from conflicts.rules.state import Aim, GameState

from .sheet.weapons import Weapon
from .terms import Types


@dataclass
class CharacterState(GameState):
    stances: dict[Key, str] = field(default_factory=dict)  # empty for one who has lost theirs
    unmasked: set[Key] = field(default_factory=set)
    initiative_checked: set[Key] = field(default_factory=set)


@dataclass
class TurnActions(GameState):
    """Records what whoever is acting has done so far."""

    actions_taken: tuple[Types, ...] = ()
    free_action: Types = ()  # the one that Water stance gave

    def turn_ended(self) -> None:
        self.actions_taken, self.free_action = (), ()


@dataclass(frozen=True)
class Result:
    """A result is what a check has come to, with all that it needs to take effect."""

    deed: Literal["check", "strike", "blow"]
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
    def hearers(self) -> EventAudience:
        return (self.victim,) if self.is_secret else "all"


@dataclass
class Wounds(GameState):
    criticals: tuple[Critical, ...] = ()  # those still to be resisted
    dying_until: dict[Key, int] = field(default_factory=dict)  # the round in which time is up

    def drop(self, participant: Key) -> None:
        others = (each for each in self.criticals if participant not in (each.victim, each.striker))
        self.criticals = tuple(others)

    def keep_only(self, known: Container[Key]) -> None:
        for key in {key for each in self.criticals for key in (each.victim, each.striker)}:
            if key and key not in known:
                self.drop(key)
