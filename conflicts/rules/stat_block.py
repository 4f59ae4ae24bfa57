"""What a game can say of a participant: its numbers, and the meters that its rules know."""

from dataclasses import dataclass
from typing import Literal

from .prep import Participant
from .words import Phrase


@dataclass(frozen=True)
class Stat:
    """A number that a participant may have. `name` is its column, and its field in files."""

    name: str
    label: Phrase
    help: Phrase
    lowest: int = 0

    def of(self, participant: Participant) -> int | None:
        return participant.stats.get(self.name)


@dataclass(frozen=True)
class MeterRole:
    """What a meter is for. Its usual name gives a meter the role, and a rename keeps it."""

    slug: str
    name: Phrase
    counts: Literal["down", "up"] = "down"
    warns: bool = True


@dataclass(frozen=True)
class Preset:
    """The meters that a sort of character usually has, each with a typical maximum."""

    slug: str
    label: Phrase
    meters: tuple[tuple[MeterRole, int | None], ...]
