"""Plays a duel, in a scene of any kind."""

from dataclasses import replace

from conflicts.games.five_rings.rules import tray, wounds
from conflicts.games.five_rings.rules.duel_state import (
    SceneDuels,
    challenge,
    duel_state,
    duellists,
    facing,
    foe_of,
)
from conflicts.games.five_rings.rules.states import Wounds
from conflicts.rules import conditions, order, rounds
from conflicts.rules.conflict import Conflict
from conflicts.rules.events import OpenRefusal
from conflicts.rules.kind import Interlude
from conflicts.rules.prep import Key, Meter
from conflicts.rules.words import Phrase

from . import bids, blows, board, challenges, predictions, score


class Duel(Interlude):
    order = "ranked"

    turn_began = staticmethod(predictions.turn_began)
    undone = staticmethod(bids.void_if_seen)
    extend_board = staticmethod(board.extend)
    for_a_seat = staticmethod(board.for_a_seat)

    def turns(self, conflict: Conflict, participant: Key) -> int:
        prepared = conflict.prep.participants[participant].turns
        return max(1, prepared) if participant in duellists(conflict) else 0

    def has_rounds_of_its_own(self, conflict: Conflict) -> bool:
        return challenge(conflict) is not None

    def shows_if_critical(self, conflict: Conflict, meter: Meter) -> bool:
        return False  # The ruleset shows a duellist's, during the duel and after it.

    def rank_bonus(self, conflict: Conflict, participant: Key) -> int:
        state = duel_state(conflict)
        return state.bids.get(participant, 0) if state.bids_are_shown else 0

    def what_turns_wait_for(self, conflict: Conflict) -> Phrase | None:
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

    def has_seat_only_secrets(self, conflict: Conflict, participant: Key) -> bool:
        duel = duel_state(conflict)
        return participant in duellists(conflict) and participant in (*duel.bids, *duel.predictions)

    def require_able(self, conflict: Conflict, participant: Key) -> None:
        if predictions.must_choose(conflict, participant):
            raise OpenRefusal(
                "{name} must choose a stance first, even if it stays the same.",
                name=conflict.name(participant),
            )

    def settle(self, conflict: Conflict) -> None:
        self._follow_up(conflict)
        while blows.resume_a_check(conflict):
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
        tray.put_owed_checks_first(conflict)  # A blow may have been earned or lost.

    def _judge(self, conflict: Conflict) -> None:
        """Ends the duel if it is decided, before another round can begin."""
        state = duel_state(conflict)
        if state.is_over:
            return
        if fallen := [who for who in duellists(conflict) if conflict.presence(who) == "out"]:
            score.finish(conflict, foe_of(conflict, fallen[0]) if len(fallen) == 1 else None)
        elif not conflict.play.state(Wounds).criticals:
            was_finished = state.finisher and score.has_met_the_terms(conflict, state.finisher)
            state.finisher = None
            blows.settle(conflict)
            has_turns_left = conflict.play.acting or order.ready(conflict)
            if was_finished or not (
                has_turns_left or conflict.what_turns_wait_for or state.interrupted
            ):
                score.judge_if_terms_are_met(conflict)

    def round_ended(self, conflict: Conflict) -> None:
        score.judge_if_terms_are_met(conflict)
        if begun := challenge(conflict):
            conditions.round_ended_for(conflict, begun.pair)
            wounds.lose_a_round(conflict, begun.pair)
            conflict.play.state(SceneDuels).challenge = replace(begun, round=begun.round + 1)
            conflict.record("duel-round", {"round": begun.round + 1})

    def ended(self, conflict: Conflict) -> None:
        score.judge_if_terms_are_met(conflict)
        duel_state(conflict).drop_what_is_owed(*duellists(conflict))
        if challenge(conflict):
            challenges.resume(conflict)
            rounds.close_turn(conflict)

    def left(self, conflict: Conflict, piece: Key) -> None:
        if piece in duellists(conflict):
            duel_state(conflict).drop_what_is_owed(piece)

    def replaced(self, conflict: Conflict, old: Key, new: Key) -> None:
        if begun := challenge(conflict):
            conflict.play.state(SceneDuels).challenge = begun.handed_over(old, new)
        if new in duellists(conflict):
            duel = duel_state(conflict)
            duel.drop_what_is_owed(old)
            duel.credit(new, **vars(duel.score_card(old)))
            blows.note_who_is_compromised(conflict)
