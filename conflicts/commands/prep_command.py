"""What edits of prep from the dashboard have in common."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.db.models import Model

from conflicts.models import Side
from conflicts.rules import pieces
from conflicts.rules.events import Refusal
from conflicts.rules.prep import Key
from conflicts.rules.problems import added, problems
from conflicts.screens.wording import say
from conflicts.store import steps
from conflicts.store.loading import load_prep

from .base import Command
from .fields import Flag


class PrepCommand(Command):
    """Writes rows. A new piece in a live scene is a waiting row, and a step that brings it in."""

    model: type[Model]
    columns: tuple[str, ...] = ()

    def fit_to_scene(self) -> None:
        """Adds the model's own fields, with their labels, help and limits."""
        for name in self.columns:
            column: Any = self.model._meta.get_field(name)
            field = column.formfield()
            if isinstance(field, forms.BooleanField):
                field = Flag(label=field.label, initial=field.initial, help_text=field.help_text)
            if isinstance(field, forms.IntegerField):
                field.validators = column.validators
            if isinstance(field.widget, forms.Textarea):
                field.widget.attrs["rows"] = 2
            self.fields[name] = field
        self.order_fields(["name", *(self.field_order or self.columns)])

    def values(self) -> dict[str, Any]:
        return {name: self.cleaned_data[name] for name in self.columns}

    def write(self) -> Iterable[Key]:
        """Changes the rows, and gives the keys of pieces that should come on stage."""
        raise NotImplementedError

    def run(self) -> None:
        scene_id = self.now.scene_id
        try:
            arrivals = list(self.write())
        except ValidationError as error:
            raise Refusal("{why}", why=" ".join(error.messages)) from error
        if new := added(problems(self.conflict.prep), problems(load_prep(scene_id))):
            raise Refusal("{why}", why=" ".join(say(each.why) for each in new[:3]))
        if arrivals and self.has_started:
            steps.perform(scene_id, pieces.enter, arrivals)
        else:
            steps.prep_changed(scene_id)

    @property
    def has_started(self) -> bool:
        return self.conflict.play.status != "prep"

    def require_unused(self, name: str, but: Key = "") -> None:
        """Scene files and tracks tell sides and participants apart by name."""
        prep = self.conflict.prep
        others = prep.sides if self.model is Side else prep.participants
        if any(key != but and others[key].name.casefold() == name.casefold() for key in others):
            raise ValidationError(f"There is already a {self.model._meta.verbose_name} {name}.")

    def side_row(self, key: Key) -> Side:
        return Side.objects.get(key=key)
