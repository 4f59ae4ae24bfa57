"""Named effects on participants, which expire by themselves."""

from collections.abc import Callable
from dataclasses import replace

from .events import Refusal, Values
from .game import Game
from .prep import Key
from .state import Condition, Until

TURN_BOUND = ("turn-start", "turn-end")


def add_condition(
    game: Game,
    key: Key,
    participant: Key,
    name: str,
    until: Until = "",
    anchor: Key | None = None,
    secret: bool = False,
) -> None:
    added = Condition(key, name, participant, anchor or participant, until, secret)
    _put_on(game, added)
    _record(game, "condition-added", added)


def remove_condition(game: Game, condition: Key) -> None:
    if not _expire(game, lambda each: each.key == condition):
        raise Refusal("That condition has already ended.")


def turn_began(game: Game, anchor: Key) -> None:
    _expire(game, lambda each: each.anchor == anchor and each.until == "turn-start")
    game.play.conditions = tuple(
        replace(each, last_turn=True) if (each.anchor, each.until) == (anchor, "turn-end") else each
        for each in game.play.conditions
    )


def turn_ended(game: Game, anchor: Key) -> None:
    _expire(game, lambda each: each.anchor == anchor and each.last_turn)


def turn_passed(game: Game, anchor: Key) -> None:
    """A passed turn begins and ends in one breath."""
    _expire(
        game, lambda each: each.anchor == anchor and each.until in TURN_BOUND and not each.last_turn
    )


def round_ended(game: Game) -> None:
    def waits_in_vain(each: Condition) -> bool:
        no_turn_comes = game.order == "none" or not game.is_present(each.anchor)
        return each.until in TURN_BOUND and no_turn_comes

    _expire(game, lambda each: each.until == "round-end" or waits_in_vain(each))


def scene_ended(game: Game) -> None:
    _expire(game, lambda each: each.until == "scene-end")


def hand_over(game: Game, old: Key, new: Key) -> None:
    before, game.play.conditions = game.play.conditions, ()
    for each in before:
        bearer, anchor = (new if key == old else key for key in (each.bearer, each.anchor))
        _put_on(game, replace(each, bearer=bearer, anchor=anchor))


def _put_on(game: Game, added: Condition) -> None:
    same = (added.bearer, added.name.casefold())
    others = (each for each in game.play.conditions if (each.bearer, each.name.casefold()) != same)
    game.play.conditions = (*others, added)


def _expire(game: Game, is_over: Callable[[Condition], bool]) -> bool:
    over = [each for each in game.play.conditions if is_over(each)]
    game.play.conditions = tuple(each for each in game.play.conditions if each not in over)
    for each in over:
        _record(game, "condition-ended", each)
    return bool(over)


def _record(game: Game, kind: str, condition: Condition) -> None:
    values: Values = {"name": condition.name}
    game.record(kind, values, "gm" if condition.secret else "all", who=condition.bearer)
