"""Who is duelling, and how far it has gone."""

from collections.abc import Container
from dataclasses import dataclass, field, replace
from typing import Any, Self

from conflicts.games.five_rings.rules.states import Result, Turn
from conflicts.rules.conflict import Conflict
from conflicts.rules.events import OpenRefusal
from conflicts.rules.prep import Key
from conflicts.rules.state import GameState


@dataclass(frozen=True)
class Turns:
    """How far a scene's turns have come. A duel begins from the blank one."""

    acting: Key | None = None
    actions_left: int = 0
    turn: Turn = field(default_factory=Turn)
    last_side: Key | None = None
    spent: dict[Key, int] = field(default_factory=dict)
    extra_turns: dict[Key, int] = field(default_factory=dict)
    ranks: dict[Key, int] = field(default_factory=dict)
    tie_order: tuple[Key, ...] = ()
    initiative_checked: tuple[Key, ...] = ()


@dataclass(frozen=True)
class Challenge:
    """A duel that has broken out in the middle of a scene."""

    pair: tuple[Key, ...]
    terms: str
    set_aside: Turns
    round: int = 1

    def handed_over(self, old: Key, new: Key) -> Self:
        """Returns the same with someone replaced, in the duel and in the scene's turns."""
        aside = self.set_aside
        aside = replace(
            aside,
            acting=new if aside.acting == old else aside.acting,
            spent=aside.spent | {new: aside.spent.get(old, 0)},
            extra_turns=aside.extra_turns | {new: aside.extra_turns.get(old, 0)},
        )
        pair = tuple(new if key == old else key for key in self.pair)
        return replace(self, pair=pair, set_aside=aside)


@dataclass(frozen=True)
class Challenges(GameState):
    challenge: Challenge | None = None
    have_duelled: tuple[Key, ...] = ()
    opening_duel_has_ended: bool = False  # that of a scene whose kind is duel
    showings_undone: int = 0  # outlasts the undone steps, which the next step deletes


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
class DuelState(GameState):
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
    interrupted: tuple[Result, ...] = ()  # the checks that wait for a blow, the latest last

    deeds: dict[Key, Deeds] = field(default_factory=dict)
    is_over: bool = False
    victor: Key | None = None

    def after_the_turn(self) -> Self:
        lasting = {who: each for who, each in self.predictions.items() if not each.last_turn}
        return replace(self, has_chosen=False, barred="", predictions=lasting)

    def among(self, known: Container[Key]) -> Self:
        def is_whole(result: Result) -> bool:
            aim = result.aim
            keys = (result.who, result.target, aim.objective, aim.clock, aim.target)
            return all(key in known for key in keys if key)

        victor = self.victor if self.victor in known else None
        return replace(self, victor=victor, interrupted=tuple(filter(is_whole, self.interrupted)))


def duel_state(conflict: Conflict) -> DuelState:
    return conflict.play.state(DuelState)


def change(conflict: Conflict, **changes: Any) -> None:
    conflict.play.change(DuelState, **changes)


def challenge(conflict: Conflict) -> Challenge | None:
    return conflict.play.state(Challenges).challenge


def opens_the_scene(conflict: Conflict) -> bool:
    """Says whether the scene is still the duel that it was prepared as."""
    is_duel = conflict.prep.kind == "duel"
    return is_duel and not conflict.play.state(Challenges).opening_duel_has_ended


def is_on(conflict: Conflict) -> bool:
    # It is asked for every card, so a scene that has never had a challenge makes no state.
    has_had_one = Challenges in conflict.play.game_states
    return opens_the_scene(conflict) or (has_had_one and challenge(conflict) is not None)


def round_number(conflict: Conflict) -> int:
    return begun.round if (begun := challenge(conflict)) else conflict.play.round


def terms(conflict: Conflict) -> str:
    return (begun.terms if (begun := challenge(conflict)) else conflict.prep.terms) or "defeat"


def duellists(conflict: Conflict) -> list[Key]:
    if begun := challenge(conflict):
        return [key for key in begun.pair if key in conflict.prep.participants]
    return prepared_duellists(conflict) if opens_the_scene(conflict) else []


def prepared_duellists(conflict: Conflict) -> list[Key]:
    """Returns those who start on stage with a turn, or whoever has replaced them."""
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
    return [key for key in facing(conflict) if key in duel_state(conflict).blows_owed]


def foe_of(conflict: Conflict, who: Key) -> Key | None:
    pair = duellists(conflict)
    return next((key for key in pair if key != who), None) if who in pair else None


def require_foe(conflict: Conflict, who: Key) -> Key:
    """For a command that only a duellist can give, while the duel is being fought."""
    if not is_on(conflict):
        raise OpenRefusal("That needs a duel.")
    if duel_state(conflict).is_over:
        raise OpenRefusal("The duel is over.")
    if (foe := foe_of(conflict, who)) is None:
        raise OpenRefusal("{name} is not one of the duellists.", name=conflict.name(who))
    for key in (who, foe):
        conflict.require_present(key)
    return foe
