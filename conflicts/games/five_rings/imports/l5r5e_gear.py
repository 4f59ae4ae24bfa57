"""Reads the weapons and armour of an l5r5e actor."""

import re

from django.utils.translation import gettext as _

from conflicts.files.characters import foundry
from conflicts.files.characters.document import Fields
from conflicts.files.characters.sheet import Sheet, normalized, quoted
from conflicts.games.five_rings.rules import stat_block
from conflicts.games.five_rings.rules.sheet import skills
from conflicts.games.five_rings.rules.sheet.weapons import NUMBERS, Weapon, stored
from conflicts.games.five_rings.rules.terms import LONGEST_RANGE

from . import filling

# A property by its id in the system's compendium, which a translation keeps, or by its name.
RAZOR_EDGED = {"l5rcorepro000001", "razoredged"}
BROKEN = {"l5rcorepro000003", "damaged", "l5rcorepro000004", "destroyed"}
RESISTANCES = {stat_block.ARMOR: "physical", stat_block.SUPERNATURAL_ARMOR: "supernatural"}
RANGE = re.compile(rf"([0-{LONGEST_RANGE}])(?: ?[-–] ?([0-{LONGEST_RANGE}]))?")
BONUS = re.compile(r"(damage|deadliness) ?\+ ?([0-9]{1,2})")
NOTHING = ("", "na")  # normalized, so that a dash is empty too


def read_gear(actor: Fields, sheet: Sheet) -> None:
    """Puts the weapons in hand first, then those worn, since a strike uses the first."""
    if actor.has("items"):
        _read_armour(actor, sheet)
    carried = sorted(foundry.items(actor, "weapon"), key=_readiness, reverse=True)
    kept = filling.set_list(actor, sheet, stat_block.WEAPONS, map(_weapon, carried), stored)
    sheet.adds_to[stat_block.WEAPONS.key] = kept  # The file has all of a weapon's fields.


def _read_armour(actor: Fields, sheet: Sheet) -> None:
    """Reads the best resistances that are worn. Armour that is off does not outlast an update."""
    owned = foundry.items(actor, "armor")
    worn = [item for item in owned if item.flag("system.equipped")]
    if owned and not worn:
        warning = _("{name} is not equipped, so it gives no armour.")
        actor.warn(warning.format(name=quoted(owned[0].prose("name"))))
    for item in worn:
        if _has(item, BROKEN):
            warning = _("{name} is damaged or destroyed, and is read as if it were whole.")
            actor.warn(warning.format(name=quoted(item.prose("name"))))
    protecting: set[Fields] = set()
    for stat, kind in RESISTANCES.items():
        numbers = {item: n for item in worn if (n := item.number(f"system.armor.{kind}"))}
        protecting |= numbers.keys()
        sheet.values[stat.key] = None
        filling.set_number(sheet, stat, max(numbers.values(), default=None))
    if len(protecting) > 1:
        actor.warn(_("More than one armour is equipped. Only the best counts."))


def _readiness(item: Fields) -> tuple[bool, bool]:
    is_equipped = item.flag("system.equipped")
    return is_equipped, is_equipped and item.flag("system.readied")


def _weapon(item: Fields) -> Weapon:
    name = filling.name_of(item)
    damage, deadliness = (item.number(f"system.{field}") for field in NUMBERS)
    if damage is None or deadliness is None:
        warning = _("{name} has no plain number for its damage or its deadliness. Check it.")
        item.warn(warning.format(name=quoted(name)))
    _skip(item, item.text("system.grip_1"))  # A sheet has no place for what one hand changes.
    razor = _has(item, RAZOR_EDGED)
    return Weapon(name, damage, deadliness, razor, _skill(item), _range(item), _two_handed(item))


def _skill(item: Fields) -> str:
    if (skill := item.word("system.skill")) in skills.GROUP_OF:
        return skill
    _skip(item, item.text("system.skill"))
    return ""


def _range(item: Fields) -> tuple[int, ...]:
    text = item.text("system.range")
    if found := RANGE.fullmatch(text):
        return tuple(sorted([int(found[1]), int(found[2] or found[1])]))
    _skip(item, text)
    return ()


def _two_handed(item: Fields) -> dict[str, int]:
    text, added = item.text("system.grip_2"), dict[str, int]()
    # In “(stab): Damage +2, Deadliness +2” the second bonus too is only for a stab.
    for term in [text] if re.search("[(:]", text) else re.split("[,;]", text):
        if (found := BONUS.fullmatch(term.strip().casefold())) and found[1] not in added:
            added[found[1]] = int(found[2])
        else:
            _skip(item, term)
    return added


def _skip(item: Fields, text: str) -> None:
    if normalized(text) not in NOTHING:
        warning = _("{name}: {value} is not understood, and is left out.")
        item.warn(warning.format(name=quoted(item.prose("name")), value=quoted(text)))


def _has(item: Fields, marks: set[str]) -> bool:
    properties = item.each("system.properties")
    return any({each.word("id"), each.word("name")} & marks for each in properties)
