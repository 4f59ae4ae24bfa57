"""Reads Foundry's actors of l5r5e."""

from collections.abc import Mapping

from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from conflicts.files.characters import foundry
from conflicts.files.characters.document import Fields
from conflicts.files.characters.sheet import Sheet, quoted
from conflicts.games.five_rings.rules import stat_block
from conflicts.games.five_rings.rules.sheet.weapons import MOST_WEAPONS, NUMBERS, Weapon, stored
from conflicts.games.five_rings.rules.stat_block import FATIGUE, FOCUS, STRIFE, VIGILANCE
from conflicts.games.five_rings.rules.terms import RINGS
from conflicts.rules import limits
from conflicts.rules.events import Refusal
from conflicts.rules.stat_block import Stat
from conflicts.screens.wording import say

DERIVED = {
    "endurance": FATIGUE.derive,
    "composure": STRIFE.derive,
    "focus": FOCUS.derive,
    "vigilance": VIGILANCE.derive,
}
# A property by its id in the system's compendium, which a translation keeps, or by its name.
RAZOR_EDGED = {"l5rcorepro000001", "razoredged"}
BROKEN = {"l5rcorepro000003", "damaged", "l5rcorepro000004", "destroyed"}


def recognises(fields: Fields) -> bool:
    kind = fields.word("type")
    if kind == "army":
        return fields.has("system")
    return kind in ("npc", "character") and fields.has(
        "system.rings", "system.endurance", "system.composure"
    )


def read(fields: Fields, sheet: Sheet) -> None:
    if fields.word("type") == "army":
        fields.warn(
            _(
                "This is an army, so only its name is read. "
                "In a battle, give its strength and discipline to a side."
            )
        )
        return
    is_npc = fields.word("type") == "npc"
    rings = {ring: fields.number(f"system.rings.{ring}") for ring in RINGS}
    for ring, stat in stat_block.RING_STATS.items():
        _set_number(sheet, stat, rings[ring])
    foundry.warn_of_effects(fields, "system.rings")
    _read_derived(fields, sheet, rings, is_npc)
    # The system works their maximum out from the ring, so the one in the file can be stale.
    points = stat_block.VOID_POINTS
    sheet.add_usual_meter(points, points.maximum_for(sheet.stat_blocks))

    sheet.set_number(stat_block.STATUS.key, fields.number("system.social.status"))
    _set_number(sheet, stat_block.HONOR, fields.number("system.social.honor"))
    # The system takes an NPC's martial rank where it would take a hero's school rank.
    rank = "system.conflict_rank.martial" if is_npc else "system.identity.school_rank"
    _set_number(sheet, stat_block.SCHOOL_RANK, fields.number(rank))
    _read_stance(fields, sheet)
    if is_npc and fields.has("system.type"):
        sheet.values[stat_block.MINION.key] = fields.word("system.type") == "minion" or None
    _read_gear(fields, sheet)
    sheet.facts = {
        # Empty, these take away the lines that were written before there was a stat block.
        gettext_noop("Rings"): "",
        gettext_noop("Attacks"): "",
        gettext_noop("Armour"): foundry.item_names(fields, "armor"),
        gettext_noop("Techniques"): foundry.item_names(fields, "technique"),
        gettext_noop("Description"): fields.prose("system.description"),
    }


def _read_derived(
    fields: Fields, sheet: Sheet, rings: Mapping[str, int | None], is_npc: bool
) -> None:
    if is_npc:  # Their own are typed in, and their fatigue.max and strife.max are stale.
        own = {name: fields.number(f"system.{name}") for name in DERIVED}
    else:
        own = {
            name: _modified(fields, name, derive and derive(rings))
            for name, derive in DERIVED.items()
        }
    for role, name in (FATIGUE, "endurance"), (STRIFE, "composure"):
        if own[name] or not role.maximum_for(sheet.stat_blocks):
            sheet.add_expected_meter(role, own[name])
        else:
            _warn_of_rings(sheet, say(role.name))
    for stat in FOCUS, VIGILANCE:
        number, usual = own[stat.name], stat.derived_from(sheet.stat_blocks)
        if number is None and usual:
            _warn_of_rings(sheet, capfirst(say(stat.label)))
        elif number is None:
            sheet.warn_of_unknown(capfirst(say(stat.label)))
        elif number == usual:
            sheet.values[stat.key] = None  # so that it follows the rings
        else:
            sheet.set_number(stat.key, number)
    for name in DERIVED:
        foundry.warn_of_effects(fields, f"system.{name}")


def _warn_of_rings(sheet: Sheet, label: str) -> None:
    warning = _("This file has no number for {number}, so it is left to their rings.")
    sheet.warnings.append(warning.format(number=label))


def _modified(fields: Fields, name: str, value: int | None) -> int | None:
    key = f"system.modifiers.character.{name}"
    foundry.warn_of_effects(fields, key, applied=key)
    modifier = foundry.with_effects(fields, key, fields.number(key, default=0))
    return None if value is None or modifier is None else value + modifier


def _read_stance(fields: Fields, sheet: Sheet) -> None:
    if (stance := fields.word("system.stance")) in RINGS:
        sheet.values[stat_block.STANCE.key] = stance
    elif stance:
        warning = _("The stance is {value}, which is not known, and is left out.")
        fields.warn(warning.format(value=quoted(fields.text("system.stance"))))


def _read_gear(fields: Fields, sheet: Sheet) -> None:
    """Reads weapons and armour. Armour that has been taken off does not outlast an update."""
    if fields.has("items"):
        sheet.values[stat_block.ARMOR.key] = None
        _set_number(sheet, stat_block.ARMOR, _armour(fields))
    if carried := _weapons(fields):
        sheet.values[stat_block.WEAPONS.key] = stored(carried)


def _set_number(sheet: Sheet, stat: Stat, number: int | None) -> None:
    """Sets a number, or only warns if it is odd, which is no reason to refuse the character."""
    if number is None or stat.lowest <= number <= stat.highest:
        sheet.set_number(stat.key, number)
    else:
        warning = _("{field} is {value:,}, not from {low:,} to {high:,}, and is left out.")
        values = {"value": number, "low": stat.lowest, "high": stat.highest}
        sheet.warnings.append(warning.format(field=capfirst(say(stat.label)), **values))


def _weapons(actor: Fields) -> list[Weapon]:
    """Returns the weapons in hand, then those worn, then the rest, as a strike uses the first."""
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


def _armour(actor: Fields) -> int | None:
    """Returns the physical resistance of the best armour that is equipped."""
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
