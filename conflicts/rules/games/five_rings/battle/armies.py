"""Casualties, panic and where the leaders stand."""

from dataclasses import replace
from typing import Any

from conflicts.rules.conflict import Conflict
from conflicts.rules.events import Refusal
from conflicts.rules.prep import Key
from conflicts.rules.state import Army, ArmyState

POSITIONS = {0: "the open", 1: "woods", 2: "an outpost", 3: "a fortress", 4: "a castle"}


def adjust_army(conflict: Conflict, side: Key, casualties: int = 0, panic: int = 0) -> None:
    require_battle(conflict)
    before = army(conflict, side)
    add_casualties(conflict, side, casualties)
    add_panic(conflict, side, panic)
    if army(conflict, side) == before:
        raise Refusal("That would change nothing. Casualties and panic stop at 0.")


def set_cover(conflict: Conflict, participant: Key, cover: int) -> None:
    require_battle(conflict)
    if cover == cover_of(conflict, participant):
        raise Refusal(f"{conflict.name(participant)} is already in {POSITIONS[cover]}.")
    conflict.play.cover[participant] = cover
    conflict.record("position", {"position": POSITIONS[cover]}, who=participant)


def require_battle(conflict: Conflict) -> None:
    if conflict.prep.kind != "battle":
        raise Refusal("Only a battle has armies.")


def army(conflict: Conflict, side: Key) -> Army:
    return conflict.play.armies.get(side, Army())


def change(conflict: Conflict, side: Key, **changes: Any) -> None:
    conflict.play.armies[side] = replace(army(conflict, side), **changes)


def enemy_of(conflict: Conflict, side: Key) -> Key:
    return next((other for other in conflict.prep.sides if other != side), side)


def commander_of(conflict: Conflict, side: Key) -> Key | None:
    commander = conflict.prep.sides[side].commander
    return conflict.heir(commander) if commander else None


def cover_of(conflict: Conflict, leader: Key) -> int:
    return conflict.play.cover.get(leader, conflict.prep.participants[leader].cover)


def add_casualties(conflict: Conflict, side: Key, by: int) -> None:
    _add(conflict, side, "casualties", by)


def add_panic(conflict: Conflict, side: Key, by: int) -> None:
    _add(conflict, side, "panic", by)


def _add(conflict: Conflict, side: Key, harm: str, by: int) -> None:
    before: int = getattr(army(conflict, side), harm)
    total = max(0, before + by)
    if total != before:
        change(conflict, side, **{harm: total})
        conflict.record(harm, {"by": total - before, "total": total}, side=side)


def judge(conflict: Conflict, side: Key, driven_back: bool) -> None:
    prepared, now = conflict.prep.sides[side], army(conflict, side)
    state: ArmyState = "driven-back" if driven_back else "fighting"
    if prepared.strength and now.casualties > prepared.strength:
        state = "routed"
    elif prepared.discipline and now.panic > prepared.discipline:
        state = "broken"
    if state != now.state:
        change(conflict, side, state=state)
        conflict.record("army-state", {"state": state.replace("-", " ")}, army=side)
