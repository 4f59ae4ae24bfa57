from typing import Any

from django.utils.translation import gettext_lazy as _

from conflicts.rules import turns

from .base import Command, register
from .fields import Flag, KeyField, Number
from .waiting_dice import ClosesTheTurn


@register("take-turn", turns.take_turn, sends_revision=True)
class TakeTurn(ClosesTheTurn):
    participant = KeyField("participant")
    out_of_turn = Flag()


@register("end-turn", turns.end_turn, sends_revision=True)
class EndTurn(ClosesTheTurn):
    pass


@register("pass", turns.pass_turn, sends_revision=True)
class Pass(Command):
    participant = KeyField("participant")


@register("end-round", turns.end_round, sends_revision=True)
class EndRound(ClosesTheTurn):
    skip = Flag()


@register("grant-action", turns.grant_action, sends_revision=True)
class GrantAction(Command):
    participant = KeyField("participant", required=False)


@register("adjust-turns", turns.adjust_turns)
class AdjustTurns(Command):
    participant = KeyField("participant")
    by = Number()


@register("set-initiative", turns.set_initiative)
class SetInitiative(Command):
    side = KeyField("side")


@register("go-before", turns.go_before)
class GoBefore(Command):
    participant = KeyField("participant")
    other = KeyField("participant")


@register("rank", turns.set_ranks)
class Rank(Command):
    """Has a field for each participant, named by their key."""

    title = _("Initiative")

    def fit_to_scene(self) -> None:
        for key in self.conflict.prep.participants:
            self.fields[key] = Number(default=self.conflict.rank(key), label=self.lens.name(key))
            if not self.conflict.is_present(key):
                self.folded += (key,)

    def arguments(self) -> dict[str, Any]:
        return {"ranks": super().arguments()}
