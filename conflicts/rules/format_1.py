"""Play format 1 stored some events' values as English. This reads them as codes and numbers.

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


def _two_dice(sum: str, result: str, **numbers: int) -> Values:
    """From `6 + 3 − 2` and `a success`."""
    first, second, *modifier = map(int, re.findall(r"-?\d+", sum.replace("− ", "-")))
    throw = {"first": first, "second": second, "modifier": modifier[0] if modifier else 0}
    return numbers | throw | {"result": result.removeprefix("a ")}


def _faces(**piles: str) -> Values:
    """From `ST, blank`."""
    return {name: dice.replace("blank", "").split(", ") for name, dice in piles.items()}


def _attrition(sum: str, total: int) -> Values:
    """From `(command 4 + 2 bonus) × 2 for the ambush − cover 1`."""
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
