"""Defines what an action on a sheet has in any game: its targets, and the conditions it changes."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self

from . import conditions
from .conflict import Conflict
from .keys import derived
from .naming import folded
from .prep import Key
from .state import Condition, Until

TEXT_LENGTH = 2_000


@dataclass(frozen=True)
class SheetEntry:
    """A sheet stores each of these as a mapping of the fields that are not at their default."""

    @classmethod
    def of(cls, stored: Mapping[str, Any]) -> Self:
        lists = {name: tuple(value) for name, value in stored.items() if isinstance(value, list)}
        return cls(**{**stored, **lists})


@dataclass(frozen=True)
class Action(SheetEntry):
    """An action is a spell, a skill or a technique. A game adds its costs, dice and numbers."""

    name: str = ""
    targets: int = 1
    inflicts: tuple[str, ...] = ()  # the roles of conditions
    cures: tuple[str, ...] = ()  # the same
    gives: Mapping[str, Any] | None = None  # the modifiers of a condition named as the action
    until: Until = "scene-end"  # when that ends. A turn is the user's.
    text: str = ""  # which its player may read


def key_of(participant: Key, name: str) -> Key:
    """Returns the key of something that their sheet lists under this name."""
    return derived(participant, folded(name))


def change_conditions(
    conflict: Conflict, action: Action, user: Key, target: Key, secret: bool = False
) -> None:
    """Cures, inflicts and gives as the action says. What it gives can be `secret`."""
    conditions.end_with_roles(conflict, target, action.cures)
    for role in action.inflicts:
        conditions.inflict(conflict, target, role)
    if action.gives is not None:
        key = conditions.key_for(conflict, target, action.name)
        given = Condition(
            key,
            action.name,
            bearer=target,
            anchor=user,
            until=action.until,
            secret=secret,
            game=conflict.game,
            giver=user,
            modifiers=dict(action.gives),
        )
        conditions.confer(conflict, given)
