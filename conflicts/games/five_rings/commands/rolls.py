"""Keeps, rerolls or puts away the dice that the app has rolled."""

from dataclasses import replace

from django import forms

from conflicts.commands.base import Command
from conflicts.commands.checks import ConfirmRoll
from conflicts.commands.fields import Flag, KeyField, Number
from conflicts.commands.seated import SeatCommand
from conflicts.games.five_rings.rules import dice, tray
from conflicts.rules.conflict import Conflict
from conflicts.rules.prep import Key
from conflicts.rules.state import CheckFields, SentCheck
from conflicts.store import steps

from . import ring_check
from .spending import SPENDING, Spends


class RollerField(Command):
    """Left out, `participant` is the only one who has rolled."""

    sends_revision = True

    participant = KeyField("participant", required=False)

    def fit_to_scene(self) -> None:
        self.rolls = self.conflict.play.state(tray.Tray).rolls
        only = next(iter(self.rolls)) if len(self.rolls) == 1 else ""
        self.roller = self.given("participant") or only

    def clean_participant(self) -> Key | None:
        return self.lens.if_seen(self.roller)


class KeepDice(Spends, RollerField, ConfirmRoll):
    reroll = Flag()
    trait = forms.CharField(required=False)  # an advantage or a disadvantage to reroll for
    best = Flag()  # if none is chosen
    critical = Flag()
    has_the_box = Flag()  # so that spending nothing means that, and not as before
    deadliness = Number(0, required=False)

    def fit_to_scene(self) -> None:
        super().fit_to_scene()
        roll = self.rolls.get(self.roller)
        offered = roll.offered if roll and (self.lens.gm or self.roller in self.lens.seated) else ()
        self.fields["chosen"] = forms.TypedMultipleChoiceField(
            choices=list(enumerate(offered)), coerce=int, required=False
        )

    @property
    def chosen(self) -> list[int]:
        if self.cleaned_data["best"] and not self.cleaned_data["chosen"]:
            return tray.best(self.conflict, self.roller)
        return sorted(set(self.cleaned_data["chosen"]))

    @property
    def rolls_again(self) -> bool:
        if self.cleaned_data["reroll"] or self.cleaned_data["trait"]:
            return True
        return bool(dice.exploding(tray.to_keep(self.conflict, self.roller, self.chosen)))

    def with_dice(self) -> SentCheck:
        roll = tray.rolled_by(self.conflict, self.roller)
        kept = (*roll.kept, *tray.to_keep(self.conflict, self.roller, self.chosen))
        fields = roll.check.fields | self.amendments()
        for kind in dice.FACES:
            fields[f"kept_{kind}"] = [str(die) for die in kept if die.kind == kind]
        return replace(roll.check, fields=fields)

    def amendments(self) -> CheckFields:
        """Returns what is said of a check only once its dice have fallen."""
        data = self.cleaned_data
        names = (
            [*SPENDING, "critical"]
            if data["has_the_box"]
            else [*filter(self.given, (*SPENDING, "critical"))]
        )
        fields = {name: "" if data[name] is None else data[name] for name in names}
        return fields if data["deadliness"] is None else fields | self.cleaned("deadliness")

    def roll_again(self, conflict: Conflict) -> None:
        who, chosen, draws = self.roller, self.chosen, ring_check.draws()
        if trait := self.cleaned_data["trait"]:
            tray.reroll_for(conflict, who, chosen, draws, trait)
        else:
            (tray.reroll if self.cleaned_data["reroll"] else tray.explode)(
                conflict, who, chosen, draws
            )
        tray.amend(conflict, who, self.amendments())

    def run(self) -> None:
        if self.rolls_again:
            steps.take_step(self.snapshot, self.roll_again)
        else:
            super().run()

    def run_for_seat(self) -> None:
        if self.rolls_again:  # That makes no check, so there is nothing to send to the GM.
            SeatCommand.run_for_seat(self)
        else:
            super().run_for_seat()


class DropRoll(RollerField):
    def run(self) -> None:
        steps.take_step(self.snapshot, tray.drop_roll, self.roller)
