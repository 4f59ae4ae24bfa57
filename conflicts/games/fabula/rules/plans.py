"""Works out what an attack or an ability would do, from what a lens knows.

A preview words this plan, and a command carries out the GM's, so the two cannot differ.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from conflicts.rules import meters
from conflicts.rules.events import Refusal
from conflicts.rules.lens import Lens
from conflicts.rules.prep import Key
from conflicts.rules.stat_block import MeterRole
from conflicts.rules.words import Plural

from . import boosts, harm, numbers
from .boosts import Boosts
from .harm import Damage
from .sheet.abilities import Ability, Attack
from .stat_block import HIT_POINTS, INVENTORY_POINTS, MIND_POINTS
from .sums import Part, Throw, total_of
from .terms import OPPOSED

CHANGEABLE = ("accuracy", "damage", "high_roll", "type", "takes", "against", "ranged", "ignores")


@dataclass(frozen=True)
class ActionInput:
    """Says how an attack, an ability or an item is used, with whatever was changed of it."""

    targets: tuple[Key, ...]
    faces: tuple[int, int] | None = None
    listed: Key | None = None  # its key on the sheet, or the item's name
    changes: Mapping[str, Any] = field(default_factory=dict)  # of an attack's own fields
    defences: Mapping[Key, int] = field(default_factory=dict)
    losses: Mapping[Key, int] = field(default_factory=dict)  # the GM's word on what each loses
    choice: str = ""
    their_faces: tuple[int, int] | None = None  # in an opposed check
    boosts: Boosts = boosts.NONE
    free: bool = False
    secret: bool = False  # what it gives is hidden from players

    @classmethod
    def of(cls, fields: Mapping[str, Any]) -> "ActionInput":
        """Gathers the clean values of its form, fresh or from a check that waits."""
        targets = tuple(fields.get("target", ()))

        def by_target(name: str) -> dict[Key, int]:
            given = {key: fields.get(f"{name}-{key}", fields.get(name)) for key in targets}
            return {key: number for key, number in given.items() if number is not None}

        def faces(first: str, second: str) -> tuple[int, int] | None:
            return (fields[first], fields[second]) if {first, second} <= fields.keys() else None

        return cls(
            targets=targets,
            faces=faces("first", "second"),
            listed=fields.get("attack") or fields.get("ability") or fields.get("item"),
            changes={name: fields[name] for name in CHANGEABLE if name in fields},
            defences=by_target("defence"),
            losses=by_target("loses"),
            choice=fields.get("choice", ""),
            their_faces=faces("their_first", "their_second"),
            boosts=Boosts.of(fields),
            free=fields.get("free", False),
            secret=fields.get("secret", False),
        )


class Result(NamedTuple):
    hits: bool | None  # None if it takes a defence or dice that are not known
    harm: Damage | None = None  # if it hits


@dataclass(frozen=True)
class Plan:
    who: Key
    action: Ability
    given: ActionInput
    costs: Mapping[MeterRole, int]
    parts: tuple[Part, ...] = ()  # added to the roll, besides the attack's own accuracy
    throw: Throw | None = None
    their_throw: Throw | None = None
    results: Mapping[Key, Result] = field(default_factory=dict)  # none, until the dice are known

    @property
    def hit(self) -> list[Key]:
        return [target for target, result in self.results.items() if result.hits]


def plan(lens: Lens, who: Key, action: Ability, given: ActionInput) -> Plan:
    """Returns the plan, or refuses as far as this lens can tell, in words fit for it."""
    _require_targets(lens, who, action, given.targets)
    costs = {
        MIND_POINTS: action.mp * (len(given.targets) if action.mp_each else 1),
        INVENTORY_POINTS: action.ip,
        HIT_POINTS: action.hp,
    }
    made = Plan(who, action, given, {role: cost for role, cost in costs.items() if cost})
    for role, cost in made.costs.items():
        meters.require_enough(lens, who, role, cost, at="target")
    if isinstance(action, Attack):
        made = _with_dice(lens, made, action)
        if not made.throw:
            return made
    return replace(made, results={key: _result(lens, made, key) for key in given.targets})


def _require_targets(lens: Lens, who: Key, action: Ability, targets: tuple[Key, ...]) -> None:
    if len(targets) > action.targets:
        why = Plural(
            "{attack} has only {most} target.",
            "{attack} has at most {most} targets.",
            "most",
            attack=action.name,
            most=action.targets,
        )
        raise Refusal(why).at("target")
    for target in targets:
        name, presence = lens.name(target), lens.conflict.presence(target)
        if presence != "present" and (presence != "out" or action.is_hostile or action.gives):
            raise Refusal("{name} is not in the fight.", name=name).at("target")
        if "melee" not in action.sorts:
            continue
        if guard := numbers.guard_of(lens, target):
            raise Refusal(
                "{guard} covers {name} against melee attacks.", guard=lens.name(guard), name=name
            ).at("target")
        if numbers.is_flying(lens, target) and not numbers.is_flying(lens, who):
            raise Refusal("{name} is flying, out of reach of melee attacks.", name=name).at(
                "target"
            )


def _bonuses(lens: Lens, made: Plan, name: str) -> list[Part]:
    """Returns the user's modifiers of accuracy or of damage that count for this action."""
    return [
        Part(source, getattr(each, name))
        for source, each in numbers.sources(lens, made.who)
        if getattr(each, name) and (not each.only or each.only in made.action.sorts)
    ]


