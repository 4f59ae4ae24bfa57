"""A form that saves only what the GM edited, however long its page has been open."""

from functools import cached_property
from typing import Any

from django import forms
from django.core import signing

signer = signing.Signer(salt="conflicts.admin.edits")


class EditsOnlyForm(forms.ModelForm[Any]):
    """Remembers what the page showed, so that it cannot write that over a later change."""

    as_opened = forms.CharField(widget=forms.HiddenInput, required=False)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.arrange()
        self.shown_now = {
            name: field.prepare_value(self.get_initial_for_field(field, name))
            for name, field in self.fields.items()
            if name != "as_opened" and not field.disabled
        }
        self.initial["as_opened"] = signer.sign_object(self.shown_now, compress=True)

    def arrange(self) -> None:
        """Where a subclass sets choices and initial values, and disables fields."""

    @cached_property
    def edited(self) -> list[str]:
        try:
            shown = signer.unsign_object(self["as_opened"].data or "")
        except signing.BadSignature:
            shown = self.shown_now
        return [
            name
            for name in self.fields
            if name in shown and _differs(self.fields[name], shown[name], self[name].data)
        ]

    @cached_property
    def unedited(self) -> set[str]:
        """A new row is saved as the page showed it, or not at all."""
        if self.edited and self.instance.pk is None:
            return {"as_opened"}
        return self.fields.keys() - {*self.edited, "DELETE"}

    @cached_property
    def changed_data(self) -> list[str]:
        return [name for name in super().changed_data if name not in self.unedited]

    def full_clean(self) -> None:
        """Django takes a disabled field's value from the row, so the unedited pass as disabled."""
        unedited = [self.fields[name] for name in self.unedited] if self.is_bound else []
        resting = [field for field in unedited if not field.disabled]
        for field in resting:
            field.disabled = True
        super().full_clean()
        for field in resting:
            field.disabled = False


def _differs(field: forms.Field, shown: Any, posted: Any) -> bool:
    """Also for a field that was open then and is disabled now."""
    was_disabled, field.disabled = field.disabled, False
    differs = field.has_changed(shown, posted)
    field.disabled = was_disabled
    return differs
