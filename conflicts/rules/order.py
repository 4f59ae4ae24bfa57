"""Who may go next. It is always derived, never stored, so arrivals and defeats count at once."""

from collections import Counter
from collections.abc import Container, Iterator

from .game import Game
from .prep import Key


def ready(game: Game) -> list[Key]:
    """Everyone with a turn left."""
    if game.play.status != "live":
        return []
    return [key for key in game.prep.participants if game.turns_left(key)]


def may_act(game: Game) -> list[Key]:
    if game.order == "ranked":
        return in_rank(game)[:1]
    if game.order == "alternating":
        side = next_side(game)
        return [key for key in ready(game) if game.side_of(key) == side]
    return ready(game)


def next_side(game: Game) -> Key | None:
    return next(rest_of_round(game), None)


def in_rank(game: Game) -> list[Key]:
    """Those with a turn left, in ranked order. The sort is stable, so ties go as listed."""
    return sorted(ready(game), key=lambda key: (game.play.spent.get(key, 0), -game.rank(key)))


def rest_of_round(game: Game) -> Iterator[Key]:
    """The side of each turn that is still to come, if nothing changes."""
    if game.order == "ranked":
        return map(game.side_of, ranked_turns(game))
    return _alternating_turns(game) if game.order == "alternating" else iter(())


def ranked_turns(game: Game) -> Iterator[Key]:
    waiting = sorted(ready(game), key=lambda key: -game.rank(key))
    spent = game.play.spent
    wave = min((spent.get(key, 0) for key in waiting), default=0)
    while waiting := [key for key in waiting if wave < spent.get(key, 0) + game.turns_left(key)]:
        yield from (key for key in waiting if spent.get(key, 0) <= wave)
        wave += 1


def _alternating_turns(game: Game) -> Iterator[Key]:
    turns: Counter[Key] = Counter()
    for key in ready(game):
        turns[game.side_of(key)] += game.turns_left(key)
    last = game.play.last_side
    while side := _side_after(game, last, +turns):
        yield side
        turns[side] -= 1
        last = side


def _side_after(game: Game, last: Key | None, able: Container[Key]) -> Key | None:
    sides = list(game.prep.sides)
    if last in sides:
        first = sides.index(last) + 1
    else:
        first = sides.index(game.play.initiative) if game.play.initiative in sides else 0
    return next((side for side in sides[first:] + sides[:first] if side in able), None)
