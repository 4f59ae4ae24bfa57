"""Strikes someone, and resists a critical strike."""

from dataclasses import replace

from conflicts.rules import turns
from conflicts.rules.conflict import Conflict
from conflicts.rules.events import OpenRefusal, Refusal
from conflicts.rules.prep import Key

from . import actions, checks, composure, effects, people, tray, wounds
from .checks import Report, checking
from .sheet.weapons import NUMBERS, Weapon
from .states import Critical, Result
from .target_numbers import Against
from .terms import ATTACK

TARGET_NUMBER = 2


def against(target: Key | None) -> Against:
    return Against(TARGET_NUMBER, target, types=(ATTACK,))


def strike(
    conflict: Conflict,
    report: Report,
    target: Key,
    weapon: Key | None = None,
    damage: int | None = None,
    deadliness: int | None = None,
    critical: bool = False,
    two_handed: bool = False,
    participant: Key | None = None,
) -> None:
    people.require_game(conflict)
    who = turns.actor_with_an_action(conflict, participant)
    require_can_strike(conflict, who, target)
    used = wielded(conflict, who, weapon, damage, deadliness, two_handed)
    actions.take(conflict, participant, against(target).types)
    if used.damage is None:
        refusal = OpenRefusal("{name} has no weapon. Give the damage.", name=conflict.name(who))
        raise refusal.at("damage")
    is_added = critical and "critical" not in report.spending.spend
    if is_added and checks.succeeds(conflict, who, report, against(target)):
        spending = replace(report.spending, spend=(*report.spending.spend, "critical"))
        report = replace(report, spending=spending)
    attempt = Result("strike", who, targets=(target,), weapon=used)
    checks.make(conflict, report, against(target), attempt, land)


def land(conflict: Conflict, result: Result) -> None:
    who, [target], used = result.who, result.targets, as_it_lands(conflict, result)
    conflict.require_present(target)
    conflict.record("struck", {"success": result.success}, who=who, target=target)
    if result.success:
        is_undefended = effects.deal_damage(
            conflict, result, target, used.damage or 0, result.bonus
        )
        for _critical in range(is_undefended + result.bought("critical")):
            wounds.inflict(conflict, Critical(target, deadliness_of(used), who, used.razor))


def as_it_lands(conflict: Conflict, result: Result) -> Weapon:
    """Returns the weapon with what conditions and opportunities add to it."""
    added = {
        name: sum(by for _each, by in people.modifiers(conflict, result.who, name))
        for name in NUMBERS
    }
    added["deadliness"] += result.bought("keen")
    return result.weapon.with_more(added)


def resist(conflict: Conflict, report: Report, participant: Key, stance: str = "") -> None:
    """Resists a critical strike. Someone with no stance takes `stance`, or their highest ring's."""
    critical = to_resist(conflict, participant)
    turns.close_check(conflict, participant)
    composure.adopt(conflict, participant, stance_to_resist(conflict, participant, stance))
    with checking(conflict, participant, report, wounds.TO_RESIST) as result:
        left = max(0, critical.severity - result.success - result.bonus)
        values = {"success": result.success, "severity": left}
        conflict.record("resisted", values, critical.hearers, who=participant)
    wounds.suffer(conflict, critical, left)


def stance_to_resist(conflict: Conflict, who: Key, chosen: str) -> str:
    return people.stance(conflict, who) or chosen or people.highest_ring(conflict, who)


def to_resist(conflict: Conflict, who: Key) -> Critical:
    people.require_game(conflict)
    if (critical := wounds.owed_by(conflict, who)) is None:
        raise OpenRefusal("{name} has no critical strike to resist.", name=conflict.name(who))
    return critical


def require_can_strike(conflict: Conflict, who: Key, target: Key) -> None:
    conflict.require_present(target)
    if target == who:
        raise OpenRefusal("Nobody can strike themselves. Pick another target.")
    if people.is_incapacitated(conflict, who):
        raise OpenRefusal("{name} is Incapacitated, and cannot strike.", name=conflict.name(who))


def wielded(
    conflict: Conflict,
    who: Key,
    weapon: Key | None,
    damage: int | None = None,
    deadliness: int | None = None,
    two_handed: bool = False,
) -> Weapon:
    """Returns the weapon named, or else their first, with any given numbers in place of its own."""
    own = people.weapons(conflict, who)
    rolled_for = tray.weapon_rolled_for(conflict, who, weapon)
    if weapon and weapon not in own and not rolled_for:
        raise OpenRefusal("{name} does not have that weapon.", name=conflict.name(who))
    used = rolled_for or (own[weapon] if weapon else next(iter(own.values()), Weapon()))
    used = used.with_more(used.two_handed) if two_handed else used
    return replace(
        used,
        damage=used.damage if damage is None else damage,
        deadliness=used.deadliness if deadliness is None else deadliness,
    )


def deadliness_of(weapon: Weapon) -> int:
    if weapon.deadliness is None:
        raise Refusal("A critical strike needs the weapon’s deadliness. Give it.").at("deadliness")
    return weapon.deadliness
