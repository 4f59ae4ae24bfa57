"""Play: all that commands change. What it does not mention is as the prep says."""

from collections.abc import Container
from copy import copy
from dataclasses import dataclass, field, replace
from typing import Any, Literal, Self, TypeVar, cast

from .prep import Key, Shown, Track

Status = Literal["prep", "live", "ended"]
Presence = Literal["waiting", "present", "out"]
Standing = Literal["open", "tied", "achieved", "failed"]
Until = Literal["", "turn-start", "turn-end", "round-end", "scene-end"]
Fate = Literal["accepted", "declined", "skipped"]


@dataclass(frozen=True)
class Verdict:
    status: Standing = "open"
    round: int = 0
    winner: Key | None = None
    level: tuple[Key, ...] = ()  # the tracks in a tie


@dataclass(frozen=True)
class Condition:
    key: Key
    name: str  # as it was typed. One with none is called by its role, in each reader's language.
    bearer: Key
    anchor: Key
    until: Until = ""
    secret: bool = False
    last_turn: bool = False  # the turn whose end it waits for has begun
    role: str = ""  # what a game's rules take it for


@dataclass(frozen=True)
class Aim:
    """What a check's result goes to, if anything."""

    objective: Key | None = None
    clock: Key | None = None
    erase: bool = False
    target: Key | None = None


CheckFields = dict[str, bool | int | str | list[str]]


def as_text(value: Any) -> str:
    """Spells a clean value as a form or a link sends it."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, list):
        return " ".join(map(str, value))
    return "" if value is None else str(value)


@dataclass(frozen=True)
class SentCheck:
    """A check waits for the GM, or for its dice, as its command and that form's clean values."""

    command: str
    fields: CheckFields

    def on_the_board(self) -> dict[str, Any]:
        """Returns it with its values, and with the `fields` that a form posts to make it."""
        posted = {name: as_text(value) for name, value in self.fields.items()}
        return {"command": self.command, "fields": posted, "values": self.fields}


@dataclass(frozen=True)
class Person:
    """Someone as another scene could know them."""

    name: str
    lasting: Key | None = None


@dataclass(frozen=True)
class Pursuers:
    """Whose a lasting track is, in terms that outlive a scene in which they are absent."""

    name: str  # the true one
    known_as: str  # to players
    title: str = ""  # the track's own, if it does not go by its side or members
    hidden: bool = False
    side: str = ""
    is_party: bool = False
    from_the_campaign: bool = False
    members: tuple[Person, ...] = ()
    everyone: bool = False


@dataclass(frozen=True)
class GameState:
    """Play that belongs to one game's dice or kind of scene. Each subclass has fields of its own.

    They are saved beside those of `Play`, so no two may share a name.
    """

    @property
    def awaits_the_gm(self) -> bool:
        return False

    def rolled_for(self, participant: Key) -> SentCheck | None:
        """Returns the check that the app has rolled their dice for, until its result lands."""
        return None

    def after_the_action(self, participant: Key) -> Self:
        return self

    def after_the_turn(self) -> Self:
        return self

    def without(self, participant: Key) -> Self:
        return self

    def among(self, known: Container[Key]) -> Self:
        """The same, less whatever would look up a thing that has been removed from the prep."""
        return self


State = TypeVar("State", bound=GameState)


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
    tie_order: tuple[Key, ...] = ()  # in place of the listed order, once the GM has changed a tie

    presence: dict[Key, Presence] = field(default_factory=dict)
    withdrawn: set[Key] = field(default_factory=set)
    gone: set[Key] = field(default_factory=set)  # dead, or otherwise out of every later scene
    sides: dict[Key, Key] = field(default_factory=dict)
    heirs: dict[Key, Key] = field(default_factory=dict)
    shown: dict[Key, Shown] = field(default_factory=dict)

    lifted_aliases: dict[Key, str] = field(default_factory=dict)  # as each was when revealed
    momentum: dict[Key, int] = field(default_factory=dict)
    verdicts: dict[Key, Verdict] = field(default_factory=dict)
    reopened: set[Key] = field(default_factory=set)
    filled: dict[Key, int] = field(default_factory=dict)
    paused: set[Key] = field(default_factory=set)
    told: set[Key] = field(default_factory=set)

    meters: dict[Key, int] = field(default_factory=dict)
    ceilings: dict[Key, int] = field(default_factory=dict)  # each meter's, when its value was set
    conditions: tuple[Condition, ...] = ()
    sent: dict[Key, SentCheck] = field(default_factory=dict)
    fates: dict[Key, Fate] = field(default_factory=dict)  # what became of the check that each sent

    taken: set[Key] = field(default_factory=set)  # the lasting pieces that it has ever taken
    tracks: tuple[Track, ...] = ()  # from a holder, over the scene's own
    aliases: dict[Key, str] = field(default_factory=dict)  # the same
    private: set[Key] = field(default_factory=set)  # the same
    pursuers: dict[Key, Pursuers] = field(default_factory=dict)
    origins: dict[Key, Key] = field(default_factory=dict)  # each track's key in its first scene
    seen_as: dict[Key, str] = field(default_factory=dict)  # whose each track was, to players

    kept: dict[Key, dict[str, Any]] = field(default_factory=dict)  # every sheet, once it has ended
    # Set when format 1 or 2 is read, so that what ended then can keep the results that it had.
    is_from_an_earlier_release: bool = field(default=False, compare=False)
    game_states: dict[type[GameState], GameState] = field(default_factory=dict)

    def state(self, sort: type[State]) -> State:
        return cast(State, self.game_states.get(sort) or sort())

    def change(self, sort: type[GameState], **changes: Any) -> None:
        self.put(replace(self.state(sort), **changes))

    def put(self, state: GameState) -> None:
        # One that is as at the start is left out, so that equal play compares equal.
        self.game_states.pop(type(state), None)
        if state != type(state)():
            self.game_states[type(state)] = state

    def rolled_for(self, participant: Key) -> SentCheck | None:
        checks = (state.rolled_for(participant) for state in self.game_states.values())
        return next(filter(None, checks), None)

    def has_rolled(self, participant: Key) -> bool:
        return self.rolled_for(participant) is not None

    def close_action(self, participant: Key) -> None:
        for state in list(self.game_states.values()):
            self.put(state.after_the_action(participant))

    def copy(self) -> "Play":
        return Play(**{name: copy(value) for name, value in vars(self).items()})
