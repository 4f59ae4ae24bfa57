"""What a leader can do with a turn. The GM gives the check's result, and the rules the rest."""

from typing import Literal

from .. import turns
from ..events import Refusal
from ..game import Game
from ..prep import Key
from . import armies, strategy

TARGET_NUMBERS = {"assault": 2, "rally": 1, "reinforce": 2, "challenge": 1}
MOST_CASUALTIES_OF_A_LURE = 3


def assault(game: Game, target: Key, success: bool = False, bonus: int = 0) -> None:
    leader, side = _act(game, against=target)
    enemy = game.side_of(target)
    game.record("assault", {"result": _result(success)}, who=leader, target=target)
    casualties = _attrition(game, leader, target, bonus) if success else 0
    armies.add_casualties(game, enemy, casualties)
    points = {"grind-down": casualties, "seize-victory": casualties}
    aim = strategy.chosen(game, side)
    if success and aim and aim.target and game.heir(aim.target) == target:
        points |= {"capture": casualties, "behead": 3}
    strategy.feed(game, side, points)
    if casualties <= MOST_CASUALTIES_OF_A_LURE:
        strategy.feed(game, enemy, {"ambush": 1})


def rally(game: Game, success: bool = False, bonus: int = 0) -> None:
    leader, side = _act(game)
    game.record("rally", {"result": _result(success)}, who=leader)
    if success:
        armies.add_panic(game, side, -1 - bonus)


def reinforce(game: Game, success: bool = False, bonus: int = 0, cover: int | None = None) -> None:
    leader, _ = _act(game)
    game.record("reinforce", {"result": _result(success)}, who=leader)
    if success:
        game.play.fortified[leader] = max(1 + bonus // 2, game.play.fortified.get(leader, 0))
        game.record("fortified", {"number": number_to_assault(game, leader)}, who=leader)
        if cover and cover != armies.cover_of(game, leader):
            armies.set_cover(game, leader, cover)


def challenge(
    game: Game,
    target: Key,
    success: bool = False,
    answer: Literal["declines", "loses", "wins"] = "declines",
) -> None:
    """`answer` is the target's: they decline, or accept and lose or win the clash."""
    leader, side = _act(game, against=target)
    enemy = game.side_of(target)
    game.record("challenge", {"result": _result(success)}, who=leader, target=target)
    strategy.feed(game, enemy, {"ambush": 1})
    if not success:
        return
    if answer == "declines":
        game.record("challenge-declined", who=target)
        armies.add_panic(game, enemy, 3)
    else:
        winner, loser = (target, leader) if answer == "wins" else (leader, target)
        game.record("clash", winner=winner, loser=loser)
        armies.add_panic(game, game.side_of(loser), 5)
        strategy.feed(game, side, {"ambush": 1})


def number_to_assault(game: Game, leader: Key) -> int:
    return TARGET_NUMBERS["assault"] + game.play.fortified.get(leader, 0)


def _act(game: Game, against: Key | None = None) -> tuple[Key, Key]:
    armies.require_battle(game)
    leader = turns.spend_action(game)
    side = game.side_of(leader)
    if against:
        game.require_present(against)
        if game.side_of(against) == side:
            raise Refusal(f"{game.name(against)} is on their own side. Pick an enemy leader.")
    return leader, side


def _attrition(game: Game, leader: Key, target: Key, bonus: int) -> int:
    command, cover = game.prep.participants[leader].command or 0, armies.cover_of(game, target)
    force, arithmetic = command + bonus, f"command {command} + {bonus} bonus"
    if armies.army(game, game.side_of(leader)).ambushing_in == game.play.round:
        force, arithmetic = force * 2, f"({arithmetic}) × 2 for the ambush"
    casualties = max(0, force - cover)
    game.record("attrition", {"sum": f"{arithmetic} − cover {cover}", "total": casualties})
    return casualties


def _result(success: bool) -> str:
    return "succeeds" if success else "fails"
