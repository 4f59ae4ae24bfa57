"""Deals damage, and carries out whatever else a technique or an opportunity does to someone."""

from conflicts.rules import meters
from conflicts.rules.actions import change_conditions
from conflicts.rules.conflict import Conflict
from conflicts.rules.lens import GM, Lens
from conflicts.rules.prep import Key
from conflicts.rules.stat_block import Stat

from . import duelling, edges, people, wounds
from .sheet.techniques import Effect
from .stat_block import ARMOR, FATIGUE, SUPERNATURAL_ARMOR
from .states import Critical, Result


def apply(conflict: Conflict, result: Result, effect: Effect, target: Key, bonus: int = 0) -> None:
    who, severity = result.who, effect.critical
    if effect.damage:
        armor = SUPERNATURAL_ARMOR if effect.supernatural else ARMOR
        if deal_damage(conflict, result, target, effect.damage, bonus, armor):
            severity = severity or effect.damage
    if effect.heals:
        meters.move_by_role(conflict, target, FATIGUE, -effect.heals - bonus)
    if effect.strife:
        people.move_strife(conflict, target, effect.strife)
    change_conditions(conflict, effect, who, target, secret=edges.is_unseen(conflict, who))
    if severity:
        wounds.inflict(conflict, Critical(target, severity, None if target == who else who))


def deal_damage(
    conflict: Conflict, result: Result, target: Key, damage: int, bonus: int, stat: Stat = ARMOR
) -> bool:
    """Deals it as fatigue. Returns True, and deals none, if it must be a critical strike."""
    armor = max(0, people.armour(Lens(conflict, GM), target, stat) - result.bought("pierce"))
    total = max(0, damage + bonus - armor)
    terms = {"damage": damage, "bonus": bonus, "armor": armor, "total": total}
    conflict.record("strike-damage", terms)
    is_defenceless = bool(total) and people.is_helpless(conflict, target)
    duelling.hit(conflict, result.who, target, 0 if is_defenceless else total)
    if not is_defenceless:
        meters.move_by_role(conflict, target, FATIGUE, total)
    return is_defenceless
