"""Says who is a hero, and what their points allow."""

from conflicts.rules.conflict import Conflict
from conflicts.rules.events import Refusal
from conflicts.rules.lens import Lens
from conflicts.rules.prep import Key
from conflicts.rules.stat_block import MeterRole

from .stat_block import FABULA_POINTS, HIT_POINTS, ULTIMA_POINTS
from .terms import GAME


def require_game(conflict: Conflict) -> None:
    if conflict.game != GAME:
        raise Refusal("That needs a scene whose game is Fabula Ultima. Set it in the Scene menu.")


def is_hero(conflict: Conflict, participant: Key) -> bool:
    return conflict.is_of_the_party(participant)


def heroes(conflict: Conflict) -> list[Key]:
    everyone = conflict.prep.participants
    return [key for key in everyone if is_hero(conflict, key) and conflict.is_in_view(key)]


def is_down(conflict: Conflict, participant: Key) -> bool:
    key = conflict.meter_for(participant, HIT_POINTS)
    return bool(key and conflict.prep.meters[key].ceiling and not conflict.meter_value(key))


def for_a_reroll(conflict: Conflict, participant: Key) -> Key | None:
    """Returns the meter that would pay for a reroll."""
    payers = (conflict.meter_for(participant, role) for role in (FABULA_POINTS, ULTIMA_POINTS))
    return next((key for key in payers if key and conflict.meter_value(key)), None)


def reroll_role(lens: Lens, payer: Key, roller: Key) -> MeterRole:
    """Returns the points with which they pay for a reroll, or refuses if they have none."""
    conflict = lens.conflict
    if conflict.side_of(payer) != conflict.side_of(roller) or not conflict.is_present(payer):
        raise Refusal("Only an ally in the fight can pay for a reroll.")
    for role in (FABULA_POINTS, ULTIMA_POINTS):
        key = lens.if_seen(conflict.meter_for(payer, role))
        if key and lens.counts(key) and conflict.meter_value(key):
            return role
    raise Refusal("{name} has no Fabula or Ultima Point to spend.", name=lens.name(payer))
