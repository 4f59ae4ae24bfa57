"""Adds and ends conditions, which are named effects on participants."""

from collections.abc import Callable, Container, Mapping, Sequence
from dataclasses import replace
from typing import Any

from . import limits
from .conflict import Conflict
from .events import Refusal, Values
from .keys import derived
from .prep import Key
from .state import Condition, Until
from .words import Text

TURN_BOUND = ("turn-start", "turn-end")


def add_condition(
    conflict: Conflict,
    key: Key,
    participants: Sequence[Key],
    name: Text,
    until: Until = "",
    anchor: Key | None = None,
    secret: bool = False,
    role: str = "",
    modifiers: Mapping[str, Any] | None = None,
) -> None:
    """Adds a condition. A `name` that is a phrase is the game's own, and is not stored."""
    if all(conflict.ruleset.is_immune(conflict, each, role) for each in participants):
        names = [conflict.name(each) for each in participants]
        raise Refusal("Immune to {condition}: {names}.", condition=name, names=names).at("name")
    for place, bearer in enumerate(participants):
        added = Condition(
            derived(key, bearer) if place else key,
            name if isinstance(name, str) else "",
            bearer,
            anchor or bearer,
            until,
            secret,
            role=role,
            game=conflict.game,
            modifiers=dict(modifiers or {}),
        )
        confer(conflict, added)


def inflict(conflict: Conflict, bearer: Key, role: str, until: Until = "") -> None:
    """Gives one of the game's own conditions, as the result of an action."""
    key = key_for(conflict, bearer, role)
    confer(conflict, Condition(key, "", bearer, bearer, until, role=role, game=conflict.game))


def confer(conflict: Conflict, added: Condition) -> None:
    """Puts a condition on its bearer, or logs that they are immune."""
    is_immune = conflict.ruleset.is_immune(conflict, added.bearer, added.role)
    if not is_immune:
        _put_on(conflict, added)
    if len(conflict.conditions_of(added.bearer)) > limits.CONDITIONS:
        raise Refusal(
            "The limit is {most} conditions on one participant. Remove one first.",
            most=limits.CONDITIONS,
        )
    _record(conflict, "immune" if is_immune else "condition-added", added)


def key_for(conflict: Conflict, bearer: Key, name: str) -> Key:
    """Returns a key for a condition that the rules give. Nobody bears two of one name."""
    return derived(bearer, f"{name} {conflict.play.round}")


def remove_condition(conflict: Conflict, condition: Key) -> None:
    if not _expire(conflict, lambda each: each.key == condition):
        raise Refusal("That condition has already ended.")


def end_with_roles(conflict: Conflict, bearer: Key, roles: Container[str]) -> None:
    _expire(conflict, lambda each: each.bearer == bearer and each.kind in roles)


def dispel(conflict: Conflict, bearer: Key) -> None:
    """Ends all that actions have given them."""
    _expire(conflict, lambda each: each.bearer == bearer and each.giver is not None)


def giver_left(conflict: Conflict, giver: Key) -> None:
    _expire(conflict, lambda each: each.giver == giver)


def turn_began(conflict: Conflict, anchor: Key) -> None:
    _expire(conflict, lambda each: each.anchor == anchor and each.until == "turn-start")
    conflict.play.conditions = tuple(
        replace(each, last_turn=True) if (each.anchor, each.until) == (anchor, "turn-end") else each
        for each in conflict.play.conditions
    )


def turn_ended(conflict: Conflict, anchor: Key) -> None:
    _expire(conflict, lambda each: each.anchor == anchor and each.last_turn)


def turn_passed(conflict: Conflict, anchor: Key) -> None:
    """Ends whatever waited for a turn that was passed, and so began and ended at once."""
    _expire(
        conflict,
        lambda each: each.anchor == anchor and each.until in TURN_BOUND and not each.last_turn,
    )


def round_ended(conflict: Conflict) -> None:
    def waits_in_vain(each: Condition) -> bool:
        no_turn_comes = conflict.order == "none" or not conflict.is_present(each.anchor)
        return each.until in TURN_BOUND and no_turn_comes

    _expire(conflict, lambda each: each.until == "round-end" or waits_in_vain(each))


def round_ended_for(conflict: Conflict, bearers: Container[Key]) -> None:
    """Ends a round in which only these took part."""
    _expire(conflict, lambda each: each.bearer in bearers and each.until == "round-end")


def scene_ended(conflict: Conflict) -> None:
    passing = conflict.ruleset.ends_with_the_scene
    _expire(conflict, lambda each: bool(each.until) or each.identity in passing)


def move_to_replacement(conflict: Conflict, old: Key, new: Key) -> None:
    before, conflict.play.conditions = conflict.play.conditions, ()
    for each in before:
        bearer, anchor = (new if key == old else key for key in (each.bearer, each.anchor))
        giver = new if each.giver == old else each.giver
        _put_on(conflict, replace(each, bearer=bearer, anchor=anchor, giver=giver))


def _put_on(conflict: Conflict, added: Condition) -> None:
    same = (added.bearer, added.identity)
    others = (each for each in conflict.play.conditions if (each.bearer, each.identity) != same)
    conflict.play.conditions = (*others, added)


def _expire(conflict: Conflict, is_over: Callable[[Condition], bool]) -> bool:
    over = [each for each in conflict.play.conditions if is_over(each)]
    conflict.play.conditions = tuple(each for each in conflict.play.conditions if each not in over)
    for each in over:
        _record(conflict, "condition-ended", each)
    return bool(over)


def _record(conflict: Conflict, kind: str, condition: Condition) -> None:
    by_role = {"condition_role": condition.role, "condition_game": condition.game}
    values: Values = {"name": condition.name} if condition.name else by_role
    conflict.record(kind, values, "gm" if condition.secret else "all", who=condition.bearer)
