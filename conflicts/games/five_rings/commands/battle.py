from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from conflicts.commands.base import Command, register
from conflicts.commands.fields import KeyField, Number
from conflicts.commands.prep_command import refusing
from conflicts.editing.changing import change
from conflicts.editing.scene_edit import editing
from conflicts.games.five_rings.rules.battle import actions, armies, strategy
from conflicts.games.five_rings.rules.target_numbers import Against
from conflicts.games.five_rings.rules.terms import MOST_DICE
from conflicts.models import Participant
from conflicts.models.choices import COVERS
from conflicts.store import history

from .ring_check import RingCheck
from .strikes import AtAnEnemy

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


class Action(RingCheck):
    details = {**RingCheck.details, "cover": _("cover {value}")}

    @classmethod
    def summary_of(cls, sent: Mapping[str, str], names: Mapping[str, str]) -> str:
        parts = [super().summary_of(sent, names), ANSWERS.get(sent.get("answer", ""))]
        return ", ".join(str(part) for part in parts if part)

    def against(self) -> Against:
        return actions.up_against(self.conflict, self.slug, self.cleaned_data.get("target"))

    def require_possible(self) -> None:
        armies.require_battle(self.conflict)
        super().require_possible()

    def arguments(self) -> dict[str, Any]:
        return super().arguments() | {"action": self.slug}


@register("assault", actions.attempt)
class Assault(Action, AtAnEnemy):
    name = title = _("Assault")
    field_order = ["participant", "target", "command"]
    details = {**Action.details, "command": _("command {value}")}

    command = Number(
        0,
        MOST_DICE,
        required=False,
        label=_("Command rank"),
        help_text=_("Their sheet will keep it."),
    )

    def fit_to_scene(self) -> None:
        super().fit_to_scene()
        leader = self.known_maker
        self.asks_for_command = bool(leader and actions.lacks_command(self.conflict, leader))
        if not self.asks_for_command:
            self.hide("command")
        elif not self.is_bound or self.given("way"):  # Only a dialog sends `way`.
            self.fields["command"].required = True

    @property
    def gives_command(self) -> bool:
        return self.asks_for_command and self.cleaned_data["command"] is not None

    @property
    def needs_a_ruling(self) -> bool:
        return super().needs_a_ruling or self.gives_command

    def arguments(self) -> dict[str, Any]:
        return {name: value for name, value in super().arguments().items() if name != "command"}

    def run(self) -> None:
        if self.gives_command:
            self.rehearse()
            self.save_command()
        super().run()

    def save_command(self) -> None:
        """Writes the rank on the leader's sheet, and reads the scene again."""
        scene_id = self.snapshot.scene_id
        with refusing(), editing(scene_id):
            leader = Participant.objects.get(scene=scene_id, key=self.who)
            change(leader, command=self.cleaned_data["command"])
        self.snapshot = history.load(scene_id)
        self.conflict = self.snapshot.conflict

    def describe(self, enemy: str) -> str:
        where = self.lens.say(armies.WHEREABOUTS[armies.cover_of(self.conflict, enemy)])
        return f"{super().describe(enemy)}, {where}"


@register("rally", actions.attempt)
class Rally(Action):
    name = title = _("Rally")


@register("reinforce", actions.attempt)
class Reinforce(Action):
    name = title = _("Reinforce")

    cover = forms.TypedChoiceField(
        label=_("Occupy a free position"),
        choices={**COVERS, 0: _("Stay put")},
        coerce=int,
        required=False,
        empty_value=None,
    )


@register("challenge", actions.attempt)
class Challenge(Action, AtAnEnemy):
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
