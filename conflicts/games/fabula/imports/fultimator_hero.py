"""Works out a Fultimator hero's defences and attacks from their gear and skills."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from conflicts.files.characters.document import Fields
from conflicts.files.characters.sheet import Sheet
from conflicts.games.fabula.rules.sheet.abilities import Attack

from . import filling, fultimator_attacks
from .arithmetic import MaybeNumber, total
from .fultimator_attacks import BASIC_DAMAGE, RANGED

WORN = ("armor", "shields", "accessories")
WEAPONS = ("weapons", "customWeapons")
SLOTS = ("mainHand", "offHand", "armor", "accessory")
# Each modifier of an item, by its newer name, with its older one.
MODIFIERS = {
    "def": "defModifier",
    "mdef": "mDefModifier",
    "accuracy": "precModifier",
    "magic": "magicModifier",
    "damageMelee": "damageMeleeModifier",
    "damageRanged": "damageRangedModifier",
}


class Hero:
    def __init__(self, fields: Fields) -> None:
        self.fields = fields
        bags = [fields, *fields.each("equipment")[:1]]
        self.carried = {
            sort: [item for bag in bags for item in bag.each(sort)] for sort in (*WORN, *WEAPONS)
        }
        self.equipped = {sort: self._equipped(sort) for sort in self.carried}
        classes = fields.each("classes")
        self.skills = [skill for each in classes for skill in each.each("skills")]
        self.spells = [spell for each in classes for spell in each.each("spells")]

    def set_defence(self, sheet: Sheet, name: str) -> None:
        armour = self.equipped["armor"][:1]
        shields = self.equipped["shields"]
        is_martial = any(each.flag("martial", "isMartial") for each in armour)
        own = total(*(each.number(name, default=0) for each in armour))
        bonus = total(
            *(each.number(name, default=0) for each in shields),
            self._modifier(name, *WORN, *WEAPONS),
            self.fields.number(f"modifiers.{name}", default=0),
            self._skill("dodge") if name == "def" and not (shields or is_martial) else 0,
        )
        if is_martial and name == "def" and own is not None:
            filling.set_defence(sheet, name, bonus, own)
        else:
            filling.set_defence(sheet, name, total(own, bonus))

    def attacks(self) -> Iterator[Attack | None]:
        """Yields their attacks, with the weapons in hand first."""
        bonuses = {False: self._bonuses("melee"), True: self._bonuses("ranged")}
        weapons = [(sort, item) for sort in WEAPONS for item in self.carried[sort]]
        in_hand = {id(item) for sort in WEAPONS for item in self.equipped[sort]}
        for sort, item in sorted(weapons, key=lambda each: id(each[1]) not in in_hand):
            if sort == "weapons":
                yield fultimator_attacks.weapon(item, *bonuses[fultimator_attacks.is_ranged(item)])
                continue
            yield _custom_weapon(item, bonuses)
            if "transforming" in _customizations(item, "customizations"):
                yield _custom_weapon(item, bonuses, is_second=True)
        if self._skill("dualshieldbearer") and len(self.equipped["shields"]) > 1:
            accuracy, damage = bonuses[False]
            damage = total(damage, BASIC_DAMAGE, self._skill("defensivemastery"))
            name = _("Twin Shields")
            yield filling.attack_of(self.fields, ["mig", "mig"], accuracy, damage, name=name)
        magic = total(
            self.fields.number("modifiers.magicPrec", default=0), self._modifier("magic", *WORN)
        )
        for spell in filter(fultimator_attacks.is_offensive, self.spells):
            yield fultimator_attacks.spell(spell, magic)

    def warn_of_vehicle(self) -> None:
        if any(each.flag("enabled") for spell in self.spells for each in spell.each("vehicles")):
            self.fields.warn(_("Their vehicle is not read. The stat block is theirs on foot."))

    def _equipped(self, sort: str) -> list[Fields]:
        items = self.carried[sort]
        if not self.fields.has("equippedSlots"):
            return [item for item in items if item.flag("isEquipped")]
        chosen: dict[int, Fields] = {}  # A weapon may fill both hands.
        for slot in (self.fields.part(f"equippedSlots.{name}") for name in SLOTS):
            if slot.word("source") == sort.casefold():
                named = [n for n, one in enumerate(items) if one.text("name") == slot.text("name")]
                index = slot.number("index")
                for number in [n for n in named if n == index] or named[:1]:
                    chosen[number] = items[number]
        return list(chosen.values())

    def _bonuses(self, reach: str) -> tuple[MaybeNumber, MaybeNumber]:
        """Returns the bonuses to the accuracy and the damage of a melee or a ranged weapon."""
        accuracy = total(
            self.fields.number(f"modifiers.{reach}Prec", default=0),
            self._modifier("accuracy", *WORN),
            self._skill(f"{reach}weaponmastery"),
        )
        return accuracy, self._modifier(f"damage{reach.title()}", *WORN)

    def _modifier(self, name: str, *sorts: str) -> MaybeNumber:
        items = (item for sort in sorts for item in self.equipped[sort])
        paths = f"modifiers.{name}", MODIFIERS[name]
        return total(*(item.number(*paths, default=0) for item in items))

    def _skill(self, name: str) -> MaybeNumber:
        skills = (each for each in self.skills if each.word("specialSkill") == name)
        return total(*(each.number("currentLvl", default=0) for each in skills))


def _customizations(item: Fields, *paths: str) -> list[str]:
    chosen = next(filter(None, map(item.each, paths)), [])
    return [each.word("name").removeprefix("weaponcustomization") for each in chosen]


def _custom_weapon(
    item: Fields, bonuses: dict[bool, tuple[MaybeNumber, MaybeNumber]], is_second: bool = False
) -> Attack | None:
    def paths(name: str, *older: str) -> list[str]:
        """Returns a field's paths, which in a second form begin with “second” or the like."""
        starts = (
            ("second", "secondSelected", "secondCurrent", "secondWeapon") if is_second else [""]
        )
        return [start + each for each in (name, *older) for start in starts]

    chosen = _customizations(item, *paths("customizations"))
    is_ranged = item.word(*paths("range")) in RANGED
    is_heavy = item.word(*paths("category")).endswith("heavy")
    accuracy = total(
        2 * chosen.count("accurate"),
        int(item.flag("rare.accuracyBonus", "rareAccuracyBonus")),
        item.number(*paths("modifiers.accuracy", "precModifier"), default=0),
        bonuses[is_ranged][0],
    )
    damage = total(
        BASIC_DAMAGE + (7 if is_heavy else 5) * chosen.count("powerful"),
        2 * chosen.count("elemental"),
        4 * item.flag("rare.damageBonus", "rareDamageBonus"),
        item.number(*paths("modifiers.damage", "damageModifier"), default=0),
        bonuses[is_ranged][1],
    )
    is_overridden = item.flag(*paths("overrideDamageType"))
    return filling.attack_of(
        item,
        roll=[item.word(*paths(f"accuracy.attr{n}", f"accuracyCheck.att{n}")) for n in (1, 2)],
        accuracy=accuracy,
        damage=damage,
        name=item.prose(*paths("name"), "name"),
        high_roll=not item.flag(*paths("damage.hrZero")),
        type=item.word(*paths("damage.type", "customDamageType" if is_overridden else "type")),
        against=item.word(*paths("accuracy.defense")),
        ranged=is_ranged,
        effect=item.prose(*paths("quality"), "quality").replace("**", ""),
    )
