"""Defines the play that this game's rules keep."""

from collections.abc import Container
from dataclasses import dataclass, field
from typing import Any, Literal

from conflicts.rules.events import EventAudience
from conflicts.rules.prep import Key
from conflicts.rules.state import Aim, GameState

from .sheet.techniques import Technique
from .sheet.weapons import Weapon
from .terms import Types


@dataclass
class CharacterState(GameState):
    stances: dict[Key, str] = field(default_factory=dict)  # empty for one who has lost theirs
    unmasked: set[Key] = field(default_factory=set)
    initiative_checked: set[Key] = field(default_factory=set)
    bands: dict[Key, int] = field(default_factory=dict)  # on the range strip
    demeanors_read: dict[Key, dict[str, Any]] = field(default_factory=dict)  # as they were then


@dataclass
class TurnActions(GameState):
    """Records what whoever is acting has done so far."""

    actions_taken: tuple[Types, ...] = ()
    free_action: Types = ()  # the one that Water stance gave
    has_moved: bool = False  # the band that costs no action

    def turn_ended(self) -> None:
        self.actions_taken, self.free_action, self.has_moved = (), (), False


@dataclass(frozen=True)
class Spending:
    """Says what the opportunities of a check buy."""

    spend: tuple[str, ...] = ()  # codes, or keys from the sheet, once for each time
    other: Key | None = None
    next_ring: str = ""
    text: str = ""


@dataclass(frozen=True)
class Occasion:
    """Holds the facts about a check that decide what its opportunities can buy."""

    types: Types = ()
    has_a_target: bool = False
    is_a_strike: bool = False
    is_razor_edged: bool = False


@dataclass(frozen=True)
class Result:
    """A result is what a check has come to, with all that it needs to take effect."""

    deed: Literal["check", "strike", "blow", "guard", "maneuver", "technique"]
    who: Key
    aim: Aim = field(default_factory=Aim)
    targets: tuple[Key, ...] = ()
    success: bool = False
    bonus: int = 0  # with what Fire adds
    strife: int = 0  # that its dice gave them
    spending: Spending = field(default_factory=Spending)
    points: int | None = None  # in place of the usual momentum
    weapon: Weapon = field(default_factory=Weapon)
    technique: Technique = field(default_factory=Technique)
    bands: int = 0  # that they set out to move

    def bought(self, code: str) -> int:
        """Returns how many times its opportunities bought this."""
        return self.spending.spend.count(code)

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
