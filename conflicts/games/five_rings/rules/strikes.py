"""Strikes someone, and resists a critical strike."""

from dataclasses import replace

from conflicts.rules import meters, turns
from conflicts.rules.conflict import Conflict
from conflicts.rules.events import OpenRefusal, Refusal
from conflicts.rules.prep import Key

from . import actions, checks, composure, dice, duelling, people, tray, wounds
from .checks import Report, checking
from .sheet.weapons import Weapon
from .stat_block import FATIGUE
from .states import Critical, Result
from .target_numbers import Against
from .terms import ATTACK

TARGET_NUMBER = 2
FOR_A_CRITICAL = 2  # opportunities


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
    participant: Key | None = None,
) -> None:
    people.require_game(conflict)
    who = turns.actor_with_an_action(conflict, participant)
    require_can_strike(conflict, who, target)
    used = wielded(conflict, who, weapon, damage, deadliness)
    actions.take(conflict, participant, against(target).types)
    if used.damage is None:
        refusal = OpenRefusal("{name} has no weapon. Give the damage.", name=conflict.name(who))
        raise refusal.at("damage")
    attempt = Result("strike", who, target=target, weapon=used, critical=critical)
    if critical and checks.succeeds(conflict, who, report, against(target)):
        _require_critical_allowed(conflict, target, report)
    checks.make(conflict, report, against(target), attempt, land)


def land(conflict: Conflict, result: Result) -> None:
    who, target, used = result.who, result.target, result.weapon
    conflict.require_present(target)
    conflict.record("struck", {"success": result.success}, who=who, target=target)
    if result.success:
        _deal_damage(conflict, who, target, used, result.bonus)
        if result.critical:
            _inflict_critical(conflict, who, target, used)


def resist(conflict: Conflict, report: Report, participant: Key, stance: str = "") -> None:
    """Resists a critical strike. Someone with no stance takes `stance`, or their highest ring's."""
    critical = to_resist(conflict, participant)
    turns.close_check(conflict, participant)
    composure.adopt(conflict, participant, stance_to_resist(conflict, participant, stance))
    with checking(conflict, participant, report, wounds.TO_RESIST) as (success, bonus):
        left = max(0, critical.severity - success - bonus)
        values = {"success": success, "severity": left}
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
) -> Weapon:
    """Returns the weapon named, or else their first, with any given numbers in place of its own."""
    own = people.weapons(conflict, who)
    rolled_for = tray.weapon_rolled_for(conflict, who, weapon)
    if weapon and weapon not in own and not rolled_for:
        raise OpenRefusal("{name} does not have that weapon.", name=conflict.name(who))
    used = rolled_for or (own[weapon] if weapon else next(iter(own.values()), Weapon()))
    return replace(
        used,
        damage=used.damage if damage is None else damage,
        deadliness=used.deadliness if deadliness is None else deadliness,
    )


def deadliness_of(weapon: Weapon) -> int:
    if weapon.deadliness is None:
        raise Refusal("A critical strike needs the weapon’s deadliness. Give it.").at("deadliness")
    return weapon.deadliness


def _require_critical_allowed(conflict: Conflict, target: Key, report: Report) -> None:
    if people.stance(conflict, target) == "earth":
        raise OpenRefusal("Opportunities cannot give a critical strike to someone in Earth stance.")
    if report.kept is not None and dice.count(report.kept, "O") < FOR_A_CRITICAL:
        raise OpenRefusal("A critical strike takes two kept opportunities.")


def _deal_damage(conflict: Conflict, who: Key, target: Key, used: Weapon, bonus: int) -> None:
    damage, armor = used.damage or 0, people.armour(conflict, target)
    total = max(0, damage + bonus - armor)
    terms = {"damage": damage, "bonus": bonus, "armor": armor, "total": total}
    conflict.record("strike-damage", terms)
    is_defenceless = bool(total) and people.is_helpless(conflict, target)
    duelling.hit(conflict, who, target, 0 if is_defenceless else total)
    if is_defenceless:
        _inflict_critical(conflict, who, target, used)
    else:
        meters.move_by_role(conflict, target, FATIGUE, total)


def _inflict_critical(conflict: Conflict, who: Key, target: Key, used: Weapon) -> None:
    wounds.inflict(conflict, Critical(target, deadliness_of(used), who, used.razor))
