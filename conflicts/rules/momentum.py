"""Gaining and losing momentum."""

from . import objectives, turns
from .events import Refusal, Values
from .game import Game
from .prep import Key, Track


def contribute(
    game: Game,
    objective: Key,
    success: bool = False,
    bonus: int = 0,
    points: int | None = None,
    participant: Key | None = None,
    target: Key | None = None,
) -> None:
    track = track_for(game, objective, turns.actor(game, participant), target)
    who = turns.spend_action(game, participant)
    score(game, who, track, target, success, bonus, points)


def adjust_momentum(game: Game, track: Key, by: int) -> None:
    objective = game.prep.tracks[track].objective
    objectives.require_open(game, objective)
    if not game.kind.takes_momentum(game.prep.objectives[objective]):
        raise Refusal(f"{game.name(objective)} takes no momentum. Award it when the time comes.")
    if max(by, -game.momentum(track)) == 0:
        raise Refusal(f"That would change nothing: the momentum is {game.momentum(track)}.")
    add(game, game.prep.tracks[track], by)


def add(game: Game, track: Track, by: int) -> None:
    values = _move(game, track, by)
    game.record("momentum", values, objective=track.objective, track=track.key)


def track_for(game: Game, objective: Key, who: Key, target: Key | None) -> Track:
    """The track that this participant's check would count on. Refuses if there is none."""
    objectives.require_open(game, objective)
    name = game.name(objective)
    if not game.kind.takes_contributions(game, game.prep.objectives[objective]):
        raise Refusal(f"{name} gains no momentum from ordinary checks.")
    track = game.track_of(objective, who)
    if track is None:
        raise Refusal(f"{game.name(who)} is on no track of {name}. Add one, or move it by hand.")
    if game.is_done(track):
        raise Refusal(f"{game.name(track.key)} has already made it, and needs no more momentum.")
    game.kind.check_contribution(game, track, target)
    return track


def can_contribute(game: Game, objective: Key, who: Key) -> bool:
    """Whether to offer a check, before any target has been picked."""
    prepared, track = game.prep.objectives[objective], game.track_of(objective, who)
    return (
        game.is_present(objective)
        and game.is_open(objective)
        and game.kind.takes_contributions(game, prepared)
        and track in game.kind.contenders(game, prepared)
        and not (track and game.is_done(track))
    )


def score(
    game: Game,
    who: Key,
    track: Track,
    target: Key | None,
    success: bool,
    bonus: int,
    points: int | None = None,
) -> None:
    keys = {"who": who, "objective": track.objective, "track": track.key}
    if success:
        extra = {"none": 0, "per-two": bonus // 2, "each": bonus}[game.bonus(track.objective)]
        values = _move(game, track, 1 + extra if points is None else points)
        game.record("contributed", values, "all", **keys)
    else:
        game.record("no-headway", None, "all", **keys)
    game.kind.contributed(game, track, target, success)


def _move(game: Game, track: Track, by: int) -> Values:
    before = game.momentum(track.key)
    total = max(0, before + by)
    if total != before:
        game.play.momentum[track.key] = total
        game.play.reopened.discard(track.objective)
    return {"by": total - before, "total": total}
