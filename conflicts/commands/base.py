"""A command is a form: it checks what was sent, and hands the clean fields to a rule."""

import re
from collections.abc import Callable
from typing import Any, ClassVar, TypeVar

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from conflicts.rules.events import Refusal
from conflicts.rules.lens import GM, Audience
from conflicts.store import steps
from conflicts.store.history import Snapshot

from .fields import KeyField

SURROGATE = re.compile("[\ud800-\udfff]")  # cannot be stored, nor sent again

COMMANDS: dict[str, type["Command"]] = {}


class Command(forms.Form):
    slug: ClassVar[str]
    rule: ClassVar[Callable[..., None]]
    # What it means depends on whose turn it is, so it is refused if the scene has moved on.
    sends_revision = False

    # How it looks as a dialog.
    title: StrOrPromise = ""
    button: StrOrPromise = _("Save")
    hidden: tuple[str, ...] = ()
    folded: tuple[str, ...] = ()
    template = "forms/command.html"
    preview_template = ""  # if it can say what it would do, as it is filled in
    warning: StrOrPromise = ""  # for what Undo cannot take back

    revision = forms.IntegerField(required=False, min_value=0, widget=forms.HiddenInput)

    def __init__(self, snapshot: Snapshot, audience: Audience = GM, **options: Any) -> None:
        super().__init__(label_suffix="", auto_id="field-%s", **options)
        self.snapshot, self.conflict, self.lens = (
            snapshot,
            snapshot.conflict,
            snapshot.lens(audience),
        )
        for field in self.fields.values():
            if isinstance(field, KeyField):
                field.look_through(self.lens)
        self.hide(*self.hidden)
        self.fit_to_scene()

    def fit_to_scene(self) -> None:
        """Fits the fields to this scene."""

    def hide(self, *names: str) -> None:
        for name in names:
            self.fields[name].widget = self.fields[name].hidden_widget()

    def offer(self, name: str, choices: Any) -> None:
        """Narrows or rewords a menu, without changing what the field accepts."""
        self.fields[name].widget.choices = choices

    def given(self, name: str) -> str:
        """A field as it was sent, or as the link to this form filled it in."""
        return str((self.data if self.is_bound else self.initial).get(name, ""))

    @property
    def wrong_key(self) -> str:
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
    def fault(self) -> str:
        """The first reason why this command makes no sense, as a sentence."""
        name, errors = next(iter(self.errors.items()))
        return str(errors[0]) if name == "__all__" else f"{name}: {errors[0]}"

    @property
    def fault_in_words(self) -> str:
        """The same for a person, who is shown it beside the control and needs no field's name."""
        return str(next(iter(self.errors.values()))[0])

    @property
    def layout(self) -> dict[str, list[forms.BoundField]]:
        """The visible fields: those in view, and those folded away. `roll` is a button."""
        shown = [field for field in self.visible_fields() if field.name != "roll"]
        folded = [field for field in shown if field.name in self.folded and not field.errors]
        return {"open": [field for field in shown if field not in folded], "folded": folded}

    def require_current(self) -> None:
        if self.cleaned_data["revision"] not in (None, self.snapshot.revision):
            raise Refusal("The scene changed just before that arrived. Look, and try again.")

    def arguments(self) -> dict[str, Any]:
        return {name: value for name, value in self.cleaned_data.items() if name != "revision"}

    def run(self) -> None:
        steps.take_step(self.snapshot, self.rule, **self.arguments())


CommandClass = TypeVar("CommandClass", bound=type[Command])


def register(
    name: str, rule: Callable[..., None] | None = None, sends_revision: bool = False
) -> Callable[[CommandClass], CommandClass]:
    """Gives a command its name in the routes, and the rule that takes its fields.

    A game adds fields to a plain command by registering a subclass of it under the same name.
    """

    def decorate(command_class: CommandClass) -> CommandClass:
        command_class.slug, command_class.sends_revision = (
            name,
            sends_revision or command_class.sends_revision,
        )
        if rule:
            command_class.rule = staticmethod(rule)
        COMMANDS[name] = command_class
        return command_class

    return decorate
