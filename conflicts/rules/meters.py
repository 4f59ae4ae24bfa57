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
        first = meters[0]
        state = f"{conflict.name(first)} is at {conflict.meter_value(first)}"
        raise Refusal(f"That would change nothing: {state}.")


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


def strife_of(conflict: Conflict, participant: Key) -> Key | None:
    meters = conflict.prep.meters_of(participant)
    return next((meter.key for meter in meters if meter.name.casefold() == "strife"), None)
