"""Who is duelling, and how far it has gone."""

from collections.abc import Container
from dataclasses import dataclass, field, replace
from typing import Any, Self

from conflicts.rules.conflict import Conflict
from conflicts.rules.events import OpenRefusal
from conflicts.rules.prep import Key
from conflicts.rules.state import GameState


@dataclass(frozen=True)
class Prediction:
    stance: str
    by_the_gm: bool
    last_turn: bool = False  # the turn whose end it lasts until has begun


@dataclass(frozen=True)
class Deeds:
    fatigue: int = 0
    worst: int | None = None  # the severity of a critical strike
    hit_first: bool = False
    has_unmasked: bool = False
    has_met_the_terms: bool = False


@dataclass(frozen=True)
class Ground(GameState):
    staredown: int = 0  # the last round whose strife has been taken
    bids: dict[Key, int] = field(default_factory=dict)
    bids_are_shown: bool = False

    # Of the turn in hand.
    has_chosen: bool = False
    barred: str = ""  # the stance that was predicted
    predictions: dict[Key, Prediction] = field(default_factory=dict)  # by predictor

    shaken: tuple[Key, ...] = ()  # who was Compromised when last looked at
    blows_earned: tuple[Key, ...] = ()
    blows_owed: tuple[Key, ...] = ()
    finisher: Key | None = None  # whose blow has hit, and is being resisted

    deeds: dict[Key, Deeds] = field(default_factory=dict)
    is_over: bool = False
    victor: Key | None = None

    def after_the_turn(self) -> Self:
        lasting = {who: each for who, each in self.predictions.items() if not each.last_turn}
        return replace(self, has_chosen=False, barred="", predictions=lasting)

    def among(self, known: Container[Key]) -> Self:
        return self if self.victor in known else replace(self, victor=None)


def ground(conflict: Conflict) -> Ground:
    return conflict.play.state(Ground)


def change(conflict: Conflict, **changes: Any) -> None:
    conflict.play.change(Ground, **changes)


def duellists(conflict: Conflict) -> list[Key]:
    """Those who start on stage with a turn, or whoever has replaced them."""
    everyone = conflict.prep.participants.items()
    return list(
        dict.fromkeys(
            conflict.heir(key) for key, each in everyone if each.turns and not each.waiting
        )
    )


def facing(conflict: Conflict) -> list[Key]:
    """Both duellists, or nobody while one is off stage."""
    pair = duellists(conflict)
    return pair if len(pair) == 2 and all(map(conflict.is_present, pair)) else []


def owed_a_blow(conflict: Conflict) -> list[Key]:
    """An edit may have changed who is duelling since it was earned."""
    return [key for key in facing(conflict) if key in ground(conflict).blows_owed]


def foe_of(conflict: Conflict, who: Key) -> Key | None:
    pair = duellists(conflict)
    return next((key for key in pair if key != who), None) if who in pair else None


def require_foe(conflict: Conflict, who: Key) -> Key:
    """For a command that only a duellist can give, while the duel is being fought."""
    if conflict.prep.kind != "duel":
        raise OpenRefusal("That needs a duel.")
    if ground(conflict).is_over:
        raise OpenRefusal("The duel is over.")
    if (foe := foe_of(conflict, who)) is None:
        raise OpenRefusal("{name} is not one of the duellists.", name=conflict.name(who))
    for key in (who, foe):
        conflict.require_present(key)
    return foe
