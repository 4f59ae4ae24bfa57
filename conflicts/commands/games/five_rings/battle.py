from collections.abc import Iterator
from typing import Any

from django import forms

from conflicts.commands import fields
from conflicts.commands.base import Command, register
from conflicts.commands.checks import Check
from conflicts.commands.fields import KeyField, Number
from conflicts.models.choices import COVERS
from conflicts.rules import turns
from conflicts.rules.games.five_rings.battle import actions, armies, strategy


@register("choose-objective", strategy.choose_objective)
class ChooseObjective(Command):
    objective = KeyField("objective")


@register("adjust-army", armies.adjust_army)
class AdjustArmy(Command):
    title, hidden = "Adjust the army", ("side",)

    side = KeyField("side")
    casualties = Number(default=0, help_text="A change, such as 5 or -5.")
    panic = Number(default=0, help_text="A change too.")


@register("set-cover", armies.set_cover)
class SetCover(Command):
    participant = KeyField("participant")
    cover = forms.TypedChoiceField(choices=COVERS, coerce=int)


class Action(Check):
    success = fields.success()

    def arguments(self) -> dict[str, Any]:
        arguments = super().arguments()
        if participant := arguments.pop("participant"):
            turns.actor(self.conflict, participant)
        return arguments


class ActionAgainst(Action):
    field_order = ["target"]

    target = KeyField("participant", widget=forms.RadioSelect)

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
    title = "Assault"

    bonus = fields.bonus()

    def describe(self, enemy: str) -> str:
        position = armies.POSITIONS[armies.cover_of(self.conflict, enemy)]
        number = actions.number_to_assault(self.conflict, enemy)
        return f"{self.lens.name(enemy)}, in {position}: target number {number}"


@register("rally", actions.rally)
class Rally(Action):
    title = f"Rally: target number {actions.TARGET_NUMBERS['rally']}"

    bonus = fields.bonus()


@register("reinforce", actions.reinforce)
class Reinforce(Action):
    title = f"Reinforce: target number {actions.TARGET_NUMBERS['reinforce']}"

    bonus = fields.bonus()
    cover = forms.TypedChoiceField(
        label="Occupy a free position",
        choices={**COVERS, 0: "Stay put"},
        coerce=int,
        required=False,
        empty_value=None,
    )


@register("challenge", actions.challenge)
class Challenge(ActionAgainst):
    title = f"Challenge: target number {actions.TARGET_NUMBERS['challenge']}"

    answer = forms.TypedChoiceField(
        label="On a success, the target",
        choices={
            "declines": "Declines",
            "loses": "Accepts, and loses",
            "wins": "Accepts, and wins",
        },
        widget=forms.RadioSelect,
        initial="declines",
        required=False,
        empty_value="declines",
    )
