"""Applies to a duel what happens in ordinary stances, checks and strikes. `duel/` has the rest.

Each function does nothing for someone who is not duelling.
"""

from conflicts.rules.conflict import Conflict
from conflicts.rules.events import OpenRefusal
from conflicts.rules.prep import Key

from . import people
from .duel_state import duel_state, facing, foe_of, is_on
from .stat_block import STRIFE
from .states import CharacterState, Result
from .terms import RINGS

STRIFE_WHEN_PREDICTED = 4


def chose_stance(conflict: Conflict, who: Key, stance: str) -> None:
    """Compares the stance that they chose for their turn with their foe's prediction."""
    duel, foe = duel_state(conflict), foe_of(conflict, who)
    if conflict.play.acting != who or foe is None:
        return
    if stance == duel.barred:
        raise OpenRefusal("{ring} stance was predicted. Choose another.", ring=RINGS[stance])
    guess = duel.predictions.pop(foe, None)
    was_right = guess is not None and guess.stance == stance
    duel.has_chosen = not was_right
    if guess:
        conflict.record("prediction-met", {"was_right": was_right}, who=foe, target=who)
    if was_right:
        duel.barred = stance
        conflict.play.state(CharacterState).stances[who] = ""
        people.move_strife(conflict, who, STRIFE_WHEN_PREDICTED)


def hit(conflict: Conflict, striker: Key, victim: Key, fatigue: int) -> None:
    duel = duel_state(conflict)
    if foe_of(conflict, striker) == victim:
        if not any(each.hit_first for each in duel.deeds.values()):
            duel.credit(striker, hit_first=True)
        duel.credit(striker, fatigue=duel.score_card(striker).fatigue + fatigue)


def wounded(conflict: Conflict, striker: Key, victim: Key, severity: int) -> None:
    """Scores a critical strike, with the severity that was left after resisting."""
    duel = duel_state(conflict)
    if foe_of(conflict, striker) == victim:
        duel.credit(striker, worst=max(severity, duel.score_card(striker).worst or 0))


def unmasked(conflict: Conflict, who: Key) -> None:
    if is_on(conflict):
        duel_state(conflict).credit(who, has_unmasked=True)
        give_foe_a_blow(conflict, who)


def give_foe_a_blow(conflict: Conflict, who: Key) -> None:
    if foe := _foe_with_a_blow_to_earn(conflict, who):
        duel_state(conflict).blows_earned.add(foe)
        duel_state(conflict).blows_owed.add(foe)
        conflict.record("blow-earned", who=foe, target=who)


def would_break(conflict: Conflict, who: Key, strife: int) -> bool:
    """Says whether this much strife would give their foe a finishing blow."""
    most = people.maximum(conflict, who, STRIFE)
    if most is None or not _foe_with_a_blow_to_earn(conflict, who):
        return False
    before = conflict.value_for(who, STRIFE) or 0
    return before <= most < before + people.strife_felt(conflict, who, strife)


def interrupt(conflict: Conflict, result: Result) -> None:
    """Keeps the result of a check until the blow that it gave has been dealt with."""
    conflict.record("interrupted", who=result.who)
    duel_state(conflict).interrupted += (result,)


def _foe_with_a_blow_to_earn(conflict: Conflict, who: Key) -> Key | None:
    duel, foe = duel_state(conflict), foe_of(conflict, who)
    return foe if facing(conflict) and not duel.is_over and foe not in duel.blows_earned else None
