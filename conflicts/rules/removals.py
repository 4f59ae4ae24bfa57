"""Steps never change, so they may name what the GM has since removed. It is left out on reading."""

from collections.abc import Container
from dataclasses import replace
from typing import TypeVar

from .conditions import TURN_BOUND
from .prep import Key
from .state import Condition, Play, Verdict

Value = TypeVar("Value")


def among(play: Play, known: Container[Key]) -> Play:
    """The play of the things that are `known`. Tallies that nothing looks up again can stay."""

    def of_known(things: dict[Key, Value]) -> dict[Key, Value]:
        return {key: value for key, value in things.items() if key in known}

    def between_known(links: dict[Key, Key]) -> dict[Key, Key]:
        return {key: other for key, other in of_known(links).items() if other in known}

    play = play.copy()
    if play.acting and play.acting not in known:
        play.acting, play.actions_left = None, 0
    if play.initiative and play.initiative not in known:
        play.initiative = None
    play.spent, play.presence, play.sent = (
        of_known(play.spent),
        of_known(play.presence),
        of_known(play.sent),
    )
    play.sides, play.heirs = between_known(play.sides), between_known(play.heirs)
    play.verdicts = {key: _verdict(each, known) for key, each in play.verdicts.items()}
    play.conditions = tuple(
        _condition(each, known) for each in play.conditions if each.bearer in known
    )
    for state in list(play.game_states.values()):
        play.put(state.among(known))
    return play


def _verdict(verdict: Verdict, known: Container[Key]) -> Verdict:
    winner = verdict.winner if verdict.winner in known else None
    return replace(
        verdict, winner=winner, level=tuple(key for key in verdict.level if key in known)
    )


def _condition(condition: Condition, known: Container[Key]) -> Condition:
    """One that waits for a turn that cannot come ends with the round."""
    if condition.anchor in known:
        return condition
    until = "round-end" if condition.until in TURN_BOUND else condition.until
    return replace(condition, anchor=condition.bearer, until=until, last_turn=False)
