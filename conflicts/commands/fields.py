"""Defines the fields of commands. Each takes text as it is sent, and its own clean values."""

from collections.abc import Iterator, Mapping
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from conflicts.rules import limits
from conflicts.rules.lens import Lens
from conflicts.rules.prep import Key, Noun
from conflicts.rules.state import as_text

PIECE: tuple[Noun, ...] = ("participant", "objective", "clock")
NO_SUCH: dict[tuple[Noun, ...], StrOrPromise] = {
    ("side",): _("This scene has no such side."),
    ("participant",): _("This scene has no such participant."),
    ("meter",): _("This scene has no such meter."),
    ("objective",): _("This scene has no such objective."),
    ("track",): _("This scene has no such track."),
    ("clock",): _("This scene has no such clock."),
}


class KeyField(forms.ChoiceField):
    """Accepts the key of anything of these sorts that the sender can see.

    Its menu offers only what is on stage. The rules refuse the rest, and say why.
    """

    def __init__(self, *nouns: Noun, empty: StrOrPromise = "—", **options: Any) -> None:
        super().__init__(**options)
        self.nouns, self.empty = nouns, empty
        self.error_messages["invalid_choice"] = NO_SUCH.get(
            nouns, _("This scene has no such thing.")
        )

    def look_through(self, lens: Lens) -> None:
        self.lens = lens
        self.choices = self.menu

    def menu(self) -> Iterator[tuple[Key, str]]:
        if not self.required and not self.widget.allow_multiple_selected:
            yield "", str(self.empty)
        conflict = self.lens.conflict
        for key in filter(self.valid_value, conflict.prep.nouns):
            if (
                key not in conflict.prep.pieces
                or conflict.is_present(key)
                or conflict.play.status == "prep"
            ):
                yield key, self.lens.name(key)

    def valid_value(self, value: str) -> bool:
        return self.lens.conflict.prep.nouns.get(value) in self.nouns and self.lens.sees(value)

    def clean(self, value: Any) -> Any:
        return super().clean(value) or None


def words_of(value: Any) -> list[str]:
    """Splits the values of a link or a hidden field, which has them all in one text."""
    texts = [value] if isinstance(value, str) else value or []
    return [word for text in texts for word in str(text).split() or [text]]


class KeysField(KeyField, forms.MultipleChoiceField):
    widget = forms.CheckboxSelectMultiple

    def prepare_value(self, value: Any) -> Any:
        return words_of(value)

    def clean(self, value: Any) -> list[Key]:
        return list(dict.fromkeys(super().clean(self.prepare_value(value)) or []))


class Number(forms.IntegerField):
    """Accepts a whole number within the limits. Left out, it is `default`."""

    def __init__(
        self,
        low: int = -limits.NUMBER,
        high: int = limits.NUMBER,
        default: int | None = None,
        **options: Any,
    ) -> None:
        options.setdefault("required", default is None)
        super().__init__(min_value=low, max_value=high, **options)
        self.default = default
        if default is not None:
            self.widget.attrs["placeholder"] = default

    def to_python(self, value: Any) -> int | None:
        text = as_text(value).replace("−", "-").strip()
        if "_" in text:  # Python would read 1_0 as ten.
            raise ValidationError(self.error_messages["invalid"], code="invalid")
        number = super().to_python(text)
        return self.default if number is None else number


class OptionalChoice(forms.TypedChoiceField):
    """Accepts one of these values, as it is or as `as_text` spells it. Left out, it is None."""

    def __init__(self, label: StrOrPromise, labels: Mapping[Any, StrOrPromise]) -> None:
        values = {as_text(value): value for value in labels}
        choices = [("", "—"), *zip(values, labels.values(), strict=True)]
        super().__init__(
            label=label, choices=choices, coerce=values.get, required=False, empty_value=None
        )

    def to_python(self, value: Any) -> str:
        return as_text(value)


class Chips(forms.ChoiceField):
    """Offers a few choices side by side, each one tap away."""

    widget = forms.RadioSelect

    def __init__(self, label: StrOrPromise, labels: Mapping[str, Any], **options: Any) -> None:
        super().__init__(label=label, choices=labels, **options)
        self.widget.attrs["class"] = "chips"


class FlagInput(forms.CheckboxInput):
    def __init__(self) -> None:
        super().__init__(check_test=lambda value: str(value).lower() == "true")

    def format_value(self, value: Any) -> str:
        return "true"

    def value_from_datadict(self, data: Mapping[str, Any], files: Any, name: str) -> Any:
        return data.get(name)


class Flag(forms.Field):
    """Accepts `true` or `false`, and is false if left out. Django's takes any word for true."""

    widget = FlagInput

    def __init__(self, **options: Any) -> None:
        super().__init__(required=False, **options)

    def to_python(self, value: Any) -> bool:
        word = str(value or "false").lower()
        if word not in ("true", "false"):
            raise ValidationError(_("Say true or false."))
        return word == "true"

    def has_changed(self, initial: Any, data: Any) -> bool:
        return bool(initial) != (str(data).lower() == "true")


def success() -> Flag:
    results = [("true", _("Success")), ("false", _("Failure"))]
    return Flag(label=_("Result"), initial="true", widget=forms.RadioSelect(choices=results))


def bonus() -> Number:
    return Number(0, default=0, label=_("Bonus successes"))
