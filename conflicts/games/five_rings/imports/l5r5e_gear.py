"""The weapons and armour among an l5r5e actor's items."""

from django.utils.translation import gettext as _

from conflicts.files.characters import foundry
from conflicts.files.characters.document import Fields
from conflicts.files.characters.sheet import quoted
from conflicts.games.five_rings.rules.weapons import MOST_WEAPONS, NUMBERS, Weapon, stored
from conflicts.rules import limits
from conflicts.rules.events import Refusal
from conflicts.screens.wording import say

# A property by its id in the system's compendium, which a translation keeps, or by its name.
RAZOR_EDGED = {"l5rcorepro000001", "razoredged"}
BROKEN = {"l5rcorepro000003", "damaged", "l5rcorepro000004", "destroyed"}


def weapons(actor: Fields) -> list[Weapon]:
    """A strike uses the first, so those in hand come before those worn, and those packed."""
    kept: list[Weapon] = []
    for item in sorted(foundry.items(actor, "weapon"), key=_readiness, reverse=True):
        if len(kept) == MOST_WEAPONS:
            actor.warn(_("Only the first {most} weapons are kept.").format(most=MOST_WEAPONS))
            break
        weapon = _weapon(item)
        try:
            stored([weapon])
        except Refusal as refusal:
            actor.warn(_("A weapon is left out. {why}").format(why=say(refusal.why)))
        else:
            kept.append(weapon)
    return kept


def armour(actor: Fields) -> int | None:
    """The physical resistance of the best that is equipped."""
    owned = foundry.items(actor, "armor")
    worn = [item for item in owned if item.flag("system.equipped")]
    if owned and not worn:
        warning = _("{name} is not equipped, so it gives no armour.")
        actor.warn(warning.format(name=quoted(owned[0].prose("name"))))
    for item in worn:
        if _has(item, BROKEN):
            warning = _("{name} is damaged or destroyed, and is read as if it were whole.")
            actor.warn(warning.format(name=quoted(item.prose("name"))))
    numbers = [item.number("system.armor.physical", default=0) for item in worn]
    if len(list(filter(None, numbers))) > 1:
        actor.warn(_("More than one armour is equipped. Only the best counts."))
    return max((number for number in numbers if number is not None), default=None)


def _readiness(item: Fields) -> tuple[bool, bool]:
    is_equipped = item.flag("system.equipped")
    return is_equipped, is_equipped and item.flag("system.readied")


def _weapon(item: Fields) -> Weapon:
    name = (item.prose("name") or _("Weapon"))[: limits.NAME_LENGTH]
    damage, deadliness = (item.number(f"system.{field}") for field in NUMBERS)
    if damage is None or deadliness is None:
        warning = _("{name} has no plain number for its damage or its deadliness. Check it.")
        item.warn(warning.format(name=quoted(name)))
    return Weapon(name, damage, deadliness, razor=_has(item, RAZOR_EDGED))


def _has(item: Fields, marks: set[str]) -> bool:
    properties = item.each("system.properties")
    return any({each.word("id"), each.word("name")} & marks for each in properties)
