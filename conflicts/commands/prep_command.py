"""Holds what the dashboard's edits of prep have in common."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.db.models import Model, TextField

from conflicts.editing.scene_edit import Edit, editing
from conflicts.editing.undoing import undoable
from conflicts.models import Side
from conflicts.rules import pieces
from conflicts.rules.events import Refusal
from conflicts.rules.prep import Key
from conflicts.rules.stat_block import StatField

from .base import Command
from .fields import Flag


@contextmanager
def refusing() -> Iterator[None]:
    """Turns an edit's `ValidationError` into a refusal, as the rules would give."""
    try:
        yield
    except ValidationError as error:
        raise Refusal("{why}", why=" ".join(error.messages)) from error


@contextmanager
def prep_step(scene_id: int, others: Collection[int] = (), draft: bool = False) -> Iterator[Edit]:
    """Makes an edit of the prep one step, which Undo takes back."""
    with (
        refusing(),
        undoable(scene_id, others),
        editing(scene_id, draft=draft, is_a_step=True) as edit,
    ):
        yield edit


class PrepCommand(Command):
    """Writes rows, in one step that Undo takes back. In a live scene, new pieces then come in."""

    model: type[Model]
    columns: tuple[str, ...] = ()
    stat_keys: Mapping[str, str] = {}  # by the names of their fields in this form

    def ask_for_stats(self, stats: Sequence[StatField]) -> None:
        """Adds one game's stats to the columns. Call it before `fit_to_scene`."""
        self.stat_keys = {stat.name: stat.key for stat in stats}
        self.columns += tuple(self.stat_keys)

    def column_of(self, name: str) -> str:
        return self.stat_keys.get(name, name)

    def fit_to_scene(self) -> None:
        """Adds the model's own fields, with their labels, help and limits."""
        for name in self.columns:
            column: Any = self.model._meta.get_field(self.column_of(name))
            field = column.formfield()
            if isinstance(field, forms.BooleanField):
                field = Flag(label=field.label, initial=field.initial, help_text=field.help_text)
            if isinstance(field, forms.IntegerField):
                field.validators = column.validators
            if isinstance(column, TextField):
                field.widget.attrs["rows"] = 2
            self.fields[name] = field
        self.order_fields(["name", *(self.field_order or self.columns)])

    def values(self) -> dict[str, Any]:
        return {self.column_of(name): self.cleaned_data[name] for name in self.columns}

    def write(self) -> Iterable[Key] | None:
        """Changes the rows, and returns the keys of any pieces that should come on stage."""
        raise NotImplementedError

    def run(self) -> None:
        scene_id = self.snapshot.scene_id
        with prep_step(scene_id, self.other_scenes(), self.may_leave_a_draft()) as self.edit:
            arrivals = list(self.write() or ())
            if arrivals and self.has_started:
                self.edit.then = partial(pieces.enter, pieces=arrivals, are_new=True)

    def other_scenes(self) -> Collection[int]:
        """Returns the other scenes whose rows it changes too."""
        return ()

    def may_leave_a_draft(self) -> bool:
        """Says whether the scene is still being put together, and may stay unplayable."""
        return not self.has_started and any(self.conflict.kind.problems(self.conflict))

    @property
    def has_started(self) -> bool:
        return self.conflict.play.status != "prep"

    def side_row(self, key: Key) -> Side:
        return Side.objects.get(key=key)
