from collections.abc import Iterator, Mapping
from typing import Any

from django import forms
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from conflicts.commands import fields
from conflicts.commands.base import Command, register
from conflicts.commands.checks import Check
from conflicts.commands.fields import KeyField, Number
from conflicts.models.choices import COVERS
from conflicts.rules import turns
from conflicts.rules.games.five_rings.battle import actions, armies, strategy

WITH_TARGET_NUMBER = _("{what}: target number {number}")
ANSWERS = {
    "declines": _("the target declines"),
    "loses": _("the target loses"),
    "wins": _("the target wins"),
}


@register("choose-objective", strategy.choose_objective)
class ChooseObjective(Command):
    objective = KeyField("objective")


@register("adjust-army", armies.adjust_army)
class AdjustArmy(Command):
    title, hidden = _("Adjust the army"), ("side",)

    side = KeyField("side")
    casualties = Number(default=0, help_text=_("A change, such as 5 or -5."), label=_("Casualties"))
    panic = Number(default=0, help_text=_("A change too."), label=_("Panic"))


@register("set-cover", armies.set_cover)
class SetCover(Command):
    participant = KeyField("participant")
    cover = forms.TypedChoiceField(choices=COVERS, coerce=int)


def _with_target_number(name: StrOrPromise, action: str) -> StrOrPromise:
    return format_lazy(WITH_TARGET_NUMBER, what=name, number=actions.TARGET_NUMBERS[action])


class Action(Check):
    name: StrOrPromise
    details = {**Check.details, "cover": _("cover {value}")}

    success = fields.success()

    @classmethod
    def summary_of(cls, sent: Mapping[str, str], names: Mapping[str, str]) -> str:
        parts = [cls.name, super().summary_of(sent, names), ANSWERS.get(sent.get("answer", ""))]
        return ", ".join(str(part) for part in parts if part)

    def require_possible(self) -> None:
        armies.require_battle(self.conflict)

    def arguments(self) -> dict[str, Any]:
        arguments = super().arguments()
        if participant := arguments.pop("participant"):
            turns.actor(self.conflict, participant)
        return arguments


class ActionAgainst(Action):
    field_order = ["target"]

    target = KeyField("participant", widget=forms.RadioSelect, label=_("Target"))

    def fit_to_scene(self) -> None:
        super().fit_to_scene()
        enemies = list(self.enemies())
        self.offer("target", [(key, self.describe(key)) for key in enemies])
        self.fields["target"].initial = next(iter(enemies), None)

    def enemies(self) -> Iterator[str]:
        conflict, acting = self.conflict, self.conflict.play.acting
        for key in filter(self.lens.sees, conflict.present()):
            if not acting or conflict.side_of(key) != conflict.side_of(acting):
                yield key

    def describe(self, enemy: str) -> str:
        return self.lens.name(enemy)


@register("assault", actions.assault)
class Assault(ActionAgainst):
    name = title = _("Assault")

    bonus = fields.bonus()

    def describe(self, enemy: str) -> str:
        where = self.lens.say(armies.WHEREABOUTS[armies.cover_of(self.conflict, enemy)])
        number = actions.number_to_assault(self.conflict, enemy)
        return WITH_TARGET_NUMBER.format(what=f"{self.lens.name(enemy)}, {where}", number=number)


@register("rally", actions.rally)
class Rally(Action):
    name = _("Rally")
    title = _with_target_number(name, "rally")

    bonus = fields.bonus()


@register("reinforce", actions.reinforce)
class Reinforce(Action):
    name = _("Reinforce")
    title = _with_target_number(name, "reinforce")

    bonus = fields.bonus()
    cover = forms.TypedChoiceField(
        label=_("Occupy a free position"),
        choices={**COVERS, 0: _("Stay put")},
        coerce=int,
        required=False,
        empty_value=None,
    )


@register("challenge", actions.challenge)
class Challenge(ActionAgainst):
    name = _("Challenge")
    title = _with_target_number(name, "challenge")

    answer = forms.TypedChoiceField(
        label=_("On a success, the target"),
        choices={
            "declines": _("Declines"),
            "loses": _("Accepts, and loses"),
            "wins": _("Accepts, and wins"),
        },
        widget=forms.RadioSelect,
        initial="declines",
        required=False,
        empty_value="declines",
    )
