from typing import Any

from django import forms

from conflicts.editing.games.five_rings.battle_template import USUAL_RANKS, Army
from conflicts.models import choices
from conflicts.rules import limits
from conflicts.sequels import Offer


class CarryOverForm(forms.Form):
    meters = forms.MultipleChoiceField(
        label="The party’s meters", required=False, widget=forms.CheckboxSelectMultiple
    )
    goals = forms.MultipleChoiceField(
        label="Unfinished objectives and clocks",
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )

    def __init__(self, data: Any, offer: Offer) -> None:
        super().__init__(data, label_suffix="")
        for name, leftovers in {"meters": offer.meters, "goals": offer.goals}.items():
            field: Any = self.fields[name]
            field.choices = [(one.key, one.label) for one in leftovers]
            field.initial = [one.key for one in leftovers]
            field.error_messages["invalid_choice"] = "Play has moved on. Check the list again."


class BattleForm(forms.Form):
    name = forms.CharField(
        max_length=limits.NAME_LENGTH, initial="The battle", help_text="Players see this name."
    )
    with_party = forms.BooleanField(
        label="The party joins the players’ army", required=False, initial=True
    )


class ArmyForm(forms.Form):
    name = forms.CharField(label="Army", max_length=limits.NAME_LENGTH)
    commander = forms.CharField(max_length=limits.NAME_LENGTH, required=False)
    strength = forms.IntegerField(min_value=1, max_value=limits.ARMY, initial=Army.strength)
    discipline = forms.IntegerField(min_value=1, max_value=limits.ARMY, initial=Army.discipline)
    cover = forms.TypedChoiceField(
        label="Position", choices=choices.COVERS, coerce=int, initial=Army.cover
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.label_suffix = ""
        for rank in USUAL_RANKS:
            self.fields[rank] = forms.IntegerField(
                min_value=0, max_value=limits.NUMBER, required=False
            )

    def basics(self) -> list[forms.BoundField]:
        return [field for field in self if field.name not in USUAL_RANKS]

    def ranks(self) -> list[forms.BoundField]:
        return [self[rank] for rank in USUAL_RANKS]

    def army(self) -> Army:
        given = {name: value for name, value in self.cleaned_data.items() if value is not None}
        ranks = {rank: given.pop(rank) for rank in USUAL_RANKS if rank in given}
        return Army(ranks=ranks, **given)
