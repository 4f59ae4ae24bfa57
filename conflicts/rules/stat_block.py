"""Defines how a game declares what a stat block holds, and which meters its rules know."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Literal

from . import limits
from .keywords import Catalogue
from .prep import Participant, StatBlock, StatBlocks
from .words import Phrase, Text

Formula = Callable[[StatBlock], int | None]


@dataclass(frozen=True)
class StatField:
    """A stat block holds one value under this name. Another game may use the name too."""

    game: str  # its slug
    name: str
    label: Phrase
    help: Phrase

    @property
    def key(self) -> str:
        """Returns the name that no other game shares, such as `fabula_dex`."""
        return f"{self.game}_{self.name}"

    def given_in(self, blocks: StatBlocks) -> Any:
        return blocks.get(self.game, {}).get(self.name)

    def of(self, participant: Participant) -> Any:
        return self.given_in(participant.stat_blocks)


@dataclass(frozen=True)
class Stat(StatField):
    """A stat is a number."""

    lowest: int = 0
    highest: int = limits.NUMBER
    _: KW_ONLY
    sizes: tuple[int, ...] = ()  # if it is a die
    short: str = ""
    derive: Formula | None = None  # what the rest of the stat block makes it, unless it is given
    in_any_game: bool = False  # a scene of another game may use it, as an intrigue does

    @property
    def word(self) -> str:
        """Returns what files and the entry line call it."""
        return self.short or self.name

    def derived_from(self, blocks: StatBlocks) -> int | None:
        return self.derive(blocks.get(self.game, {})) if self.derive else None

    def value_in(self, blocks: StatBlocks) -> int | None:
        number: int | None = self.given_in(blocks)
        return self.derived_from(blocks) if number is None else number

    def of(self, participant: Participant) -> int | None:
        return self.value_in(participant.stat_blocks)


def _as_it_is(text: Any, language: Catalogue) -> str:
    return str(text)


@dataclass(frozen=True)
class Detail(StatField):
    """A detail is anything but a number. It is stored as JSON, and typed as text."""

    read: Callable[[str, Catalogue], Any] = _as_it_is  # raises a `Refusal`
    write: Callable[[Any, Catalogue], str] = _as_it_is
    _: KW_ONLY
    is_long: bool = False  # it takes several lines
    is_flag: bool = False  # it is ticked, and not typed: True, or absent
    choices: Mapping[str, Phrase] = field(default_factory=dict, hash=False)  # if it is picked
    has_prose: bool = False  # it is, or its items have, words that the samples translate


def with_values(blocks: StatBlocks, values: Iterable[tuple[StatField, Any]]) -> StatBlocks:
    """Returns the stat blocks with these values. None clears one, and an empty block goes."""
    changed = {game: dict(block) for game, block in blocks.items()}
    for stat, value in values:
        block = changed.setdefault(stat.game, {})
        block[stat.name] = value
        if value is None:
            del block[stat.name]
    return {game: block for game, block in changed.items() if block}


def by_key(blocks: StatBlocks) -> dict[str, Any]:
    """Returns every value in the stat blocks under its field's key."""
    return {
        f"{game}_{name}": value for game, block in blocks.items() for name, value in block.items()
    }


@dataclass(frozen=True)
class MeterRole:
    """A role says what a meter is for. A meter gets it by its usual name, and keeps it if renamed.

    Games that declare the same slug mean the same meter, and each may count it in its own way.
    """

    game: str  # its slug
    slug: str
    name: Phrase
    counts: Literal["down", "up"] = "down"
    warns: bool = True
    derive: Formula | None = None  # the maximum; whoever has the stats for it gets the meter
    fit: Formula | None = None  # the same, for a meter that nobody is given unasked
    start: int | None = None  # what a character who is made in the browser begins with
    in_full: Text = ""  # what else the entry line calls it
    singular: Phrase | None = None  # as in "+1 Fabula Point"

    def maximum_for(self, blocks: StatBlocks) -> int | None:
        """Returns the maximum that its game's stat block gives the meter, if it gives one."""
        formula = self.derive or self.fit
        return formula(blocks.get(self.game, {})) if formula else None


@dataclass(frozen=True)
class Preset:
    """A preset lists the meters that a sort of character usually has, with typical maximums."""

    slug: str
    label: Phrase
    meters: tuple[tuple[MeterRole, int | None], ...]
