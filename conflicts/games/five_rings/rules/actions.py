"""Counts actions by their types, for Water stance and for the conditions that follow actions."""

from conflicts.rules import conditions, meters, turns
from conflicts.rules.conflict import Conflict
from conflicts.rules.events import OpenRefusal
from conflicts.rules.prep import Key

from . import people
from .stat_block import FATIGUE
from .states import TurnActions
from .terms import GAME, HINDRANCES, MOVEMENT, Types

HARM_FROM_BURNING = 3  # strife, and as much fatigue
UNTYPED = "untyped"  # marks a free action that is of none of the four


def take(conflict: Conflict, participant: Key | None, types: Types) -> Key:
    """Spends an action that has a check, and returns whose it is."""
    who = turns.spend_action(conflict, participant)
    note(conflict, who, types)
    return who


def take_without_a_check(conflict: Conflict, participant: Key | None, types: Types) -> Key:
    """Spends an action, unless Water stance gives this one, and returns whose it is."""
    if not is_free(conflict, turns.actor(conflict, participant), types):
        return take(conflict, participant, types)
    conflict.play.actions_left += 1
    who = turns.spend_action(conflict, participant)
    _require_unhindered(conflict, who, types)
    conflict.play.state(TurnActions).free_action = types or (UNTYPED,)
    return who


def may_take_without_a_check(conflict: Conflict, who: Key, types: Types) -> bool:
    if conflict.what_turns_wait_for or not people.is_up(conflict, who):
        return False
    is_barred = conflict.play.actions_left == 1 and _repeats_the_free_action(conflict, types)
    return is_free(conflict, who, types) or (turns.has_an_action(conflict, who) and not is_barred)


def note(conflict: Conflict, who: Key, types: Types) -> None:
    """Counts an action that has just been spent toward the turn, or refuses it."""
    _require_unhindered(conflict, who, types)
    if not conflict.play.actions_left and _repeats_the_free_action(conflict, types):
        raise OpenRefusal("In Water stance, the two actions cannot be of the same type.")
    if conflict.game == GAME and conflict.play.acting == who:
        conflict.play.state(TurnActions).actions_taken += (types,)


def finish(conflict: Conflict, who: Key) -> None:
    """Carries out what follows each of their actions."""
    if burning := people.condition(conflict, who, "burning"):
        conflict.record("burned", audience="gm" if burning.secret else "all", who=who)
        people.move_strife(conflict, who, HARM_FROM_BURNING)
        meters.move_by_role(conflict, who, FATIGUE, HARM_FROM_BURNING)


def turn_ended(conflict: Conflict, participant: Key) -> None:
    """Ends each hindrance whose types of action they have left alone for this turn."""
    has_acted = conflict.play.acting in conflict.squad(participant)
    turn = conflict.play.state(TurnActions) if has_acted else TurnActions()
    used = {each for types in (*turn.actions_taken, turn.free_action) for each in types}
    over = [role for role, hindrance in HINDRANCES.items() if used.isdisjoint(hindrance.types)]
    conditions.end_with_roles(conflict, participant, [*over, "immobilized"])


def is_free(conflict: Conflict, who: Key, types: Types) -> bool:
    """Says whether Water stance would give them this action, if it has no check."""
    play, turn = conflict.play, conflict.play.state(TurnActions)
    if play.acting != who or people.stance(conflict, who) != "water" or turn.free_action:
        return False
    return play.actions_left > 0 or any(map(set(types).isdisjoint, turn.actions_taken))


def _repeats_the_free_action(conflict: Conflict, types: Types) -> bool:
    """Says whether it would share a type with this action, and with every other of the turn."""
    turn = conflict.play.state(TurnActions)
    return not any(map(set(turn.free_action).isdisjoint, (*turn.actions_taken, types)))


def _require_unhindered(conflict: Conflict, who: Key, types: Types) -> None:
    if MOVEMENT in types and people.condition(conflict, who, "immobilized"):
        raise OpenRefusal("{name} cannot move just now.", name=conflict.name(who))
