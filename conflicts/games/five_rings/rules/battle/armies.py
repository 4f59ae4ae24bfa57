"""Casualties, panic and where the leaders stand."""

from collections.abc import Container
from dataclasses import dataclass, field, replace
from typing import Any, Literal, Self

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


@dataclass(frozen=True)
class Battlefield(GameState):
    armies: dict[Key, Army] = field(default_factory=dict)
    cover: dict[Key, int] = field(default_factory=dict)
    dug_in: tuple[Key, ...] = ()  # whose cover came from reinforcing, and ends as they assault
    fortified: dict[Key, int] = field(default_factory=dict)  # added to the number to assault them

    def among(self, known: Container[Key]) -> Self:
        armies = {
            side: replace(
                each,
                achieved=tuple(key for key in each.achieved if key in known),
                hero=each.hero if each.hero in known else None,
            )
            for side, each in self.armies.items()
        }
        return replace(self, armies=armies)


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
        raise Refusal(
            "{name} is already {where}.", name=conflict.name(participant), where=WHEREABOUTS[cover]
        )
    move(conflict, participant, cover)


def move(conflict: Conflict, leader: Key, cover: int, dug_in: bool = False) -> None:
    place(conflict, leader, cover, dug_in)
    conflict.record("position", {"cover": cover}, who=leader)


def require_battle(conflict: Conflict) -> None:
    if conflict.kind.state is not Battlefield:
        raise Refusal("Only a battle has armies.")


def battlefield(conflict: Conflict) -> Battlefield:
    return conflict.play.state(Battlefield)


def place(conflict: Conflict, leader: Key, cover: int, dug_in: bool = False) -> None:
    before = battlefield(conflict)
    others = tuple(key for key in before.dug_in if key != leader)
    conflict.play.change(
        Battlefield,
        cover=before.cover | {leader: cover},
        dug_in=(*others, leader) if dug_in else others,
    )


def is_dug_in(conflict: Conflict, leader: Key) -> bool:
    return leader in battlefield(conflict).dug_in


def fortification(conflict: Conflict, leader: Key) -> int:
    return battlefield(conflict).fortified.get(leader, 0)


def fortify(conflict: Conflict, leader: Key, strength: int) -> None:
    fortified = battlefield(conflict).fortified | {leader: strength}
    conflict.play.change(Battlefield, fortified={key: by for key, by in fortified.items() if by})


def army(conflict: Conflict, side: Key) -> Army:
    return battlefield(conflict).armies.get(side, Army())


def change(conflict: Conflict, side: Key, **changes: Any) -> None:
    changed = {side: replace(army(conflict, side), **changes)}
    conflict.play.change(Battlefield, armies=battlefield(conflict).armies | changed)


def enemy_of(conflict: Conflict, side: Key) -> Key:
    return next((other for other in conflict.prep.sides if other != side), side)


def commander_of(conflict: Conflict, side: Key) -> Key | None:
    commander = conflict.prep.sides[side].commander
    return conflict.heir(commander) if commander else None


def cover_of(conflict: Conflict, leader: Key) -> int:
    return battlefield(conflict).cover.get(leader, conflict.prep.participants[leader].cover)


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
        conflict.record("army-state", {"state": state}, army=side)
