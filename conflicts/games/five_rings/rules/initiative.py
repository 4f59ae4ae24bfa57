"""Makes initiative checks. Initiative is focus, until a check or the GM says otherwise."""

from conflicts.rules import turns
from conflicts.rules.conflict import Conflict
from conflicts.rules.events import OpenRefusal, Refusal
from conflicts.rules.prep import Key

from . import composure, people
from .checks import Report, checking
from .duel_state import round_number
from .stat_block import FOCUS, VIGILANCE
from .states import CharacterState
from .target_numbers import Against

INITIATIVE = Against(1)


def check_initiative(
    conflict: Conflict, report: Report, participant: Key, surprised: bool = False, stance: str = ""
) -> None:
    start = _base(conflict, participant, surprised)
    turns.close_check(conflict, participant)
    composure.adopt(conflict, participant, stance)
    with checking(conflict, participant, report, INITIATIVE) as (success, bonus):
        conflict.play.ranks[participant] = rank = start + success + bonus
        conflict.record("initiative-checked", {"rank": rank}, who=participant)
    conflict.play.state(CharacterState).initiative_checked.add(participant)


def is_offered(conflict: Conflict, who: Key) -> bool:
    """Says whether they may still check. It is offered until the first turn is taken."""
    play = conflict.play
    if conflict.order != "ranked" or any(play.spent.values()):
        return False
    has_turns = conflict.turns_left(who) and people.number(conflict, who, FOCUS) is not None
    has_checked = who in play.state(CharacterState).initiative_checked
    return bool(has_turns) and round_number(conflict) == 1 and not has_checked


def yet_to_check(conflict: Conflict) -> list[Key]:
    """Returns those whose number nobody has given. In a duel, the bids settle the order."""
    return [
        who
        for who, one in conflict.prep.participants.items()
        if one.initiative is None and who not in conflict.play.ranks and not conflict.interlude
        if is_offered(conflict, who) and not people.is_unconscious(conflict, who)
    ]


def _base(conflict: Conflict, who: Key, surprised: bool) -> int:
    people.require_game(conflict)
    conflict.require_present(who)
    people.require_conscious(conflict, who)
    if conflict.order != "ranked":
        raise OpenRefusal("An initiative check needs a scene that is ranked by initiative.")
    start = people.vigilance(conflict, who) if surprised else people.number(conflict, who, FOCUS)
    if start is None:
        raise Refusal(
            "{name} has no {stat}. Edit them, or type their initiative.",
            name=conflict.name(who),
            stat=(VIGILANCE if surprised else FOCUS).label,
        )
    return start
