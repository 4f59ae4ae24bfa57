"""A check whose own strife leaves a duellist Compromised waits for the foe's finishing blow."""

from conflicts.games.five_rings.rules import actions, checks, people, strikes
from conflicts.games.five_rings.rules.stat_block import STRIFE
from conflicts.games.five_rings.rules.states import Result, Wounds
from conflicts.rules.conflict import Conflict
from conflicts.rules.events import Refusal
from conflicts.rules.prep import Key

from . import blows
from .state import change, duel_state, owed_a_blow

LANDINGS = {
    "check": checks.land_check,
    "contribution": checks.land_contribution,
    "strike": strikes.land,
    "blow": blows.land,
}


def is_caused_by(conflict: Conflict, who: Key, strife: int) -> bool:
    most = people.maximum(conflict, who, STRIFE)
    if most is None or not blows.would_be_exposed(conflict, who):
        return False
    before = people.value(conflict, who, STRIFE) or 0
    return before <= most < before + people.strife_felt(conflict, who, strife)


def interrupt(conflict: Conflict, result: Result) -> None:
    _rehearse(conflict, result)
    conflict.record("interrupted", who=result.who)
    change(conflict, interrupted=(*duel_state(conflict).interrupted, result))


def go_on(conflict: Conflict) -> bool:
    """Takes up the latest such check, if nothing is owed any more, and says whether it did."""
    waiting = duel_state(conflict).interrupted
    if not waiting or owed_a_blow(conflict) or conflict.play.state(Wounds).criticals:
        return False
    result = waiting[-1]
    change(conflict, interrupted=waiting[:-1])
    if not _can_go_on(conflict, result):
        conflict.record("check-lost", who=result.who)
        return True
    LANDINGS[result.deed](conflict, result)
    if result.is_an_action:
        actions.finish(conflict, result.who)
    return True


def _can_go_on(conflict: Conflict, result: Result) -> bool:
    who = result.who
    is_down = people.is_incapacitated(conflict, who) or people.is_unconscious(conflict, who)
    try:
        _rehearse(conflict, result)
    except Refusal:  # The GM has closed its objective meanwhile, for instance.
        return False
    return conflict.is_present(who) and not is_down


def _rehearse(conflict: Conflict, result: Result) -> None:
    """Raises whatever refusal it would meet, and changes nothing."""
    LANDINGS[result.deed](conflict.at(conflict.play.copy()), result)
