"""A command is a form: it checks what was sent, and hands the clean fields to a rule."""

import re
from collections.abc import Callable, Iterable
from typing import Any, ClassVar

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from conflicts.rules.events import Refusal
from conflicts.rules.lens import GM, Audience
from conflicts.rules.prep import Key
from conflicts.rules.state import as_text
from conflicts.store import history, steps
from conflicts.store.history import Snapshot

from .fields import KeyField

SURROGATE = re.compile("[\ud800-\udfff]")  # cannot be stored, nor sent again


class Command(forms.Form):
    """Only the GM may give a plain command. A seat may also give a `SeatCommand`."""

    # These two come from the command's line in a list of commands.
    slug: ClassVar[str]
    rule: ClassVar[Callable[..., None]]
    # What it means depends on whose turn it is, so it is refused if the scene has moved on.
    sends_revision = False
    # If it can roll dice that wait: the command that confirms them, unless that takes a choice.
    confirmed_by = ""

    # How it looks as a dialog. With no title, it has none.
    title: StrOrPromise = ""
    button: StrOrPromise = _("Save")
    hidden: tuple[str, ...] = ()
    folded: tuple[str, ...] = ()  # under "More"
    template = "forms/command.html"
    preview_template = ""  # if it can say what it would do, as it is filled in
    warning: StrOrPromise = ""  # for what Undo cannot take back

    revision = forms.IntegerField(required=False, min_value=0, widget=forms.HiddenInput)

    def __init__(self, snapshot: Snapshot, audience: Audience = GM, **options: Any) -> None:
        super().__init__(label_suffix="", auto_id="field-%s", **options)
        self.snapshot, self.conflict = snapshot, snapshot.conflict
        self.lens = snapshot.lens(audience)
        for field in self.fields.values():
            if isinstance(field, KeyField):
                field.look_through(self.lens)
        self.hide(*self.hidden)
        self.fit_to_scene()

    def fit_to_scene(self) -> None:
        """Adds, hides and rewords fields for this scene and this sender."""

    def hide(self, *names: str) -> None:
        for name in names:
            self.fields[name].widget = self.fields[name].hidden_widget()

    def offer(self, name: str, choices: Any) -> None:
        """Narrows or rewords a menu, without changing what the field accepts."""
        self.fields[name].widget.choices = choices

    def with_names(self, keys: Iterable[Key]) -> list[tuple[Key, str]]:
        """Returns a menu of these things, less any that the sender cannot see."""
        return [(key, self.lens.name(key)) for key in keys if self.lens.sees(key)]

    def given(self, name: str) -> str:
        """Returns a field as it was sent, or as the link to this form filled it in."""
        return as_text((self.data if self.is_bound else self.initial).get(name))

    @property
    def link_error(self) -> str:
        """Returns why a link to this form makes no sense, if it names the wrong sort of thing."""
        for name, field in self.fields.items():
            known = filter(self.lens.sees, self.given(name).split())
            if isinstance(field, KeyField) and not all(map(field.valid_value, known)):
                return str(field.error_messages["invalid_choice"])
        return ""

    def full_clean(self) -> None:
        super().full_clean()
        if not isinstance(self.data, QueryDict):
            return
        for name, field in self.fields.items():
            values = self.data.getlist(name)
            if len(values) > 1 and not isinstance(field, forms.MultipleChoiceField):
                self.add_error(name, _("Send this field only once."))
            elif any(map(SURROGATE.search, values)):
                self.add_error(name, _("This is not valid Unicode text."))

    @property
    def first_error(self) -> str:
        return str(next(iter(self.errors.values()))[0])

    @property
    def layout(self) -> dict[str, list[forms.BoundField]]:
        """Sorts the visible fields into those in view and those folded away. `roll` is a button."""
        shown = [field for field in self.visible_fields() if field.name != "roll"]
        folded = [field for field in shown if field.name in self.folded and not field.errors]
        return {"open": [field for field in shown if field not in folded], "folded": folded}

    def require_current(self) -> None:
        if self.cleaned_data["revision"] not in (None, self.snapshot.revision):
            raise Refusal("The scene changed just before that arrived. Look, and try again.")

    def cleaned(self, *names: str) -> dict[str, Any]:
        """Returns the clean values of as many of these fields as have one."""
        return {name: self.cleaned_data[name] for name in names if name in self.cleaned_data}

    def arguments(self) -> dict[str, Any]:
        """Returns what the rule is called with."""
        return {name: value for name, value in self.cleaned_data.items() if name != "revision"}

    def run(self) -> None:
        """Plays the rule, and stores the result as a step."""
        steps.take_step(self.snapshot, self.rule, **self.arguments())

    def reload(self) -> None:
        """Reads the scene again, for a command that has changed it and has more to do."""
        self.snapshot = history.load(self.snapshot.scene_id)
        self.conflict = self.snapshot.conflict
