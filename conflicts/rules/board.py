"""The one exit for secrets: an audience's board, built from an allow-list.

Templates and JSON get this and never a model. What only the GM is told is in `gm_board`.
"""

from collections.abc import Iterable
from itertools import islice
from typing import Any

from . import gm_board, log, order
from .events import Event
from .game import Game
from .lens import Audience, Lens
from .prep import Key, Track

Board = dict[str, Any]

LOG_LENGTH = 20


def build(game: Game, audience: Audience, revision: int, newest_first: Iterable[Event]) -> Board:
    lens, prep, play = Lens(game, audience), game.prep, game.play
    if play.status == "prep" and not lens.gm:
        return {"scene": None}
    latest = list(islice(log.entries(newest_first, lens), LOG_LENGTH))
    board: Board = {
        "scene": prep.name,
        "kind": prep.kind,
        "order": game.order,
        "dice": prep.dice,
        "status": play.status,
        "revision": revision,
        "round": play.round,
        "acting": lens.if_seen(play.acting),
        "acting_side": lens.if_seen(game.side_of(play.acting)) if play.acting else None,
        "next_side": lens.if_seen(order.next_side(game)),
        "may_act": list(filter(lens.sees, order.may_act(game))),
        "sides": [_named(lens, key) for key in prep.sides if lens.sees(key)],
        "participants": [_participant(lens, key) for key in prep.participants if lens.sees(key)],
        "objectives": [_objective(lens, key) for key in prep.objectives if lens.sees(key)],
        "clocks": [_clock(lens, key) for key in prep.clocks if lens.sees(key)],
        "log": latest[::-1],
    }
    if game.order == "ranked":
        board["ranking"] = list(filter(lens.sees, order.in_rank(game)))
    if audience.characters:
        seated = list(filter(lens.sees, lens.seated))
        board["seat"] = {
            "plays": seated,
            "sent": [key for key in seated if key in play.sent],
            "has_action": game.order == "none" or (play.acting in seated and play.actions_left > 0),
        }
    if lens.gm:
        gm_board.extend(board, game)
    game.kind.extend_board(board, lens)
    return board


def _named(lens: Lens, key: Key) -> Board:
    return {"key": key, "name": lens.name(key)}


def _participant(lens: Lens, key: Key) -> Board:
    game = lens.game
    return _named(lens, key) | {
        "side": game.side_of(key),
        "presence": game.presence(key),
        "turns_left": game.turns_left(key),
        "turns_spent": game.play.spent.get(key, 0) if game.is_present(key) else 0,
        "meters": [
            _meter(lens, each.key) for each in game.prep.meters_of(key) if lens.sees(each.key)
        ],
        "conditions": [
            {"key": each.key, "name": each.name}
            for each in game.play.conditions
            if each.bearer == key and (lens.gm or not each.secret)
        ],
    }


def _meter(lens: Lens, key: Key) -> Board:
    game, counted = lens.game, lens.counts(key)
    return _named(lens, key) | {
        "value": game.meter_value(key) if counted else None,
        "max": game.prep.meters[key].max if counted else None,
        "critical": game.is_critical(key),
    }


def _objective(lens: Lens, key: Key) -> Board:
    game = lens.game
    verdict = game.verdict(key)
    tie_is_hidden = verdict.status == "tied" and sum(map(lens.sees, verdict.level)) < 2
    return _named(lens, key) | {
        "presence": game.presence(key),
        "difficulty": game.difficulty(key) if lens.level(key) == "all" else None,
        "takes_momentum": not lens.counts(key)
        or game.kind.takes_momentum(game.prep.objectives[key]),
        "private": game.prep.objectives[key].private,
        "status": "open" if tie_is_hidden else verdict.status,
        "winner": lens.if_seen(verdict.winner),
        "tracks": [_track(lens, each) for each in game.prep.tracks_of(key) if lens.sees(each.key)],
    }


def _track(lens: Lens, track: Track) -> Board:
    return _named(lens, track.key) | {
        "momentum": lens.game.momentum(track.key) if lens.counts(track.objective) else None,
        "done": lens.game.is_done(track),
    }


def _clock(lens: Lens, key: Key) -> Board:
    game, counted = lens.game, lens.counts(key)
    return _named(lens, key) | {
        "presence": game.presence(key),
        "size": game.prep.clocks[key].size if lens.level(key) == "all" else None,
        "filled": game.filled(key) if counted else None,
        "each_round": game.prep.clocks[key].each_round if lens.level(key) == "all" else None,
        "full": game.is_full(key),
        "paused": key in game.play.paused,
    }
