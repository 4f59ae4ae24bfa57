"""How someone stands: their stance, their meters and the conditions that the rules know."""

from conflicts.rules import conditions, meters
from conflicts.rules.conflict import Conflict
from conflicts.rules.events import OpenRefusal
from conflicts.rules.keys import derived
from conflicts.rules.lens import Lens
from conflicts.rules.prep import Key
from conflicts.rules.stat_block import MeterRole, Stat
from conflicts.rules.state import Condition

from .stat_block import ARMOR, FATIGUE, MINION, RING_STATS, STANCE, STRIFE, VIGILANCE, WEAPONS
from .states import Bearing
from .terms import DAMAGED_ARMOUR, GAME, RUINED_ARMOUR
from .weapons import Weapon

LOST_TO_DAMAGE = 2  # armour


def number(conflict: Conflict, who: Key, stat: Stat) -> int | None:
    return stat.of(conflict.prep.participants[who])


def stance(conflict: Conflict, who: Key) -> str | None:
    """Nobody has one in a scene that only borrows the dice."""
    if conflict.game != GAME:
        return None
    prepared = STANCE.of(conflict.prep.participants[who])
    return conflict.play.state(Bearing).stances.get(who, prepared) or None


def ring(conflict: Conflict, who: Key) -> int | None:
    """The value of their stance's."""
    held = stance(conflict, who)
    return number(conflict, who, RING_STATS[held]) if held else None


def highest_ring(conflict: Conflict, who: Key) -> str:
    """Returns its name. Earth wins a tie, and so is the answer for someone with no rings."""
    return max(
        ("earth", *RING_STATS), key=lambda name: number(conflict, who, RING_STATS[name]) or 0
    )


def armour(conflict: Conflict, who: Key) -> int:
    if condition(conflict, who, RUINED_ARMOUR):
        return 0
    lost = LOST_TO_DAMAGE if condition(conflict, who, DAMAGED_ARMOUR) else 0
    return max(0, (number(conflict, who, ARMOR) or 0) - lost)


def vigilance(conflict: Conflict, who: Key) -> int | None:
    return 1 if condition(conflict, who, "afflicted") else number(conflict, who, VIGILANCE)


def weapons(conflict: Conflict, who: Key) -> dict[Key, Weapon]:
    stored = WEAPONS.of(conflict.prep.participants[who]) or ()
    return {derived(who, str(place)): Weapon(**each) for place, each in enumerate(stored)}


def is_minion(conflict: Conflict, who: Key) -> bool:
    return bool(MINION.of(conflict.prep.participants[who]))


def is_known(lens: Lens, who: Key) -> bool:
    """Whether this audience may know their stat block."""
    if lens.gm or who in lens.seated:
        return True
    return lens.conflict.is_of_the_party(who) and lens.level(who) == "all"


# Meters


def meter(conflict: Conflict, who: Key, role: MeterRole) -> Key | None:
    return conflict.prep.meter_with_role(who, role.slug)


def value(conflict: Conflict, who: Key, role: MeterRole) -> int | None:
    key = meter(conflict, who, role)
    return conflict.meter_value(key) if key else None


def maximum(conflict: Conflict, who: Key, role: MeterRole) -> int | None:
    key = meter(conflict, who, role)
    return conflict.prep.meters[key].max if key else None


def move(conflict: Conflict, who: Key, role: MeterRole, by: int) -> None:
    """Whoever has no such meter keeps count on paper."""
    if key := meter(conflict, who, role):
        meters.move(conflict, key, by)


def move_strife(conflict: Conflict, who: Key, by: int) -> None:
    move(conflict, who, STRIFE, strife_felt(conflict, who, by))


def strife_felt(conflict: Conflict, who: Key, amount: int) -> int:
    return 2 * amount if condition(conflict, who, "intoxicated") else amount


def is_compromised(conflict: Conflict, who: Key) -> bool:
    return _is_above_its_maximum(conflict, who, STRIFE)


def is_incapacitated(conflict: Conflict, who: Key) -> bool:
    return _is_above_its_maximum(conflict, who, FATIGUE)


def _is_above_its_maximum(conflict: Conflict, who: Key, role: MeterRole) -> bool:
    most = maximum(conflict, who, role) if conflict.game == GAME else None
    return most is not None and (value(conflict, who, role) or 0) > most


# Conditions


def condition(conflict: Conflict, who: Key, role: str) -> Condition | None:
    own = (each for each in conflict.play.conditions if each.bearer == who)
    found = (each for each in own if conditions.role_of(each) == role)
    return next(found, None) if conflict.game == GAME else None


def is_unconscious(conflict: Conflict, who: Key) -> bool:
    return bool(condition(conflict, who, "unconscious"))


def require_conscious(conflict: Conflict, who: Key) -> None:
    if is_unconscious(conflict, who):
        raise OpenRefusal("{name} is Unconscious, and can only resist.", name=conflict.name(who))
