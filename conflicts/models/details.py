"""A stat block's details are stored as JSON, and are typed, picked or ticked in these fields."""

from contextlib import suppress
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.db import models
from django.db.models.fields import BLANK_CHOICE_DASH
from django.utils import translation
from django.utils.text import capfirst

from conflicts.rules import limits
from conflicts.rules.events import Refusal
from conflicts.rules.keywords import Catalogue
from conflicts.rules.stat_block import Detail

from .choices import label, labels
from .languages import every_catalogue, readers_catalogue

SHORT_TEXT = 500


def read_detail(detail: Detail, text: str, language: Catalogue | None = None) -> Any:
    """Returns the value that a text gives, or None. It may be in English or in `language`."""
    longest = 5 * limits.TEXT_LENGTH if detail.is_long else SHORT_TEXT
    checked = forms.CharField(required=False, max_length=longest).clean(text)
    try:
        read = detail.read(checked, language or readers_catalogue())
    except Refusal as refusal:
        raise ValidationError(refusal.why.said_in(translation)) from None
    # Plain text is one line, as its input is: a browser would drop a line end from it.
    return (" ".join(read.split()) if isinstance(read, str) else read) or None


class DetailInput(forms.Field):
    def __init__(self, detail: Detail, **options: Any) -> None:
        widget = forms.Textarea({"rows": 4}) if detail.is_long else forms.TextInput()
        widget.attrs |= {"class": "detail", "spellcheck": "false"}
        super().__init__(widget=widget, **options)
        self.detail = detail

    def prepare_value(self, value: Any) -> str:
        if isinstance(value, str):
            return value
        return self.detail.write(value, readers_catalogue()) if value else ""

    def to_python(self, value: Any) -> Any:
        """Reads the text in any language, since the reader may have changed theirs meanwhile."""
        text = self.prepare_value(value)
        try:
            return read_detail(self.detail, text)
        except ValidationError:
            for language in every_catalogue():
                with suppress(ValidationError):
                    return read_detail(self.detail, text, language)
            raise

    def has_changed(self, initial: Any, data: Any) -> bool:
        if self._lines(initial) == self._lines(data):
            return False
        with suppress(ValidationError):
            return bool(self.to_python(initial) != self.to_python(data))
        return True

    def _lines(self, value: Any) -> list[list[str]]:
        return list(filter(None, map(str.split, self.prepare_value(value).splitlines())))


class DetailFlag(forms.Field):
    """With no tick it is absent, as any other detail that says nothing."""

    widget = forms.CheckboxInput

    def to_python(self, value: Any) -> bool | None:
        return forms.BooleanField().to_python(value) or None


def detail_input(detail: Detail) -> forms.Field:
    words: dict[str, Any] = {
        "label": capfirst(label(detail.label)),
        "help_text": label(detail.help),
    }
    if detail.is_flag:
        return DetailFlag(required=False, **words)
    if detail.choices:
        choices = [*BLANK_CHOICE_DASH, *labels(detail.choices).items()]
        return forms.TypedChoiceField(choices=choices, empty_value=None, required=False, **words)
    return DetailInput(detail, required=False, **words)


DetailField = models.JSONField  # Released migrations name it.
