"""Gives the conditions that carry an edge from one action to a later one, and uses them up."""

from collections.abc import Iterator
from typing import Any

from conflicts.rules import conditions
from conflicts.rules.conflict import Conflict
from conflicts.rules.lens import PLAYERS, Lens
from conflicts.rules.prep import Key
from conflicts.rules.state import Condition, Until

from . import people
from .terms import ASSISTED, GAME

MOST_IN_A_SQUAD = 6  # who count in one check, with the one who makes it


def give(
    conflict: Conflict, role: str, bearer: Key, giver: Key, until: Until, **modifiers: Any
) -> None:
    """Gives an edge, which counts beside those of other givers and replaces this giver's last."""
    given = Condition(
        conditions.key_for(conflict, bearer, f"{role} {giver}"),
        "",
        bearer,
        giver,
        until,
        is_unseen(conflict, giver),
        role=role,
        game=GAME,
        giver=giver,
        modifiers=modifiers,
        stacks=True,
    )
    conditions.confer(conflict, given)


def assist(conflict: Conflict, target: Key, giver: Key) -> None:
    """Gives a helper to their next check. Whoever leads a squad makes its checks."""
    give(conflict, ASSISTED, conflict.leader(target), giver, "scene-end")


def add(conflict: Conflict, role: str, bearer: Key, giver: Key, name: str, by: int) -> None:
    """Adds to a number that this giver's edge changes until their next turn."""
    before = (each for each in held(conflict, bearer, role) if each.giver == giver)
    total = by + sum(each.modifiers[name] for each in before)
    give(conflict, role, bearer, giver, "turn-start", **{name: total})


def is_unseen(conflict: Conflict, giver: Key) -> bool:
    return not Lens(conflict, PLAYERS).sees(giver)


def held(conflict: Conflict, who: Key, *roles: str) -> list[Condition]:
    """Returns their edges with these roles. A label of the same name is no edge."""
    borne = conflict.conditions_of(who).values()
    return [each for each in borne if each.stacks and each.role in roles]


def use_up(conflict: Conflict, who: Key, *roles: str) -> None:
    for each in held(conflict, who, *roles):
        conditions.remove_condition(conflict, each.key)


def helpers(conflict: Conflict, who: Key, is_an_action: bool) -> Iterator[Key]:
    """Yields all who help with their next check. A squad helps with its leader's actions."""
    assisting = (each.giver for each in held(conflict, who, ASSISTED))
    yield from (key for key in assisting if key and key in conflict.prep.participants)
    if is_an_action:
        mates = (key for key in conflict.squad(who) if key != who and conflict.is_present(key))
        able = [key for key in mates if not people.is_helpless(conflict, key)]
        yield from able[: MOST_IN_A_SQUAD - 1]
