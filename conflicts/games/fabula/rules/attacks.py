"""Makes an attack, which is one roll against each target's defence, and guards against one."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from typing import Any, NamedTuple

from conflicts.rules import conditions, meters, turns
from conflicts.rules.conflict import Conflict
from conflicts.rules.events import Refusal
from conflicts.rules.lens import GM, Lens
from conflicts.rules.prep import Key
from conflicts.rules.words import Plural

from . import harm, knowledge, numbers, points
from .harm import Damage
from .notation import Attack
from .stat_block import MIND_POINTS
from .states import Cover, FightState, RememberedAttack, WaitingDice
from .terms import CONDITIONS, GUARDING
from .two_dice import Throw

CHANGEABLE = ("accuracy", "damage", "type", "takes", "against", "ranged", "ignores")


@dataclass(frozen=True)
class AttackInput:
    """Says how an attack is made: a listed one or none, and whatever was changed of it."""

    targets: tuple[Key, ...]
    faces: tuple[int, int] | None = None
    listed: Key | None = None
    changes: Mapping[str, Any] = field(default_factory=dict)  # of the attack's own fields
    defences: Mapping[Key, int] = field(default_factory=dict)
    losses: Mapping[Key, int] = field(default_factory=dict)  # the GM's word on what each loses

    @classmethod
    def of(cls, fields: Mapping[str, Any]) -> "AttackInput":
        """Gathers the clean values of the attack's form, fresh or from a check that waits."""
        targets = tuple(fields.get("target", ()))

        def by_target(name: str) -> dict[Key, int]:
            given = {key: fields.get(f"{name}-{key}", fields.get(name)) for key in targets}
            return {key: number for key, number in given.items() if number is not None}

        has_dice = "first" in fields and "second" in fields
        return cls(
            targets=targets,
            faces=(fields["first"], fields["second"]) if has_dice else None,
            listed=fields.get("attack"),
            changes={name: fields[name] for name in CHANGEABLE if name in fields},
            defences=by_target("defence"),
            losses=by_target("loses"),
        )


class Result(NamedTuple):
    defence: int | None
    hits: bool | None  # None if it takes a defence that is not known
    harm: Damage | None  # if it hits


def attack_made(lens: Lens, who: Key, given: AttackInput) -> Attack:
    listed = usable(lens, who)
    if given.listed and given.listed not in listed:
        raise Refusal("{name} has no such attack.", name=lens.name(who))
    usual = listed[given.listed] if given.listed else Attack(targets=len(given.targets))
    return replace(usual, **given.changes)


def cost(made: Attack, given: AttackInput) -> int:
    return made.mp * (len(given.targets) if made.mp_each else 1)


def require_possible(lens: Lens, who: Key, given: AttackInput) -> Attack:
    """Returns the attack, or refuses it as far as this lens can tell, in words fit for it."""
    made, conflict = attack_made(lens, who, given), lens.conflict
    if len(given.targets) > made.targets:
        why = Plural(
            "{attack} has only {most} target.",
            "{attack} has at most {most} targets.",
            "most",
            attack=made.name,
            most=made.targets,
        )
        raise Refusal(why).at("target")
    for target in given.targets:
        if not conflict.is_present(target):
            raise Refusal("{name} is not in the fight.", name=lens.name(target)).at("target")
        if made.is_melee and (guard := numbers.guard_of(lens, target)):
            raise Refusal(
                "{guard} covers {name} against melee attacks.",
                guard=lens.name(guard),
                name=lens.name(target),
            ).at("target")
    mind = lens.if_seen(conflict.meter_for(who, MIND_POINTS))
    if mind and lens.counts(mind) and conflict.meter_value(mind) < cost(made, given):
        raise Refusal(
            "That costs {cost} MP, and {name} has {left}.",
            cost=cost(made, given),
            name=lens.name(who),
            left=conflict.meter_value(mind),
        ).at("target")
    return made


def result_for(lens: Lens, made: Attack, given: AttackInput, target: Key) -> Result:
    assert given.faces
    throw = Throw(*given.faces, made.accuracy)
    defence = given.defences.get(target, numbers.defence(lens, target, made.against))
    if (loss := given.losses.get(target)) is not None:
        ruled = Damage(abs(loss), made.type, "absorbs" if loss < 0 else "", takes=made.takes)
        return Result(defence, True, ruled)
    is_certain = defence is not None or throw.is_critical or throw.is_fumble
    hits = throw.beats(defence or 0) if is_certain else None
    if hits is False or not made.does_damage:
        return Result(defence, hits, None)
    amount = max(0, max(given.faces) * made.high_roll + made.damage)
    if made.takes == "mp":
        return Result(defence, hits, Damage(amount, made.type, takes="mp"))
    return Result(defence, hits, harm.harm_to(lens, target, amount, made.type, made.ignores))


def attack(conflict: Conflict, given: AttackInput, participant: Key | None = None) -> None:
    assert given.faces
    points.require_game(conflict)
    who, lens = turns.spend_action(conflict, participant), Lens(conflict, GM)
    made = require_possible(lens, who, given)
    results = {target: result_for(lens, made, given, target) for target in given.targets}
    for target, result in results.items():
        if result.defence is None and target not in given.losses:
            raise Refusal(
                "The defence of {name} is not known. Type it in.", name=conflict.name(target)
            ).at("target")

    throw = Throw(*given.faces, made.accuracy)
    values = asdict(throw) | {
        "total": throw.total,
        "result": throw.critical_or_fumble,
        "attack": made.name,
    }
    conflict.record("attacked", values, who=who)
    meters.move_by_role(conflict, who, MIND_POINTS, -cost(made, given))
    for target, result in results.items():
        if result.harm:
            harm.deal(conflict, target, result.harm, "hit")
        else:
            conflict.record("touched" if result.hits else "missed", target=target)
    if made.effect and any(result.hits for result in results.values()):
        conflict.record("effect", {"attack": made.name, "text": made.effect}, who=who)
    if throw.is_fumble:
        points.fumbled(conflict, who)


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


def usable(lens: Lens, who: Key) -> dict[Key, Attack]:
    """Returns their attacks. One that waits is also found by the key that it had."""
    listed, held = (
        numbers.attacks(lens, who),
        lens.conflict.play.state(WaitingDice).wielded.get(who),
    )
    if not held or held.key in listed or not knowledge.reads_the_sheet(lens, who):
        return listed
    renamed = [attack for key, attack in listed.items() if key not in held.others]
    return listed | {held.key: renamed[0] if len(renamed) == 1 else Attack.of(held.attack)}


def remember_waiting_attacks(conflict: Conflict) -> None:
    play, lens = conflict.play, Lens(conflict, GM)
    thrown = {who: dice.check for who, dice in play.state(WaitingDice).thrown.items()}
    before, wielded = play.state(WaitingDice).wielded, {}
    for who, check in (thrown | play.sent).items():
        key, listed = str(check.fields.get("attack", "")), numbers.attacks(lens, who)
        if key in listed:
            attack = asdict(listed.pop(key))
            wielded[who] = RememberedAttack(
                key, attack | {"roll": list(attack["roll"])}, tuple(listed)
            )
        elif who in before and before[who].key == key:
            wielded[who] = before[who]
    play.state(WaitingDice).wielded = wielded
