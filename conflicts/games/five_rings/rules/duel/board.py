"""Adds a duel to the board. A sealed bid goes only into its own seat's part."""

from typing import Any

from conflicts.games.five_rings.rules import actions
from conflicts.games.five_rings.rules.duel_state import (
    challenge,
    duel_state,
    duellists,
    round_number,
    terms,
)
from conflicts.games.five_rings.rules.terms import DUEL_TERMS
from conflicts.rules import order
from conflicts.rules.conflict import Conflict
from conflicts.rules.lens import Lens
from conflicts.rules.prep import Key
from conflicts.rules.words import Phrase

from . import bids, blows, predictions, score

Board = dict[str, Any]

# By the least lead.
MARGINS = {
    7: Phrase("An overwhelming win: add 5 to any glory awarded."),
    3: Phrase("A great win: add 3 to any glory awarded."),
    2: Phrase("A clear win."),
    1: Phrase("A narrow win."),
}


def extend(board: Board, lens: Lens) -> None:
    conflict, state = lens.conflict, duel_state(lens.conflict)
    pair, striker = duellists(conflict), blows.next_to_strike(conflict)
    for person in board["participants"]:
        key, is_duelling = person["key"], person["key"] in pair
        person |= {
            "has_bid": is_duelling and _has_bid(conflict, key),
            "bid": state.bids.get(key) if state.bids_are_shown else None,
            "may_finish": key == striker,
            "score": score.score(conflict, key)
            if is_duelling and (lens.gm or state.is_over)
            else None,
        }
        if lens.gm and is_duelling:
            guess = state.predictions.get(key)
            person["duelling"] = _own(conflict, key) | {
                "initiative": order.rank_now(conflict, key),
                "prediction": guess.stance if guess and guess.by_the_gm else None,
            }
    lead = score.lead(conflict, victor) if (victor := lens.if_seen(state.victor)) else 0
    board["duel"] = {
        "over": state.is_over,
        "round": round_number(conflict),
        "broke_out": challenge(conflict) is not None,
        "winner": lens.if_seen(state.victor),
        "duellists": list(filter(lens.sees, pair)),
        "terms": lens.say(DUEL_TERMS[terms(conflict)]),
        "takes_bids": bids.are_open(conflict),
        "margin": next((lens.say(words) for least, words in MARGINS.items() if lead >= least), ""),
    }
    if waiting_for := _waiting_for(lens, striker):
        board["waiting_for"] = lens.say(waiting_for)
    if state.is_over or not state.bids_are_shown:  # Nobody knows who would go next.
        board |= {
            name: [] for name in ("ranking", "rest_in_rank", "rest_of_round") if name in board
        }
    if lens.gm:
        board["over"] = state.is_over and not challenge(conflict)


def for_a_seat(lens: Lens, plays: list[Key]) -> Board:
    conflict, state = lens.conflict, duel_state(lens.conflict)
    own = {}
    for key in (key for key in duellists(conflict) if key in plays):
        guess = state.predictions.get(key)
        secrets = {"sealed": state.bids.get(key), "prediction": guess.stance if guess else None}
        own[key] = _own(conflict, key) | secrets
    return {"duelling": own}


def _own(conflict: Conflict, who: Key) -> Board:
    """Returns what only the GM and their own seat are told of a duellist."""
    may_bid = bids.are_open(conflict) and not bids.must_bid_zero(conflict, who)
    return {
        "highest_bid": bids.highest(conflict, who) if may_bid else None,
        "must_choose": predictions.must_choose(conflict, who),
        "may_predict": actions.may_take_without_a_check(conflict, who, predictions.TYPES),
        "barred": duel_state(conflict).barred if conflict.play.acting == who else "",
    }


def _has_bid(conflict: Conflict, who: Key) -> bool:
    if bids.are_open(conflict):
        return bids.bid_of(conflict, who) is not None
    return who in duel_state(conflict).bids


def _waiting_for(lens: Lens, striker: Key | None) -> Phrase | None:
    state = duel_state(lens.conflict)
    if state.is_over:
        if victor := lens.if_seen(state.victor):
            return Phrase("{name} wins the duel", name=lens.name(victor))
        return Phrase("The duel is over") if state.victor else Phrase("The duel is a draw")
    if striker and lens.sees(striker):
        return Phrase("{name} may strike a finishing blow", name=lens.name(striker))
    return Phrase("The duellists bid in secret") if bids.are_open(lens.conflict) else None
