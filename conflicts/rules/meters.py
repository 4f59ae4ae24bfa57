"""Moves meters, which count a participant's health and other points."""

from collections.abc import Sequence

from .conflict import Conflict
from .events import Refusal
from .lens import Lens
from .prep import Key, Prep
from .stat_block import MeterRole


def adjust_meter(conflict: Conflict, meters: Sequence[Key], by: int) -> None:
    if not meters:
        raise Refusal("Choose at least one meter.")
    moved = [meter for meter in dict.fromkeys(meters) if move(conflict, meter, by)]
    if not moved:
        name, value = conflict.name(meters[0]), conflict.meter_value(meters[0])
        raise Refusal("That would change nothing: {name} is at {value}.", name=name, value=value)


def move(
    conflict: Conflict, key: Key, by: int, is_logged: bool = True, is_a_cost: bool = False
) -> bool:
    """Moves a meter as far as it can go, and says whether it moved."""
    meter = conflict.prep.meters[key]
    before, was_critical = conflict.meter_value(key), conflict.is_critical(key)
    total = after(conflict, key, by)
    is_damage = meter.ceiling and by <= 0  # Healing counts from 0.
    set_value(conflict, key, conflict.unclipped_value(key) + by if is_damage else total)
    if total == before:
        return False
    keys = {"who": meter.participant, "meter": key}
    if is_logged:
        # The step says how its line is worded, so that a stored log reads as it did.
        wording = {"is_one_point": True} if abs(total - before) == 1 else {}
        wording |= {"is_a_cost": True} if is_a_cost else {}
        conflict.record("meter", {"by": total - before, "total": total, **wording}, "all", **keys)
    if conflict.is_critical(key) and not was_critical:
        event_kind = conflict.ruleset.critical_events.get(meter.role, "critical")
        conflict.record(event_kind, None, "all", **keys)
    return True


def move_by_role(conflict: Conflict, participant: Key, role: MeterRole, by: int) -> None:
    """Moves their meter with this role. Whoever has none keeps count on paper."""
    if key := conflict.meter_for(participant, role):
        move(conflict, key, by)


def pay(conflict: Conflict, participant: Key, role: MeterRole, cost: int) -> None:
    if key := conflict.meter_for(participant, role):
        move(conflict, key, -cost, is_a_cost=True)


def require_enough(lens: Lens, participant: Key, role: MeterRole, cost: int, at: str = "") -> None:
    """Refuses, `at` a field, a cost that this lens knows they cannot pay."""
    key = lens.if_seen(lens.conflict.meter_for(participant, role))
    if key and lens.counts(key) and lens.conflict.meter_value(key) < cost:
        raise Refusal(
            "That costs {cost} {meter}, and {name} has {left}.",
            cost=cost,
            meter=role.singular if cost == 1 and role.singular else role.name,
            name=lens.name(participant),
            left=lens.conflict.meter_value(key),
        ).at(at)


def after(conflict: Conflict, key: Key, by: int) -> int:
    total = conflict.meter_value(key) + by
    return max(0, min(total, conflict.prep.meters[key].ceiling or total))


def store_starts(conflict: Conflict, participant: Key) -> None:
    """Stores the starts of someone who comes on stage, so that they count as damage."""
    for meter in conflict.prep.meters_of(participant):
        if meter.start is not None:
            set_value(conflict, meter.key, conflict.unclipped_value(meter.key))


def record_maximums(conflict: Conflict, before: Prep) -> None:
    for key, meter in conflict.prep.meters.items():
        old = before.meters.get(key, meter)
        if old.max != meter.max and meter.max and conflict.presence(meter.participant) != "waiting":
            values = {"maximum": meter.max, "total": conflict.meter_value(key)}
            conflict.record("maximum", values, who=meter.participant, meter=key)


def correct(conflict: Conflict, meter: Key, value: int) -> None:
    """Sets a meter to what the GM says it stands at. Nothing was gained or spent."""
    bearer = conflict.prep.meters[meter].participant
    set_value(conflict, meter, value)
    conflict.record("meter-corrected", {"total": value}, who=bearer, meter=meter)


def set_value(conflict: Conflict, key: Key, total: int) -> None:
    conflict.play.meters[key] = total
    conflict.play.ceilings.pop(key, None)
    if ceiling := conflict.prep.meters[key].ceiling:
        conflict.play.ceilings[key] = ceiling
