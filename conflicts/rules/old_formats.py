"""Upgrades the play and the events of released formats as they are read.

Format 1 stored some events' values as English. Formats 1 and 2 stored each field of a waiting check
as text. The phrases and names here are what those formats hold, so they never change.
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
FLAGS = {"true": True, "false": False}


def upgraded_event(event: dict[str, Any]) -> dict[str, Any]:
    upgrade = UPGRADES.get(event["kind"])
    return event | {"values": upgrade(**event["values"])} if upgrade else event


def upgraded_play(play: dict[str, Any]) -> dict[str, Any]:
    typed: dict[str, Any] = _with_typed_checks(
        _with_its_roll(play) if play["format"] == 1 else play
    )
    return typed | {"is_from_an_earlier_release": True}


def _with_its_roll(play: dict[str, Any]) -> dict[str, Any]:
    """Upgrades format 1's only roll, whose action was spent before its dice were kept."""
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


def _with_typed_checks(saved: Any) -> Any:
    """Upgrades every check in it, whether it waits for the GM or among a game's dice."""
    if not isinstance(saved, dict):
        return saved
    if saved.keys() != {"command", "fields"}:
        return {name: _with_typed_checks(part) for name, part in saved.items()}
    command, fields = saved["command"], saved["fields"]
    return saved | {"fields": {name: _value(command, name, fields[name]) for name in fields}}


def _value(command: str, name: str, text: str) -> Any:
    if name in ("kept_ring", "kept_skill") or (command, name) == ("attack", "target"):
        return text.split()
    return int(text) if re.fullmatch(r"-?[0-9]+", text) else FLAGS.get(text, text)
