"""Hit points, strife and the like."""

from collections.abc import Sequence

from .conflict import Conflict
from .events import Refusal
from .prep import Key


def adjust_meter(conflict: Conflict, meters: Sequence[Key], by: int) -> None:
    if not meters:
        raise Refusal("Choose at least one meter.")
    moved = [meter for meter in dict.fromkeys(meters) if move(conflict, meter, by)]
    if not moved:
        name, value = conflict.name(meters[0]), conflict.meter_value(meters[0])
        raise Refusal("That would change nothing: {name} is at {value}.", name=name, value=value)


def move(conflict: Conflict, key: Key, by: int) -> bool:
    """Moves a meter as far as it can go, and says whether it moved."""
    meter = conflict.prep.meters[key]
    before, was_critical = conflict.meter_value(key), conflict.is_critical(key)
    total = max(0, min(before + by, meter.ceiling or before + by))
    if total == before:
        return False
    conflict.play.meters[key] = total
    conflict.record(
        "meter", {"by": total - before, "total": total}, who=meter.participant, meter=key
    )
    if conflict.is_critical(key) and not was_critical:
        conflict.record("critical", who=meter.participant, meter=key)
    return True
