"""Clocks, filled by hand, by checks or by the passing rounds."""

from .events import Refusal, Values
from .game import Game
from .prep import Key


def tick(game: Game, clock: Key, by: int) -> None:
    game.require_present(clock)
    if not move(game, clock, by):
        state = f"{game.filled(clock)} of {game.prep.clocks[clock].size}"
        raise Refusal(f"That would change nothing: {game.name(clock)} stands at {state}.")


def pause(game: Game, clock: Key) -> None:
    game.require_present(clock)
    if clock in game.play.paused:
        raise Refusal(f"{game.name(clock)} is already paused.")
    game.play.paused.add(clock)
    game.record("paused", clock=clock)


def resume(game: Game, clock: Key) -> None:
    game.require_present(clock)
    if clock not in game.play.paused:
        raise Refusal(f"{game.name(clock)} is not paused.")
    game.play.paused.remove(clock)
    game.record("resumed", clock=clock)


def round_ended(game: Game) -> None:
    for clock in game.prep.clocks.values():
        if game.is_present(clock.key) and clock.key not in game.play.paused:
            move(game, clock.key, clock.each_round)


def move(game: Game, clock: Key, by: int) -> bool:
    """Fills or erases as far as the clock allows, and says whether it moved."""
    before = game.filled(clock)
    total = max(0, min(before + by, game.prep.clocks[clock].size))
    if total == before:
        return False
    game.play.filled[clock] = total
    game.play.told.discard(clock)
    values: Values = {"by": abs(total - before), "total": total}
    game.record("filled" if by > 0 else "erased", values, clock=clock)
    if game.is_full(clock):
        game.record("full", clock=clock)
    return True
