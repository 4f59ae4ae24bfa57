"""Holds the forms of Guard, Study and a last sacrifice."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from conflicts.commands.base import Command
from conflicts.commands.checks import Action
from conflicts.commands.fields import Flag, KeyField, Number
from conflicts.commands.seated import SeatCommand
from conflicts.games.fabula.rules import knowledge, numbers, points
from conflicts.games.fabula.rules.knowledge import TIERS
from conflicts.games.fabula.rules.two_dice import Throw
from conflicts.models.base import new_key
from conflicts.rules.lens import GM, Lens

from .dice import DICE, FabulaCheck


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


class Study(FabulaCheck):
    name = title = _("Study")
    hidden, details = DICE, {"total": _("total {value}")}

    target = KeyField("participant", label=_("Whom"))
    total = Number(
        required=False,
        label=_("Total"),
        help_text=_("10, 13 and 16 each tell more. For a fumble, type 2."),
    )
    first = Number(1, 12, required=False)
    second = Number(1, 12, required=False)
    roll = Flag()

    def fit_to_scene(self) -> None:
        super().fit_to_scene()
        # A phone's menu must not tell which ally is in disguise.
        is_known = knowledge.is_public if self.lens.gm else points.is_hero
        foes = (key for key in self.conflict.present() if not is_known(self.conflict, key))
        self.offer("target", self.with_names(foes))
        if not self.sizes(self.lens):
            self.hide("roll")

    def sizes(self, lens: Lens | None = None) -> tuple[int, ...]:
        own = numbers.dice(lens or Lens(self.conflict, GM), self.who) if self.who else {}
        return (own["ins"], own["ins"]) if "ins" in own else ()

    def clean(self) -> None:
        data = self.cleaned_data
        if data.get("roll"):
            data["total"] = None
            if not self.sizes(self.lens):
                self.add_error("total", _("Their INS die is not known. Type the total."))
        elif data.get("total") is None and "total" not in self.errors:
            if data.get("first") and data.get("second"):
                data["total"] = data["first"] + data["second"]
            else:
                self.add_error("total", _("Enter the total of the check."))

    def require_possible(self) -> None:
        points.require_game(self.conflict)

    def arguments(self) -> dict[str, Any]:
        data = self.cleaned_data
        faces = data["first"], data["second"]
        is_fumble = Throw(*faces).is_fumble if all(faces) else data["total"] == Throw(1, 1).total
        return self.cleaned("target", "total", "participant") | {"is_fumble": is_fumble}


class SetStudy(Command):
    target = KeyField("participant")
    tier = forms.TypedChoiceField(choices=[(tier, tier) for tier in (0, *TIERS)], coerce=int)


class Sacrifice(SeatCommand):
    title, button, hidden = _("The last sacrifice"), _("Make the sacrifice"), ("participant",)
    warning = _("They give their life to do something great. Agree on it at the table first.")
