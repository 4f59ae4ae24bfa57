import re
from typing import Any

from django import forms
from django.contrib.admin.widgets import AdminTextInputWidget
from django.core.exceptions import ValidationError
from django.utils.html import format_html
from django.utils.safestring import SafeString

from conflicts.rules import limits


class ProseField(forms.CharField):
    """Browsers send each line end as two characters, which would count as an edit."""

    def to_python(self, value: Any) -> Any:
        return super().to_python(value.replace("\r\n", "\n") if value else value)


class NamesField(forms.CharField):
    """Several names in one entry, with commas between."""

    def __init__(self, *, most: int, **kwargs: Any) -> None:
        super().__init__(widget=AdminTextInputWidget, **kwargs)
        self.most = most

    def clean(self, value: Any) -> list[str]:
        typed = (name.strip() for name in re.split("[,;，、\n]", super().clean(value)))
        names = [name for name in typed if name]
        if len(names) > self.most:
            raise ValidationError(f"That is too many. The limit is {self.most}.")
        if any(len(name) > limits.NAME_LENGTH for name in names):
            raise ValidationError(f"A name can have at most {limits.NAME_LENGTH} characters.")
        if len({name.casefold() for name in names}) < len(names):
            raise ValidationError("Each needs a name of its own.")
        return names


class Summary(forms.Widget):
    """Plain text in place of an input."""

    def __init__(self, text: str = "") -> None:
        super().__init__()
        self.text = text

    def render(self, *args: Any, **kwargs: Any) -> SafeString:
        return format_html('<span class="summary">{}</span>', self.text)


def summarise(field: forms.Field, text: str = "") -> None:
    """For a column that only new rows can fill in."""
    field.widget, field.disabled, field.required = Summary(text), True, False
