"""What every kind of dice has in common: a check costs an action, and its result lands."""

from . import clocks, momentum, turns
from .events import Hearers, Refusal, Values
from .game import Game
from .prep import Key
from .state import Aim, SentCheck


def begin(game: Game, aim: Aim, participant: Key | None) -> Key:
    """Spends the action, if the check can go where it is aimed, and says who rolls."""
    require_reachable(game, turns.actor(game, participant), aim)
    return turns.spend_action(game, participant)


def require_reachable(game: Game, who: Key, aim: Aim) -> None:
    if aim.objective:
        momentum.track_for(game, aim.objective, who, aim.target)
    elif aim.clock:
        game.require_present(aim.clock)


def record(game: Game, kind: str, values: Values, who: Key, aim: Aim) -> None:
    """Logs dice so that they are as secret as the progress that they would give away."""
    track = game.track_of(aim.objective, who) if aim.objective else None
    audience: Hearers = "gm" if game.kind.target_numbers_are_secret else "all"
    goal = aim.objective or aim.clock
    game.record(kind, values, audience, who=who, aim=goal, track=track.key if track else None)


def land(game: Game, who: Key, aim: Aim, success: bool, bonus: int, sections: int) -> None:
    if aim.objective:
        track = momentum.track_for(game, aim.objective, who, aim.target)
        momentum.score(game, who, track, aim.target, success, bonus)
    elif aim.clock and success:
        clocks.move(game, aim.clock, -sections if aim.erase else sections)


def send_check(game: Game, participant: Key, check: SentCheck) -> None:
    """A player's check changes nothing until the GM makes it, as sent or amended."""
    who = turns.actor(game, participant)
    game.play.sent[who] = check
    game.record("check-sent", who=who)


def decline_check(game: Game, participant: Key) -> None:
    if game.play.sent.pop(participant, None) is None:
        raise Refusal(f"{game.name(participant)} has no check waiting.")
    game.record("check-declined", audience=(participant,), who=participant)
