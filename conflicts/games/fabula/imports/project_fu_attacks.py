"""Reads a Project FU actor's basic attacks, weapons and offensive spells.

Its bonuses for level are among those that the file stores, so none is added here.
"""

from collections.abc import Iterator
from dataclasses import replace

from django.utils.translation import gettext as _

from conflicts.files.characters import foundry
from conflicts.files.characters.document import Fields
from conflicts.files.characters.sheet import normalized, quoted
from conflicts.games.fabula.rules.sheet.abilities import Attack
from conflicts.games.fabula.rules.terms import IGNORES
from conflicts.rules.actions import TEXT_LENGTH
from conflicts.screens.wording import say

from . import filling
from .arithmetic import MaybeNumber, total
from .project_fu_gear import Effects, Gear

DICE = ("primary", "secondary")
SPECIES = ("beast", "construct", "demon", "elemental", "humanoid", "monster", "plant", "undead")
IGNORING_TRAITS = {
    "ignoreresistances": "resistance",
    "ignoreimmunities": "immunity",
    "ignoreabsorption": "absorption",
}
# These change damage in ways that an attack here cannot hold.
UNAPPLIED_TRAITS = (
    *("ignorevulnerable", "nonlethal", "absorb", "absorbhalf"),
    *("hitpointabsorption", "mindpointabsorption"),
)


def is_offensive(spell: Fields) -> bool:
    return spell.flag("system.isOffensive.value") or spell.flag("system.hasRoll.value")


def attacks(actor: Fields, gear: Gear, effects: Effects) -> Iterator[Attack | None]:
    """Yields the attacks. The unarmed strike counts only if it is in hand, or is all they have."""
    basics = foundry.items(actor, "basic")
    weapons = foundry.items(actor, "weapon", "customweapon")
    weapons.sort(key=lambda item: not gear.holds(item))
    armed = [i for i in weapons if gear.holds(i) or i.word("system.fuid") != "unarmedstrike"]
    for item in basics + armed or weapons:
        if item.word("type") != "customweapon":
            yield _weapon(item, item.part("system"), effects)
            continue
        yield _weapon(item, item.part("system.primaryForm"), effects)
        if item.flag("system.isTransforming"):
            yield _weapon(item, item.part("system.secondaryForm"), effects)
    for item in filter(is_offensive, foundry.items(actor, "spell")):
        yield _spell(item, effects)


def warn_of_other_bonuses(actor: Fields) -> None:
    """Warns of bonuses that depend on the target, or on being one."""
    incoming = "system.bonuses.incomingDamage"
    paths = [f"{incoming}.{key}" for key in actor.keys(incoming)]
    for path in [*paths, *(f"system.bonuses.damage.{each}" for each in SPECIES)]:
        if actor.number(path):
            actor.warn(_("The bonus {field} is not applied.").format(field=quoted(path)))


def _weapon(item: Fields, form: Fields, effects: Effects) -> Attack | None:
    reach = "ranged" if form.word("type.value", "type") == "ranged" else "melee"
    category = form.word("category.value", "category")
    kind = _type(effects, "attack") or form.word("damageType.value", "damage.type") or "physical"
    deals_damage = form.flag("hasDamage") or not form.has("hasDamage")
    attack = filling.attack_of(
        item,
        roll=[form.word(f"attributes.{die}.value", f"attributes.{die}") for die in DICE],
        accuracy=total(
            form.number("accuracy.value", "accuracy", default=0),
            _bonus(effects, "accuracy", "accuracyCheck", f"accuracy{reach}", category),
        ),
        damage=total(
            form.number("damage.value", default=0), _bonus(effects, "damage", kind, reach, category)
        ),
        name=form.prose("name") or item.prose("name"),
        high_roll=not form.flag("rollInfo.useWeapon.hrZero.value"),
        type=kind if deals_damage else "nodmg",
        against=item.word("system.defense"),
        ranged=reach == "ranged",
        effect=_effect(item, "system.quality.value", "system.quality"),
    )
    return attack and _with_traits(attack, item)


