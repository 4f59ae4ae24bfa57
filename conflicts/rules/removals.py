"""Leaves out, on reading a step, whatever the GM has since removed. Steps never change."""

from collections.abc import Container
from dataclasses import replace

from .conditions import TURN_BOUND
from .prep import Key
from .state import Condition, Play, Verdict


def among(play: Play, known: Container[Key]) -> Play:
    """Returns the play of the things that are `known`. Tallies that nothing looks up can stay."""
    play = play.copy()
    if play.acting and play.acting not in known:
        play.acting, play.actions_left = None, 0
    if play.initiative and play.initiative not in known:
        play.initiative = None
    for tally in (play.spent, play.presence, play.sent):
        for key in [key for key in tally if key not in known]:
            del tally[key]
    play.sides, play.heirs = (
        {key: other for key, other in links.items() if key in known and other in known}
        for links in (play.sides, play.heirs)
    )
    play.verdicts = {key: _verdict(each, known) for key, each in play.verdicts.items()}
    play.conditions = tuple(
        _condition(each, known)
        for each in play.conditions
        if each.bearer in known and (each.giver or each.bearer) in known
    )
    for state in play.states:
        state.keep_only(known)
    return play


def _verdict(verdict: Verdict, known: Container[Key]) -> Verdict:
    winner = verdict.winner if verdict.winner in known else None
    return replace(
        verdict, winner=winner, level=tuple(key for key in verdict.level if key in known)
    )


def _condition(condition: Condition, known: Container[Key]) -> Condition:
    """Makes a condition end with the round, if the turn that it waits for cannot come."""
    if condition.anchor in known:
        return condition
    until = "round-end" if condition.until in TURN_BOUND else condition.until
    return replace(condition, anchor=condition.bearer, until=until, last_turn=False)
