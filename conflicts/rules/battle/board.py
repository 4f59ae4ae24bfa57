"""What a battle adds to the board."""

from collections.abc import Iterator
from typing import Any

from ..game import Game
from ..lens import Lens
from ..prep import Key
from . import actions, armies, strategy

FIRST_WEARY_ROUND = 7


def extend(board: dict[str, Any], lens: Lens) -> None:
    game = lens.game
    for entry in board["sides"]:
        entry["army"] = _army(lens, entry["key"]) if lens.level(entry["key"]) != "nothing" else None
    for entry in board["participants"]:
        cover = armies.cover_of(game, entry["key"])
        entry["position"] = armies.POSITIONS[cover] if cover else None
        entry["number_to_assault"] = actions.number_to_assault(game, entry["key"])
    chosen = {side["army"]["objective"] for side in board["sides"] if side["army"]}
    for entry in board["objectives"]:
        strategic = strategy.side_of(game, game.prep.objectives[entry["key"]]) is not None
        # The armies' panels draw these, so that ten objectives do not crowd the screen.
        entry["aside"] = strategic and entry["key"] not in chosen
    if lens.gm:
        board["over"] = any(army.state != "fighting" for army in game.play.armies.values())
        board["battle"] = {"reminders": list(_reminders(game))}


def _army(lens: Lens, side: Key) -> dict[str, Any]:
    game = lens.game
    army, prepared = armies.army(game, side), game.prep.sides[side]
    chosen = strategy.chosen(game, side)
    counted, whole = lens.counts(side), lens.level(side) == "all"
    entry = {
        "casualties": army.casualties if counted else None,
        "panic": army.panic if counted else None,
        "strength": prepared.strength if whole else None,
        "discipline": prepared.discipline if whole else None,
        "state": army.state,
        "objective": lens.if_seen(chosen.key) if chosen else None,
        "commander": lens.if_seen(armies.commander_of(game, side)),
    }
    return entry | (_command_tent(game, side) if lens.gm else {})


def _command_tent(game: Game, side: Key) -> dict[str, Any]:
    own = [each for each in game.prep.objectives.values() if strategy.side_of(game, each) == side]
    return {
        "shown": game.shown(side),
        "ambushing": armies.army(game, side).ambushing_in == game.play.round > 0,
        "too_late": strategy.too_late(game, side),
        "choices": [
            {
                "key": objective.key,
                "name": objective.name,
                "momentum": game.momentum(game.prep.tracks_of(objective.key)[0].key),
                "difficulty": game.difficulty(objective.key),
                "obstacle": strategy.unavailable(game, objective, side),
            }
            for objective in own
        ],
    }


def _reminders(game: Game) -> Iterator[str]:
    """What the app leaves to the GM."""
    for side in game.prep.sides:
        army, commander = armies.army(game, side), armies.commander_of(game, side)
        if army.achieved and game.play.round - game.verdict(army.achieved[-1]).round <= 1:
            hero = game.name(army.hero) if army.hero else "The leader who completed it"
            yield f"{game.name(army.achieved[-1])}: {hero} earns 3 glory."
        if commander and game.presence(commander) == "out":
            yield f"If {game.name(commander)} has died, {game.name(side)} takes 10 panic, once."
    if game.play.round >= FIRST_WEARY_ROUND:
        yield "Each commander checks against 4: a failure costs 10 panic plus the shortfall."
