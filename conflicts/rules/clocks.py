"""Fills clocks: by hand, by checks, or as rounds pass."""

from .conflict import Conflict
from .events import Refusal, Values
from .prep import Key


def tick(conflict: Conflict, clock: Key, by: int) -> None:
    conflict.require_present(clock)
    if not move(conflict, clock, by):
        raise Refusal(
            "That would change nothing: {name} stands at {filled} of {size}.",
            name=conflict.name(clock),
            filled=conflict.filled(clock),
            size=conflict.prep.clocks[clock].size,
        )


def pause(conflict: Conflict, clock: Key) -> None:
    conflict.require_present(clock)
    if clock in conflict.play.paused:
        raise Refusal("{name} is already paused.", name=conflict.name(clock))
    conflict.play.paused.add(clock)
    conflict.record("paused", clock=clock)


def resume(conflict: Conflict, clock: Key) -> None:
    conflict.require_present(clock)
    if clock not in conflict.play.paused:
        raise Refusal("{name} is not paused.", name=conflict.name(clock))
    conflict.play.paused.remove(clock)
    conflict.record("resumed", clock=clock)


def round_ended(conflict: Conflict) -> None:
    for clock in conflict.prep.clocks.values():
        if conflict.is_present(clock.key) and clock.key not in conflict.play.paused:
            move(conflict, clock.key, clock.each_round)


def move(conflict: Conflict, clock: Key, by: int) -> bool:
    """Fills or erases as far as the clock allows, and says whether it moved."""
    before = conflict.filled(clock)
    total = max(0, min(before + by, conflict.prep.clocks[clock].size))
    if total == before:
        return False
    conflict.play.filled[clock] = total
    conflict.play.told.discard(clock)
    values: Values = {"by": abs(total - before), "total": total}
    conflict.record("filled" if by > 0 else "erased", values, clock=clock)
    if conflict.is_full(clock):
        conflict.record("full", clock=clock)
    return True
