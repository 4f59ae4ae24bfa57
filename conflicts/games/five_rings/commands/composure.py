"""Stances, and the ways to shed strife and fatigue."""

from django import forms

from conflicts.commands.base import register
from conflicts.commands.fields import KeyField
from conflicts.commands.seated import OwnAction, OwnCommand
from conflicts.games.five_rings.rules import composure
from conflicts.games.five_rings.rules.terms import RINGS
from conflicts.models.choices import labels
from conflicts.rules.events import Refusal


@register("set-stance", composure.set_stance)
class SetStance(OwnCommand):
    participant = KeyField("participant")
    stance = forms.ChoiceField(choices=labels(RINGS))

    def run_for_a_seat(self) -> None:
        who, stance = self.cleaned_data["participant"], self.cleaned_data["stance"]
        if not composure.may_choose_stance(self.conflict, who):
            raise Refusal("Choose your stance on your turn, before you act.")
        if not composure.may_turn_to(self.conflict, who, stance):
            raise Refusal("You cannot change your stance just now.")
        super().run_for_a_seat()


@register("unmask", composure.unmask)
class Unmask(OwnCommand):
    participant = KeyField("participant")


@register("calming-breath", composure.calming_breath)
class CalmingBreath(OwnAction):
    pass
