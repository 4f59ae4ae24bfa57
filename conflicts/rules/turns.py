"""Taking, ending and bending turns, and the actions within them."""

from . import conditions, order, rounds
from .events import Refusal
from .game import Game
from .prep import Key


def take_turn(game: Game, participant: Key, out_of_turn: bool = False) -> None:
    _require_turn_left(game, participant)
    if not out_of_turn and participant not in order.may_act(game):
        raise Refusal(f"{game.name(participant)} cannot go yet. {_who_may_go(game)}")
    game.record("out-of-turn" if out_of_turn else "turn", who=participant)
    rounds.close_turn(game)
    _spend_turn(game, participant)
    game.play.acting = participant
    game.play.actions_left = game.prep.participants[participant].actions
    conditions.turn_began(game, participant)
    game.kind.turn_began(game, participant)


def end_turn(game: Game) -> None:
    game.record("turn-ended", who=_acting(game))
    rounds.close_turn(game)


def pass_turn(game: Game, participant: Key) -> None:
    _require_turn_left(game, participant)
    if game.order != "free":
        raise Refusal(f"Nobody may pass in this order. {_who_may_go(game)}")
    game.record("passed", who=participant)
    _spend_turn(game, participant)
    conditions.turn_passed(game, participant)


def end_round(game: Game) -> None:
    if game.order not in ("free", "none"):
        raise Refusal(f"A round ends by itself once every turn is taken. {_who_may_go(game)}")
    game.record("time-passed" if game.order == "none" else "rest-passed")
    rounds.close_turn(game)
    for participant in order.ready(game):
        conditions.turn_passed(game, participant)
    rounds.close_round(game)


def grant_action(game: Game, participant: Key | None = None) -> None:
    _require_turns(game)
    game.record("action-granted", who=actor(game, participant))
    game.play.actions_left += 1


def adjust_turns(game: Game, participant: Key, by: int) -> None:
    _require_turns(game)
    game.require_present(participant)
    left = game.turns_left(participant)
    if by == 0:
        raise Refusal("That would change nothing. Add or remove at least one turn.")
    if left + by < 0:
        raise Refusal(f"{game.name(participant)} has only {left} left to lose this round.")
    prepared = game.prep.participants[participant].turns
    spent = game.play.spent.get(participant, 0)
    game.play.extra_turns[participant] = left + by + spent - prepared
    game.record("turns-gained" if by > 0 else "turns-lost", {"by": abs(by)}, who=participant)


def set_initiative(game: Game, side: Key) -> None:
    game.play.initiative = side
    game.record("initiative", audience="all" if game.order == "alternating" else "gm", side=side)


def set_ranks(game: Game, ranks: dict[Key, int]) -> None:
    changed = {key: rank for key, rank in ranks.items() if rank != game.rank(key)}
    if not changed:
        raise Refusal("That would change nothing. Give someone a new initiative.")
    game.play.ranks.update(changed)
    for key, rank in changed.items():
        game.record("ranked", {"rank": rank}, who=key)


def actor(game: Game, participant: Key | None = None) -> Key:
    """Whose action it is: whoever is acting or, with no order, whoever is named."""
    if game.order == "none":
        if participant is None:
            raise Refusal("This scene has no turns, so say who makes the check.")
        game.require_present(participant)
        return participant
    acting = _acting(game)
    if participant not in (None, acting):
        raise Refusal(f"Only {game.name(acting)}, who is acting, has an action now.")
    return acting


def spend_action(game: Game, participant: Key | None = None) -> Key:
    who = actor(game, participant)
    if game.order != "none":
        if not game.play.actions_left:
            raise Refusal(f"{game.name(who)} has no action left. Grant one, or end the turn.")
        game.play.actions_left -= 1
    game.play.sent.pop(who, None)
    return who


def _spend_turn(game: Game, participant: Key) -> None:
    game.play.spent[participant] = game.play.spent.get(participant, 0) + 1
    game.play.last_side = game.side_of(participant)


def _acting(game: Game) -> Key:
    _require_turns(game)
    if game.play.acting is None:
        raise Refusal(f"Nobody is acting. {_who_may_go(game)}")
    return game.play.acting


def _require_turns(game: Game) -> None:
    if game.order == "none":
        raise Refusal("This scene has no turns. Report checks as they come, or let time pass.")


def _require_turn_left(game: Game, participant: Key) -> None:
    _require_turns(game)
    game.require_present(participant)
    if not game.turns_left(participant):
        raise Refusal(f"{game.name(participant)} has no turn left this round. {_who_may_go(game)}")


def _who_may_go(game: Game) -> str:
    names = [game.name(key) for key in order.may_act(game)]
    if not names:
        return "End this turn to begin the next round." if game.play.acting else "Bring someone in."
    return f"Next can go: {', '.join(names[:6])}{' and others' if names[6:] else ''}."
