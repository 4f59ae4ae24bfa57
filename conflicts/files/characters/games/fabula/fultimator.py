"""Fultimator's adversaries and heroes. Where two paths are given, the newer files' comes first."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from conflicts.files.characters.document import Fields, listed
from conflicts.files.characters.sheet import Sheet, quoted
from conflicts.rules.games.fabula.stat_block import HIT_POINTS, INVENTORY_POINTS, MIND_POINTS

from . import arithmetic
from .arithmetic import Attributes, Known, Rank, half, times, total

# Armour with a defence this high replaces the dexterity die. A lower one is added to it.
FIXED_DEFENCE = 6


def recognises(fields: Fields) -> bool:
    return fields.has("lvl", "dataType", "attributes") and _kind(fields) in ("npc", "pc")


def read(fields: Fields, sheet: Sheet) -> None:
    attributes = Attributes(
        _die(fields, "dexterity"),
        _die(fields, "insight"),
        _die(fields, "might"),
        _die(fields, "willpower", "will"),
    )
    if _kind(fields) == "pc":
        _read_hero(fields, sheet, attributes)
    else:
        _read_foe(fields, sheet, attributes)


def _kind(fields: Fields) -> str:
    if fields.has("dataType"):
        return fields.word("dataType")
    if fields.has("species", "attacks"):
        return "npc"
    return "pc" if fields.has("stats") else ""


def _die(fields: Fields, *names: str) -> Known:
    newer = [f"attributes.{name}.base" for name in names]
    return fields.number(*newer, *(f"attributes.{name}" for name in names))


def _read_hero(fields: Fields, sheet: Sheet, attributes: Attributes) -> None:
    for meter, stat in {HIT_POINTS: "hp", MIND_POINTS: "mp", INVENTORY_POINTS: "ip"}.items():
        sheet.add_expected_meter(meter, fields.number(f"stats.{stat}.max"))
    sheet.facts = {
        gettext_noop("Profile"): arithmetic.profile(
            fields.number("lvl"), arithmetic.UNKNOWN_RANK, ""
        ),
        gettext_noop("Classes"): _names(fields, "classes"),
        gettext_noop("Attributes"): str(attributes),
    }


def _read_foe(fields: Fields, sheet: Sheet, attributes: Attributes) -> None:
    level, rank = fields.number("lvl"), _rank(fields)
    hp_bonus = fields.number("resources.hp.bonus", "extra.hp", default=0)
    mp_bonus = fields.number("resources.mp.bonus", "extra.mp", default=0)
    if rank == arithmetic.COMPANION:
        hp = total(
            times(_level(fields, "companionlvl", 1), attributes.might),
            half(_level(fields, "companionpclvl", 5)),
            hp_bonus,
        )
    else:
        hp = attributes.foe_hp(level, hp_bonus, rank)

    sheet.set_trait("turns", rank.turns)
    sheet.set_trait("initiative", _initiative(fields, attributes, rank))
    if "initiative" not in sheet.traits:
        sheet.warn_of_unknown(_("Initiative"))
    sheet.add_expected_meter(HIT_POINTS, hp)
    sheet.add_expected_meter(MIND_POINTS, attributes.mp(level, mp_bonus, rank))
    arithmetic.add_ultima_points(sheet, fields, "villain")
    if fields.each("effects"):
        fields.warn(_("Its effects are not applied. Check the meters against Fultimator."))
    sheet.facts = {
        gettext_noop("Profile"): arithmetic.profile(level, rank, fields.prose("species")),
        gettext_noop("Traits"): fields.prose("traits"),
        gettext_noop("Attributes"): str(attributes),
        gettext_noop("Defences"): _defences(fields, attributes),
        gettext_noop("Affinities"): arithmetic.affinities(
            fields, "affinities.{}", ["vu", "rs", "im", "ab"]
        ),
        gettext_noop("Attacks"): _names(fields, "attacks", "weaponattacks"),
        gettext_noop("Spells"): _names(fields, "spells"),
        gettext_noop("Special"): _names(fields, "actions", "special"),
        gettext_noop("Description"): fields.prose("description"),
    }


def _level(fields: Fields, path: str, usual: int) -> Known:
    level = fields.number(path, default=usual)
    return usual if level == 0 else level


def _initiative(fields: Fields, attributes: Attributes, rank: Rank) -> Known:
    armour = fields.number("armor.init", default=0)
    if rank == arithmetic.GROUP_VEHICLE:
        return armour
    bonus = total(
        4 if fields.flag("features.init.enabled", "extra.init") else 0,
        fields.number("derived.init.bonus", "extra.extrainit", default=0),
        armour,
    )
    return attributes.initiative(bonus, rank)


def _rank(fields: Fields) -> Rank:
    text = fields.text("rank")
    rank = (
        arithmetic.rank_named(text)
        if fields.word("rank") not in ("", "none")
        else arithmetic.SOLDIER
    )
    if rank is None:
        warning = _("The rank {rank} is not known, so it gives no turns.")
        fields.warn(warning.format(rank=quoted(text)))
    return rank or arithmetic.UNKNOWN_RANK


def _defences(fields: Fields, attributes: Attributes) -> str:
    def defence(name: str, die: Known) -> Known:
        if fields.has(f"derived.{name}.override"):
            return fields.number(f"derived.{name}.override")
        if fields.flag(f"extra.{name}Override"):
            return fields.number(f"extra.{name}", default=0)
        armour = fields.number(f"armor.{name}", default=0)
        return total(
            0 if (armour or 0) >= FIXED_DEFENCE else die,
            armour,
            fields.number(f"armor.{name}bonus", default=0),
            fields.number(f"shield.{name}", default=0),
            fields.number(f"shield.{name}bonus", default=0),
            fields.number(f"derived.{name}.bonus", f"extra.{name}", default=0),
        )

    return arithmetic.defences(
        defence("def", attributes.dexterity), defence("mdef", attributes.insight)
    )


def _names(fields: Fields, *paths: str) -> str:
    return listed([item.prose("name") for path in paths for item in fields.each(path)])
