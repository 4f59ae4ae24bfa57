"""The forms for a scene itself and for its sides."""

from dataclasses import replace
from typing import Any

from django import forms
from django.core.exceptions import ValidationError

from conflicts.editing.casting import cast_party
from conflicts.editing.games.five_rings.battle_template import Army, create_battle
from conflicts.files.reading import FileError
from conflicts.files.scenes import SIZE_LIMIT, read_scene, save_scene
from conflicts.models import Scene
from conflicts.rules import limits
from conflicts.rules.prep import Prep
from conflicts.store import history, tables

from .deleting import goes_with
from .forms import PrepForm, PrepFormSet
from .parties import join_party, joining_field
from .widgets import NamesField


class SceneForm(PrepForm):
    fixed_once_started = ["initiative"]
    fixed_once_played = ["kind", "order"]

    def clean_archived(self) -> bool:
        archived: bool = self.cleaned_data["archived"]
        archiving = archived and "archived" in self.changed_data
        if archiving and history.load(self.instance.pk).conflict.play.status == "live":
            raise ValidationError("It is being played. End it before you archive it.")
        return archived


class SideForm(PrepForm):
    fixed_once_started = ["shown"]


class SideFormSet(PrepFormSet):
    def clean(self) -> None:
        """A tick in a box is too little warning for losing a side's participants."""
        super().clean()
        for form in self.deleted_forms:
            side = form.instance
            if side.pk and side.participants.exists():
                raise ValidationError(
                    f"Deleting “{side}” would also delete {' and '.join(goes_with(side))}. "
                    "First move or delete its participants, and save."
                )


class NewSceneForm(forms.ModelForm[Scene]):
    """Only what the rest depends on, since a participant cannot pick a side that is not saved."""

    side_names = NamesField(
        label="Sides",
        most=limits.SIDES,
        initial="Heroes, Foes",
        required=False,
        help_text="Their names, with commas between. The first is the players’.",
    )
    with_party = forms.BooleanField(label="Add the table’s party", initial=True, required=False)
    joining = joining_field()
    file = forms.FileField(
        label="Scene file",
        required=False,
        widget=forms.FileInput({"accept": ".yaml,.yml,.json,.txt"}),
        help_text="YAML or JSON. It brings its own kind and sides, and its name if you give none.",
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["name"].required = False
        self.fields["name"].widget.attrs["autofocus"] = True
        self.fields["kind"].help_text = "A mass battle comes with its armies, objectives and dice."

    def clean_file(self) -> Prep | None:
        if not (file := self.cleaned_data["file"]):
            return None
        try:
            return read_scene(file.read(SIZE_LIMIT + 1), file.name)
        except FileError as error:
            raise ValidationError(str(error)) from None

    def clean(self) -> dict[str, Any] | None:
        given = self.cleaned_data
        if not self.errors and not given["file"]:
            if not given["name"]:
                self.add_error("name", "Give the scene a name, or choose a scene file.")
            if given["kind"] == "battle" and len(given["side_names"]) != 2:
                self.add_error("side_names", "A battle needs two sides, each with an army.")
            party = given["table"].party.count() + len(given["joining"])
            if given["with_party"] and party > limits.PARTICIPANTS - 2:  # room for two commanders
                self.add_error("with_party", "The party is too large for one scene.")
        return super().clean()

    def create(self) -> Scene:
        given = self.cleaned_data
        table, name, with_party = given["table"], given["name"], given["with_party"]
        if given["joining"]:
            join_party(table, given["joining"])
            tables.table_changed(table.pk)
        if prep := given["file"]:
            return save_scene(replace(prep, name=name or prep.name), table)
        if given["kind"] == "battle":
            ours, theirs = map(Army, given["side_names"])
            return create_battle(table, name, ours, theirs, with_party)
        scene = self.save()
        sides = [scene.sides.create(name=side) for side in given["side_names"]]
        if sides and with_party:
            cast_party(sides[0])
        return scene
