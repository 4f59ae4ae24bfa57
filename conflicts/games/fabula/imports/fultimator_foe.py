"""The defences and attacks of a Fultimator adversary. Of two paths, the newer files' is first."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from conflicts.files.characters.document import Fields
from conflicts.files.characters.sheet import Sheet
from conflicts.games.fabula.rules.notation import Attack

from . import arithmetic, filling, fultimator_attacks
from .arithmetic import Known, Rank, times, total

# Armour with a defence this high replaces the die. A lower one is added to it.
FIXED_DEFENCE = 6


def companion_level(foe: Fields, path: str, usual: int) -> Known:
    level = foe.number(path, default=usual)
    return usual if level == 0 else level


def set_defence(foe: Fields, sheet: Sheet, name: str) -> None:
    def worn(*items: str) -> tuple[Known, Known]:
        own = foe.number(*(f"{item}.{name}" for item in items), default=0)
        bonus = foe.number(*(f"{item}.{name}bonus" for item in items), default=0)
        # Newer files have moved the bonus into the item's own number, and left a copy behind.
        return own, 0 if own and foe.has("schemaVersion") else bonus

    override = f"derived.{name}.override"
    if foe.has(override) or foe.flag(f"extra.{name}Override"):
        whole = foe.number(override, f"extra.{name}", default=0)
        filling.set_defence(sheet, name, None if whole is None else 0, whole)
        return
    armour, armour_bonus = worn("armor")
    flat = foe.number(f"derived.{name}.bonus", f"extra.{name}", default=0)
    bonus = total(armour_bonus, *worn("shield", "sheild"), flat)  # as some older files spell it
    if armour and armour >= FIXED_DEFENCE:
        filling.set_defence(sheet, name, bonus, armour)
    else:
        filling.set_defence(sheet, name, total(armour, bonus))


def attacks(foe: Fields, level: Known, rank: Rank) -> Iterator[Attack | None]:
    tens, twenties = (None, None) if level is None else (level // 10, level // 20)
    skill = companion_level(foe, "companionlvl", 1) if rank == arithmetic.COMPANION else 0
    precision, magic = (
        total(tens, skill, 3 * foe.flag(f"features.{feature}.enabled", f"extra.{feature}"))
        for feature in ("precision", "magic")
    )
    damage = total(times(5, twenties), 5 * (rank == arithmetic.GROUP_VEHICLE))
    for item in foe.each("attacks") + foe.each("weaponattacks"):
        is_older = not item.has("accuracy.value")
        flat_hit, flat_damage = (
            item.number(path, default=0) if is_older else 0 for path in ("flathit", "flatdmg")
        )
        yield fultimator_attacks.weapon(
            item,
            accuracy=total(precision, flat_hit),
            damage=total(damage, flat_damage, 5 * item.flag("extraDamage")),
        )
    for item in filter(fultimator_attacks.is_offensive, foe.each("spells")):
        spell = fultimator_attacks.spell(item, magic)
        if spell and spell.does_damage and twenties:
            warning = _(
                "Spells deal what Fultimator shows, with nothing for level. "
                "Project FU would add {more} damage to each at this level."
            )
            foe.warn(warning.format(more=5 * twenties))
        yield spell
