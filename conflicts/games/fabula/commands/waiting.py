"""Holds the forms that change or confirm dice that wait: a reroll, a bond, and stepping in."""

from django import forms
from django.utils.translation import gettext_lazy as _

from conflicts.commands import dice
from conflicts.commands.checks import Check, ConfirmRoll
from conflicts.commands.fields import Chips, Flag, KeyField
from conflicts.commands.seated import Forbidden, SeatCommand
from conflicts.games.fabula.rules import points, throws
from conflicts.rules.events import Refusal
from conflicts.rules.state import SentCheck
from conflicts.store import steps

PLACES = {"first": (0,), "second": (1,), "both": (0, 1)}


class Reroll(SeatCommand):
    title, button, hidden = _("Reroll"), _("Reroll"), ("participant",)
    sends_revision = True

    which = Chips(
        _("Which"),
        {"first": _("First die"), "second": _("Second die"), "both": _("Both")},
        initial="both",
    )
    paid_by = KeyField("participant", required=False, label=_("Who pays"), empty=_("The roller"))
    free = Flag(label=_("Grant it free"))

    def fit_to_scene(self) -> None:
        conflict, who = self.conflict, self.who
        allies = (
            key
            for key in conflict.present()
            if who and conflict.side_of(key) == conflict.side_of(who)
        )
        if self.lens.gm:
            payers = (key for key in allies if key != who and points.for_a_reroll(conflict, key))
            self.offer("paid_by", [("", _("The roller")), *self.with_names(payers)])
        else:
            self.hide("paid_by", "free")

    def check_seat(self) -> None:
        self.require_own(self.cleaned_data["paid_by"] or self.actor)
        if self.cleaned_data["free"]:
            raise Forbidden(_("Only the GM can decide that."))
        self.require_nothing_sent()

    def run(self) -> None:
        who = self.cleaned_data["participant"]
        sizes = throws.thrown_by(self.conflict, who).sizes
        faces = {place: dice.roll(sizes[place]) for place in PLACES[self.cleaned_data["which"]]}
        steps.take_step(self.snapshot, throws.reroll, who, faces, **self.cleaned("paid_by", "free"))


class InvokeBond(SeatCommand):
    sends_revision = True

    bond = forms.CharField(required=False, empty_value=None)

    def check_seat(self) -> None:
        super().check_seat()
        self.require_nothing_sent()


class StepIn(SeatCommand):
    sends_revision = True

    attacker = KeyField("participant")
    target = KeyField("participant")

    def check_seat(self) -> None:
        self.require_able_to_act()


class KeepRoll(ConfirmRoll):
    def with_dice(self) -> SentCheck:
        return throws.thrown_by(self.conflict, self.cleaned_data["participant"]).with_its_dice

    def check(self) -> Check:
        try:
            return super().check()
        except Refusal as refusal:
            if self.lens.gm:
                raise
            raise Refusal("That roll cannot be used as it is. Ask the GM.") from refusal
