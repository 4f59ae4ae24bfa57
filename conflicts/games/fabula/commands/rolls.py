"""What can be done with the dice that the app has rolled."""

from django import forms

from conflicts.commands import dice, seated, waiting_dice
from conflicts.commands.base import Command, register
from conflicts.commands.checks import Check, remade
from conflicts.commands.fields import KeyField
from conflicts.commands.seated import OwnCommand
from conflicts.games.fabula.rules import throws
from conflicts.games.fabula.rules.states import OnTheTable
from conflicts.rules.events import Refusal
from conflicts.store import steps

PLACES = {"first": (0,), "second": (1,), "both": (0, 1)}


class WithThrownDice(OwnCommand):
    sends_revision = True

    participant = KeyField("participant")


@register("reroll")
class Reroll(WithThrownDice):
    which = forms.ChoiceField(choices=[(name, name) for name in PLACES])

    def run(self) -> None:
        who = self.cleaned_data["participant"]
        sizes = throws.thrown_by(self.conflict, who).sizes
        faces = {place: dice.roll(sizes[place]) for place in PLACES[self.cleaned_data["which"]]}
        steps.take_step(self.snapshot, throws.reroll, who, faces)

    def run_for_a_seat(self) -> None:
        seated.require_nothing_sent(self)
        super().run_for_a_seat()


@register("keep-roll")
class KeepRoll(WithThrownDice):
    def check(self) -> Check:
        """The one that they were rolled for."""
        thrown = throws.thrown_by(self.conflict, self.cleaned_data["participant"])
        return remade(self, thrown.check.command, thrown.with_its_dice)

    def run(self) -> None:
        self.check().run()

    def run_for_a_seat(self) -> None:
        seated.require_nothing_sent(self)
        try:
            check = self.check()
        except Refusal as refusal:
            raise Refusal("That roll cannot be used as it is. Ask the GM.") from refusal
        seated.send(check)


waiting_dice.CONFIRMED_BY[OnTheTable] = KeepRoll


@register("pick-up-dice", throws.pick_up)
class PickUp(Command):
    participant = KeyField("participant")
