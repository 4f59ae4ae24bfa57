"""Moves people along the range strip, which is off until someone is placed on it."""

from collections.abc import Sequence

from conflicts.rules.conflict import Conflict
from conflicts.rules.events import OpenRefusal, Refusal
from conflicts.rules.prep import Key

from . import actions, checks, people
from .checks import Report
from .states import CharacterState, Result, TurnActions
from .target_numbers import Against
from .terms import LAST_BAND, LONGEST_RANGE, MOVEMENT

TO_MANEUVER = Against(2, types=(MOVEMENT,))
BANDS_ON_A_SUCCESS = 2


def band(conflict: Conflict, who: Key) -> int | None:
    bands = conflict.play.state(CharacterState).bands
    return next((bands[key] for key in conflict.squad(who) if key in bands), None)


def range_between(conflict: Conflict, who: Key, other: Key) -> int | None:
    here, there = band(conflict, who), band(conflict, other)
    return None if here is None or there is None else min(abs(here - there), LONGEST_RANGE)


def is_out_of_reach(conflict: Conflict, who: Key, other: Key, reach: Sequence[int]) -> bool:
    apart = range_between(conflict, who, other)
    return bool(reach) and apart is not None and not reach[0] <= apart <= reach[1]


def free_moves(conflict: Conflict, who: Key) -> list[int]:
    """Returns the bands that they could go to just now, with no action."""
    here, play = band(conflict, who), conflict.play
    is_held = people.condition(conflict, who, "immobilized") or not people.is_up(conflict, who)
    if here is None or is_held or play.acting != who or play.state(TurnActions).has_moved:
        return []
    return [there for there in (here - 1, here + 1) if 0 <= there <= LAST_BAND]


def place(conflict: Conflict, participant: Sequence[Key], band: int | None) -> None:
    """Puts people on a band, or with none takes them off the strip."""
    people.require_game(conflict)
    leaders = dict.fromkeys(map(conflict.leader, participant))
    for who in leaders:
        if band in free_moves(conflict, who):
            conflict.play.state(TurnActions).has_moved = True
    if not [who for who in leaders if _put(conflict, who, band)]:
        raise Refusal("That would change nothing. Choose another band.")


def _put(conflict: Conflict, who: Key, there: int | None) -> bool:
    """Says whether they moved."""
    if there == band(conflict, who):
        return False
    bands = conflict.play.state(CharacterState).bands
    for member in conflict.squad(who):
        bands.pop(member, None)
        bands |= {} if there is None else {member: there}
    conflict.record("unplaced" if there is None else "placed", {"band": there}, who=who)
    return True


def maneuver(
    conflict: Conflict, report: Report | None, by: int, participant: Key | None = None
) -> None:
    """Moves them as many of these bands as they earn: one, or more on a check that succeeds."""
    people.require_game(conflict)
    if not by or (report is None and abs(by) > 1):
        raise OpenRefusal("Move one band with no check, or make a check to move further.").at("by")
    take = actions.take if report else actions.take_without_a_check
    who = take(conflict, participant, TO_MANEUVER.types)
    if (here := band(conflict, who)) is not None and not 0 <= here + by <= LAST_BAND:
        raise OpenRefusal("The strip goes from 0 to {last}.", last=LAST_BAND).at("by")
    attempt = Result("maneuver", who, bands=by)
    if report:
        checks.make(conflict, report, TO_MANEUVER, attempt, land)
    else:
        checks.conclude(conflict, attempt, land)


def land(conflict: Conflict, result: Result) -> None:
    who, most = result.who, BANDS_ON_A_SUCCESS + result.bonus // 2 if result.success else 1
    by = max(-most, min(result.bands, most))
    conflict.record("maneuvered", {"n": abs(by)}, who=who)
    if (here := band(conflict, who)) is not None:
        _put(conflict, who, max(0, min(here + by, LAST_BAND)))


def hand_over(conflict: Conflict, old: Key, new: Key) -> None:
    if (here := band(conflict, old)) is not None:
        conflict.play.state(CharacterState).bands[new] = here
