"""Reads how someone stands: their stance, their meters and the conditions that the rules know."""

from conflicts.rules import meters
from conflicts.rules.conflict import Conflict
from conflicts.rules.events import OpenRefusal
from conflicts.rules.keys import derived
from conflicts.rules.lens import Lens
from conflicts.rules.prep import Key
from conflicts.rules.stat_block import MeterRole, Stat
from conflicts.rules.state import Condition

from .sheet.weapons import Weapon
from .stat_block import ARMOR, FATIGUE, MINION, RING_STATS, STANCE, STRIFE, VIGILANCE, WEAPONS
from .states import CharacterState
from .terms import DAMAGED_ARMOUR, GAME, RUINED_ARMOUR

LOST_TO_DAMAGE = 2  # armour


def require_game(conflict: Conflict) -> None:
    if conflict.game != GAME:
        raise OpenRefusal(
            "That needs a scene whose game is Legend of the Five Rings. Set it in the Scene menu."
        )


def number(conflict: Conflict, who: Key, stat: Stat) -> int | None:
    return stat.of(conflict.prep.participants[who])


def stance(conflict: Conflict, who: Key) -> str | None:
    """Returns their stance. Nobody has one in a scene that only borrows the dice."""
    if conflict.game != GAME:
        return None
    prepared = STANCE.of(conflict.prep.participants[who])
    return conflict.play.state(CharacterState).stances.get(who, prepared) or None


def ring(conflict: Conflict, who: Key) -> int | None:
    """Returns the value of their stance's ring."""
    held = stance(conflict, who)
    return number(conflict, who, RING_STATS[held]) if held else None


def highest_ring(conflict: Conflict, who: Key) -> str:
    """Returns the name of their highest ring. Earth wins a tie, or if they have none."""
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
    return {derived(who, str(place)): Weapon.of(each) for place, each in enumerate(stored)}


def is_minion(conflict: Conflict, who: Key) -> bool:
    return bool(MINION.of(conflict.prep.participants[who]))


def is_known(lens: Lens, who: Key) -> bool:
    """Says whether this audience may know their stat block."""
    if lens.gm or who in lens.seated:
        return True
    return lens.conflict.is_of_the_party(who) and lens.level(who) == "all"


# Meters


def maximum(conflict: Conflict, who: Key, role: MeterRole) -> int | None:
    key = conflict.meter_for(who, role)
    return conflict.prep.meters[key].max if key else None


def move_strife(conflict: Conflict, who: Key, by: int) -> None:
    meters.move_by_role(conflict, who, STRIFE, strife_felt(conflict, who, by))


def strife_felt(conflict: Conflict, who: Key, amount: int) -> int:
    return 2 * amount if condition(conflict, who, "intoxicated") else amount


def is_compromised(conflict: Conflict, who: Key) -> bool:
    return _is_above_its_maximum(conflict, who, STRIFE)


def is_incapacitated(conflict: Conflict, who: Key) -> bool:
    return _is_above_its_maximum(conflict, who, FATIGUE)


def _is_above_its_maximum(conflict: Conflict, who: Key, role: MeterRole) -> bool:
    most = maximum(conflict, who, role) if conflict.game == GAME else None
    return most is not None and (conflict.value_for(who, role) or 0) > most


# Conditions


def condition(conflict: Conflict, who: Key, role: str) -> Condition | None:
    return conflict.conditions_of(who).get(role) if conflict.game == GAME else None


def is_unconscious(conflict: Conflict, who: Key) -> bool:
    return bool(condition(conflict, who, "unconscious"))


def is_helpless(conflict: Conflict, who: Key) -> bool:
    return is_incapacitated(conflict, who) or is_unconscious(conflict, who)


def is_up(conflict: Conflict, who: Key) -> bool:
    """Says whether they are on stage and conscious."""
    return conflict.is_present(who) and not is_unconscious(conflict, who)


def require_conscious(conflict: Conflict, who: Key) -> None:
    if is_unconscious(conflict, who):
        raise OpenRefusal("{name} is Unconscious, and can only resist.", name=conflict.name(who))
