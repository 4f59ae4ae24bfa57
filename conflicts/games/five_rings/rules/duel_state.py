"""Holds who is duelling, and how far the duel has gone."""

from collections.abc import Container
from dataclasses import dataclass, field, replace
from typing import Any, Self

from conflicts.rules.conflict import Conflict
from conflicts.rules.events import OpenRefusal
from conflicts.rules.prep import Key
from conflicts.rules.state import GameState

from .states import Result, TurnActions


@dataclass(frozen=True)
class SavedTurns:
    """Records how far a scene's turns have come. A duel begins from the blank one."""

    acting: Key | None = None
    actions_left: int = 0
    turn: TurnActions = field(default_factory=TurnActions)
    last_side: Key | None = None
    spent: dict[Key, int] = field(default_factory=dict)
    extra_turns: dict[Key, int] = field(default_factory=dict)
    ranks: dict[Key, int] = field(default_factory=dict)
    tie_order: tuple[Key, ...] = ()
    initiative_checked: set[Key] = field(default_factory=set)


@dataclass(frozen=True)
class Challenge:
    """A challenge is a duel that has broken out in the middle of a scene."""

    pair: tuple[Key, ...]
    terms: str
    set_aside: SavedTurns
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


@dataclass
class SceneDuels(GameState):
    """Holds what a scene keeps from one duel to the next."""

    challenge: Challenge | None = None
    have_duelled: set[Key] = field(default_factory=set)
    opening_duel_has_ended: bool = False  # that of a scene whose kind is duel
    showings_undone: int = 0  # outlasts the undone steps, which the next step deletes


@dataclass(frozen=True)
class Prediction:
    stance: str
    by_the_gm: bool
    last_turn: bool = False  # the turn whose end it lasts until has begun


@dataclass(frozen=True)
class ScoreCard:
    """Records what a duellist has done that counts toward their score."""

    fatigue: int = 0
    worst: int | None = None  # the severity of a critical strike
    hit_first: bool = False
    has_unmasked: bool = False
    has_met_the_terms: bool = False


@dataclass
class DuelState(GameState):
    staredown: int = 0  # the last round whose strife has been taken
    bids: dict[Key, int] = field(default_factory=dict)
    bids_are_shown: bool = False

    # These belong to the turn in hand.
    has_chosen: bool = False
    barred: str = ""  # the stance that was predicted
    predictions: dict[Key, Prediction] = field(default_factory=dict)  # by predictor

    shaken: set[Key] = field(default_factory=set)  # who was Compromised when last looked at
    blows_earned: set[Key] = field(default_factory=set)
    blows_owed: set[Key] = field(default_factory=set)
    finisher: Key | None = None  # whose blow has hit, and is being resisted
    interrupted: tuple[Result, ...] = ()  # the checks that wait for a blow, the latest last

    deeds: dict[Key, ScoreCard] = field(default_factory=dict)
    is_over: bool = False
    victor: Key | None = None

    def score_card(self, who: Key) -> ScoreCard:
        return self.deeds.get(who, ScoreCard())

    def credit(self, who: Key, **deeds: Any) -> None:
        if not self.is_over:
            self.deeds[who] = replace(self.score_card(who), **deeds)

    def drop_what_is_owed(self, *gone: Key) -> None:
        """Drops every blow, prediction and waiting check, and the sealed bids of these people."""
        if not self.bids_are_shown:
            self.bids = {who: bid for who, bid in self.bids.items() if who not in gone}
        self.blows_owed, self.finisher, self.predictions, self.interrupted = set(), None, {}, ()

    def turn_ended(self) -> None:
        self.has_chosen, self.barred = False, ""
        self.predictions = {
            who: each for who, each in self.predictions.items() if not each.last_turn
        }

    def keep_only(self, known: Container[Key]) -> None:
        self.victor = self.victor if self.victor in known else None
        self.interrupted = tuple(
            each
            for each in self.interrupted
            if each.aim.is_among(known, each.who, *each.targets, each.spending.other)
        )


def duel_state(conflict: Conflict) -> DuelState:
    return conflict.play.state(DuelState)


def challenge(conflict: Conflict) -> Challenge | None:
    return conflict.play.state(SceneDuels).challenge


def opens_the_scene(conflict: Conflict) -> bool:
    """Says whether the scene is still the duel that it was prepared as."""
    is_duel = conflict.prep.kind == "duel"
    return is_duel and not conflict.play.state(SceneDuels).opening_duel_has_ended


def is_on(conflict: Conflict) -> bool:
    return opens_the_scene(conflict) or challenge(conflict) is not None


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
    everyone = conflict.prep.participants.values()
    starting = (each.key for each in everyone if each.turns and not each.waiting)
    return list(dict.fromkeys(map(conflict.heir, starting)))


def facing(conflict: Conflict) -> list[Key]:
    """Returns both duellists, or nobody while one is off stage."""
    pair = duellists(conflict)
    return pair if len(pair) == 2 and all(map(conflict.is_present, pair)) else []


def owed_a_blow(conflict: Conflict) -> list[Key]:
    """Returns those who may strike a finishing blow, if an edit has left them in the duel."""
    return [key for key in facing(conflict) if key in duel_state(conflict).blows_owed]


def foe_of(conflict: Conflict, who: Key) -> Key | None:
    pair = duellists(conflict)
    return next((key for key in pair if key != who), None) if who in pair else None


def require_foe(conflict: Conflict, who: Key) -> Key:
    """Returns their foe, or refuses unless they are fighting a duel."""
    if not is_on(conflict):
        raise OpenRefusal("That needs a duel.")
    if duel_state(conflict).is_over:
        raise OpenRefusal("The duel is over.")
    if (foe := foe_of(conflict, who)) is None:
        raise OpenRefusal("{name} is not one of the duellists.", name=conflict.name(who))
    for key in (who, foe):
        conflict.require_present(key)
    return foe
