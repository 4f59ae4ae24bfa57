"""Foundry's actors of Project FU. No maximum is stored, so each is worked out."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, gettext_noop

from conflicts.files.characters import foundry
from conflicts.files.characters.document import Fields
from conflicts.files.characters.sheet import Sheet, quoted
from conflicts.rules.games.fabula.stat_block import HIT_POINTS, INVENTORY_POINTS, MIND_POINTS
from conflicts.rules.stat_block import MeterRole

from . import arithmetic
from .arithmetic import Attributes, Known, Rank, times, total
from .project_fu_gear import Gear

CUSTOM = Rank(gettext_lazy("custom rank"), turns=0)
HERO_INVENTORY = 6


def recognises(fields: Fields) -> bool:
    return fields.word("type") in ("npc", "character") and fields.has(
        "system.attributes.mig", "system.attributes.wlp"
    )


def read(fields: Fields, sheet: Sheet) -> None:
    dice = [_die(fields, die) for die in ("dex", "ins", "mig", "wlp")]
    attributes, level = Attributes(*dice), fields.number("system.level.value")
    if fields.word("type") == "character":
        _read_hero(fields, sheet, attributes, level)
    else:
        _read_foe(fields, sheet, attributes, level)
    for stem in "system.bonuses.turns", "system.attributes", "system.level":
        foundry.warn_of_effects(fields, stem)


def _read_hero(fields: Fields, sheet: Sheet, attributes: Attributes, level: Known) -> None:
    def bonus(resource: str, per_class: int) -> Known:
        benefit = f"system.benefits.resources.{resource}"
        classes = foundry.items(fields, "class")
        benefits = sum(item.flag(f"{benefit}.value", benefit) for item in classes)
        return total(_bonus(fields, resource), per_class * benefits)

    sheet.set_trait("turns", _turns(fields, arithmetic.SOLDIER))
    _add_meter(
        fields, sheet, HIT_POINTS, "hp", total(times(5, attributes.might), level, bonus("hp", 5))
    )
    _add_meter(
        fields, sheet, MIND_POINTS, "mp", attributes.mp(level, bonus("mp", 5), arithmetic.SOLDIER)
    )
    _add_meter(fields, sheet, INVENTORY_POINTS, "ip", total(HERO_INVENTORY, bonus("ip", 2)))
    sheet.facts = {
        gettext_noop("Profile"): arithmetic.profile(level, arithmetic.UNKNOWN_RANK, ""),
        gettext_noop("Classes"): foundry.item_names(fields, "class"),
        gettext_noop("Attributes"): str(attributes),
    }


def _read_foe(fields: Fields, sheet: Sheet, attributes: Attributes, level: Known) -> None:
    rank = _rank(fields)
    if rank == arithmetic.COMPANION:
        fields.warn(_("A companion’s HP depends on its owner, who is in another file."))
    hp, mp = _bonus(fields, "hp"), _bonus(fields, "mp")
    if rank != CUSTOM:
        hp, mp = attributes.foe_hp(level, hp, rank), attributes.mp(level, mp, rank)
    gear = Gear(fields)
    sheet.set_trait("turns", _turns(fields, rank))
    sheet.set_trait("initiative", _initiative(fields, attributes, rank, gear))
    _add_meter(fields, sheet, HIT_POINTS, "hp", hp)
    _add_meter(fields, sheet, MIND_POINTS, "mp", mp)
    arithmetic.add_ultima_points(sheet, fields, "system.villain.value")
    sheet.facts = {
        gettext_noop("Profile"): arithmetic.profile(
            level, rank, fields.prose("system.species.value")
        ),
        gettext_noop("Traits"): fields.prose("system.traits.value"),
        gettext_noop("Attributes"): str(attributes),
        gettext_noop("Defences"): arithmetic.defences(
            _defence(fields, "def", rank, gear),
            _defence(fields, "mdef", rank, gear),
        ),
        gettext_noop("Affinities"): arithmetic.affinities(
            fields, "system.affinities.{}.base", ["-1", "1", "2", "3"]
        ),
        gettext_noop("Attacks"): foundry.item_names(fields, "basic", "weapon"),
        gettext_noop("Spells"): foundry.item_names(fields, "spell"),
        gettext_noop("Special"): foundry.item_names(fields, "miscability", "rule"),
        gettext_noop("Description"): fields.prose("system.description"),
    }


def _rank(fields: Fields) -> Rank:
    word = fields.word("system.rank.value")
    if not word:
        return _older_rank(fields)
    if word == "champion":
        return arithmetic.champion(fields.number("system.rank.replacedSoldiers") or None)
    if word == "custom":
        return CUSTOM
    if word not in arithmetic.RANKS:
        fields.warn(_("The rank {rank} is not known.").format(rank=quoted(word)))
    return arithmetic.RANKS.get(word, arithmetic.UNKNOWN_RANK)


def _older_rank(fields: Fields) -> Rank:
    if fields.flag("system.isCompanion.value"):
        return arithmetic.COMPANION
    soldiers = fields.number("system.isChampion.value", default=1)
    if soldiers is None:
        return arithmetic.UNKNOWN_RANK
    if soldiers > 1:
        return arithmetic.champion(soldiers)
    return arithmetic.ELITE if fields.flag("system.isElite.value") else arithmetic.SOLDIER


def _turns(fields: Fields, rank: Rank) -> Known:
    turns = total(rank.turns, fields.number("system.bonuses.turns", default=0))
    if turns is None:
        fields.warn(_("Turns cannot be worked out from this file."))
    return turns


def _bonus(fields: Fields, resource: str) -> Known:
    return fields.number(f"system.resources.{resource}.bonus", default=0)


def _add_meter(
    fields: Fields, sheet: Sheet, role: MeterRole, resource: str, maximum: Known
) -> None:
    stem = f"system.resources.{resource}"
    foundry.warn_of_effects(fields, stem, applied=f"{stem}.max")
    sheet.add_expected_meter(role, foundry.with_effects(fields, f"{stem}.max", maximum))


def _initiative(fields: Fields, attributes: Attributes, rank: Rank, gear: Gear) -> Known:
    if rank == arithmetic.COMPANION:
        return 0
    stem = "system.derived.init"
    foundry.warn_of_effects(fields, stem, applied=f"{stem}.value")
    value = fields.number(f"{stem}.bonus", default=0)
    if rank != CUSTOM:
        value = attributes.initiative(total(value, gear.bonus("init")), rank)
    return foundry.with_effects(fields, f"{stem}.value", value)


def _defence(fields: Fields, name: str, rank: Rank, gear: Gear) -> Known:
    stem = f"system.derived.{name}"
    foundry.warn_of_effects(fields, stem, applied=f"{stem}.value")
    value = total(fields.number(f"{stem}.bonus", default=0), gear.bonus(name))
    if rank != CUSTOM and (attribute := gear.attribute_for(name)):
        value = total(value, _die(fields, attribute))
    modes = (foundry.ADD, foundry.UPGRADE, foundry.OVERRIDE)
    return foundry.with_effects(fields, f"{stem}.value", value, modes)


def _die(fields: Fields, attribute: str) -> Known:
    return fields.number(f"system.attributes.{attribute}.base")
