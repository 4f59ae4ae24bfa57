"""Reads what changes a Project FU stat block for good: equipped gear, and lasting effects."""

from collections import defaultdict
from collections.abc import Iterator

from conflicts.files.characters import foundry
from conflicts.files.characters.document import Fields
from conflicts.files.characters.foundry import Change

from .arithmetic import MaybeNumber, total

WORN = ("armor", "shield", "accessory")
# The sorts of item that count in each slot.
SLOTS = {
    "armor": ["armor"],
    "accessory": ["accessory"],
    "mainHand": ["shield", "customweapon"],
    "offHand": ["shield"],
}
# For each defence, its die with no armour, and where older armour names the die.
DEFENCES = {"def": ("dex", "primary"), "mdef": ("ins", "secondary")}
KEY_PREFIXES = [
    *("system.derived.def", "system.derived.mdef", "system.affinities", "system.immunities"),
    *("system.bonuses.accuracy", "system.bonuses.damage", "system.bonuses.incomingdamage"),
    "system.overrides.damagetype",
]
HELD = (*WORN, "weapon", "customweapon")
# These count only while something else is so, such as being merged or aboard.
CONDITIONAL = ("classfeature", "optionalfeature", "mnemosphere", "hoplosphere")
# The words of an effect's own mode, for each affinity's number.
AFFINITY_NUMBERS = {
    **dict.fromkeys(["downgrade", "vulnerability", "vulnerable", "vul", "vu"], -1),
    **dict.fromkeys(["upgrade", "resistance", "resistant", "res", "rs"], 1),
    **dict.fromkeys(["immunity", "immune", "imm", "im"], 2),
    **dict.fromkeys(["absorption", "absorb", "abs", "ab"], 3),
}


class Gear:
    def __init__(self, actor: Fields) -> None:
        items = actor.each("items")
        self.in_slots = {actor.text(f"system.equipped.{slot}") for slot in SLOTS} - {""}
        self.has_slots = actor.has("system.equipped")
        if self.has_slots:
            self.items = [
                item
                for slot, sorts in SLOTS.items()
                if (item_id := actor.text(f"system.equipped.{slot}"))
                for item in items
                if item.text("_id") == item_id and item.word("type") in sorts
            ]
        else:
            worn = [item for item in items if item.word("type") in WORN]
            self.items = [item for item in worn if item.flag("system.isEquipped.value")]

    def holds(self, item: Fields) -> bool:
        if self.has_slots:
            return item.text("_id") in self.in_slots
        return item.flag("system.isEquipped.value")

    def bonus(self, name: str) -> MaybeNumber:
        return total(*(_number(item, name) for item in self.items))

    def armour(self, name: str) -> MaybeNumber:
        """Returns the part of a bonus that is the armour's."""
        return total(*(_number(i, name) for i in self.items if i.word("type") == "armor"))

    def attribute_for(self, defence: str) -> str:
        """Returns the attribute whose die a defence adds, or "" for martial armour."""
        usual, older = DEFENCES[defence]
        paths = f"system.{defence}.attribute", f"system.attributes.{older}.value"
        for item in self.items:
            if item.word("type") == "armor":
                if defence == "def" and item.flag("system.isMartial.value"):
                    return ""
                return item.word(*paths) or ("" if any(map(item.is_blank, paths)) else usual)
        return usual


def _number(item: Fields, name: str) -> MaybeNumber:
    """Returns an item's number, which a custom weapon has in the form that it is in."""
    is_second = (
        item.flag("system.isTransforming") and item.word("system.activeForm") == "secondaryform"
    )
    form = "secondaryForm" if is_second else "primaryForm"
    return item.number(f"system.{name}.value", f"system.{name}", f"system.{form}.{name}", default=0)


class Effects:
    """Applies an actor's lasting effects, and keeps the others for `warn_of_the_rest`."""

    def __init__(self, actor: Fields, gear: Gear) -> None:
        self.actor = actor
        self.lasting: dict[str, list[Change]] = defaultdict(list)
        self.unapplied: dict[int, Change] = {}
        self.numbers: dict[str, MaybeNumber] = {}
        items = [i for i in actor.each("items") if i.word("type") not in HELD or gear.holds(i)]
        for holder in [actor, *items]:
            for effect, change in foundry.changes_under(holder, *KEY_PREFIXES):
                # An item's other effects are for those whom it is used on.
                if holder is actor or effect.flag("transfer") or not effect.has("transfer"):
                    self.unapplied[id(change)] = effect, change
                    if _lasts(effect) and holder.word("type") not in CONDITIONAL:
                        self.lasting[change.text("key").casefold()].append((effect, change))

    def number(self, key: str) -> MaybeNumber:
        """Returns the actor's own number, after the effects on it."""
        if key not in self.numbers:
            self.numbers[key] = self._changed(key, self.actor.number(key, default=0))
        return self.numbers[key]

    def steps(self, key: str) -> Iterator[tuple[int, int]]:
        """Yields the mode and the amount of each change to a number, in Foundry's order."""
        for (_effect, change), mode, amount in foundry.steps(self.lasting[key.casefold()]):
            self.unapplied.pop(id(change), None)
            yield mode, amount

    def word(self, key: str) -> str:
        """Returns the word that an effect puts there, if any does."""
        word = ""
        for _effect, change in self.lasting[key.casefold()]:
            if foundry.mode_of(change) == foundry.OVERRIDE:
                # Foundry 14 writes true and false unquoted.
                is_text = change.text("value")
                word = change.word("value") if is_text else str(change.flag("value")).lower()
                self.unapplied.pop(id(change), None)
        return word

    def affinity(self, element: str, base: MaybeNumber) -> MaybeNumber:
        """Returns the number of the actor's own affinity, after the effects on it."""
        stem = f"system.affinities.{element}"
        held = {base}
        for _effect, change in self.lasting[stem]:
            if change.word("value") in AFFINITY_NUMBERS:
                held.add(AFFINITY_NUMBERS[change.word("value")])
                self.unapplied.pop(id(change), None)
        number = 0 if {-1, 1} <= held else min(filter(None, held), default=0)
        number = max(filter(None, held & {2, 3}), default=number)
        return self._changed(f"{stem}.current", number)

    def warn_of_the_rest(self) -> None:
        for effect, change in self.unapplied.values():
            foundry.warn_of(effect, change)

    def _changed(self, key: str, value: MaybeNumber) -> MaybeNumber:
        for mode, amount in self.steps(key):
            value = foundry.changed(value, mode, amount)
        return value


def _lasts(effect: Fields) -> bool:
    """Returns false for a status, an effect that runs out, and one that waits for Crisis."""
    return (
        not effect.prose_of_list("statuses")
        and effect.word("system.duration.event") in ("", "none")
        and effect.word("system.predicate.crisisInteraction") in ("", "none")
    )
