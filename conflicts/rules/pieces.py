"""Arrivals, defeats, changes of side and a boss's next form."""

from collections.abc import Sequence

from . import conditions
from .events import Refusal
from .game import Game
from .prep import Key


def enter(game: Game, pieces: Sequence[Key]) -> None:
    for piece in pieces:
        if game.is_present(piece):
            raise Refusal(f"{game.name(piece)} is already in the scene.")
        game.play.presence[piece] = "present"
        game.record("entered" if piece in game.prep.participants else "brought-in", piece=piece)


def exit(game: Game, pieces: Sequence[Key]) -> None:
    for piece in pieces:
        game.require_present(piece)
        game.play.presence[piece] = "out"
        game.record("exited" if piece in game.prep.participants else "put-away", piece=piece)
        _leave(game, piece)


def withdraw(game: Game, pieces: Sequence[Key]) -> None:
    for piece in pieces:
        if game.presence(piece) == "waiting":
            raise Refusal(f"{game.name(piece)} is already off stage.")
        del game.play.presence[piece]
        game.record("withdrawn", piece=piece)
        _leave(game, piece)


def change_side(game: Game, participant: Key, side: Key) -> None:
    if game.side_of(participant) == side:
        raise Refusal(f"{game.name(participant)} is already with {game.name(side)}.")
    game.play.sides[participant] = side
    game.record("changed-side", who=participant, side=side)


def replace(game: Game, participant: Key, by_participant: Key) -> None:
    old, new, play = participant, by_participant, game.play
    game.require_present(old)
    if game.presence(new) != "waiting":
        raise Refusal(f"{game.name(new)} is not waiting off stage, so cannot take anyone's place.")
    del play.presence[old]
    play.presence[new] = "present"
    play.sides[new] = game.side_of(old)
    for tally in (play.spent, play.extra_turns):
        tally[new] = tally.get(old, 0)
    if play.acting == old:
        play.acting = new
    play.heirs = {form: new if heir == old else heir for form, heir in play.heirs.items()}
    play.heirs.setdefault(old, new)
    conditions.hand_over(game, old, new)
    game.kind.replaced(game, old, new)
    _drop_checks(game, old)
    game.record("replaced", old=old, new=new)
    game.record("entered", piece=new)


def _leave(game: Game, piece: Key) -> None:
    _drop_checks(game, piece)
    game.kind.left(game, piece)


def _drop_checks(game: Game, participant: Key) -> None:
    game.play.sent.pop(participant, None)
    if game.play.roll and game.play.roll.roller == participant:
        game.play.roll = None
