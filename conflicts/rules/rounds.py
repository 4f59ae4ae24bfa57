"""How turns and rounds come to an end, whatever command brings that about."""

from . import clocks, conditions, objectives, order
from .game import Game


def close_turn(game: Game) -> None:
    play = game.play
    if play.acting:
        conditions.turn_ended(game, play.acting)
    for sender in sorted(play.sent):
        game.record("check-declined", audience=(sender,), who=sender)
    play.acting, play.actions_left = None, 0
    play.roll, play.sent = None, {}


def close_round(game: Game) -> None:
    play = game.play
    objectives.judge_all(game)
    game.kind.round_ended(game)
    clocks.round_ended(game)
    conditions.round_ended(game)
    play.round += 1
    play.spent, play.extra_turns, play.last_side = {}, {}, None
    game.record("round", {"round": play.round})


def settle(game: Game) -> None:
    """Carries out whatever a command, or an edit of the prep, has set off."""
    play = game.play
    if play.status != "live":
        return
    if play.acting and not game.is_present(play.acting):
        close_turn(game)
    objectives.judge_at_once(game)
    if _round_is_over(game):
        close_round(game)


def _round_is_over(game: Game) -> bool:
    if game.order == "none" or game.play.acting or order.ready(game):
        return False
    # With nobody to play it, a round waits rather than racing through the clocks.
    anyone_acted = any(game.play.spent.values())
    return anyone_acted or any(game.prep.participants[key].turns for key in game.present())
