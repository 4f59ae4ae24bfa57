"""Checks given as a bare result, and what checks with dice have in common."""

from collections.abc import Iterator
from typing import Any

from django import forms

from conflicts.rules import checks, momentum
from conflicts.rules.state import Aim

from . import fields
from .base import Command, register
from .fields import Flag, KeyField, Number


class Check(Command):
    """A command that a seated player may also send in, less the fields in `gm_only`."""

    guarded, button = True, "Report"
    gm_only: tuple[str, ...] = ()

    participant = KeyField("participant", required=False, label="Who")

    def tailor(self) -> None:
        if self.game.order != "none":
            self.hide("participant")
        if not self.lens.gm:
            self.button = "Send to the GM"
            self.hide(*self.gm_only)
            self.offer("participant", [(key, self.lens.name(key)) for key in self.players()])

    def players(self) -> list[str]:
        return list(filter(self.lens.sees, self.lens.seated))


class TowardGoal(Check):
    objective = KeyField("objective")
    target = KeyField("participant", required=False, label="Told to", help_text="For a rumor.")

    def tailor(self) -> None:
        super().tailor()
        objectives = self.game.prep.objectives.values()
        if not any(each.kind == "rumor" and self.lens.sees(each.key) for each in objectives):
            self.hide("target")


@register("contribute", momentum.contribute)
class Contribute(TowardGoal):
    title, gm_only = "Report a check", ("points",)

    success = fields.success()
    bonus = fields.bonus()
    points = Number(0, required=False, help_text="The total, in place of the usual momentum.")


class DiceCheck(TowardGoal):
    """Goes to an `objective` or a `clock`. A dialog has one menu for both, `aim`."""

    NOTHING = "nothing"
    hidden, gm_only = ("objective", "clock"), ("roll",)

    objective = KeyField("objective", required=False)
    clock = KeyField("clock", required=False)
    erase = Flag(label="Erase the clock’s sections")
    roll = Flag()

    def tailor(self) -> None:
        super().tailor()
        self.fields["aim"] = forms.ChoiceField(required=False, label="Toward", choices=self.aims)
        self.order_fields(self.field_order)
        if not any(map(self.lens.sees, self.game.prep.clocks)):
            self.hide("erase")

    def aims(self) -> Iterator[tuple[str, str]]:
        game = self.game
        for key in (*game.prep.objectives, *game.prep.clocks):
            if self.lens.sees(key) and game.is_present(key) and game.is_open(key):
                yield key, self.lens.name(key)
        yield self.NOTHING, "Nothing: only log it"

    def clean(self) -> None:
        if sum(bool(self.given(name)) for name in ("objective", "clock", "aim")) != 1:
            raise forms.ValidationError("Name either an objective or a clock.")

    def aimed(self) -> dict[str, Any]:
        data, prep = self.cleaned_data, self.game.prep
        goal = data["aim"] or data["objective"] or data["clock"]
        objective, clock = (
            goal if goal in sort else None for sort in (prep.objectives, prep.clocks)
        )
        aim = Aim(objective, clock, data["erase"], data["target"])
        return {"aim": aim, "participant": data["participant"]}


@register("decline-check", checks.decline_check)
class DeclineCheck(Command):
    participant = KeyField("participant")
