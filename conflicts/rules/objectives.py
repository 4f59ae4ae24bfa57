"""Judges objectives, and lets the GM overrule the verdict."""

from .conflict import Conflict
from .events import Refusal
from .lens import PLAYERS, Lens
from .prep import Key, Track
from .state import Verdict


def award(conflict: Conflict, track: Key) -> None:
    objective = conflict.prep.tracks[track].objective
    require_open(conflict, objective)
    _achieve(conflict, objective, track)


def fail(conflict: Conflict, objective: Key) -> None:
    require_open(conflict, objective)
    conflict.play.verdicts[objective] = Verdict("failed", conflict.play.round)
    conflict.record("failed", objective=objective)
    conflict.kind.closed(conflict, conflict.prep.objectives[objective])


def reopen(conflict: Conflict, objective: Key) -> None:
    if conflict.verdict(objective).status == "open":
        raise Refusal("{name} is already open.", name=conflict.name(objective))
    # Players may have taken a tie for open all along.
    event_kind = "tie-cleared" if conflict.is_open(objective) else "reopened"
    del conflict.play.verdicts[objective]
    conflict.play.told.discard(objective)
    conflict.play.reopened.add(objective)
    conflict.record(event_kind, objective=objective)
    conflict.kind.reopened(conflict, conflict.prep.objectives[objective])


def require_open(conflict: Conflict, objective: Key) -> None:
    conflict.require_present(objective)
    name = conflict.name(objective)
    match conflict.verdict(objective).status:
        case "achieved":
            raise Refusal("{name} is closed, as achieved. Reopen it to go on.", name=name)
        case "failed":
            raise Refusal("{name} is closed, as failed. Reopen it to go on.", name=name)


def judge(conflict: Conflict, is_round_end: bool = False) -> None:
    """Judges the open objectives that settle at once, or all of them at a round's end."""
    for key in conflict.prep.objectives:
        if conflict.is_present(key) and conflict.is_open(key):
            if is_round_end:
                conflict.play.reopened.discard(key)
            waits = key in conflict.play.reopened or conflict.settles(key) == "round-end"
            if is_round_end or not waits:
                _judge(conflict, key)


def _judge(conflict: Conflict, key: Key) -> None:
    objective = conflict.prep.objectives[key]
    tracks = conflict.kind.contenders(conflict, objective)
    arrived = [track for track in tracks if conflict.has_arrived(track)]
    if conflict.settles(key) == "each":
        if arrived and arrived == tracks:
            _achieve(conflict, key, None)
        else:
            _clear_tie(conflict, key)
        return
    best = max((conflict.momentum(track.key) for track in arrived), default=0)
    level = [track for track in arrived if conflict.momentum(track.key) == best]
    if len(level) > 1:
        level = conflict.kind.break_tie(conflict, objective, level)
    match level:
        case []:
            _clear_tie(conflict, key)
        case [winner]:
            _achieve(conflict, key, winner.key)
        case _:
            _tie(conflict, key, level)


def _tie(conflict: Conflict, objective: Key, level: list[Track]) -> None:
    # Secret rivals go last, so that the players' log reads as it would without them.
    players = Lens(conflict, PLAYERS)
    level = sorted(
        level, key=lambda each: players.is_secret_rival(each) or players.would_unmask(each)
    )
    tied = tuple(track.key for track in level)
    if tied[:2] != conflict.verdict(objective).level[:2]:
        conflict.record("tied", objective=objective, first=tied[0], second=tied[1])
    conflict.play.verdicts[objective] = Verdict("tied", conflict.play.round, level=tied)


def _clear_tie(conflict: Conflict, objective: Key) -> None:
    if conflict.play.verdicts.pop(objective, None):
        conflict.record("tie-cleared", objective=objective)


def _achieve(conflict: Conflict, objective: Key, winner: Key | None) -> None:
    conflict.play.verdicts[objective] = Verdict("achieved", conflict.play.round, winner)
    conflict.play.reopened.discard(objective)
    # Two entries, so that players keep the first when the winner is a secret.
    conflict.record("achieved", objective=objective)
    if winner and not conflict.prep.tracks[winner].everyone:
        conflict.record("won", objective=objective, track=winner)
    conflict.kind.closed(conflict, conflict.prep.objectives[objective])
