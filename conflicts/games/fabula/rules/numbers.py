"""Reads a stat block as it stands, as far as a lens may know it. The rules ask the GM's lens."""

from conflicts.rules.keys import derived
from conflicts.rules.lens import Lens
from conflicts.rules.naming import folded
from conflicts.rules.prep import Key

from . import knowledge, stat_block
from .notation import Attack
from .states import FightState
from .terms import ATTRIBUTES, ELEMENTS, GUARDING, LOWERS, SIZES

# For each defence: its die, the number that replaces the die, and its bonus.
DEFENCES = {
    "def": ("dex", stat_block.DEFENCE, stat_block.DEF_BONUS),
    "mdef": ("ins", stat_block.MAGIC_DEFENCE, stat_block.MDEF_BONUS),
}


def dice(lens: Lens, participant: Key) -> dict[str, int]:
    sheet = knowledge.sheet(lens, participant)
    lowered = [name for role in lens.conditions_of(participant) for name in LOWERS.get(role, ())]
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
    """Returns whoever covers them."""
    for guard, cover in lens.conflict.play.state(FightState).covers.items():
        guarding = lens.conditions_of(guard).get(GUARDING)
        is_guarding = guarding and guarding.key == cover.condition
        if cover.covered == participant and is_guarding and lens.sees(guard):
            return guard
    return None
