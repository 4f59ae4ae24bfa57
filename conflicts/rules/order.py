"""Works out who may go next. That is never stored, so arrivals and defeats count at once."""

from collections import Counter
from collections.abc import Container, Iterator
from itertools import takewhile

from .conflict import Conflict
from .prep import Key


def ready(conflict: Conflict) -> list[Key]:
    """Returns everyone with a turn left."""
    if conflict.play.status != "live":
        return []
    return [key for key in tie_order(conflict) if conflict.turns_left(key)]


def tie_order(conflict: Conflict) -> list[Key]:
    """Returns everyone as listed, unless the game breaks ties or the GM has reordered one."""
    everyone = conflict.prep.participants
    listed = list(everyone)
    if conflict.order == "ranked":
        listed.sort(key=lambda key: conflict.ruleset.place_in_a_tie(everyone[key]))
    return [key for key in dict.fromkeys([*conflict.play.tie_order, *listed]) if key in everyone]


def rank_now(conflict: Conflict, participant: Key) -> int:
    return conflict.rank(participant) + conflict.turn_rules.rank_bonus(conflict, participant)


def tied_ahead_of(conflict: Conflict, participant: Key) -> list[Key]:
    if conflict.order != "ranked":
        return []
    ahead = takewhile(lambda key: key != participant, tie_order(conflict))
    return [
        key
        for key in filter(conflict.is_present, ahead)
        if rank_now(conflict, key) == rank_now(conflict, participant)
    ]


def may_act(conflict: Conflict) -> list[Key]:
    if conflict.what_turns_wait_for:
        return []
    if conflict.order == "ranked":
        return in_rank(conflict)[:1]
    if conflict.order == "alternating":
        side = next_side(conflict)
        return [key for key in ready(conflict) if conflict.side_of(key) == side]
    return ready(conflict)


def next_side(conflict: Conflict) -> Key | None:
    return None if conflict.what_turns_wait_for else next(rest_of_round(conflict), None)


def in_rank(conflict: Conflict) -> list[Key]:
    """Returns those with a turn left, in ranked order. Ties keep their order."""
    return sorted(
        ready(conflict), key=lambda key: (conflict.play.spent.get(key, 0), -rank_now(conflict, key))
    )


def rest_of_round(conflict: Conflict) -> Iterator[Key]:
    """Yields the side of each turn that is still to come, if nothing changes."""
    if conflict.order == "ranked":
        return map(conflict.side_of, ranked_turns(conflict))
    return _alternating_turns(conflict) if conflict.order == "alternating" else iter(())


def ranked_turns(conflict: Conflict) -> Iterator[Key]:
    waiting = sorted(ready(conflict), key=lambda key: -rank_now(conflict, key))
    spent = conflict.play.spent
    wave = min((spent.get(key, 0) for key in waiting), default=0)
    while waiting := [
        key for key in waiting if wave < spent.get(key, 0) + conflict.turns_left(key)
    ]:
        yield from (key for key in waiting if spent.get(key, 0) <= wave)
        wave += 1


def _alternating_turns(conflict: Conflict) -> Iterator[Key]:
    turns: Counter[Key] = Counter()
    for key in ready(conflict):
        turns[conflict.side_of(key)] += conflict.turns_left(key)
    last = conflict.play.last_side
    while side := _side_after(conflict, last, +turns):
        yield side
        turns[side] -= 1
        last = side


def _side_after(conflict: Conflict, last: Key | None, able: Container[Key]) -> Key | None:
    sides = list(conflict.prep.sides)
    if last in sides:
        first = sides.index(last) + 1
    else:
        first = sides.index(conflict.play.initiative) if conflict.play.initiative in sides else 0
    return next((side for side in sides[first:] + sides[:first] if side in able), None)
