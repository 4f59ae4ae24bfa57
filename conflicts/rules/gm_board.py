"""What the GM's board has beyond the players': secrets, notes and things to attend to."""

from collections.abc import Iterator
from dataclasses import asdict
from itertools import islice
from typing import Any

from . import momentum, order, scene, two_dice
from .game import Game
from .prep import Clock, Key, Objective
from .state import Condition

Board = dict[str, Any]

TURNS_IN_VIEW = 30


def extend(board: Board, game: Game) -> None:
    play = game.play
    board |= {
        "notes": game.prep.notes,
        "party": game.prep.party,
        "rest_in_rank": list(
            islice(order.ranked_turns(game), TURNS_IN_VIEW if game.order == "ranked" else 0)
        ),
        "initiative": play.initiative or game.prep.initiative or next(iter(game.prep.sides), None),
        "initiative_is_open": play.round == 1 and two_dice.initiative_is_open(game),
        "actions_left": play.actions_left,
        "rest_of_round": list(islice(order.rest_of_round(game), TURNS_IN_VIEW)),
        "outcomes": list(_outcomes(game)),
        "roll": asdict(play.roll) if play.roll else None,
        "sent_checks": [
            {"participant": key, **asdict(play.sent[key])}
            for key in game.prep.participants
            if key in play.sent
        ],
        "over": False,
    }
    conditions = {each.key: each for each in play.conditions}
    for entry in board["participants"]:
        _extend_participant(entry, game, conditions)
    for entry in board["objectives"]:
        _extend_objective(entry, game)
    for entry in board["clocks"]:
        entry |= _secrets(game, entry["key"])


def _secrets(game: Game, key: Key) -> Board:
    piece = game.prep.pieces[key]
    return {"shown": game.shown(key), "notes": piece.notes, "starts_waiting": piece.waiting}


def _extend_participant(entry: Board, game: Game, conditions: dict[Key, Condition]) -> None:
    prepared = game.prep.participants[entry["key"]]
    entry |= _secrets(game, prepared.key) | {
        "alias": prepared.alias,
        "turns": prepared.turns,
        "initiative": game.rank(prepared.key),
    }
    for meter in entry["meters"]:
        runs_out = game.prep.meters[meter["key"]].ceiling and game.is_critical(meter["key"])
        meter |= {"shown": game.shown(meter["key"]), "empty": bool(runs_out and not meter["value"])}
    for condition in entry["conditions"]:
        each = conditions[condition["key"]]
        condition |= {"until": each.until, "anchor": each.anchor, "secret": each.secret}


def _extend_objective(entry: Board, game: Game) -> None:
    key, acting = entry["key"], game.play.acting
    prepared = game.prep.objectives[key]
    entry |= _secrets(game, key) | {
        "kind": prepared.kind,
        "target": prepared.target,
        "bonus": game.bonus(key),
        "settles": game.settles(key),
        "takes_checks": game.is_open(key) and game.kind.takes_contributions(game, prepared),
    }
    candidates = (
        game.present()
        if game.order == "none"
        else [acting]
        if acting and game.play.actions_left
        else []
    )
    entry["contributors"] = [who for who in candidates if momentum.can_contribute(game, key, who)]
    arrived = any(map(game.has_arrived, game.kind.contenders(game, prepared)))
    entry["due"] = arrived and entry["status"] == "open" and entry["settles"] == "round-end"
    for track in entry["tracks"]:
        track["shown"] = game.shown(track["key"])


def _outcomes(game: Game) -> Iterator[Board]:
    """The prepared words for what has just come about, until they are sent or put away."""
    due = [
        each
        for each in game.prep.objectives.values()
        if game.verdict(each.key).status == "achieved"
    ]
    full = [each for each in game.prep.clocks.values() if game.is_full(each.key)]
    pieces: list[Objective | Clock] = [*due, *full]
    for piece in pieces:
        if piece.key in game.play.told or not game.is_present(piece.key):
            continue
        confidants = scene.confidants(game, piece.key)
        if piece.outcome or confidants:
            yield {"key": piece.key, "name": piece.name, "text": piece.outcome, "to": confidants}
