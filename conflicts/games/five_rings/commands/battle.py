"""Holds the forms of a mass battle: a leader's actions, and the GM's corrections."""

from collections.abc import Iterator, Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from conflicts.commands.base import Command
from conflicts.commands.fields import KeyField, Number
from conflicts.games.five_rings.rules.battle import actions, armies
from conflicts.games.five_rings.rules.target_numbers import Against
from conflicts.games.five_rings.rules.terms import MOST_DICE
from conflicts.models.choices import COVERS
from conflicts.rules.prep import Key

from .ring_check import RingCheck
from .strikes import CheckWithATarget

ANSWERS = {
    "declines": _("the target declines"),
    "loses": _("the target loses"),
    "wins": _("the target wins"),
}


class AdjustArmy(Command):
    title, hidden = _("Adjust the army"), ("side",)

    side = KeyField("side")
    casualties = Number(default=0, help_text=_("A change, such as 5 or -5."), label=_("Casualties"))
    panic = Number(default=0, help_text=_("A change too."), label=_("Panic"))


class SetCover(Command):
    participant = KeyField("participant")
    cover = forms.TypedChoiceField(choices=COVERS, coerce=int)


class LeaderAction(RingCheck):
    def skill_used(self) -> str:
        return actions.SKILLS[self.slug]

    def against(self) -> Against:
        return actions.up_against(self.conflict, self.slug, self.cleaned_data.get("target"))

    def require_possible(self) -> None:
        armies.require_battle(self.conflict)
        super().require_possible()

    def arguments(self) -> dict[str, Any]:
        return super().arguments() | {"action": self.slug}


class Assault(LeaderAction, CheckWithATarget):
    name = title = _("Assault")
    field_order = ["participant", "target", "command"]
    details = {**RingCheck.details, "command": _("command {value}")}

    command = Number(
        0,
        MOST_DICE,
        required=False,
        label=_("Command rank"),
        help_text=_("Their sheet will keep it."),
    )

    def fit_to_scene(self) -> None:
        super().fit_to_scene()
        leader = self.who_if_known
        self.asks_for_command = bool(leader and actions.lacks_command(self.conflict, leader))
        if not self.asks_for_command:
            self.hide("command")
        elif not self.is_bound or self.given("way"):  # Only a dialog sends `way`.
            self.fields["command"].required = True

    def new_ranks(self) -> dict[str, int]:
        command = self.cleaned_data["command"] if self.asks_for_command else None
        return super().new_ranks() | ({} if command is None else {"command": command})

    def arguments(self) -> dict[str, Any]:
        return {name: value for name, value in super().arguments().items() if name != "command"}

    def notes_on(self, key: Key) -> Iterator[str]:
        yield from super().notes_on(key)
        yield self.lens.say(armies.WHEREABOUTS[armies.cover_of(self.conflict, key)])


class Rally(LeaderAction):
    name = title = _("Rally")


class Reinforce(LeaderAction):
    name = title = _("Reinforce")
    details = {**RingCheck.details, "cover": _("cover {value}")}

    cover = forms.TypedChoiceField(
        label=_("Occupy a free position"),
        choices={**COVERS, 0: _("Stay put")},
        coerce=int,
        required=False,
        empty_value=None,
    )


class Challenge(LeaderAction, CheckWithATarget):
    name = title = _("Challenge")
    hidden, field_order = ("bonus",), ["target"]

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

    @classmethod
    def summary_parts(cls, sent: Mapping[str, Any], names: Mapping[str, str]) -> Iterator[Any]:
        yield from super().summary_parts(sent, names)
        yield ANSWERS[sent["answer"]]