def _with_dice(lens: Lens, made: Plan, attack: Attack) -> Plan:
    given = made.given
    parts = boosts.parts(lens, made.who, given.boosts)
    if attack.is_an_attack:
        parts = _bonuses(lens, made, "accuracy") + parts
    if not given.faces:
        return made
    throw, theirs = Throw(*given.faces, attack.accuracy + total_of(parts)), None
    if attack.against == OPPOSED and given.their_faces and given.targets:
        theirs = Throw(*given.their_faces, total_of(boosts.parts(lens, given.targets[0])))
        if throw.beats_another(theirs) is None:
            raise Refusal("A draw. Both roll again.")
    return replace(made, parts=tuple(parts), throw=throw, their_throw=theirs)


def _result(lens: Lens, made: Plan, target: Key) -> Result:
    action = made.action
    if (loss := made.given.losses.get(target)) is not None:
        return Result(True, Damage(abs(loss), action.type, "absorbs" * (loss < 0), action.takes))
    hits = _hits(lens, made, target)
    if hits is False or not action.does_damage:
        return Result(hits)
    base, extra = action.damage, _bonuses(lens, made, "extra_damage")
    if isinstance(action, Attack) and made.throw:
        has_high_roll = made.given.changes.get("high_roll", action.high_roll)
        base += max(made.throw.first, made.throw.second) * has_high_roll
    if action.takes == "mp":
        amount = max(0, base + total_of(extra))
        return Result(hits, Damage(amount, action.type, "", "mp", None, base, tuple(extra)))
    return Result(hits, harm.harm_to(lens, target, base, action.type, action.ignores, extra))


def _hits(lens: Lens, made: Plan, target: Key) -> bool | None:
    attack, throw = made.action, made.throw
    if not (isinstance(attack, Attack) and throw):
        return True
    if attack.against == OPPOSED:
        return throw.beats_another(made.their_throw) if made.their_throw else None
    defence = defence_met(lens, made, target)
    return None if defence is None and not throw.critical_or_fumble else throw.beats(defence or 0)


def defence_met(lens: Lens, made: Plan, target: Key) -> int | None:
    """Returns the number that the roll is held against, if there is one and it is known."""
    against = made.action.against if isinstance(made.action, Attack) else OPPOSED
    if against == OPPOSED:
        return None
    usual = against if isinstance(against, int) else numbers.defence(lens, target, against)
    return made.given.defences.get(target, usual)


def drained(lens: Lens, made: Plan) -> int:
    """Returns half of what the targets really lose, counting only meters that this lens can."""
    lost = 0
    for target, result in made.results.items():
        if made.action.drains and result.hits and result.harm and result.harm.change < 0:
            meter = lens.if_seen(result.harm.meter_of(lens.conflict, target))
            left = lens.conflict.meter_value(meter) if meter and lens.counts(meter) else None
            lost += result.harm.amount if left is None else min(left, result.harm.amount)
    return lost // 2
