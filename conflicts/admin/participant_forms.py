"""The forms for participants and their meters."""

from typing import Any

from django import forms
from django.core.exceptions import ValidationError

from conflicts.editing.casting import cast, cast_character
from conflicts.editing.presets import METER_PRESETS, usual_meter
from conflicts.models import Meter
from conflicts.models.traits import TRAITS
from conflicts.rules import limits

from .forms import PrepForm
from .widgets import summarise

COLUMNS = {"side", "name", "alias", "waiting", "cover", *TRAITS}


def count_field() -> forms.IntegerField:
    return forms.IntegerField(
        label="How many", min_value=1, max_value=limits.PARTICIPANTS, initial=1, required=False
    )


class ParticipantForm(PrepForm):
    fixed_once_started = ["side", "waiting", "shown", "cover", "initiative"]


class ParticipantPage(ParticipantForm):
    preset = forms.ChoiceField(
        label="Add the usual meters of a",
        choices=[("", "---------"), *((name, name) for name in METER_PRESETS)],
        required=False,
        help_text="Adds those that are missing. Save and continue to set their maximums.",
    )

    def add_preset(self) -> None:
        meters = self.instance.meters
        names = {meter.name.casefold() for meter in meters.all()}
        for meter in METER_PRESETS.get(self.cleaned_data["preset"], []):
            if meter["name"].casefold() not in names:
                meters.create(**meter)
        if meters.count() > limits.METERS:
            raise ValidationError(f"A participant can have at most {limits.METERS} meters.")


class ParticipantRow(ParticipantForm):
    """With a count, and the one meter that this kind of scene usually needs."""

    count = count_field()
    meter = forms.IntegerField(min_value=1, max_value=limits.NUMBER, required=False)

    def arrange(self) -> None:
        super().arrange()
        name = "Strife" if self.stage.style == "intrigue" else "HP"
        self.usual_meter = usual_meter(name)
        self.fields["meter"].label = "Strife limit" if name == "Strife" else "Max HP"
        self.fields["meter"].disabled = self.stage.style == "battle"
        self.meters = self.stage.prep.meters_of(self.instance.key)
        self.own_meter = next((m for m in self.meters if m.name.lower() == name.lower()), None)
        if self.instance.pk:
            summarise(self.fields["count"])
            self.initial["meter"] = self.own_meter and self.own_meter.max
        else:
            self.initial["side"] = self.stage.foes

    def clean_meter(self) -> int | None:
        maximum: int | None = self.cleaned_data["meter"]
        if "meter" in self.edited and self.own_meter and not maximum and self.stage.played:
            raise ValidationError("A meter cannot be deleted now that the scene has been played.")
        if maximum and not self.own_meter and len(self.meters) >= limits.METERS:
            raise ValidationError(f"A participant can have at most {limits.METERS} meters.")
        return maximum

    def save(self, commit: bool = True) -> Any:
        maximum = self.cleaned_data["meter"]
        meter = self.usual_meter | {"max": maximum}
        if self.instance.pk is None:
            given = {name: self.cleaned_data[name] for name in self.fields.keys() & COLUMNS}
            count = self.cleaned_data["count"] or 1
            return cast(count=count, meters=[meter] if maximum else [], **given)[0]
        if "meter" in self.changed_data:
            if not self.own_meter:
                Meter.objects.create(participant=self.instance, **meter)
            elif maximum:
                Meter.objects.filter(key=self.own_meter.key).update(max=maximum)
            else:
                Meter.objects.filter(key=self.own_meter.key).delete()
        return super().save(commit)


class LibraryRow(PrepForm):
    count = count_field()

    def arrange(self) -> None:
        super().arrange()
        self.fields["character"].required = True
        self.initial["side"] = self.stage.foes

    def save(self, commit: bool = True) -> Any:
        row, count = self.instance, self.cleaned_data["count"] or 1
        return cast_character(row.side, row.character, count, waiting=row.waiting)[0]


class MeterForm(PrepForm):
    fixed_once_started = ["shown", "start"]

    def clean(self) -> dict[str, Any] | None:
        start, maximum = self.cleaned_data.get("start"), self.cleaned_data.get("max")
        counts_down = self.cleaned_data.get("counts") == "down"
        if "start" in self.changed_data and counts_down and start and maximum and start > maximum:
            self.add_error("start", f"That is more than its maximum of {maximum}.")
        return super().clean()
