"""Stances, and the ways to shed strife and fatigue."""

from conflicts.rules.conflict import Conflict
from conflicts.rules.events import OpenRefusal
from conflicts.rules.prep import Key
from conflicts.rules.stat_block import MeterRole

from . import actions, people
from .kinds import duel_of, require_game
from .stat_block import FATIGUE, RING_STATS, STRIFE
from .states import Bearing, Turn
from .terms import SUPPORT

BREATH = (SUPPORT,)


def set_stance(conflict: Conflict, participant: Key, stance: str) -> None:
    require_game(conflict)
    conflict.require_present(participant)
    conflict.record("stance", {"stance": stance}, who=participant)
    hold(conflict, participant, stance)
    duel_of(conflict).chose_stance(conflict, participant, stance)


def adopt(conflict: Conflict, who: Key, stance: str) -> None:
    """Takes any stance that a check is made in. Unlike a duellist's choice, it meets no guess."""
    if stance and stance != people.stance(conflict, who):
        conflict.record("stance", {"stance": stance}, who=who)
        hold(conflict, who, stance)


def hold(conflict: Conflict, who: Key, stance: str) -> None:
    conflict.play.change(Bearing, stances=conflict.play.state(Bearing).stances | {who: stance})


def may_choose_stance(conflict: Conflict, who: Key) -> bool:
    """For a seat: on its turn before it acts, or when it has none."""
    play = conflict.play
    has_begun = who in play.sent or play.has_rolled(who)
    if not conflict.is_present(who) or people.is_unconscious(conflict, who) or has_begun:
        return False
    if people.stance(conflict, who) is None:
        return True
    if conflict.hold_up or duel_of(conflict).has_settled_on_a_stance(conflict, who):
        return False
    is_fresh = play.acting == who and play.state(Turn) == Turn()
    return is_fresh or conflict.order == "none"


def may_turn_to(conflict: Conflict, who: Key, stance: str) -> bool:
    return stance == people.stance(conflict, who) or not is_held_to_a_stance(conflict, who)


def is_held_to_a_stance(conflict: Conflict, who: Key) -> bool:
    """Says whether their seat may only keep the stance that they have."""
    return bool(people.stance(conflict, who) and people.condition(conflict, who, "immobilized"))


def unmask(conflict: Conflict, participant: Key) -> None:
    require_game(conflict)
    conflict.require_present(participant)
    people.require_conscious(conflict, participant)
    name, unmasked = conflict.name(participant), conflict.play.state(Bearing).unmasked
    if not people.is_compromised(conflict, participant):
        raise OpenRefusal("Only the Compromised can unmask, and {name} is not.", name=name)
    if participant in unmasked:
        raise OpenRefusal("{name} has unmasked once in this scene already.", name=name)
    conflict.record("unmasked", who=participant)
    if not conflict.prep.is_campaign:  # which is no one scene
        conflict.play.change(Bearing, unmasked=(*unmasked, participant))
    people.move(conflict, participant, STRIFE, -(people.value(conflict, participant, STRIFE) or 0))
    duel_of(conflict).unmasked(conflict, participant)


def may_unmask(conflict: Conflict, who: Key) -> bool:
    is_able = conflict.is_present(who) and not people.is_unconscious(conflict, who)
    is_first = who not in conflict.play.state(Bearing).unmasked
    return is_able and is_first and people.is_compromised(conflict, who)


def calming_breath(conflict: Conflict, participant: Key | None = None) -> None:
    require_game(conflict)
    who = actions.take_without_a_check(conflict, participant, BREATH)
    conflict.record("breathed", who=who)
    if _is_above_half(conflict, who, STRIFE):
        people.move_strife(conflict, who, -1)
    if _is_above_half(conflict, who, FATIGUE):
        people.move(conflict, who, FATIGUE, -1)
    actions.finish(conflict, who)


def _is_above_half(conflict: Conflict, who: Key, role: MeterRole) -> bool:
    most = people.maximum(conflict, who, role)
    return most is not None and 2 * (people.value(conflict, who, role) or 0) > most


def recover(conflict: Conflict) -> None:
    for who in _living(conflict):
        for role in () if people.condition(conflict, who, "exhausted") else (STRIFE, FATIGUE):
            if most := people.maximum(conflict, who, role):
                above_half = (people.value(conflict, who, role) or 0) - (most + 1) // 2
                people.move(conflict, who, role, -max(0, above_half))


def rest(conflict: Conflict) -> None:
    conflict.record("slept")
    for who in _living(conflict):
        if conflict.is_of_the_party(who):
            water = people.number(conflict, who, RING_STATS["water"]) or 0
            people.move(conflict, who, FATIGUE, -2 * water)


def _living(conflict: Conflict) -> list[Key]:
    in_view = filter(conflict.is_in_view, conflict.prep.participants)
    return [who for who in in_view if who not in conflict.play.gone]
