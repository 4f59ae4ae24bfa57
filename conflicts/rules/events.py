"""What happened, and why something may not."""

from dataclasses import dataclass, field
from typing import Literal

from .prep import Key

Values = dict[str, int | str]
# Who hears of an event besides the GM: everyone, nobody, or the seats of these participants.
Hearers = Literal["all", "gm"] | tuple[Key, ...]


class Refusal(Exception):
    """A command breaks a rule. The message is a sentence for the GM, and may name secrets."""


@dataclass(frozen=True)
class Event:
    """Holds keys and never names, so that it is worded for each audience on display."""

    kind: str
    round: int
    keys: dict[str, Key] = field(default_factory=dict)
    values: Values = field(default_factory=dict)
    audience: Hearers = "all"


@dataclass(frozen=True)
class Sentence:
    """How an event reads. `{by:section/sections}` counts.

    Players get it only if they can see every key in the event, the numbers of the one that
    `counts` names, and something of the one that `concerns` names.
    """

    text: str
    counts: str = ""
    concerns: str = ""
    gm_only: bool = False
