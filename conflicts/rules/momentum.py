"""Adds momentum to an objective's tracks, and takes it away."""

from . import objectives, turns
from .conflict import Conflict
from .events import Refusal
from .prep import Key, Track


def contribute(
    conflict: Conflict,
    objective: Key,
    success: bool = False,
    bonus: int = 0,
    points: int | None = None,
    participant: Key | None = None,
    target: Key | None = None,
) -> None:
    track = track_for(
        conflict, objective, turns.actor_with_an_action(conflict, participant), target
    )
    who = turns.spend_action(conflict, participant)
    score(conflict, who, track, target, success, bonus, points)


def adjust_momentum(conflict: Conflict, track: Key, by: int) -> None:
    objective = conflict.prep.tracks[track].objective
    objectives.require_open(conflict, objective)
    if not conflict.kind.takes_momentum(conflict.prep.objectives[objective]):
        raise Refusal(
            "{name} takes no momentum. Award it when the time comes.", name=conflict.name(objective)
        )
    if max(by, -conflict.momentum(track)) == 0:
        raise Refusal(
            "That would change nothing: the momentum is {total}.", total=conflict.momentum(track)
        )
    add(conflict, conflict.prep.tracks[track], by)


def add(
    conflict: Conflict, track: Track, by: int, event: str = "momentum", who: Key | None = None
) -> None:
    before = conflict.momentum(track.key)
    total = max(0, before + by)
    if total != before:
        conflict.play.momentum[track.key] = total
        conflict.play.reopened.discard(track.objective)
    values = {"by": total - before, "total": total}
    conflict.record(event, values, who=who, objective=track.objective, track=track.key)


def track_for(conflict: Conflict, objective: Key, who: Key, target: Key | None) -> Track:
    """Returns the track that this participant's check would count on, or refuses."""
    objectives.require_open(conflict, objective)
    name = conflict.name(objective)
    if not conflict.kind.takes_contributions(conflict, conflict.prep.objectives[objective]):
        raise Refusal("{name} gains no momentum from ordinary checks.", name=name)
    track = conflict.track_of(objective, who)
    if track is None:
        raise Refusal(
            "{who} is on no track of {name}. Add one, or move it by hand.",
            who=conflict.name(who),
            name=name,
        )
    if conflict.is_done(track):
        raise Refusal(
            "{name} has already made it, and needs no more momentum.", name=conflict.name(track.key)
        )
    conflict.kind.check_contribution(conflict, track, target)
    return track


def can_contribute(conflict: Conflict, objective: Key, who: Key) -> bool:
    """Says whether to offer them a check, before any target has been picked."""
    prepared, track = conflict.prep.objectives[objective], conflict.track_of(objective, who)
    return (
        conflict.is_present(objective)
        and conflict.is_open(objective)
        and conflict.kind.takes_contributions(conflict, prepared)
        and track in conflict.kind.contenders(conflict, prepared)
        and not (track and conflict.is_done(track))
    )


def score(
    conflict: Conflict,
    who: Key,
    track: Track,
    target: Key | None,
    success: bool,
    bonus: int,
    points: int | None = None,
) -> None:
    if success:
        extra = {"none": 0, "per-two": bonus // 2, "each": bonus}[conflict.bonus(track.objective)]
        add(conflict, track, 1 + extra if points is None else points, "contributed", who)
    else:
        conflict.record("no-headway", who=who, objective=track.objective, track=track.key)
    conflict.kind.contributed(conflict, track, target, success)
