"""Guard, Study and the ways out of a fight."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from conflicts.commands.base import Command, register
from conflicts.commands.checks import actor_of
from conflicts.commands.fields import Flag, KeyField, Number
from conflicts.commands.seated import OwnAction, OwnCommand
from conflicts.games.fabula.rules import attacks, fates, knowledge, numbers, points
from conflicts.games.fabula.rules.sheets import TIERS
from conflicts.games.fabula.rules.two_dice import Throw
from conflicts.models.base import new_key
from conflicts.rules.lens import GM, Lens

from .two_dice import FabulaCheck


@register("guard", attacks.guard)
class Guard(OwnAction):
    title, hidden = _("Guard, and cover someone"), ("participant",)
    template = "fabula/cover.html"

    covering = KeyField("participant", required=False)

    def friends(self) -> list[tuple[str, str]]:
        who = actor_of(self)
        side = who and self.conflict.side_of(who)
        others = (key for key in self.conflict.present() if key != who and self.lens.sees(key))
        return [(key, self.lens.name(key)) for key in others if self.conflict.side_of(key) == side]

    def arguments(self) -> dict[str, Any]:
        return super().arguments() | {"key": new_key()}


@register("study", knowledge.study)
class Study(FabulaCheck):
    title, hidden = _("Study"), ("first", "second")
    details = {"total": _("total {value}")}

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
        self.offer("target", [(key, self.lens.name(key)) for key in filter(self.lens.sees, foes)])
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
        named = {name: data[name] for name in ("target", "total", "participant")}
        return named | {"is_fumble": is_fumble}

    @classmethod
    def summary_of(cls, sent: Mapping[str, str], names: Mapping[str, str]) -> str:
        return ", ".join([gettext("Study"), super().summary_of(sent, names)])


@register("set-study", knowledge.set_tier)
class SetStudy(Command):
    target = KeyField("participant")
    tier = forms.TypedChoiceField(choices=[(tier, tier) for tier in (0, *TIERS)], coerce=int)


@register("surrender", fates.surrender)
class Surrender(OwnCommand):
    participant = KeyField("participant")


@register("sacrifice", fates.sacrifice)
class Sacrifice(OwnCommand):
    title: StrOrPromise = _("The last sacrifice")
    button, hidden = _("Make the sacrifice"), ("participant",)
    warning = _("They give their life to do something great. Agree on it at the table first.")

    participant = KeyField("participant")


@register("escape", fates.escape)
class Escape(Command):
    participant = KeyField("participant")


@register("entrance", fates.answer_entrance)
class Entrance(Command):
    participant = KeyField("participant")
    declined = Flag()
