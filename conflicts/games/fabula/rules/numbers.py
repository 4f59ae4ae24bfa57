"""A stat block as it stands, as far as a lens may know it. The rules themselves ask the GM's."""

from conflicts.rules import conditions
from conflicts.rules.keys import derived
from conflicts.rules.lens import Lens
from conflicts.rules.naming import folded
from conflicts.rules.prep import Key

from . import knowledge, stat_block
from .notation import Attack
from .states import Fight
from .terms import ATTRIBUTES, ELEMENTS, GUARDING, LOWERS, SIZES

# For each defence: its die, the number that replaces the die, and its bonus.
DEFENCES = {
    "def": ("dex", stat_block.DEFENCE, stat_block.DEF_BONUS),
    "mdef": ("ins", stat_block.MAGIC_DEFENCE, stat_block.MDEF_BONUS),
}


def condition_roles(lens: Lens, participant: Key) -> dict[str, Key]:
    """The key of each condition that they have, by its role."""
    return {
        conditions.role_of(each): each.key
        for each in lens.conflict.play.conditions
        if each.bearer == participant and (lens.gm or not each.secret)
    }


def dice(lens: Lens, participant: Key) -> dict[str, int]:
    sheet = knowledge.sheet(lens, participant)
    lowered = [name for role in condition_roles(lens, participant) for name in LOWERS.get(role, ())]
    return {
        name: max(SIZES[0], sheet[name] - 2 * lowered.count(name))
        for name in ATTRIBUTES
        if name in sheet
    }


def defence(lens: Lens, participant: Key, against: str) -> int | None:
    sheet, (die, fixed, bonus) = knowledge.sheet(lens, participant), DEFENCES[against]
    base = sheet[fixed.name] if fixed.name in sheet else dice(lens, participant).get(die)
    return None if base is None else base + sheet.get(bonus.name, 0)


def affinities(lens: Lens, participant: Key) -> dict[str, str]:
    known = knowledge.sheet(lens, participant).get("affinities", {})
    return {element: known[element] for element in ELEMENTS if element in known}


def attacks(lens: Lens, participant: Key) -> dict[Key, Attack]:
    listed = knowledge.sheet(lens, participant).get("attacks", ())
    return {derived(participant, folded(each["name"])): Attack.of(each) for each in listed}


def guard_of(lens: Lens, participant: Key) -> Key | None:
    """Whoever covers them."""
    for guard, cover in lens.conflict.play.state(Fight).covers.items():
        is_guarding = condition_roles(lens, guard).get(GUARDING) == cover.condition
        if cover.covered == participant and is_guarding and lens.sees(guard):
            return guard
    return None
