"""Play: all that commands change. What it does not mention is as the prep says."""

from copy import copy
from dataclasses import dataclass, field
from typing import Literal

from .prep import Key, Shown

Status = Literal["prep", "live", "ended"]
Presence = Literal["waiting", "present", "out"]
Standing = Literal["open", "tied", "achieved", "failed"]
Until = Literal["", "turn-start", "turn-end", "round-end", "scene-end"]
ArmyState = Literal["fighting", "routed", "broken", "driven-back"]


@dataclass(frozen=True)
class Verdict:
    status: Standing = "open"
    round: int = 0
    winner: Key | None = None
    level: tuple[Key, ...] = ()  # the tracks in a tie


@dataclass(frozen=True)
class Condition:
    key: Key
    name: str
    bearer: Key
    anchor: Key
    until: Until = ""
    secret: bool = False
    last_turn: bool = False  # the turn whose end it waits for has begun


@dataclass(frozen=True)
class Aim:
    """What a check's result goes to, if anything."""

    objective: Key | None = None
    clock: Key | None = None
    erase: bool = False
    target: Key | None = None


@dataclass(frozen=True)
class Die:
    kind: Literal["ring", "skill"]
    face: str


@dataclass(frozen=True)
class Roll:
    """Dice that the app has rolled, while the GM chooses which to keep."""

    roller: Key
    aim: Aim
    target_number: int
    keeps: int
    offered: tuple[Die, ...]
    kept: tuple[Die, ...] = ()


@dataclass(frozen=True)
class SentCheck:
    """A command that a player proposes, as the fields of its form."""

    command: str
    fields: dict[str, str]


@dataclass(frozen=True)
class Rumor:
    heard: tuple[Key, ...] = ()
    failures: int = 0  # in a row


@dataclass(frozen=True)
class Army:
    casualties: int = 0
    panic: int = 0
    state: ArmyState = "fighting"
    objective: Key | None = None
    achieved: tuple[Key, ...] = ()
    ambush_laid: bool = False  # in this round, for the next
    ambushing_in: int = 0  # the round in which its attrition is doubled
    hero: Key | None = None  # who completed its latest objective


@dataclass
class Play:
    """A command works on a copy, so a value that has been stored or shown never changes."""

    status: Status = "prep"
    round: int = 0
    initiative: Key | None = None
    last_side: Key | None = None
    acting: Key | None = None
    actions_left: int = 0
    spent: dict[Key, int] = field(default_factory=dict)
    extra_turns: dict[Key, int] = field(default_factory=dict)
    ranks: dict[Key, int] = field(default_factory=dict)

    presence: dict[Key, Presence] = field(default_factory=dict)
    sides: dict[Key, Key] = field(default_factory=dict)
    heirs: dict[Key, Key] = field(default_factory=dict)
    shown: dict[Key, Shown] = field(default_factory=dict)

    momentum: dict[Key, int] = field(default_factory=dict)
    verdicts: dict[Key, Verdict] = field(default_factory=dict)
    reopened: set[Key] = field(default_factory=set)
    filled: dict[Key, int] = field(default_factory=dict)
    paused: set[Key] = field(default_factory=set)
    told: set[Key] = field(default_factory=set)

    meters: dict[Key, int] = field(default_factory=dict)
    conditions: tuple[Condition, ...] = ()
    roll: Roll | None = None
    sent: dict[Key, SentCheck] = field(default_factory=dict)

    host: Key | None = None
    rumors: dict[Key, Rumor] = field(default_factory=dict)
    armies: dict[Key, Army] = field(default_factory=dict)
    cover: dict[Key, int] = field(default_factory=dict)
    fortified: dict[Key, int] = field(default_factory=dict)

    def copy(self) -> "Play":
        return Play(**{name: copy(value) for name, value in vars(self).items()})
