"""Defines the sums of this game: two dice with a modifier, and the named parts of a number."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass
from typing import NamedTuple

from conflicts.rules.events import Values
from conflicts.rules.words import Text


class Part(NamedTuple):
    """A part is what one passive, condition or bond adds to a number."""

    name: Text
    amount: int


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def total_of(parts: Iterable[Part]) -> int:
    return sum(part.amount for part in parts)


@dataclass(frozen=True)
class Throw:
    first: int
    second: int
    modifier: int = 0

    @property
    def total(self) -> int:
        return self.first + self.second + self.modifier

    @property
    def is_critical(self) -> bool:
        return self.first == self.second >= 6

    @property
    def is_fumble(self) -> bool:
        return self.first == self.second == 1

    @property
    def critical_or_fumble(self) -> str:
        return "critical" if self.is_critical else "fumble" if self.is_fumble else ""

    def beats(self, difficulty: int) -> bool:
        return self.is_critical or (not self.is_fumble and self.total >= difficulty)

    def beats_another(self, other: "Throw") -> bool | None:
        """Says whether it wins an opposed check. A draw gives None."""
        ours, theirs = (
            (each.is_critical - each.is_fumble, 0 if each.is_fumble else each.total)
            for each in (self, other)
        )
        return None if ours == theirs else ours > theirs

    def arithmetic(self, difficulty: int) -> Values:
        result = self.critical_or_fumble or ("success" if self.beats(difficulty) else "failure")
        return asdict(self) | {"total": self.total, "difficulty": difficulty, "result": result}
