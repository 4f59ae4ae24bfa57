"""Fultimator's adversaries and heroes. Where two paths are given, the newer files' comes first."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from conflicts.files.characters.document import Fields, listed
from conflicts.files.characters.sheet import Sheet, quoted
from conflicts.games.fabula.rules import terms
from conflicts.games.fabula.rules.stat_block import HIT_POINTS, INVENTORY_POINTS, MIND_POINTS

from . import arithmetic, filling, fultimator_foe
from .arithmetic import Attributes, Known, Rank, half, times, total
from .fultimator_attacks import is_offensive
from .fultimator_foe import companion_level
from .fultimator_hero import Hero

AFFINITIES = {"vu": "vulnerable", "rs": "resists", "im": "immune", "ab": "absorbs"}
AFFINITIES |= dict.fromkeys(["", "no", "none"], "")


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
    filling.set_dice(sheet, attributes)
    _read_affinities(fields, sheet)
    _warn_of_bonuses(fields)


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
    hero = Hero(fields)
    for name in terms.DEFENCES:
        hero.set_defence(sheet, name)
    filling.set_attacks(sheet, fields, hero.attacks())
    hero.warn_of_vehicle()
    traits = [fields.prose(f"info.{trait}") for trait in ("identity", "theme", "origin")]
    filling.set_texts(sheet, traits=listed(traits))
    points = fields.number("info.fabulapoints")
    sheet.facts = {
        gettext_noop("Level"): str(fields.number("lvl") or ""),
        gettext_noop("Classes"): _names(fields, "classes"),
        gettext_noop("Other spells"): _other_spells(hero.spells),
        gettext_noop("Fabula Points"): filling.add_fabula_points(sheet, points),
    }


def _read_foe(fields: Fields, sheet: Sheet, attributes: Attributes) -> None:
    level, rank = fields.number("lvl"), _rank(fields)
    hp_bonus = fields.number("resources.hp.bonus", "extra.hp", default=0)
    mp_bonus = fields.number("resources.mp.bonus", "extra.mp", default=0)
    if rank == arithmetic.COMPANION:
        hp = total(
            times(companion_level(fields, "companionlvl", 1), attributes.might),
            half(companion_level(fields, "companionpclvl", 5)),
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
    for name in terms.DEFENCES:
        fultimator_foe.set_defence(fields, sheet, name)
    filling.set_attacks(sheet, fields, fultimator_foe.attacks(fields, level, rank))
    filling.set_texts(
        sheet,
        rank=str(rank.name),
        species=fields.prose("species").lower(),
        traits=fields.prose("traits"),
    )
    sheet.facts = {
        gettext_noop("Level"): str(level or ""),
        gettext_noop("Other spells"): _other_spells(fields.each("spells")),
        gettext_noop("Special"): _names(fields, "actions", "special"),
        gettext_noop("Description"): fields.prose("description"),
    }


def _read_affinities(fields: Fields, sheet: Sheet) -> None:
    if fields.has("affinities"):
        found = {element: fields.word(f"affinities.{element}") for element in terms.ELEMENTS}
        if not AFFINITIES.get(found["air"]):
            found["air"] = fields.word("affinities.wind") or found["air"]  # its older name
        filling.set_affinities(sheet, found, AFFINITIES)
    if fields.has("immunities"):
        statuses = [status for status in terms.STATUSES if fields.flag(f"immunities.{status}")]
        sheet.details["immunities"] = statuses or None


def _warn_of_bonuses(fields: Fields) -> None:
    """Newer files can hold these, but the tool's own stat block leaves them out."""
    if fields.each("effects"):
        fields.warn(_("Its effects are not applied. Check its numbers against Fultimator."))
    for group in "bonuses.accuracy", "bonuses.damage", "bonuses.incomingDamage":
        for path in (f"{group}.{key}" for key in fields.keys(group)):
            if fields.number(path):
                fields.warn(_("The bonus {field} is not applied.").format(field=quoted(path)))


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


def _other_spells(spells: list[Fields]) -> str:
    return listed([spell.prose("name") for spell in spells if not is_offensive(spell)])


def _names(fields: Fields, *paths: str) -> str:
    return listed([item.prose("name") for path in paths for item in fields.each(path)])
