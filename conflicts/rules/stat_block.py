"""What a game can say of a participant: its numbers, and the meters that its rules know."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from . import limits
from .keywords import Catalogue
from .prep import Participant
from .words import Phrase, Text


@dataclass(frozen=True)
class Stat:
    """A number that a participant may have. `name` is its column."""

    name: str
    label: Phrase
    help: Phrase
    lowest: int = 0
    highest: int = limits.NUMBER
    sizes: tuple[int, ...] = ()  # if it is a die
    short: str = ""
    # What the rest of a stat block makes it, where it is not given.
    derive: Callable[[Mapping[str, Any]], int | None] | None = None

    @property
    def word(self) -> str:
        """What files and the entry line call it."""
        return self.short or self.name

    def of(self, participant: Participant) -> int | None:
        number: int | None = participant.stats.get(self.name)
        return self.derive(participant.stats) if number is None and self.derive else number


def _as_it_is(text: Any, language: Catalogue) -> str:
    return str(text)


@dataclass(frozen=True)
class Detail:
    """The same for what is no number. It is stored as JSON, and typed as text."""

    name: str
    label: Phrase
    help: Phrase
    read: Callable[[str, Catalogue], Any] = _as_it_is  # raises a `Refusal`
    write: Callable[[Any, Catalogue], str] = _as_it_is
    is_long: bool = False  # it takes several lines
    is_flag: bool = False  # it is ticked, and not typed: True, or absent
    choices: Mapping[str, Phrase] = field(default_factory=dict, hash=False)  # if it is picked

    def of(self, participant: Participant) -> Any:
        return participant.stats.get(self.name)


@dataclass(frozen=True)
class MeterRole:
    """What a meter is for. Its usual name gives a meter the role, and a rename keeps it."""

    slug: str
    name: Phrase
    counts: Literal["down", "up"] = "down"
    warns: bool = True
    # The maximum that a stat block gives it. Whoever has that much of one has the meter.
    derive: Callable[[Mapping[str, Any]], int | None] | None = None
    # The same for a meter that not everyone keeps, so that nobody is given it unasked.
    fit: Callable[[Mapping[str, Any]], int | None] | None = None
    start: int | None = None  # what a character who is made in the browser begins with
    in_full: Text = ""  # what else the entry line calls it
    singular: Phrase | None = None  # as in "+1 Fabula Point"

    def maximum_for(self, stats: Mapping[str, Any]) -> int | None:
        """Returns the maximum that this stat block gives the meter, if it gives one."""
        formula = self.derive or self.fit
        return formula(stats) if formula else None


@dataclass(frozen=True)
class Preset:
    """The meters that a sort of character usually has, each with a typical maximum."""

    slug: str
    label: Phrase
    meters: tuple[tuple[MeterRole, int | None], ...]
