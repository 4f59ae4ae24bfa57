"""Lets a duellist guess their foe's next stance. No event holds a guess until it is met."""

from dataclasses import replace

from conflicts.games.five_rings.rules import actions
from conflicts.games.five_rings.rules.duel_state import Prediction, duel_state, foe_of, require_foe
from conflicts.games.five_rings.rules.terms import ATTACK, SCHEME
from conflicts.rules import turns
from conflicts.rules.conflict import Conflict
from conflicts.rules.events import OpenRefusal
from conflicts.rules.prep import Key

TYPES = (ATTACK, SCHEME)


def predict(
    conflict: Conflict, stance: str, participant: Key | None = None, by_the_gm: bool = True
) -> None:
    require_foe(conflict, turns.actor(conflict, participant))
    if stance == "void":
        raise OpenRefusal("Void stance cannot be predicted.")
    who = actions.take_without_a_check(conflict, participant, TYPES)
    duel_state(conflict).predictions[who] = Prediction(stance, by_the_gm)
    conflict.record("predicted", who=who)
    actions.finish(conflict, who)


def turn_began(conflict: Conflict, participant: Key) -> None:
    made = duel_state(conflict).predictions
    if participant in made:
        made[participant] = replace(made[participant], last_turn=True)


def must_choose(conflict: Conflict, who: Key) -> bool:
    """Says whether they have yet to choose a stance for this turn."""
    is_duelling = conflict.play.acting == who and foe_of(conflict, who)
    return bool(is_duelling) and not duel_state(conflict).has_chosen
