"""Casualties, panic and where the leaders stand."""

from dataclasses import replace
from typing import Any

from ..events import Refusal
from ..game import Game
from ..prep import Key
from ..state import Army, ArmyState

POSITIONS = {0: "the open", 1: "woods", 2: "an outpost", 3: "a fortress", 4: "a castle"}


def adjust_army(game: Game, side: Key, casualties: int = 0, panic: int = 0) -> None:
    require_battle(game)
    before = army(game, side)
    add_casualties(game, side, casualties)
    add_panic(game, side, panic)
    if army(game, side) == before:
        raise Refusal("That would change nothing. Casualties and panic stop at 0.")


def set_cover(game: Game, participant: Key, cover: int) -> None:
    require_battle(game)
    if cover == cover_of(game, participant):
        raise Refusal(f"{game.name(participant)} is already in {POSITIONS[cover]}.")
    game.play.cover[participant] = cover
    game.record("position", {"position": POSITIONS[cover]}, who=participant)


def require_battle(game: Game) -> None:
    if game.prep.kind != "battle":
        raise Refusal("Only a battle has armies.")


def army(game: Game, side: Key) -> Army:
    return game.play.armies.get(side, Army())


def change(game: Game, side: Key, **changes: Any) -> None:
    game.play.armies[side] = replace(army(game, side), **changes)


def enemy_of(game: Game, side: Key) -> Key:
    return next((other for other in game.prep.sides if other != side), side)


def commander_of(game: Game, side: Key) -> Key | None:
    commander = game.prep.sides[side].commander
    return game.heir(commander) if commander else None


def cover_of(game: Game, leader: Key) -> int:
    return game.play.cover.get(leader, game.prep.participants[leader].cover)


def add_casualties(game: Game, side: Key, by: int) -> None:
    _add(game, side, "casualties", by)


def add_panic(game: Game, side: Key, by: int) -> None:
    _add(game, side, "panic", by)


def _add(game: Game, side: Key, harm: str, by: int) -> None:
    before: int = getattr(army(game, side), harm)
    total = max(0, before + by)
    if total != before:
        change(game, side, **{harm: total})
        game.record(harm, {"by": total - before, "total": total}, side=side)


def judge(game: Game, side: Key, driven_back: bool) -> None:
    prepared, now = game.prep.sides[side], army(game, side)
    state: ArmyState = "driven-back" if driven_back else "fighting"
    if prepared.strength and now.casualties > prepared.strength:
        state = "routed"
    elif prepared.discipline and now.panic > prepared.discipline:
        state = "broken"
    if state != now.state:
        change(game, side, state=state)
        game.record("army-state", {"state": state.replace("-", " ")}, army=side)
