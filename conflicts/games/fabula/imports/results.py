"""Adds up results, which are the fields of an ability as a file's data or its words give them."""

from collections.abc import Iterable, Mapping
from typing import Any

from conflicts.games.fabula.rules import terms

Results = dict[str, Any]

RESULTS = {"damage", "heals", "restores", "inflicts", "cures", "dispels", "gives"}
# This key marks results that do a little more or less here than they do in the file.
LOOSE = "is_loose"
# A bonus for this sort counts for melee and ranged attacks, and no modifier has a word for that.
WEAPONS = "weapons"


def joined(one: Mapping[str, Any], other: Mapping[str, Any]) -> Results | None:
    """Returns both together, or None if they give one field two values."""
    both = dict(one)
    for name, value in other.items():
        before = both.get(name, value)
        if isinstance(value, dict):
            value = joined(before, value)
            if value is None:
                return None
        elif isinstance(value, tuple) and name not in ("roll", "choices"):
            value = tuple(dict.fromkeys(before + value))
        elif before != value:
            return None
        both[name] = value
    return both


def choice_of(words: Iterable[str]) -> Results:
    among = set(words)
    return {"choices": tuple(word for word in terms.CHOOSABLE if word in among)}


def gives(**modifiers: Any) -> Results:
    return {"gives": modifiers}


def gain(amount: int, meter: str) -> Results | None:
    field = {"hp": "heals", "mp": "restores"}.get(meter)
    return {field: amount} if field else None


def loss(amount: int, meter: str, high_roll: bool = False) -> Results | None:
    """Takes a loss of hit points for untyped damage, which modifiers of damage would change."""
    lost: Results = {"damage": amount, "type": "untyped", "high_roll": high_roll}
    return {"hp": lost | {LOOSE: True}, "mp": lost | {"takes": "mp"}}.get(meter)
