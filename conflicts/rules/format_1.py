"""Reads play format 1, which stored some events' values as English, as codes and numbers.

The phrases here are what that format holds, so they never change.
"""

import re
from collections.abc import Callable
from typing import Any

from .events import Values

LEVELS = {
    "all": "all",
    "the progress": "progress",
    "only the alias": "alias",
    "no numbers": "name",
    "nothing": "nothing",
}
POSITIONS = ["the open", "woods", "an outpost", "a fortress", "a castle"]


def upgraded(event: dict[str, Any]) -> dict[str, Any]:
    upgrade = UPGRADES.get(event["kind"])
    return event | {"values": upgrade(**event["values"])} if upgrade else event


def upgraded_play(play: dict[str, Any]) -> dict[str, Any]:
    """Upgrades the one roll that it allowed, whose action was spent before its dice were kept."""
    if not (roll := play.get("roll")):
        return play
    aim = roll["aim"]
    fields = {
        "participant": roll["roller"],
        "aim": aim["objective"] or aim["clock"] or "nothing",
        "erase": str(aim["erase"]).lower(),
        "target": aim["target"] or "",
        "target_number": str(roll["target_number"]),
    }
    check = {"command": "roll-and-keep", "fields": fields}
    actions_left = play.get("actions_left", 0) + bool(play.get("acting"))
    return play | {"rolls": {roll["roller"]: roll | {"check": check}}, "actions_left": actions_left}


def _two_dice(sum: str, result: str, **numbers: int) -> Values:
    """Reads values such as `6 + 3 − 2` and `a success`."""
    first, second, *modifier = map(int, re.findall(r"-?\d+", sum.replace("− ", "-")))
    throw = {"first": first, "second": second, "modifier": modifier[0] if modifier else 0}
    return numbers | throw | {"result": result.removeprefix("a ")}


def _faces(**piles: str) -> Values:
    """Reads a value such as `ST, blank`."""
    faces = {name: dice.replace("blank", "").split(", ") for name, dice in piles.items()}
    return {**faces, "in_letters": True}


def _attrition(sum: str, total: int) -> Values:
    """Reads a sum such as `(command 4 + 2 bonus) × 2 for the ambush − cover 1`."""
    command, bonus, *doubling, cover = map(int, re.findall(r"\d+", sum))
    terms = {"command": command, "bonus": bonus, "ambush": bool(doubling), "cover": cover}
    return terms | {"total": total}


UPGRADES: dict[str, Callable[..., Values]] = {
    **dict.fromkeys(["shown", "part-shown", "army-shown"], lambda level: {"level": LEVELS[level]}),
    **dict.fromkeys(["two-dice", "initiative-check"], _two_dice),
    **dict.fromkeys(["rolled", "rerolled", "exploded"], _faces),
    **dict.fromkeys(
        ["assault", "rally", "reinforce", "challenge"],
        lambda result: {"success": result == "succeeds"},
    ),
    "kept": lambda dice, result, **numbers: numbers | _faces(dice=dice),
    "attrition": _attrition,
    "position": lambda position: {"cover": POSITIONS.index(position)},
    "army-state": lambda state: {"state": state.replace(" ", "-")},
}
