"""Hit points, strife and the like."""

from collections.abc import Sequence

from .events import Refusal
from .game import Game
from .prep import Key


def adjust_meter(game: Game, meters: Sequence[Key], by: int) -> None:
    if not meters:
        raise Refusal("Choose at least one meter.")
    moved = [meter for meter in dict.fromkeys(meters) if move(game, meter, by)]
    if not moved:
        first = meters[0]
        state = f"{game.name(first)} is at {game.meter_value(first)}"
        raise Refusal(f"That would change nothing: {state}.")


def move(game: Game, key: Key, by: int) -> bool:
    """Moves a meter as far as it can go, and says whether it moved."""
    meter = game.prep.meters[key]
    before, was_critical = game.meter_value(key), game.is_critical(key)
    total = max(0, min(before + by, meter.ceiling or before + by))
    if total == before:
        return False
    game.play.meters[key] = total
    game.record("meter", {"by": total - before, "total": total}, who=meter.participant, meter=key)
    if game.is_critical(key) and not was_critical:
        game.record("critical", who=meter.participant, meter=key)
    return True


def strife_of(game: Game, participant: Key) -> Key | None:
    meters = game.prep.meters_of(participant)
    return next((meter.key for meter in meters if meter.name.casefold() == "strife"), None)
