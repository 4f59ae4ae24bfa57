"""The library's forms: a character, their meters, and where to cast them."""

from itertools import groupby
from typing import Any

from django import forms
from django.core.exceptions import ValidationError

from conflicts.files.characters.sheet import quoted
from conflicts.models import Side
from conflicts.rules import limits
from conflicts.rules.naming import folded


class MeterForm(forms.ModelForm[Any]):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # A screen reader does not take a column's heading for its inputs' label.
        for field in self.fields.values():
            field.widget.attrs["aria-label"] = field.label


class MeterFormSet(forms.BaseInlineFormSet[Any, Any, Any]):
    def clean(self) -> None:
        super().clean()
        kept = [form for form in self.forms if form not in self.deleted_forms]
        names = [name for form in kept if (name := form.cleaned_data.get("name"))]
        if len(names) > limits.METERS:
            raise ValidationError(f"A character can have at most {limits.METERS} meters.")
        for index, name in enumerate(names):
            if folded(name) in map(folded, names[:index]):
                raise ValidationError(f"Two meters are named {quoted(name)}. Rename one.")


class CastingForm(forms.Form):
    side = forms.ModelChoiceField(Side.objects.none(), label="Scene and side")
    count = forms.IntegerField(
        label="How many of each",
        initial=1,
        min_value=1,
        max_value=limits.PARTICIPANTS,
        help_text="Several are numbered: Bandit 1, Bandit 2.",
    )

    def __init__(self, data: Any, gm: Any) -> None:
        super().__init__(data)
        sides = Side.objects.for_gm(gm).filter(scene__archived=False).select_related("scene__table")
        field: Any = self.fields["side"]
        field.queryset = sides
        newest_first = sides.order_by("-scene", "position", "pk")
        field.choices = [("", "Choose a side")] + [
            (f"{scene} ({scene.table})", [(side.pk, f"{side}, in {scene}") for side in group])
            for scene, group in groupby(newest_first, key=lambda side: side.scene)
        ]
