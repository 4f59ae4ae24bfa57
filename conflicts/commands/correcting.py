"""Correcting a name or a number from the dashboard."""

from typing import Any

from django.db.models import IntegerField, Model, QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django_stubs_ext import StrOrPromise

from conflicts.editing.changing import change
from conflicts.models import Clock, Meter, Objective, Participant, Scene, Side, Track
from conflicts.rules.prep import Key, Noun

from .base import register
from .fields import PIECE, KeyField
from .prep_command import PrepCommand

EDITABLE: dict[Noun, tuple[type[Model], tuple[str, ...]]] = {
    "side": (Side, ("name",)),
    "participant": (Participant, ("name", "alias", "turns", "actions", "notes")),
    "meter": (Meter, ("name", "max", "counts", "warns")),
    "objective": (
        Objective,
        ("name", "difficulty", "bonus", "settles", "outcome", "notes", "private"),
    ),
    "track": (Track, ("name",)),
    "clock": (Clock, ("name", "size", "each_round", "outcome", "notes")),
}


class EditRow(PrepCommand):
    rows: QuerySet[Any]

    def fit_to_scene(self) -> None:
        super().fit_to_scene()
        for name in self.columns:
            self.fields[name].show_hidden_initial = True
        if not self.is_bound and self.columns:
            self.initial = {**self.initial, **self.rows.values(*self.columns).get()}

    def write(self) -> list[Key]:
        """Saves only what was edited, so a dialog left open cannot undo a later change."""
        edited = {name: value for name, value in self.values().items() if name in self.changed_data}
        change(self.rows.get(), **edited)
        return []


@register("edit-scene")
class EditScene(EditRow):
    title, model, columns = gettext_lazy("Edit the scene"), Scene, ("name", "dice", "notes")

    def fit_to_scene(self) -> None:
        self.rows = Scene.objects.filter(pk=self.now.scene_id)
        super().fit_to_scene()


@register("edit")
class Edit(EditRow):
    title: StrOrPromise = gettext_lazy("Edit")
    hidden = ("thing",)

    thing = KeyField(*PIECE, "side", "meter", "track")

    def fit_to_scene(self) -> None:
        key, prep = self.given("thing"), self.conflict.prep
        if noun := prep.nouns.get(key):
            self.model, self.columns = EDITABLE[noun]
            self.title = _("Edit {name}").format(name=self.lens.name(key))
            self.rows = self.model._default_manager.filter(key=key)
        if noun == "participant":
            self.columns += tuple(stat.name for stat in self.conflict.kind.stats)
        if noun == "side":
            declared = map(Side._meta.get_field, self.conflict.kind.side_fields)
            self.columns += tuple(each.name for each in declared if isinstance(each, IntegerField))
        super().fit_to_scene()
        if noun == "objective" and (
            suggested := self.conflict.kind.suggest(self.conflict, prep.objectives[key])
        ):
            self.fields["difficulty"].widget.attrs["placeholder"] = suggested.difficulty
