"""What every form and list of a scene's rows has in common."""

from functools import cached_property
from typing import Any

from django import forms
from django.core.exceptions import ValidationError

from conflicts.models import Participant, Side

from .edits import EditsOnlyForm
from .stage import Stage


class PrepForm(EditsOnlyForm):
    """Offers only the scene's own sides and participants, and holds still what play rests on."""

    fixed_once_started: list[str] = []
    fixed_once_played: list[str] = []
    refusal: ValidationError | None = None  # found while saving, and rolled back

    def __init__(self, *args: Any, stage: Stage | None = None, **kwargs: Any) -> None:
        self.stage = stage or Stage(kwargs["instance"])
        super().__init__(*args, **kwargs)

    def arrange(self) -> None:
        for field in self.fields.values():
            if isinstance(field, forms.ModelChoiceField):
                self._offer(field)
        if self.instance.pk:
            started = self.fixed_once_started if self.stage.started else []
            played = self.fixed_once_played if self.stage.played else []
            for name in self.fields.keys() & {*started, *played}:
                self.fields[name].disabled = True

    def _offer(self, field: Any) -> None:
        model = field.queryset.model
        if model in (Side, Participant):
            field.queryset = model.objects.filter(scene=self.stage.scene)
            rows = self.stage.sides if model is Side else self.stage.participants
            field.choices = [("", field.empty_label), *rows] if field.empty_label else rows

    def clean(self) -> dict[str, Any] | None:
        if self.refusal:
            raise self.refusal
        return super().clean()

    @property
    def too_late(self) -> list[str]:
        """The labels of fields that were edited on a page opened before play began."""
        return [str(self[name].label) for name in self.edited if self.fields[name].disabled]


class PrepFormSet(forms.BaseInlineFormSet[Any, Any, Any]):
    limit: int

    @cached_property
    def stage(self) -> Stage:
        return Stage(self.instance)

    def get_form_kwargs(self, index: int | None) -> dict[str, Any]:
        return super().get_form_kwargs(index) | {"stage": self.stage}

    def add_fields(self, form: Any, index: int | None) -> None:
        super().add_fields(form, index)
        form.empty_permitted = True  # an unedited row costs no queries
        for field in form.fields.values():
            if not field.widget.is_hidden:
                field.widget.attrs["aria-label"] = field.label  # its only label heads the column

    def clean(self) -> None:
        super().clean()
        for form in self.initial_forms:
            if form.instance.pk is None and form.edited:
                raise ValidationError(
                    "One that you edited was deleted after this page was opened. Reload the page."
                )
            if self.stage.played and form.add_prefix("DELETE") in self.data:
                raise ValidationError(
                    f"{form.instance} cannot be deleted now that the scene has been played. "
                    "Withdraw the piece on the dashboard instead."
                )
        added = sum(form.has_changed() for form in self.extra_forms)
        deleted = sum(1 for form in self.deleted_forms if form.instance.pk)
        if added and len(self.get_queryset()) + added - deleted > self.limit:
            things = self.get_queryset().model._meta.verbose_name_plural
            raise ValidationError(f"That is too many {things}. The limit is {self.limit}.")

    def delete_existing(self, obj: Any, commit: bool = True) -> None:
        """Left to `PrepAdmin`, which deletes last: another row on the page may name this one."""
