"""Holds the forms of Guard, Hinder, Study and a last sacrifice."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from conflicts.commands.base import Command
from conflicts.commands.checks import Action
from conflicts.commands.fields import Chips, Flag, KeyField, Number
from conflicts.commands.seated import SeatCommand
from conflicts.games.fabula.rules import knowledge, numbers, points
from conflicts.games.fabula.rules.boosts import Boosts
from conflicts.games.fabula.rules.hinder_and_study import hinder_input
from conflicts.games.fabula.rules.knowledge import TIERS
from conflicts.games.fabula.rules.terms import BASIC_STATUSES
from conflicts.models.base import new_key
from conflicts.models.choices import labels
from conflicts.rules.prep import Key

from .dice import ATTRIBUTE_FIELDS, DICE_DETAILS, AnyTwoDice, FabulaCheck
from .panel import DICE, targets


class Guard(Action):
    title, hidden = _("Guard, and cover someone"), ("participant",)
    template = "fabula/cover.html"

    covering = KeyField("participant", required=False)

    def friends(self) -> list[tuple[str, str]]:
        side = self.who and self.conflict.side_of(self.who)
        others = (key for key in self.conflict.present() if key != self.who)
        return self.with_names(key for key in others if self.conflict.side_of(key) == side)

    def arguments(self) -> dict[str, Any]:
        return super().arguments() | {"key": new_key()}


class Hinder(AnyTwoDice):
    name = title = _("Hinder")
    most_targets, field_order = 1, ["participant", "status", *ATTRIBUTE_FIELDS, *DICE, "modifier"]

    target = targets()
    status = Chips(_("Status"), labels(BASIC_STATUSES))

    def arguments(self) -> dict[str, Any]:
        return self.cleaned("participant") | {"given": hinder_input(self.values())}


class Study(FabulaCheck):
    name = title = _("Study")
    most_targets, hidden, details = 1, DICE, {**DICE_DETAILS, "total": _("total {value}")}
    field_order = ["participant", "total"]
    text = _("10, 13 and 16 each tell more. For a fumble, type 2.")

    target = KeyField("participant", error_messages={"required": _("Tap a target.")})
    total = Number(required=False, label=_("Total"))
    first = Number(1, 12, required=False)
    second = Number(1, 12, required=False)
    roll = Flag()

    def fit_to_scene(self) -> None:
        super().fit_to_scene()
        if not self.knows_the_die:
            self.hide("roll")

    def possible_targets(self) -> Iterable[Key]:
        # A phone must not tell which ally is in disguise.
        is_known = knowledge.is_public if self.lens.gm else points.is_hero
        return (key for key in super().possible_targets() if not is_known(self.conflict, key))

    @property
    def knows_the_die(self) -> bool:
        return bool(self.who and "ins" in numbers.dice(self.lens, self.who))

    def sizes(self) -> tuple[int, ...]:
        return self.true_sizes(self.who or "", ("ins", "ins"))

    def clean(self) -> None:
        data = self.cleaned_data
        if data.get("roll"):
            data["total"] = None
            if not self.knows_the_die:
                self.add_error("total", _("Their INS die is not known. Type the total."))
        elif data.get("total") is None and "total" not in self.errors:
            if data.get("first") and data.get("second"):
                data["total"] = data["first"] + data["second"]
            else:
                self.add_error("total", _("Enter the total of the check."))

    def arguments(self) -> dict[str, Any]:
        faces = tuple(self.cleaned_data[name] for name in DICE)
        own = {"faces": faces if all(faces) else None, "spent": Boosts.of(self.values())}
        return self.cleaned("target", "total", "participant") | own


class SetStudy(Command):
    target = KeyField("participant")
    tier = forms.TypedChoiceField(choices=[(tier, tier) for tier in (0, *TIERS)], coerce=int)


class Sacrifice(SeatCommand):
    title, button, hidden = _("The last sacrifice"), _("Make the sacrifice"), ("participant",)
    warning = _("They give their life to do something great. Agree on it at the table first.")
