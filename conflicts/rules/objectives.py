"""Judging objectives, and the GM's power to overrule."""

from .events import Refusal
from .game import Game
from .lens import PLAYERS, Lens
from .prep import Key, Track
from .state import Verdict


def award(game: Game, track: Key) -> None:
    objective = game.prep.tracks[track].objective
    require_open(game, objective)
    _achieve(game, objective, track)


def fail(game: Game, objective: Key) -> None:
    require_open(game, objective)
    game.play.verdicts[objective] = Verdict("failed", game.play.round)
    game.record("failed", objective=objective)
    game.kind.closed(game, game.prep.objectives[objective])


def reopen(game: Game, objective: Key) -> None:
    if game.verdict(objective).status == "open":
        raise Refusal(f"{game.name(objective)} is already open.")
    # Players may have taken a tie for open all along.
    news = "tie-cleared" if game.is_open(objective) else "reopened"
    del game.play.verdicts[objective]
    game.play.told.discard(objective)
    game.play.reopened.add(objective)
    game.record(news, objective=objective)
    game.kind.reopened(game, game.prep.objectives[objective])


def require_open(game: Game, objective: Key) -> None:
    game.require_present(objective)
    if not game.is_open(objective):
        status = game.verdict(objective).status
        raise Refusal(f"{game.name(objective)} is closed, as {status}. Reopen it to go on.")


def judge_at_once(game: Game) -> None:
    for objective in _undecided(game):
        if game.settles(objective) != "round-end" and objective not in game.play.reopened:
            _judge(game, objective)


def judge_all(game: Game) -> None:
    for objective in _undecided(game):
        game.play.reopened.discard(objective)
        _judge(game, objective)


def _undecided(game: Game) -> list[Key]:
    return [key for key in game.prep.objectives if game.is_present(key) and game.is_open(key)]


def _judge(game: Game, key: Key) -> None:
    objective = game.prep.objectives[key]
    tracks = game.kind.contenders(game, objective)
    arrived = [track for track in tracks if game.has_arrived(track)]
    if game.settles(key) == "each":
        if arrived and arrived == tracks:
            _achieve(game, key, None)
        else:
            _clear_tie(game, key)
        return
    best = max((game.momentum(track.key) for track in arrived), default=0)
    level = [track for track in arrived if game.momentum(track.key) == best]
    if len(level) > 1:
        level = game.kind.break_tie(game, objective, level)
    match level:
        case []:
            _clear_tie(game, key)
        case [winner]:
            _achieve(game, key, winner.key)
        case _:
            _tie(game, key, level)


def _tie(game: Game, objective: Key, level: list[Track]) -> None:
    # Secret rivals go last, so that the players' log reads as it would without them.
    tied = tuple(track.key for track in sorted(level, key=Lens(game, PLAYERS).is_secret_rival))
    if tied[:2] != game.verdict(objective).level[:2]:
        game.record("tied", objective=objective, first=tied[0], second=tied[1])
    game.play.verdicts[objective] = Verdict("tied", game.play.round, level=tied)


def _clear_tie(game: Game, objective: Key) -> None:
    if game.play.verdicts.pop(objective, None):
        game.record("tie-cleared", objective=objective)


def _achieve(game: Game, objective: Key, winner: Key | None) -> None:
    game.play.verdicts[objective] = Verdict("achieved", game.play.round, winner)
    game.play.reopened.discard(objective)
    # Two entries, so that players keep the first when the winner is a secret.
    game.record("achieved", objective=objective)
    if winner and not game.prep.tracks[winner].everyone:
        game.record("won", objective=objective, track=winner)
    game.kind.closed(game, game.prep.objectives[objective])
