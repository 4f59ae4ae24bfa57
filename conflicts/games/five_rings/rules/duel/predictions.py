"""Choosing a stance each turn, and guessing the foe's. No event holds a guess until it is right."""

from dataclasses import replace

from conflicts.games.five_rings.rules import actions, composure, people
from conflicts.games.five_rings.rules.terms import ATTACK, RINGS, SCHEME
from conflicts.rules import turns
from conflicts.rules.conflict import Conflict
from conflicts.rules.events import OpenRefusal
from conflicts.rules.prep import Key

from .state import Prediction, change, duel_state, foe_of, require_foe

STRIFE_OF_BEING_READ = 4
TYPES = (ATTACK, SCHEME)


def predict(
    conflict: Conflict, stance: str, participant: Key | None = None, by_the_gm: bool = True
) -> None:
    require_foe(conflict, turns.actor(conflict, participant))
    if stance == "void":
        raise OpenRefusal("Void stance cannot be predicted.")
    who = actions.take_without_a_check(conflict, participant, TYPES)
    change(
        conflict,
        predictions=duel_state(conflict).predictions | {who: Prediction(stance, by_the_gm)},
    )
    conflict.record("predicted", who=who)
    actions.finish(conflict, who)


def turn_began(conflict: Conflict, who: Key) -> None:
    made = duel_state(conflict).predictions
    if who in made:
        change(conflict, predictions=made | {who: replace(made[who], last_turn=True)})


def chose_stance(conflict: Conflict, who: Key, stance: str) -> None:
    state, foe = duel_state(conflict), foe_of(conflict, who)
    if conflict.play.acting != who or foe is None:
        return
    if stance == state.barred:
        raise OpenRefusal("{ring} stance was predicted. Choose another.", ring=RINGS[stance])
    others = dict(state.predictions)
    guess = others.pop(foe, None)
    is_read = guess is not None and guess.stance == stance
    change(conflict, predictions=others, has_chosen=not is_read)
    if guess:
        conflict.record("prediction-met", {"was_right": is_read}, who=foe, target=who)
    if is_read:
        change(conflict, barred=stance)
        composure.hold(conflict, who, "")
        people.move_strife(conflict, who, STRIFE_OF_BEING_READ)


def must_choose(conflict: Conflict, who: Key) -> bool:
    is_duelling = conflict.play.acting == who and foe_of(conflict, who)
    return bool(is_duelling) and not duel_state(conflict).has_chosen
