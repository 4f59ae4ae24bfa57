"""Reads how someone stands: their stance, their meters and the conditions that the rules know."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from conflicts.rules import meters
from conflicts.rules.actions import key_of
from conflicts.rules.conflict import Conflict
from conflicts.rules.events import OpenRefusal
from conflicts.rules.keys import derived
from conflicts.rules.lens import Lens
from conflicts.rules.prep import Key
from conflicts.rules.stat_block import Detail, MeterRole, Stat
from conflicts.rules.state import Condition

from . import stat_block
from .duel_state import is_on
from .sheet import skills
from .sheet.techniques import Opportunity, Technique
from .sheet.weapons import Weapon
from .stat_block import (
    ARMOR,
    FATIGUE,
    MINION,
    RING_STATS,
    SQUAD,
    STANCE,
    STRIFE,
    VIGILANCE,
    WEAPONS,
)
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
    first = squad(conflict, who)[0]
    prepared = STANCE.of(conflict.prep.participants[first])
    return conflict.play.state(CharacterState).stances.get(first, prepared) or None


def squad(conflict: Conflict, participant: Key) -> Sequence[Key]:
    """Returns the copies who fight as one with them. In a duel, everyone stands alone."""
    everyone, side = conflict.prep.participants, conflict.side_of
    if not SQUAD.of(everyone[participant]) or is_on(conflict):
        return (participant,)
    copies = conflict.prep.copies[participant]
    return [key for key in copies if SQUAD.of(everyone[key]) and side(key) == side(participant)]


def ring(conflict: Conflict, who: Key) -> int | None:
    """Returns the value of their stance's ring."""
    held = stance(conflict, who)
    return number(conflict, who, RING_STATS[held]) if held else None


def highest_ring(conflict: Conflict, who: Key) -> str:
    """Returns the name of their highest ring. Earth wins a tie, or if they have none."""
    return max(
        ("earth", *RING_STATS), key=lambda name: number(conflict, who, RING_STATS[name]) or 0
    )


def skill(conflict: Conflict, who: Key, name: str) -> int | None:
    """Returns their rank in a skill, if their sheet has it."""
    one = conflict.prep.participants[who]
    if stat := stat_block.SKILL_STATS.get(name):
        return stat.of(one)
    return skills.rank_in(stat_block.SKILLS.of(one), name)


def armour(lens: Lens, who: Key, stat: Stat = ARMOR) -> int:
    """Returns either of their armours, with the conditions that this lens sees."""
    borne, worn = lens.conditions_of(who), number(lens.conflict, who, stat) or 0
    lost = worn if RUINED_ARMOUR in borne else LOST_TO_DAMAGE if DAMAGED_ARMOUR in borne else 0
    added = sum(
        by for each, by in modifiers(lens.conflict, who, stat.name) if each.identity in borne
    )
    return max(0, max(0, worn - lost) + added)


def vigilance(conflict: Conflict, who: Key) -> int | None:
    return 1 if condition(conflict, who, "afflicted") else number(conflict, who, VIGILANCE)


def weapons(conflict: Conflict, who: Key) -> dict[Key, Weapon]:
    stored = WEAPONS.of(conflict.prep.participants[who]) or ()
    return {derived(who, str(place)): Weapon.of(each) for place, each in enumerate(stored)}


def techniques(conflict: Conflict, who: Key) -> dict[Key, Technique]:
    listed = _listed(conflict, who, stat_block.TECHNIQUES)
    return {key: Technique.of(each) for key, each in listed.items()}


def opportunities(conflict: Conflict, who: Key) -> dict[Key, Opportunity]:
    listed = _listed(conflict, who, stat_block.OPPORTUNITIES)
    return {key: Opportunity.of(each) for key, each in listed.items()}


def names_in(conflict: Conflict, who: Key, detail: Detail) -> dict[Key, str]:
    return {key: each["name"] for key, each in _listed(conflict, who, detail).items()}


def _listed(conflict: Conflict, who: Key, detail: Detail) -> dict[Key, Mapping[str, Any]]:
    stored = detail.of(conflict.prep.participants[who]) or ()
    return {key_of(who, f"{detail.name} {each['name']}"): each for each in stored}


def is_minion(conflict: Conflict, who: Key) -> bool:
    return bool(MINION.of(conflict.prep.participants[who]))


def all_known(lens: Lens) -> Iterator[Key]:
    """Yields everyone whose stat block this audience may know."""
    return (who for who in lens.conflict.prep.participants if is_known(lens, who))


def is_in_a_fight(conflict: Conflict) -> bool:
    """Says whether the scene is a skirmish or a duel, or a duel has broken out in it."""
    return conflict.prep.kind in ("", "duel") or is_on(conflict)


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


def modifiers(conflict: Conflict, who: Key, name: str) -> Iterator[tuple[Condition, int]]:
    """Yields each of their conditions that changes this number, with its amount."""
    for each in conflict.play.conditions:
        if (each.bearer, each.game) == (who, GAME) and name in each.modifiers:
            yield each, each.modifiers[name]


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
