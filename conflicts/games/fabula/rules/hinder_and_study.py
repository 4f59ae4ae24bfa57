"""Plays the two checks that anyone can aim at a foe: Hinder and Study."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, ClassVar

from conflicts.rules import turns
from conflicts.rules.conflict import Conflict
from conflicts.rules.lens import GM, Lens
from conflicts.rules.prep import Key

from . import boosts, knowledge, plans, points, results
from .boosts import Boosts
from .plans import ActionInput, Plan
from .sheet.abilities import Attack
from .sums import Throw, total_of
from .terms import BASIC_STATUSES, CHOSEN, HINDER
from .two_dice import USUAL_DIFFICULTY


@dataclass(frozen=True)
class Hindrance(Attack):
    is_an_attack: ClassVar[bool] = False


def hinder_input(fields: Mapping[str, Any]) -> ActionInput:
    """Gathers the clean values of the form of a Hinder."""
    changes = {"accuracy": fields.get("modifier", 0)}
    return replace(ActionInput.of(fields), choice=fields.get("status", ""), changes=changes)


def plan_hinder(lens: Lens, who: Key, given: ActionInput) -> Plan:
    action = Hindrance(
        lens.say(HINDER),
        inflicts=(CHOSEN,),
        choices=tuple(BASIC_STATUSES),
        high_roll=False,
        against=USUAL_DIFFICULTY,
        **given.changes,
    )
    return plans.plan(lens, who, action.with_choice(given.choice), given)


def hinder(conflict: Conflict, given: ActionInput, participant: Key | None = None) -> None:
    points.require_game(conflict)
    who = turns.spend_action(conflict, participant)
    made = plan_hinder(Lens(conflict, GM), who, given)
    assert made.throw
    values = made.throw.arithmetic(USUAL_DIFFICULTY)
    conflict.record("hindered", values, who=who, target=given.targets[0])
    results.carry_out(conflict, made)


def study(
    conflict: Conflict,
    target: Key,
    total: int,
    faces: tuple[int, int] | None = None,
    spent: Boosts = boosts.NONE,
    participant: Key | None = None,
) -> None:
    """Studies a foe. With no `faces`, a total of 2 is a fumble and none is a critical."""
    points.require_game(conflict)
    conflict.require_present(target)
    who, lens = turns.spend_action(conflict, participant), Lens(conflict, GM)
    throw = Throw(*faces) if faces else Throw(1, total - 1)
    total += total_of(boosts.parts(lens, who, spent))
    knowledge.learn_by_study(conflict, who, target, total, throw.is_fumble)
    boosts.use_up(lens, who, spent)
    boosts.reward(conflict, who, throw)
