"""Takes the sealed bids that open each round. No event holds a bid until both are shown."""

from collections.abc import Iterable

from conflicts.games.five_rings.rules import people
from conflicts.games.five_rings.rules.duel_state import (
    DuelState,
    SceneDuels,
    duel_state,
    facing,
    owed_a_blow,
    require_foe,
    round_number,
)
from conflicts.games.five_rings.rules.stat_block import FOCUS
from conflicts.games.five_rings.rules.states import Wounds
from conflicts.rules import turns
from conflicts.rules.conflict import Conflict
from conflicts.rules.events import OpenRefusal
from conflicts.rules.prep import Key
from conflicts.rules.state import Play


def open_the_round(conflict: Conflict) -> None:
    duel, number = duel_state(conflict), round_number(conflict)
    if duel.staredown != number:
        duel.staredown, duel.bids, duel.bids_are_shown = number, {}, False
        conflict.record("staredown", {"n": number})
        for who in facing(conflict):
            people.move_strife(conflict, who, number)


def bid(conflict: Conflict, participant: Key, amount: int, round: int | None = None) -> None:
    require_foe(conflict, participant)
    if round not in (None, round_number(conflict)):
        raise OpenRefusal("That bid was for another round. Look, and bid again.")
    if duel_state(conflict).bids_are_shown:
        raise OpenRefusal("This round’s bids have been shown.")
    if not are_open(conflict):
        turns.require_nothing_pending(conflict)
    name, most = conflict.name(participant), highest(conflict, participant)
    if amount and must_bid_zero(conflict, participant):
        raise OpenRefusal("{name} is Compromised or Unconscious, and bids 0.", name=name)
    if amount > most:
        raise OpenRefusal(
            "A bid cannot be above focus, and {name} has {most}.", name=name, most=most
        )
    duel_state(conflict).bids[participant] = amount
    conflict.record("bid-sealed", who=participant)


def highest(conflict: Conflict, who: Key) -> int:
    return people.number(conflict, who, FOCUS) or 0


def must_bid_zero(conflict: Conflict, who: Key) -> bool:
    return people.is_compromised(conflict, who) or people.is_unconscious(conflict, who)


def bid_of(conflict: Conflict, who: Key) -> int | None:
    """Returns their bid, sealed or not."""
    if not duel_state(conflict).bids_are_shown and must_bid_zero(conflict, who):
        return 0
    amount = duel_state(conflict).bids.get(who)
    return amount and min(amount, highest(conflict, who))  # An edit may have lowered their focus.


def are_due(conflict: Conflict) -> bool:
    state = duel_state(conflict)
    is_fought = conflict.play.status == "live" and facing(conflict) and not state.is_over
    return bool(is_fought) and not state.bids_are_shown


def are_open(conflict: Conflict) -> bool:
    is_held = owed_a_blow(conflict) or conflict.play.state(Wounds).criticals
    return are_due(conflict) and not is_held


def show_if_both_are_in(conflict: Conflict) -> None:
    duel, amounts = duel_state(conflict), {who: bid_of(conflict, who) for who in facing(conflict)}
    if not are_open(conflict) or None in amounts.values():
        return
    duel.bids, duel.bids_are_shown = {who: amount or 0 for who, amount in amounts.items()}, True
    for who, amount in duel.bids.items():
        conflict.record("bid-shown", {"amount": amount}, who=who)
    for who, amount in duel.bids.items():
        people.move_strife(conflict, who, amount)


def void_if_seen(conflict: Conflict, plays: Iterable[Play]) -> None:
    """Asks for the sealed bids again, if any step that has been undone showed them."""
    duel, scene = duel_state(conflict), conflict.play.state(SceneDuels)

    def has_shown_them(play: Play) -> bool:
        later = play.state(DuelState)
        went_on = later.bids_are_shown or later.staredown > duel.staredown
        return went_on or play.state(SceneDuels).showings_undone > scene.showings_undone

    if duel.bids and not duel.bids_are_shown and any(map(has_shown_them, plays)):
        duel.bids = {}
        scene.showings_undone += 1
