"""Holds the forms that move objectives and clocks, by a check or by the GM's hand."""

from collections.abc import Iterator

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from conflicts.rules.prep import Key
from conflicts.rules.state import Aim
from conflicts.rules.view.board import goals_for

from . import fields
from .base import Command
from .checks import Check
from .fields import Flag, KeyField, Number

NOTHING = "nothing"


class AdjustMomentum(Command):
    title, hidden = _("Adjust momentum"), ("track",)

    track = KeyField("track")
    by = Number(help_text=_("A negative number takes momentum away."), label=_("By"))


class Tick(Command):
    title, hidden = _("Fill or erase sections"), ("clock",)

    clock = KeyField("clock")
    by = Number(help_text=_("A negative number erases."), label=_("By"))


class ObjectiveCheck(Check):
    objective = KeyField("objective", label=_("Objective"))
    target = KeyField(
        "participant", required=False, label=_("Told to"), help_text=_("For a rumor.")
    )

    def fit_to_scene(self) -> None:
        super().fit_to_scene()
        seen = (each for key, each in self.conflict.prep.objectives.items() if self.lens.sees(key))
        if not any(map(self.conflict.kind.checks_name_a_target, seen)):
            self.hide("target")
        else:
            listeners = self.fields["target"].widget.choices
            self.offer("target", [(key, name) for key, name in listeners if key != self.who])
        self.offer("objective", self.objectives)

    def objectives(self) -> list[tuple[Key, str]]:
        """Returns a menu of the objectives that the check could count toward."""
        conflict = self.conflict
        is_known = self.who and (conflict.order != "none" or not self.lens.gm)
        people = [self.who] if self.who and is_known else conflict.present()
        return self.with_names(goals_for(self.lens, people))


class Contribute(ObjectiveCheck):
    title, gm_only = _("Report a check"), ("points",)

    success = fields.success()
    bonus = fields.bonus()
    points = Number(
        0,
        required=False,
        help_text=_("The total, in place of the usual momentum."),
        label=_("Points"),
    )

    def fit_to_scene(self) -> None:
        super().fit_to_scene()
        if all(self.ignores_bonus(key) for key, _name in self.objectives()):
            self.hide("bonus")

    def ignores_bonus(self, objective: Key) -> bool:
        return self.lens.counts(objective) and self.conflict.bonus(objective) == "none"


class AimField(KeyField):
    def valid_value(self, value: str) -> bool:
        return value == NOTHING or super().valid_value(value)


class AimedCheck(ObjectiveCheck):
    """Its result goes to an `objective` or a `clock`. A dialog has one menu for both, `aim`."""

    hidden = ("objective", "clock")

    objective = KeyField("objective", required=False, label=_("Objective"))
    clock = KeyField("clock", required=False)
    aim = AimField("objective", "clock", required=False, label=_("Toward"))
    erase = Flag(label=_("Erase the clock’s sections"))

    def fit_to_scene(self) -> None:
        super().fit_to_scene()
        self.offer("aim", self.aims)
        # Never a clock, or every attack would fill it.
        self.fields["aim"].initial = next(iter(dict(self.objectives())), NOTHING)
        if not any(map(self.lens.sees, self.conflict.prep.clocks)):
            self.hide("erase")

    def aims(self) -> Iterator[tuple[Key, str]]:
        yield from self.objectives()
        yield from self.with_names(filter(self.conflict.is_present, self.conflict.prep.clocks))
        yield NOTHING, gettext("Nothing: only log it")

    def clean(self) -> None:
        if sum(bool(self.given(name)) for name in ("objective", "clock", "aim")) != 1:
            raise forms.ValidationError(_("Name either an objective or a clock."))
        goal = self.given("aim") or self.given("clock")
        if self.cleaned_data.get("erase") and goal not in self.conflict.prep.clocks:
            self.add_error("erase", _("Only a clock can be erased."))

    def aimed_at(self) -> Aim:
        data, prep = self.cleaned_data, self.conflict.prep
        goal = data.get("aim") or data.get("objective") or data.get("clock")
        objective = goal if goal in prep.objectives else None
        clock = goal if goal in prep.clocks else None
        return Aim(objective, clock, data.get("erase", False), data.get("target"))
