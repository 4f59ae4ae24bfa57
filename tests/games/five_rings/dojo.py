"""Two swordsmen for a skirmish or a duel, as a scene file has them."""

from conflicts.models import Character
from conflicts.store.steps import read_afresh


def fighter(name, **fields):
    meters = [
        {"name": "Fatigue", "max": 8, "counts": "up"},
        {"name": "Strife", "max": 8, "counts": "up"},
        {"name": "Void Points", "max": 1},
    ]
    sword = {"name": "Sword", "damage": 4, "deadliness": 5}
    rings = {"air": 2, "earth": 3, "fire": 2, "water": 2, "void": 1}
    return {"name": name, "rings": rings, "meters": meters, "weapons": [sword], **fields}


def dojo(ours=None, theirs=None, **fields):
    """Isao has the lower honor, and so wins a tie."""
    isao = fighter("Isao", **{"honor": 30, **(ours or {})})
    reiko = fighter("Reiko", **{"honor": 40, **(theirs or {})})
    sides = [{"name": "East", "participants": [isao]}, {"name": "West", "participants": [reiko]}]
    return {"game": "five-rings", "dice": "roll-and-keep", "sides": sides, **fields}


def value(visitor, meter):
    return visitor[meter]["value"]


def conditions(visitor, name):
    return {each["name"] for each in visitor[name]["conditions"]}


def let_both_act(gm, at_once=True):
    gm.arrange("recruit")
    reiko = Character.objects.create(owner=gm.table.owner, name="Reiko")
    gm.table.party.add(reiko)
    gm.scene.participants.filter(name="Reiko").update(character=reiko)
    read_afresh([gm.scene.pk])
    gm.arrange("players-act")
    if at_once:
        gm.arrange("checks-count")


def seat_both(gm, at_once=True):
    let_both_act(gm, at_once)
    return gm.phone("Isao"), gm.phone("Reiko")
