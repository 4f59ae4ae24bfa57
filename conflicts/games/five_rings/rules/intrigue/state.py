"""Tracks who outranks whom, and who has heard which rumor."""

from collections.abc import Container
from dataclasses import dataclass, field

from conflicts.games.five_rings.rules.stat_block import STATUS
from conflicts.rules.conflict import Conflict
from conflicts.rules.prep import Key, Track
from conflicts.rules.state import GameState

FAILURES_THAT_END_A_RUMOR = 2


@dataclass(frozen=True)
class Rumor:
    heard: tuple[Key, ...] = ()
    failures: int = 0  # in a row


@dataclass
class IntrigueState(GameState):
    host: Key | None = None
    rumors: dict[Key, Rumor] = field(default_factory=dict)  # by track

    def keep_only(self, known: Container[Key]) -> None:
        self.host = self.host if self.host in known else None


def status(conflict: Conflict, participant: Key) -> int:
    return STATUS.of(conflict.prep.participants[participant]) or 0


def host(conflict: Conflict) -> Key | None:
    """Returns the highest in status of those who start on stage."""
    starting = (key for key, person in conflict.prep.participants.items() if not person.waiting)
    return conflict.play.state(IntrigueState).host or max(
        starting, key=lambda key: status(conflict, key), default=None
    )


def rumor(conflict: Conflict, track: Track) -> Rumor:
    return conflict.play.state(IntrigueState).rumors.get(track.key, Rumor())


def is_out(conflict: Conflict, track: Track) -> bool:
    is_rumor = conflict.prep.objectives[track.objective].kind == "rumor"
    return is_rumor and rumor(conflict, track).failures >= FAILURES_THAT_END_A_RUMOR
