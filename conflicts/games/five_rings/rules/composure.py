"""Sets stances, and sheds strife and fatigue."""

from conflicts.rules import meters
from conflicts.rules.conflict import Conflict
from conflicts.rules.events import OpenRefusal
from conflicts.rules.prep import Key
from conflicts.rules.stat_block import MeterRole

from . import actions, duelling, people
from .duel_state import duel_state
from .stat_block import FATIGUE, RING_STATS, STRIFE
from .states import CharacterState, TurnActions
from .terms import SUPPORT

BREATH = (SUPPORT,)


def set_stance(conflict: Conflict, participant: Key, stance: str) -> None:
    people.require_game(conflict)
    conflict.require_present(participant)
    conflict.record("stance", {"stance": stance}, who=participant)
    _hold(conflict, participant, stance)
    duelling.chose_stance(conflict, participant, stance)


def adopt(conflict: Conflict, who: Key, stance: str) -> None:
    """Takes any stance that a check is made in. Unlike a duellist's choice, it meets no guess."""
    if stance and stance != people.stance(conflict, who):
        conflict.record("stance", {"stance": stance}, who=who)
        _hold(conflict, who, stance)


def _hold(conflict: Conflict, who: Key, stance: str) -> None:
    conflict.play.state(CharacterState).stances |= dict.fromkeys(conflict.squad(who), stance)


def may_choose_stance(conflict: Conflict, who: Key) -> bool:
    """Says whether their seat may choose one: before they act, or if they have none."""
    play = conflict.play
    if not people.is_up(conflict, who) or play.has_a_check_waiting(who):
        return False
    if people.stance(conflict, who) is None:
        return True
    if conflict.what_turns_wait_for or duel_state(conflict).has_chosen:
        return False
    turn = play.state(TurnActions)
    is_fresh = play.acting == who and not (turn.actions_taken or turn.free_action)
    return is_fresh or conflict.order == "none"


def may_turn_to(conflict: Conflict, who: Key, stance: str) -> bool:
    return stance == people.stance(conflict, who) or not is_held_to_a_stance(conflict, who)


def is_held_to_a_stance(conflict: Conflict, who: Key) -> bool:
    """Says whether their seat may only keep the stance that they have."""
    return bool(people.stance(conflict, who) and people.condition(conflict, who, "immobilized"))


def unmask(conflict: Conflict, participant: Key) -> None:
    people.require_game(conflict)
    conflict.require_present(participant)
    people.require_conscious(conflict, participant)
    name, unmasked = conflict.name(participant), conflict.play.state(CharacterState).unmasked
    if not people.is_compromised(conflict, participant):
        raise OpenRefusal("Only the Compromised can unmask, and {name} is not.", name=name)
    if participant in unmasked:
        raise OpenRefusal("{name} has unmasked once in this scene already.", name=name)
    conflict.record("unmasked", who=participant)
    if not conflict.prep.is_campaign:  # which is no one scene
        unmasked.add(participant)
    meters.move_by_role(
        conflict, participant, STRIFE, -(conflict.value_for(participant, STRIFE) or 0)
    )
    duelling.unmasked(conflict, participant)


def may_unmask(conflict: Conflict, who: Key) -> bool:
    is_first = who not in conflict.play.state(CharacterState).unmasked
    return people.is_up(conflict, who) and is_first and people.is_compromised(conflict, who)


def calming_breath(conflict: Conflict, participant: Key | None = None) -> None:
    people.require_game(conflict)
    who = actions.take_without_a_check(conflict, participant, BREATH)
    conflict.record("breathed", who=who)
    if _is_above_half(conflict, who, STRIFE):
        people.move_strife(conflict, who, -1)
    if _is_above_half(conflict, who, FATIGUE):
        meters.move_by_role(conflict, who, FATIGUE, -1)
    actions.finish(conflict, who)


def _is_above_half(conflict: Conflict, who: Key, role: MeterRole) -> bool:
    most = people.maximum(conflict, who, role)
    return most is not None and 2 * (conflict.value_for(who, role) or 0) > most


def recover(conflict: Conflict) -> None:
    for who in _living(conflict):
        for role in () if people.condition(conflict, who, "exhausted") else (STRIFE, FATIGUE):
            if most := people.maximum(conflict, who, role):
                above_half = (conflict.value_for(who, role) or 0) - (most + 1) // 2
                meters.move_by_role(conflict, who, role, -max(0, above_half))


def rest(conflict: Conflict) -> None:
    conflict.record("slept")
    for who in _living(conflict):
        if conflict.is_of_the_party(who):
            water = people.number(conflict, who, RING_STATS["water"]) or 0
            meters.move_by_role(conflict, who, FATIGUE, -2 * water)


def _living(conflict: Conflict) -> list[Key]:
    in_view = filter(conflict.is_in_view, conflict.prep.participants)
    return [who for who in in_view if who not in conflict.play.gone]
