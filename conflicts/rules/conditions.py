"""Named effects on participants, which expire by themselves."""

from collections.abc import Callable
from dataclasses import replace

from . import limits
from .conflict import Conflict
from .events import Refusal, Values
from .naming import folded
from .prep import Key
from .state import Condition, Until

TURN_BOUND = ("turn-start", "turn-end")


def add_condition(
    conflict: Conflict,
    key: Key,
    participant: Key,
    name: str,
    until: Until = "",
    anchor: Key | None = None,
    secret: bool = False,
) -> None:
    added = Condition(key, name, participant, anchor or participant, until, secret)
    _put_on(conflict, added)
    if sum(each.bearer == participant for each in conflict.play.conditions) > limits.CONDITIONS:
        raise Refusal(
            "The limit is {most} conditions on one participant. Remove one first.",
            most=limits.CONDITIONS,
        )
    _record(conflict, "condition-added", added)


def remove_condition(conflict: Conflict, condition: Key) -> None:
    if not _expire(conflict, lambda each: each.key == condition):
        raise Refusal("That condition has already ended.")


def turn_began(conflict: Conflict, anchor: Key) -> None:
    _expire(conflict, lambda each: each.anchor == anchor and each.until == "turn-start")
    conflict.play.conditions = tuple(
        replace(each, last_turn=True) if (each.anchor, each.until) == (anchor, "turn-end") else each
        for each in conflict.play.conditions
    )


def turn_ended(conflict: Conflict, anchor: Key) -> None:
    _expire(conflict, lambda each: each.anchor == anchor and each.last_turn)


def turn_passed(conflict: Conflict, anchor: Key) -> None:
    """A passed turn begins and ends in one breath."""
    _expire(
        conflict,
        lambda each: each.anchor == anchor and each.until in TURN_BOUND and not each.last_turn,
    )


def round_ended(conflict: Conflict) -> None:
    def waits_in_vain(each: Condition) -> bool:
        no_turn_comes = conflict.order == "none" or not conflict.is_present(each.anchor)
        return each.until in TURN_BOUND and no_turn_comes

    _expire(conflict, lambda each: each.until == "round-end" or waits_in_vain(each))


def scene_ended(conflict: Conflict) -> None:
    _expire(conflict, lambda each: bool(each.until))


def hand_over(conflict: Conflict, old: Key, new: Key) -> None:
    before, conflict.play.conditions = conflict.play.conditions, ()
    for each in before:
        bearer, anchor = (new if key == old else key for key in (each.bearer, each.anchor))
        _put_on(conflict, replace(each, bearer=bearer, anchor=anchor))


def _put_on(conflict: Conflict, added: Condition) -> None:
    same = (added.bearer, folded(added.name))
    others = (each for each in conflict.play.conditions if (each.bearer, folded(each.name)) != same)
    conflict.play.conditions = (*others, added)


def _expire(conflict: Conflict, is_over: Callable[[Condition], bool]) -> bool:
    over = [each for each in conflict.play.conditions if is_over(each)]
    conflict.play.conditions = tuple(each for each in conflict.play.conditions if each not in over)
    for each in over:
        _record(conflict, "condition-ended", each)
    return bool(over)


def _record(conflict: Conflict, kind: str, condition: Condition) -> None:
    values: Values = {"name": condition.name}
    conflict.record(kind, values, "gm" if condition.secret else "all", who=condition.bearer)