def _spell(item: Fields, effects: Effects) -> Attack | None:
    spell, roll, effect = item.part("system"), item.part("system.rollInfo"), _effect(item)
    damage, kind = roll.number("damage.value", default=0), roll.word("damage.type.value")
    if not roll.flag("damage.hasDamage.value"):
        damage, kind = filling.damage_in(effect) or (0, "nodmg")
    if kind != "nodmg":
        kind = _type(effects, "spell") or kind or "physical"
    if "base" not in _traits(item):
        damage = total(damage, _bonus(effects, "damage", kind, "spell"))
    rule = spell.word("targeting.rule")
    most = 1 if rule in ("single", "self") else spell.number("targeting.max", "maxTargets.value")
    dice = [roll.word(f"attributes.{die}.value") for die in DICE]
    is_mp = spell.word("cost.resource") in ("", "mp")
    attack = filling.attack_of(
        item,
        roll=dice if spell.flag("hasRoll.value") else [],
        accuracy=total(
            roll.number("accuracy.value", default=0), _bonus(effects, "accuracy", "magicCheck")
        ),
        damage=damage,
        name=item.prose("name"),
        high_roll=not roll.flag("useWeapon.hrZero.value"),
        type=kind,
        against=spell.word("defense") or "mdef",
        ranged=spell.word("defense") == "def" or None,
        targets=filling.targets_of(item, most, spell.text("target.value") or rule),
        mp=filling.cost_of(item, "system.cost.amount", "system.mpCost.value") if is_mp else 0,
        mp_each=spell.flag("cost.perTarget") or not spell.has("cost.perTarget"),
        effect=effect,
    )
    return attack and _with_traits(attack, item)


def _traits(item: Fields) -> dict[str, str]:
    """Returns an item's traits by their normalized names, since files spell them in two ways."""
    return {normalized(trait): trait for trait in item.prose_of_list("system.traits").split()}


def _with_traits(attack: Attack, item: Fields) -> Attack:
    traits = _traits(item)
    for trait in (traits[each] for each in UNAPPLIED_TRAITS if each in traits):
        warning = _("The trait {trait} of {name} is not applied.")
        item.warn(warning.format(trait=quoted(trait), name=quoted(attack.name)))
    ignored = [ours for theirs, ours in IGNORING_TRAITS.items() if theirs in traits]
    if "ignoreaffinities" in traits:
        ignored = list(IGNORING_TRAITS.values())
        warning = _("{name} ignores all affinities in Project FU. Here vulnerability still counts.")
        item.warn(warning.format(name=quoted(attack.name)))
    elif ignored != list(IGNORING_TRAITS.values())[: len(ignored)]:
        warning = _("Here {name} {ignores}, which is more than it does in Project FU.")
        item.warn(warning.format(name=quoted(attack.name), ignores=say(IGNORES[ignored[-1]])))
    return replace(
        attack,
        high_roll=attack.high_roll and "highrollzero" not in traits,
        takes="mp" if "mindpointloss" in traits else "hp",
        ignores=ignored[-1] if ignored else "",
    )


def _bonus(effects: Effects, to: str, *names: str) -> MaybeNumber:
    keys = (f"system.bonuses.{to}.{name}" for name in ("all", *names) if name)
    return total(*map(effects.number, keys))


def _type(effects: Effects, scope: str) -> str:
    """Returns the type of damage that replaces an item's own."""
    for name in scope, "all":
        for rank in "priority", "normal":
            key = f"system.overrides.damageType.{name}.{rank}"
            if kind := effects.word(key) or effects.actor.word(key):
                return kind
    return ""


def _effect(item: Fields, *quality: str) -> str:
    texts = item.prose(*quality) if quality else "", item.prose("system.description")
    return " ".join(filter(None, texts))[:TEXT_LENGTH]
