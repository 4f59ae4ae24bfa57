"""Plays the actions that need no roll: an ability, an item, Guard, and a villain's recovery."""

from dataclasses import replace

from conflicts.rules import conditions, meters, turns
from conflicts.rules.conflict import Conflict
from conflicts.rules.events import Refusal
from conflicts.rules.lens import GM, Lens
from conflicts.rules.prep import Key

from . import numbers, plans, points, results
from .plans import ActionInput, Plan
from .sheet.abilities import Ability
from .stat_block import INVENTORY_POINTS, MIND_POINTS, ULTIMA_POINTS
from .states import Cover, FightState
from .terms import CHOSEN, CONDITIONS, GUARDING, ITEM_NAMES, STATUSES

ITEMS = {
    "remedy": Ability(ip=3, heals=50),
    "elixir": Ability(ip=3, restores=50),
    "tonic": Ability(ip=2, cures=tuple(STATUSES)),
    "shard": Ability(ip=2, damage=10, type=CHOSEN, choices=("air", "bolt", "earth", "fire", "ice")),
}
RECOVERED_MP = 50


def plan_ability(lens: Lens, who: Key, given: ActionInput) -> Plan:
    if not (ability := numbers.abilities(lens, who).get(given.listed or "")):
        raise Refusal("{name} has no such ability.", name=lens.name(who))
    given = replace(given, targets=given.targets or (who,))
    return plans.plan(lens, who, ability.with_choice(given.choice), given)


def use(conflict: Conflict, given: ActionInput, participant: Key | None = None) -> None:
    points.require_game(conflict)
    who = turns.act(conflict, participant, given.free)
    made = plan_ability(Lens(conflict, GM), who, given)
    conflict.record("ability-used", {"ability": made.action.name}, who=who)
    results.carry_out(conflict, made)


def plan_item(lens: Lens, who: Key, given: ActionInput) -> Plan:
    if not lens.if_seen(lens.conflict.meter_for(who, INVENTORY_POINTS)):
        raise Refusal("{name} has no inventory points.", name=lens.name(who))
    if given.listed not in ITEMS:
        raise Refusal("Choose an item.")
    item = replace(ITEMS[given.listed], name=lens.say(ITEM_NAMES[given.listed]))
    return plans.plan(lens, who, item.with_choice(given.changes.get("type", "")), given)


def use_item(conflict: Conflict, given: ActionInput, participant: Key | None = None) -> None:
    points.require_game(conflict)
    who = turns.act(conflict, participant, given.free)
    made = plan_item(Lens(conflict, GM), who, given)
    conflict.record("item-used", {"item": given.listed}, who=who, target=given.targets[0])
    results.carry_out(conflict, made)


def guard(
    conflict: Conflict,
    key: Key,
    covering: Key | None = None,
    participant: Key | None = None,
) -> None:
    """Spends an action on Guarding, as the condition with this `key`."""
    points.require_game(conflict)
    who = turns.spend_action(conflict, participant)
    conditions.add_condition(
        conflict, key, [who], CONDITIONS[GUARDING], "turn-start", role=GUARDING
    )
    if covering:
        conflict.require_present(covering)
        if covering == who:
            raise Refusal("Nobody can cover themselves.").at("covering")
        conflict.play.state(FightState).covers[who] = Cover(key, covering)
        conflict.record("covered", who=who, target=covering)


def villain_recovery(conflict: Conflict, participant: Key | None = None) -> None:
    points.require_game(conflict)
    who = turns.spend_action(conflict, participant)
    if not conflict.value_for(who, ULTIMA_POINTS):
        raise Refusal("{name} has no Ultima Point to recover with.", name=conflict.name(who))
    conflict.record("villain-recovered", who=who)
    meters.pay(conflict, who, ULTIMA_POINTS, 1)
    conditions.end_with_roles(conflict, who, STATUSES)
    meters.move_by_role(conflict, who, MIND_POINTS, RECOVERED_MP)
