"""What can be done with the dice that the app has rolled."""

from django import forms

from conflicts.commands import seated
from conflicts.commands.base import Command, register
from conflicts.commands.checks import Check, remade
from conflicts.commands.fields import Flag, KeyField, Number
from conflicts.commands.seated import OwnCommand
from conflicts.games.five_rings.rules import dice, tray
from conflicts.rules.conflict import Conflict
from conflicts.store import steps

from . import ring_check


class WithRolledDice(Command):
    """Left out, `participant` is the only one who has rolled."""

    sends_revision = True

    participant = KeyField("participant", required=False)

    def fit_to_scene(self) -> None:
        self.rolls = self.conflict.play.state(tray.Tray).rolls
        only = next(iter(self.rolls)) if len(self.rolls) == 1 else ""
        self.who = self.given("participant") or only

    def clean_participant(self) -> str | None:
        return self.lens.if_seen(self.who)


@register("keep-dice")
class KeepDice(WithRolledDice, OwnCommand):
    reroll = Flag()
    critical = Flag()
    has_the_box = Flag()  # for `critical`, so that leaving it out means no, and not as before
    deadliness = Number(0, required=False)

    def fit_to_scene(self) -> None:
        super().fit_to_scene()
        is_own = self.lens.gm or self.who in self.lens.seated
        places = range(
            len(self.rolls[self.who].offered) if is_own and self.who in self.rolls else 0
        )
        self.fields["chosen"] = forms.TypedMultipleChoiceField(
            choices=[(place, place) for place in places], coerce=int, required=False
        )

    @property
    def chosen(self) -> list[int]:
        return sorted(set(self.cleaned_data["chosen"]))

    @property
    def rolls_again(self) -> bool:
        if self.cleaned_data["reroll"]:
            return True
        return bool(dice.exploding(tray.to_keep(self.conflict, self.who, self.chosen)))

    def check(self) -> Check:
        """The one that they were rolled for."""
        roll = tray.rolled_by(self.conflict, self.who)
        kept = (*roll.kept, *tray.to_keep(self.conflict, self.who, self.chosen))
        fields = {
            f"kept_{kind}": " ".join(str(die) for die in kept if die.kind == kind)
            for kind in dice.FACES
        }
        return remade(self, roll.check.command, roll.check.fields | self.amendments() | fields)

    def amendments(self) -> dict[str, str]:
        """Returns what is said of a strike only once its dice have fallen."""
        data, fields = self.cleaned_data, {}
        if self.given("critical") or data["has_the_box"]:
            fields["critical"] = str(data["critical"]).lower()
        if data["deadliness"] is not None:
            fields["deadliness"] = str(data["deadliness"])
        return fields

    def roll_again(self, conflict: Conflict, draws: list[int]) -> None:
        rule = tray.reroll if self.cleaned_data["reroll"] else tray.explode
        rule(conflict, self.who, self.chosen, draws)
        tray.amend(conflict, self.who, self.amendments())

    def run(self) -> None:
        if self.rolls_again:
            steps.take_step(self.snapshot, self.roll_again, ring_check.draw(len(self.chosen)))
        else:
            self.check().run()

    def run_for_a_seat(self) -> None:
        seated.require_nothing_sent(self)
        if self.rolls_again:
            super().run_for_a_seat()
        else:
            seated.send(self.check())


@register("drop-roll")
class DropRoll(WithRolledDice):
    def run(self) -> None:
        steps.take_step(self.snapshot, tray.drop_roll, self.who)
