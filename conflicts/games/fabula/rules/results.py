"""Carries out a plan: its costs are paid, and its results land on each target."""

from conflicts.rules import actions, conditions, meters
from conflicts.rules.conflict import Conflict
from conflicts.rules.lens import GM, Lens
from conflicts.rules.prep import Key

from . import boosts, harm, plans
from .plans import Plan, Result
from .sheet.abilities import Attack


def carry_out(conflict: Conflict, made: Plan) -> None:
    lens, who, action = Lens(conflict, GM), made.who, made.action
    for role, cost in made.costs.items():
        meters.pay(conflict, who, role, cost)
    if made.throw:
        boosts.use_up(lens, who, made.given.boosts)
    if theirs := made.their_throw:
        (opponent,) = made.results
        conflict.record("opposed", theirs.arithmetic(0), who=opponent)
        boosts.use_up(lens, opponent)
    drained = plans.drained(lens, made)
    for target, result in made.results.items():
        _land(conflict, made, target, result)
    harm.heal(conflict, who, drained, action.takes)
    if action.effect and made.hit:
        conflict.record("effect", {"attack": action.name, "text": action.effect}, who=who)
    if isinstance(action, Attack) and made.throw:
        boosts.reward(conflict, who, made.throw, action.opportunity, made.hit)
    if theirs:
        boosts.reward(conflict, opponent, theirs)


def _land(conflict: Conflict, made: Plan, target: Key, result: Result) -> None:
    action = made.action
    is_an_attack = isinstance(action, Attack) and action.is_an_attack
    if result.harm:
        harm.deal(conflict, target, result.harm, "hit" if is_an_attack else "damaged")
    elif is_an_attack:
        conflict.record("touched" if result.hits else "missed", target=target)
    if not result.hits:
        return
    harm.heal(conflict, target, action.heals, "hp")
    harm.heal(conflict, target, action.restores, "mp")
    if action.dispels:
        conditions.dispel(conflict, target)
    conditions.end_with_roles(conflict, target, (action.gives or {}).get("immunities", ()))
    actions.change_conditions(conflict, action, made.who, target, made.given.secret)
