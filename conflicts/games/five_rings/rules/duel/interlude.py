"""A duel as it is played, in a scene of any kind."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from conflicts.games.five_rings.rules import interruptions, wounds
from conflicts.games.five_rings.rules.kinds import Duelling
from conflicts.games.five_rings.rules.states import Result, Wounds
from conflicts.rules import conditions, order, rounds
from conflicts.rules.conflict import Conflict
from conflicts.rules.events import Event, OpenRefusal
from conflicts.rules.lens import Lens
from conflicts.rules.prep import Key, Meter
from conflicts.rules.state import Play
from conflicts.rules.words import Phrase

from . import bids, blows, challenges, faltering, predictions, score
from . import board as boards
from .state import (
    Challenges,
    challenge,
    change,
    duel_state,
    duellists,
    facing,
    foe_of,
    owed_a_blow,
    round_number,
)


class Duel(Duelling):
    order = "ranked"

    def turns(self, conflict: Conflict, participant: Key) -> int:
        prepared = conflict.prep.participants[participant].turns
        return max(1, prepared) if participant in duellists(conflict) else 0

    def has_rounds_of_its_own(self, conflict: Conflict) -> bool:
        return challenge(conflict) is not None

    def round(self, conflict: Conflict) -> int:
        return round_number(conflict)

    def foe_of(self, conflict: Conflict, participant: Key) -> Key | None:
        return foe_of(conflict, participant)

    def shows_if_critical(self, conflict: Conflict, meter: Meter) -> bool:
        return False  # The ruleset shows a duellist's, during the duel and after it.

    def rank_bonus(self, conflict: Conflict, participant: Key) -> int:
        state = duel_state(conflict)
        return state.bids.get(participant, 0) if state.bids_are_shown else 0

    def hold_up(self, conflict: Conflict) -> Phrase | None:
        if duel_state(conflict).is_over:
            return Phrase("The duel is over. End it, or undo.")
        if striker := blows.next_to_strike(conflict):
            name = conflict.name(striker)
            return Phrase("{name} must strike or forgo a finishing blow first.", name=name)
        return Phrase("Both duellists must bid first.") if bids.are_due(conflict) else None

    def waits_for(self, conflict: Conflict, participant: Key) -> bool:
        is_bidding = bids.are_open(conflict) and participant in facing(conflict)
        owes_a_bid = is_bidding and bids.bid_of(conflict, participant) is None
        return owes_a_bid or blows.next_to_strike(conflict) == participant

    def require_able(self, conflict: Conflict, participant: Key) -> None:
        if predictions.must_choose(conflict, participant):
            raise OpenRefusal(
                "{name} must choose a stance first, even if it stays the same.",
                name=conflict.name(participant),
            )

    def settle(self, conflict: Conflict) -> None:
        self._follow_up(conflict)
        while faltering.go_on(conflict):
            self._follow_up(conflict)

    def _follow_up(self, conflict: Conflict) -> None:
        if duel_state(conflict).is_over:
            return
        score.note_terms_met(conflict)
        self._judge(conflict)
        if facing(conflict) and not duel_state(conflict).is_over:
            bids.open_the_round(conflict)
            blows.settle(conflict)
            bids.show_if_both_are_in(conflict)
            blows.settle(conflict)
            self._judge(conflict)
        interruptions.make_way(conflict)  # Again, since a blow may have been earned or lost.

    def _judge(self, conflict: Conflict) -> None:
        """Ends the duel if it is decided, before another round can begin."""
        state = duel_state(conflict)
        if state.is_over:
            return
        if fallen := [who for who in duellists(conflict) if conflict.presence(who) == "out"]:
            score.finish(conflict, foe_of(conflict, fallen[0]) if len(fallen) == 1 else None)
        elif not conflict.play.state(Wounds).criticals:
            change(conflict, finisher=None)
            was_finished = state.finisher and score.has_met_the_terms(conflict, state.finisher)
            blows.settle(conflict)
            is_played_out = not (
                conflict.play.acting
                or order.ready(conflict)
                or conflict.hold_up
                or state.interrupted
            )
            if was_finished or is_played_out:
                score.judge_if_terms_are_met(conflict)

    def turn_began(self, conflict: Conflict, participant: Key) -> None:
        predictions.turn_began(conflict, participant)

    def round_ended(self, conflict: Conflict) -> None:
        score.judge_if_terms_are_met(conflict)
        if begun := challenge(conflict):
            conditions.round_ended_for(conflict, begun.pair)
            wounds.lose_a_round(conflict, begun.pair)
            conflict.play.change(Challenges, challenge=replace(begun, round=begun.round + 1))
            conflict.record("duel-round", {"round": begun.round + 1})

    def ended(self, conflict: Conflict) -> None:
        score.judge_if_terms_are_met(conflict)
        self._drop_what_is_owed(conflict, *duellists(conflict))
        if challenge(conflict):
            challenges.resume(conflict)
            rounds.close_turn(conflict)

    def left(self, conflict: Conflict, piece: Key) -> None:
        if piece in duellists(conflict):
            self._drop_what_is_owed(conflict, piece)

    def replaced(self, conflict: Conflict, old: Key, new: Key) -> None:
        if begun := challenge(conflict):
            conflict.play.change(Challenges, challenge=begun.handed_over(old, new))
        if new in duellists(conflict):
            self._drop_what_is_owed(conflict, old)
            score.hand_over(conflict, old, new)
            blows.note_who_is_shaken(conflict)

    def _drop_what_is_owed(self, conflict: Conflict, *gone: Key) -> None:
        state = duel_state(conflict)
        staying = {who: bid for who, bid in state.bids.items() if who not in gone}
        sealed = state.bids if state.bids_are_shown else staying
        change(conflict, bids=sealed, blows_owed=(), finisher=None, predictions={}, interrupted=())

    def undone(self, conflict: Conflict, events: Sequence[Event]) -> None:
        were_shown = any(event.kind == "bid-shown" for event in events)
        if were_shown and not duel_state(conflict).bids_are_shown:  # Each has seen the other's.
            change(conflict, bids={})

    def rewound(self, conflict: Conflict, undone: Iterable[Play]) -> None:
        bids.void_if_seen(conflict, undone)

    def falters(self, conflict: Conflict, participant: Key, strife: int) -> bool:
        return faltering.is_caused_by(conflict, participant, strife)

    def interrupt(self, conflict: Conflict, result: Result) -> None:
        faltering.interrupt(conflict, result)

    def owes_a_blow(self, conflict: Conflict, participant: Key) -> bool:
        return participant in owed_a_blow(conflict)

    def has_settled_on_a_stance(self, conflict: Conflict, participant: Key) -> bool:
        return duel_state(conflict).has_chosen

    def chose_stance(self, conflict: Conflict, participant: Key, stance: str) -> None:
        predictions.chose_stance(conflict, participant, stance)

    def hit(self, conflict: Conflict, striker: Key, victim: Key, fatigue: int) -> None:
        score.hit(conflict, striker, victim, fatigue)

    def wounded(self, conflict: Conflict, striker: Key, victim: Key, severity: int) -> None:
        score.wounded(conflict, striker, victim, severity)

    def unmasked(self, conflict: Conflict, participant: Key) -> None:
        score.unmasked(conflict, participant)
        blows.expose(conflict, participant)

    def extend_board(self, board: dict[str, Any], lens: Lens) -> None:
        boards.extend(board, lens)

    def for_a_seat(self, lens: Lens, plays: list[Key]) -> dict[str, Any]:
        return boards.for_a_seat(lens, plays)
