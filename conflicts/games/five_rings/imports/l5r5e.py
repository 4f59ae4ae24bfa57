"""Foundry's actors of l5r5e."""

from collections.abc import Mapping

from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from conflicts.files.characters import foundry
from conflicts.files.characters.document import Fields
from conflicts.files.characters.sheet import Sheet, quoted
from conflicts.games.five_rings.rules import stat_block, weapons
from conflicts.games.five_rings.rules.stat_block import FATIGUE, FOCUS, STRIFE, VIGILANCE
from conflicts.games.five_rings.rules.terms import RINGS
from conflicts.rules.stat_block import Stat
from conflicts.screens.wording import say

from . import l5r5e_gear

DERIVED = {
    "endurance": FATIGUE.derive,
    "composure": STRIFE.derive,
    "focus": FOCUS.derive,
    "vigilance": VIGILANCE.derive,
}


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
    sheet.add_usual_meter(stat_block.VOID_POINTS, sheet.traits.get("void"))

    sheet.set_trait(stat_block.STATUS.name, fields.number("system.social.status"))
    _set_number(sheet, stat_block.HONOR, fields.number("system.social.honor"))
    # The system takes an NPC's martial rank where it would take a hero's school rank.
    rank = "system.conflict_rank.martial" if is_npc else "system.identity.school_rank"
    _set_number(sheet, stat_block.SCHOOL_RANK, fields.number(rank))
    _read_stance(fields, sheet)
    if is_npc and fields.has("system.type"):
        sheet.details["minion"] = fields.word("system.type") == "minion" or None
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
        if own[name] or not (role.derive and role.derive(sheet.traits)):
            sheet.add_expected_meter(role, own[name])
        else:
            _warn_of_rings(sheet, say(role.name))
    for stat in FOCUS, VIGILANCE:
        number, usual = own[stat.name], stat.derive and stat.derive(sheet.traits)
        if number is None and usual:
            _warn_of_rings(sheet, capfirst(say(stat.label)))
        elif number is None:
            sheet.warn_of_unknown(capfirst(say(stat.label)))
        elif number == usual:
            sheet.traits[stat.name] = None  # so that it follows the rings
        else:
            sheet.set_trait(stat.name, number)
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
        sheet.details["stance"] = stance
    elif stance:
        warning = _("The stance is {value}, which is not known, and is left out.")
        fields.warn(warning.format(value=quoted(fields.text("system.stance"))))


def _read_gear(fields: Fields, sheet: Sheet) -> None:
    """Armour that has been taken off does not outlast an update."""
    if fields.has("items"):
        sheet.traits[stat_block.ARMOR.name] = None
        _set_number(sheet, stat_block.ARMOR, l5r5e_gear.armour(fields))
    if carried := l5r5e_gear.weapons(fields):
        sheet.details["weapons"] = weapons.stored(carried)


def _set_number(sheet: Sheet, stat: Stat, number: int | None) -> None:
    """One odd number is no reason to refuse the whole character."""
    if number is None or stat.lowest <= number <= stat.highest:
        sheet.set_trait(stat.name, number)
    else:
        warning = _("{field} is {value:,}, not from {low:,} to {high:,}, and is left out.")
        values = {"value": number, "low": stat.lowest, "high": stat.highest}
        sheet.warnings.append(warning.format(field=capfirst(say(stat.label)), **values))
