from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from conflicts.sequels import Offer


class CarryOverForm(forms.Form):
    meters = forms.MultipleChoiceField(
        label=_("The party’s meters"), required=False, widget=forms.CheckboxSelectMultiple
    )
    goals = forms.MultipleChoiceField(
        label=_("Unfinished objectives and clocks"),
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )

    def __init__(self, data: Any, offer: Offer) -> None:
        super().__init__(data, label_suffix="")
        for name, leftovers in {"meters": offer.meters, "goals": offer.goals}.items():
            field: Any = self.fields[name]
            field.choices = [(one.key, one.label) for one in leftovers]
            field.initial = [one.key for one in leftovers]
            field.error_messages["invalid_choice"] = _("Play has moved on. Check the list again.")
