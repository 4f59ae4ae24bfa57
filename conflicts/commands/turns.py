"""Holds the forms of turns, and says when a seat may take, end or pass its own."""

from typing import Any

from django.utils.translation import gettext_lazy as _

from conflicts.rules import order, readiness
from conflicts.rules.conflict import Conflict
from conflicts.rules.events import Refusal
from conflicts.rules.prep import Key
from conflicts.screens.frames import seats_at

from .base import Command
from .fields import Flag, KeyField, Number
from .seated import Forbidden, SeatCommand
from .waiting_dice import ClosesTheTurn


class TakeTurn(ClosesTheTurn, SeatCommand):
    out_of_turn = Flag()

    def check_seat(self) -> None:
        conflict, who = self.conflict, self.require_able_to_act()
        if self.cleaned_data["out_of_turn"]:
            raise Forbidden(_("Only the GM can bend the order."))
        _require_may_go(conflict, who)
        if (acting := conflict.play.acting) and acting not in self.lens.seated:
            if self.lens.sees(conflict.side_of(acting)):
                raise Refusal("Someone else is still acting.")
            raise Refusal("You cannot go just now.")
        if why := conflict.turn_rules.asks_players_to_wait(conflict, who):
            raise Refusal(why)
        if conflict.ruleset.unready(conflict):
            self._require_other_seats_ready()
        _require_nothing_waiting(conflict)

    def _require_other_seats_ready(self) -> None:
        seats = seats_at(self.snapshot.table_id)
        held = {each.character: each.name for each in seats if each.phone}
        if awaited := readiness.awaited(self.conflict, held):
            names = list(map(self.lens.name, awaited))
            raise Refusal("The first turn waits for the initiative of: {names}.", names=names)


class EndTurn(ClosesTheTurn, SeatCommand):
    participant = None  # type: ignore[assignment]

    def check_seat(self) -> None:
        super().check_seat()
        _require_nothing_waiting(self.conflict)


class Pass(SeatCommand):
    sends_revision = True

    def check_seat(self) -> None:
        _require_may_go(self.conflict, self.require_own(self.actor))


def _require_may_go(conflict: Conflict, who: Key) -> None:
    if who not in order.may_act(conflict):
        raise Refusal("You cannot go just now.")


def _require_nothing_waiting(conflict: Conflict) -> None:
    play = conflict.play
    if play.sent or any(each.waiting_dice for each in play.states):
        raise Refusal("The GM has not finished with your check yet.")


class GrantAction(Command):
    sends_revision = True

    participant = KeyField("participant", required=False)


class Rank(Command):
    """This form has a field for each participant, named by their key."""

    title = _("Initiative")

    def fit_to_scene(self) -> None:
        for key in self.conflict.prep.participants:
            self.fields[key] = Number(default=self.conflict.rank(key), label=self.lens.name(key))
            if self.conflict.leader(key) != key or not self.conflict.is_present(key):
                self.folded += (key,)

    def arguments(self) -> dict[str, Any]:
        return {"ranks": super().arguments()}
