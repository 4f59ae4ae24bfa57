"""Where a duel departs from the plain rules."""

from collections.abc import Iterator, Sequence
from typing import Any

from conflicts.rules import order
from conflicts.rules.conflict import Conflict
from conflicts.rules.events import Event, OpenRefusal, Problem, Refusal
from conflicts.rules.games.five_rings import interruptions, people
from conflicts.rules.games.five_rings.kinds import FiveRingsKind
from conflicts.rules.games.five_rings.stat_block import FATIGUE, FOCUS, STRIFE
from conflicts.rules.games.five_rings.states import Wounds
from conflicts.rules.games.five_rings.terms import DUEL_TERMS
from conflicts.rules.lens import Lens
from conflicts.rules.prep import Key, Meter
from conflicts.rules.words import Phrase

from . import bids, blows, predictions, score
from . import board as boards
from .sentences import SENTENCES
from .state import Ground, change, duellists, facing, foe_of, ground, owed_a_blow


class Duel(FiveRingsKind):
    slug = "duel"
    label, heading = Phrase("Duel"), Phrase("In a duel")

    stats = (FOCUS,)
    terms = DUEL_TERMS
    main_meter = FATIGUE.slug

    order = "ranked"
    has_turns_of_its_own = True
    state = Ground
    sentences = SENTENCES

    def shows_if_critical(self, conflict: Conflict, meter: Meter) -> bool:
        return meter.role in (FATIGUE.slug, STRIFE.slug)

    def rank_bonus(self, conflict: Conflict, participant: Key) -> int:
        state = ground(conflict)
        return state.bids.get(participant, 0) if state.bids_are_shown else 0

    def hold_up(self, conflict: Conflict) -> Phrase | None:
        if ground(conflict).is_over:
            return Phrase("The duel is over. End the scene, or undo.")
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
        if ground(conflict).is_over:
            return
        score.note_terms_met(conflict)
        self._judge(conflict)
        if facing(conflict) and not ground(conflict).is_over:
            bids.open_the_round(conflict)
            blows.settle(conflict)
            bids.show_if_both_are_in(conflict)
            blows.settle(conflict)
            self._judge(conflict)
        interruptions.make_way(conflict)  # Again, since a blow may have been earned or lost.

    def _judge(self, conflict: Conflict) -> None:
        """Ends the duel if it is decided, before another round can begin."""
        state = ground(conflict)
        if state.is_over:
            return
        if fallen := [who for who in duellists(conflict) if conflict.presence(who) == "out"]:
            score.finish(conflict, foe_of(conflict, fallen[0]) if len(fallen) == 1 else None)
        elif not conflict.play.state(Wounds).criticals:
            change(conflict, finisher=None)
            was_finished = state.finisher and score.has_met_the_terms(conflict, state.finisher)
            blows.settle(conflict)
            is_played_out = not (conflict.play.acting or order.ready(conflict) or conflict.hold_up)
            if was_finished or is_played_out:
                score.judge_if_terms_are_met(conflict)

    def started(self, conflict: Conflict) -> None:
        for who in duellists(conflict):
            if people.number(conflict, who, FOCUS) is None:
                raise Refusal(_needs_focus(conflict, who))
        blows.note_who_is_shaken(conflict)

    def turn_began(self, conflict: Conflict, participant: Key) -> None:
        predictions.turn_began(conflict, participant)

    def round_ended(self, conflict: Conflict) -> None:
        score.judge_if_terms_are_met(conflict)

    def ended(self, conflict: Conflict) -> None:
        score.judge_if_terms_are_met(conflict)
        self._drop_what_is_owed(conflict, *duellists(conflict))

    def entered(self, conflict: Conflict, piece: Key) -> None:
        person = conflict.prep.participants.get(piece)
        if person and person.turns and piece not in duellists(conflict):
            raise Refusal(
                "A duel has exactly two duellists. Give {name} 0 turns, so that they look on.",
                name=person.name,
            )

    def left(self, conflict: Conflict, piece: Key) -> None:
        if piece in duellists(conflict):
            self._drop_what_is_owed(conflict, piece)

    def replaced(self, conflict: Conflict, old: Key, new: Key) -> None:
        if new in duellists(conflict):
            self._drop_what_is_owed(conflict, old)
            score.hand_over(conflict, old, new)
            blows.note_who_is_shaken(conflict)

    def _drop_what_is_owed(self, conflict: Conflict, *gone: Key) -> None:
        state = ground(conflict)
        staying = {who: bid for who, bid in state.bids.items() if who not in gone}
        sealed = state.bids if state.bids_are_shown else staying
        change(conflict, bids=sealed, blows_owed=(), finisher=None, predictions={})

    def undone(self, conflict: Conflict, events: Sequence[Event]) -> None:
        if any(event.kind == "bid-shown" for event in events):  # Each has seen the other's.
            change(conflict, bids={})

    def owes_a_blow(self, conflict: Conflict, participant: Key) -> bool:
        return participant in owed_a_blow(conflict)

    def has_settled_on_a_stance(self, conflict: Conflict, participant: Key) -> bool:
        return ground(conflict).has_chosen

    def chose_stance(self, conflict: Conflict, participant: Key, stance: str) -> None:
        predictions.chose_stance(conflict, participant, stance)

    def hit(self, conflict: Conflict, striker: Key, victim: Key, fatigue: int) -> None:
        score.hit(conflict, striker, victim, fatigue)

    def wounded(self, conflict: Conflict, striker: Key, victim: Key, severity: int) -> None:
        score.wounded(conflict, striker, victim, severity)

    def unmasked(self, conflict: Conflict, participant: Key) -> None:
        score.unmasked(conflict, participant)
        blows.expose(conflict, participant)

    def problems(self, conflict: Conflict) -> Iterator[Problem]:
        pair = duellists(conflict)
        if len(pair) != 2:
            why = Phrase(
                "A duel needs exactly two duellists, and this has {number}. "
                "Anyone else must have 0 turns.",
                number=len(pair),
            )
            yield Problem((), why)
        elif conflict.side_of(pair[0]) == conflict.side_of(pair[1]):
            yield Problem((), Phrase("The two duellists must be on different sides."))
        for who in pair:
            may_bring_one = conflict.prep.participants[who].lasting
            if people.number(conflict, who, FOCUS) is None and not may_bring_one:
                yield Problem((who,), _needs_focus(conflict, who))

    def extend_board(self, board: dict[str, Any], lens: Lens) -> None:
        boards.extend(board, lens)

    def for_a_seat(self, lens: Lens, plays: list[Key]) -> dict[str, Any]:
        return boards.for_a_seat(lens, plays)


def _needs_focus(conflict: Conflict, who: Key) -> Phrase:
    name = conflict.name(who)
    return Phrase("“{name}” is a duellist, and needs a focus, or the rings to give one.", name=name)
