"""What a Project FU actor has equipped, and what that adds to its defences and initiative."""

from conflicts.files.characters.document import Fields

from .arithmetic import Known, total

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


class Gear:
    def __init__(self, actor: Fields) -> None:
        items = actor.each("items")
        if actor.has("system.equipped"):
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

    def bonus(self, name: str) -> Known:
        paths = f"system.{name}.value", f"system.{name}"
        return total(*(item.number(*paths, default=0) for item in self.items))

    def attribute_for(self, defence: str) -> str:
        """The attribute whose die a defence adds. Martial armour leaves it blank."""
        usual, older = DEFENCES[defence]
        paths = f"system.{defence}.attribute", f"system.attributes.{older}.value"
        for item in self.items:
            if item.word("type") == "armor":
                return item.word(*paths) or ("" if any(map(item.is_blank, paths)) else usual)
        return usual
