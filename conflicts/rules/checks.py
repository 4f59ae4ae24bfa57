"""Plays what all dice have in common: a check costs an action, and its result lands."""

from . import clocks, momentum, turns
from .conflict import Conflict
from .events import EventAudience, Refusal, Values
from .prep import Key
from .state import Aim, SentCheck


def begin(conflict: Conflict, aim: Aim, participant: Key | None) -> Key:
    """Spends the action, if the check can go where it is aimed, and says who rolls."""
    require_reachable(conflict, turns.actor(conflict, participant), aim)
    return turns.spend_action(conflict, participant)


def require_reachable(conflict: Conflict, who: Key, aim: Aim) -> None:
    if aim.objective:
        momentum.track_for(conflict, aim.objective, who, aim.target)
    elif aim.clock:
        conflict.require_present(aim.clock)


def record(
    conflict: Conflict, kind: str, values: Values, who: Key, aim: Aim, secret: bool = False
) -> None:
    """Logs dice so that they are as secret as the progress that they would give away."""
    track = conflict.track_of(aim.objective, who) if aim.objective else None
    hooks = conflict.turn_rules if aim == Aim() else conflict.kind
    audience: EventAudience = "gm" if secret or hooks.target_numbers_are_secret else "all"
    goal = aim.objective or aim.clock
    conflict.record(kind, values, audience, who=who, aim=goal, track=track.key if track else None)


def land(conflict: Conflict, who: Key, aim: Aim, success: bool, bonus: int, sections: int) -> None:
    if aim.objective:
        track = momentum.track_for(conflict, aim.objective, who, aim.target)
        momentum.score(conflict, who, track, aim.target, success, bonus)
    elif aim.clock and success:
        clocks.move(conflict, aim.clock, -sections if aim.erase else sections)


def send_check(
    conflict: Conflict, participant: Key, check: SentCheck, out_of_turn: bool = False
) -> None:
    """Keeps a player's check, which changes nothing until the GM makes it, as sent or amended."""
    who = participant if out_of_turn else turns.actor(conflict, participant)
    conflict.play.sent[who] = check
    conflict.play.fates.pop(who, None)
    conflict.record("check-sent", who=who)


def decline_check(conflict: Conflict, participant: Key) -> None:
    if conflict.play.sent.pop(participant, None) is None:
        raise Refusal("{name} has no check waiting.", name=conflict.name(participant))
    conflict.play.fates[participant] = "declined"
    conflict.play.close_action(participant)
    conflict.record("check-declined", audience=(participant,), who=participant)
