"""Reads one of Fultimator's attacks, weapons or spells, with the bonuses of whoever has it."""

from django.utils.translation import gettext as _

from conflicts.files.characters.document import Fields
from conflicts.files.characters.sheet import quoted
from conflicts.games.fabula.rules.sheet.abilities import Attack

from . import filling
from .arithmetic import MaybeNumber, total

BASIC_DAMAGE = 5
RANGED = ("ranged", "distance", "weaponrangeranged")


def is_offensive(item: Fields) -> bool:
    return item.flag("isOffensive") or item.word("type") == "offensive"


def is_ranged(item: Fields) -> bool:
    return item.word("range") in RANGED or item.flag("ranged", "isRanged")


def weapon(item: Fields, accuracy: MaybeNumber, damage: MaybeNumber) -> Attack | None:
    """Reads a weapon, or an older adversary's attack that holds one."""
    held = item.part("weapon") if item.has("weapon") else item
    return filling.attack_of(
        item,
        roll=_roll(held),
        accuracy=total(accuracy, held.number("accuracy.value", "prec", default=0)),
        damage=total(damage, held.number("damage.value", "damage", "dmg", default=BASIC_DAMAGE)),
        name=item.prose("name") or held.prose("name"),
        high_roll=not held.flag("damage.hrZero"),
        type="nodmg" if item.word("type") == "nodmg" else held.word("damage.type", "type"),
        against=held.word("accuracy.defense"),
        ranged=is_ranged(held),
        effect=_effect(item, "effect", "quality"),
    )


def spell(item: Fields, accuracy: MaybeNumber) -> Attack | None:
    """Reads a spell, whose damage older files have only in its text."""
    name, effect = item.prose("name"), _effect(item, "effect", "description")
    damage = item.number("damage.value", "damage", default=0)
    kind = item.word("damage.type", "damagetype")
    if damage == 0 and kind != "nodmg":
        if found := filling.damage_in(effect):
            damage, kind = found[0], found[1] or kind
        else:
            warning = _("The file gives no damage for {name}. If it deals any, add it.")
            item.warn(warning.format(name=quoted(name)))
            kind = "nodmg"
    is_mp = item.word("cost.resource") in ("", "mp")
    return filling.attack_of(
        item,
        roll=_roll(item),
        accuracy=total(accuracy, item.number("accuracy.value", default=0)),
        damage=damage,
        name=name,
        high_roll=not item.flag("damage.hrZero"),
        type=kind,
        against=item.word("accuracy.defense") or "mdef",
        ranged=item.word("accuracy.defense") == "def" or None,
        targets=filling.targets_of(
            item, item.number("maxTargets"), item.text("targetDescription", "targetDesc", "target")
        ),
        mp=filling.cost_of(item, "cost.amount", "mp", "mpCostTarget") if is_mp else 0,
        mp_each=item.flag("cost.perTarget") or not item.has("cost.perTarget"),
        effect=effect,
    )


def _roll(item: Fields) -> list[str]:
    return [item.word(f"accuracy.attr{n}", f"attr{n}", f"att{n}") for n in (1, 2)]


def _effect(item: Fields, *paths: str) -> str:
    text = item.prose(*paths) or item.prose_of_list("special")
    # A spell from the tool's own list has the key of a translation in place of its text.
    return "" if text.endswith("_desc") else text.replace("**", "")
