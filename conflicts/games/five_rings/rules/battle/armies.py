"""Tracks each army's casualties and panic, and where its leaders stand."""

from collections.abc import Container
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from conflicts.rules.conflict import Conflict
from conflicts.rules.events import Refusal
from conflicts.rules.prep import Key
from conflicts.rules.state import GameState
from conflicts.rules.words import Phrase

ArmyState = Literal["fighting", "routed", "broken", "driven-back"]

# By the cover that they give: as a choice, and as where a leader is.
POSITIONS = {
    0: Phrase("In the open"),
    1: Phrase("Woods"),
    2: Phrase("Outpost"),
    3: Phrase("Fortress"),
    4: Phrase("Castle"),
}
WHEREABOUTS = {
    0: Phrase("in the open"),
    1: Phrase("in woods"),
    2: Phrase("in an outpost"),
    3: Phrase("in a fortress"),
    4: Phrase("in a castle"),
}


@dataclass(frozen=True)
class Army:
    casualties: int = 0
    panic: int = 0
    state: ArmyState = "fighting"
    objective: Key | None = None
    achieved: tuple[Key, ...] = ()
    ambush_laid: bool = False  # in this round, for the next
    ambushing_in: int = 0  # the round in which its attrition is doubled
    hero: Key | None = None  # who completed its latest objective


@dataclass
class BattleState(GameState):
    armies: dict[Key, Army] = field(default_factory=dict)
    cover: dict[Key, int] = field(default_factory=dict)
    dug_in: set[Key] = field(default_factory=set)  # Their cover ends when they assault.
    fortified: dict[Key, int] = field(default_factory=dict)  # added to the number to assault them

    def keep_only(self, known: Container[Key]) -> None:
        for side, each in self.armies.items():
            achieved = tuple(key for key in each.achieved if key in known)
            hero = each.hero if each.hero in known else None
            self.armies[side] = replace(each, achieved=achieved, hero=hero)


def adjust_army(conflict: Conflict, side: Key, casualties: int = 0, panic: int = 0) -> None:
    require_battle(conflict)
    before = army(conflict, side)
    add(conflict, side, "casualties", casualties)
    add(conflict, side, "panic", panic)
    if army(conflict, side) == before:
        raise Refusal("That would change nothing. Casualties and panic stop at 0.")


def add(conflict: Conflict, side: Key, harm: Literal["casualties", "panic"], by: int) -> None:
    before: int = getattr(army(conflict, side), harm)
    total = max(0, before + by)
    if total != before:
        change(conflict, side, **{harm: total})
        conflict.record(harm, {"by": total - before, "total": total}, side=side)


def set_cover(conflict: Conflict, participant: Key, cover: int) -> None:
    require_battle(conflict)
    if cover == cover_of(conflict, participant):
        raise Refusal(
            "{name} is already {where}.", name=conflict.name(participant), where=WHEREABOUTS[cover]
        )
    move(conflict, participant, cover)


def move(conflict: Conflict, leader: Key, cover: int) -> None:
    battle(conflict).cover[leader] = cover
    battle(conflict).dug_in.discard(leader)
    conflict.record("position", {"cover": cover}, who=leader)


def require_battle(conflict: Conflict) -> None:
    if BattleState not in conflict.kind.states:
        raise Refusal("Only a battle has armies.")


def battle(conflict: Conflict) -> BattleState:
    return conflict.play.state(BattleState)


def army(conflict: Conflict, side: Key) -> Army:
    return battle(conflict).armies.get(side, Army())


def change(conflict: Conflict, side: Key, **changes: Any) -> None:
    battle(conflict).armies[side] = replace(army(conflict, side), **changes)


def enemy_of(conflict: Conflict, side: Key) -> Key:
    return next((other for other in conflict.prep.sides if other != side), side)


def commander_of(conflict: Conflict, side: Key) -> Key | None:
    commander = conflict.prep.sides[side].commander
    return conflict.heir(commander) if commander else None


def cover_of(conflict: Conflict, leader: Key) -> int:
    return battle(conflict).cover.get(leader, conflict.prep.participants[leader].cover)


def judge(conflict: Conflict, side: Key, driven_back: bool) -> None:
    prepared, now = conflict.prep.sides[side], army(conflict, side)
    state: ArmyState = "driven-back" if driven_back else "fighting"
    if prepared.strength and now.casualties > prepared.strength:
        state = "routed"
    elif prepared.discipline and now.panic > prepared.discipline:
        state = "broken"
    if state != now.state:
        change(conflict, side, state=state)
        conflict.record("army-state", {"state": state}, army=side)
