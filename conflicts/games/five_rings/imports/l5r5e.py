"""Reads Foundry's actors of l5r5e."""

from collections import defaultdict
from collections.abc import Mapping

from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from conflicts.files.characters import foundry
from conflicts.files.characters.document import Fields, listed
from conflicts.files.characters.sheet import Sheet, quoted
from conflicts.games.five_rings.rules import stat_block
from conflicts.games.five_rings.rules.sheet import temperament
from conflicts.games.five_rings.rules.stat_block import FATIGUE, FOCUS, STRIFE, VIGILANCE
from conflicts.games.five_rings.rules.terms import RINGS
from conflicts.rules import limits
from conflicts.rules.events import Refusal
from conflicts.screens.wording import say

from . import filling
from .l5r5e_gear import read_gear
from .l5r5e_skills import read_skills
from .l5r5e_techniques import read_techniques

DERIVED = {
    "endurance": FATIGUE.derive,
    "composure": STRIFE.derive,
    "focus": FOCUS.derive,
    "vigilance": VIGILANCE.derive,
}
REROLLS = {"distinction": stat_block.ADVANTAGES, "adversity": stat_block.DISADVANTAGES}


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
        filling.set_number(sheet, stat, rings[ring])
    foundry.warn_of_effects(fields, "system.rings")
    _read_derived(fields, sheet, rings, is_npc)
    # The system works their maximum out from the ring, so the one in the file can be stale.
    points = stat_block.VOID_POINTS
    sheet.add_usual_meter(points, points.maximum_for(sheet.stat_blocks))

    sheet.set_number(stat_block.STATUS.key, fields.number("system.social.status"))
    filling.set_number(sheet, stat_block.HONOR, fields.number("system.social.honor"))
    # The system takes an NPC's martial rank where it would take a hero's school rank.
    rank = "system.conflict_rank.martial" if is_npc else "system.identity.school_rank"
    filling.set_number(sheet, stat_block.SCHOOL_RANK, fields.number(rank))
    _read_stance(fields, sheet)
    if is_npc and fields.has("system.type"):
        sheet.values[stat_block.MINION.key] = fields.word("system.type") == "minion" or None
    _read_demeanor(fields, sheet)
    read_gear(fields, sheet)
    other_techniques = read_techniques(fields, sheet, read_skills(fields, sheet))
    other_peculiarities = _read_peculiarities(fields, sheet)
    sheet.facts = {
        # Empty, these take away the lines that were written before there was a stat block.
        gettext_noop("Rings"): "",
        gettext_noop("Attacks"): "",
        gettext_noop("Armour"): foundry.item_names(fields, "armor"),
        gettext_noop("Techniques"): listed(other_techniques),
        gettext_noop("Passions and anxieties"): listed(other_peculiarities),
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


def _read_peculiarities(fields: Fields, sheet: Sheet) -> list[str]:
    """Reads those that reroll dice, and returns the names of the rest, for the notes."""
    names = defaultdict(list)
    for item in foundry.items(fields, "peculiarity"):
        names[REROLLS.get(item.word("system.peculiarity_type"))].append(filling.name_of(item))
    for detail in REROLLS.values():
        filling.set_list(fields, sheet, detail, names[detail], temperament.stored_traits)
    return names[None]


def _read_demeanor(fields: Fields, sheet: Sheet) -> None:
    """Reads an NPC's affinities as they stand, since each is added to a target number."""
    name = filling.cut(fields, fields.prose("system.attitude"), limits.NAME_LENGTH)
    by_ring = {ring: fields.number(f"system.rings_affinities.{ring}") for ring in RINGS}
    try:
        if demeanor := temperament.checked_demeanor({"name": name, **by_ring}):
            sheet.values[stat_block.DEMEANOR.key] = demeanor
    except Refusal as refusal:
        fields.warn(say(refusal.why))
