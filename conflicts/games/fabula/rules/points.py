"""Who is a hero, and the meters that the rules move."""

from conflicts.rules import meters
from conflicts.rules.conflict import Conflict
from conflicts.rules.events import Refusal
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


def meter(conflict: Conflict, participant: Key, role: MeterRole) -> Key | None:
    return conflict.prep.meter_with_role(participant, role.slug)


def value(conflict: Conflict, participant: Key, role: MeterRole) -> int | None:
    key = meter(conflict, participant, role)
    return conflict.meter_value(key) if key else None


def move(conflict: Conflict, participant: Key, role: MeterRole, by: int) -> None:
    """Whoever has no such meter keeps count on paper."""
    if key := meter(conflict, participant, role):
        meters.move(conflict, key, by)


def is_down(conflict: Conflict, participant: Key) -> bool:
    key = meter(conflict, participant, HIT_POINTS)
    return bool(key and conflict.prep.meters[key].ceiling and not conflict.meter_value(key))


def for_a_reroll(conflict: Conflict, participant: Key) -> Key | None:
    """The meter that would pay for one."""
    roles = (role for role in (FABULA_POINTS, ULTIMA_POINTS) if value(conflict, participant, role))
    return next((meter(conflict, participant, role) for role in roles), None)


def fumbled(conflict: Conflict, participant: Key) -> None:
    if conflict.game == GAME:
        move(conflict, participant, FABULA_POINTS, 1)
