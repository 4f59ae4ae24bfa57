"""Defines the forms that choose a picture. Sending one twice leaves the same picture."""

from typing import Any

from django import forms
from django.utils.translation import gettext as _

from conflicts.editing import library, pictures
from conflicts.files.pictures.fields import backdrop_field, portrait_field
from conflicts.models import Character
from conflicts.rules.naming import folded, stem
from conflicts.rules.prep import Key
from conflicts.store.history import Snapshot
from conflicts.store.seat_secrets import scenes_ahead


class PictureForm(forms.Form):
    title: str
    note = ""
    removals: dict[str, str]  # the label of each button that removes, by its value

    remove = forms.CharField(required=False, widget=forms.HiddenInput)

    def __init__(self, **options: Any) -> None:
        super().__init__(label_suffix="", auto_id="field-%s", **options)
        self.removals = {}

    def show(self, route: str, token: str | None) -> None:
        self.fields["picture"].widget.preview = token and f"{route}pictures/{token}"

    def clean(self) -> None:
        if not (self.errors or self.cleaned_data["picture"] or self.cleaned_data["remove"]):
            self.add_error("picture", _("Choose a picture first."))

    @property
    def chosen(self) -> bytes | None:
        return self.cleaned_data["picture"] or None

    def save(self) -> None:
        raise NotImplementedError


class BackdropForm(PictureForm):
    picture = backdrop_field()

    def __init__(self, route: str, snapshot: Snapshot, **options: Any) -> None:
        super().__init__(**options)
        self.scene_id, prep = snapshot.scene_id, snapshot.conflict.prep
        self.title = _("Backdrop of {scene}").format(scene=prep.name)
        self.note = _("Players see it once the scene has started, and while it is on show.")
        self.show(route, prep.backdrop)
        if prep.backdrop:
            self.removals["own"] = _("Remove the backdrop")

    def save(self) -> None:
        with pictures.as_a_step(self.scene_id):
            pictures.set_backdrop(self.scene_id, self.chosen)


class PortraitForm(PictureForm):
    picture = portrait_field()

    def __init__(self, route: str, snapshot: Snapshot, key: Key, **options: Any) -> None:
        super().__init__(**options)
        prep = snapshot.conflict.prep
        self.scene_id, self.key, one = snapshot.scene_id, key, prep.participants[key]
        party = Character.objects.filter(table=snapshot.table_id)
        member = next((each for each in party if prep.part_of(each.pk, each.name) == key), None)
        self.character = member or Character.objects.filter(pk=one.character or 0).first()
        family = folded(stem(one.name))
        self.alike = [
            k for k, each in prep.participants.items() if folded(stem(each.name)) == family
        ]

        # Whoever lasts has one portrait, and a rehearsal changes nothing in the library.
        if key in prep.lasting or prep.rehearsal_of:
            member, self.character, self.alike = None, None, [key]

        self.title = _("Portrait of {name}").format(name=one.name)
        if snapshot.conflict.shown(key) != "all" or not snapshot.conflict.is_in_view(key):
            self.note = _("Players see it only once they see this participant by name.")
        self.show(route, one.portrait or one.library_portrait)
        self.ask_for_whom(one.name, "library" if member and not prep.one_off else "one")
        if one.portrait:
            self.removals["own"] = _("Remove the portrait")
            shared = [k for k in self.alike if prep.participants[k].portrait == one.portrait]
            if shared == self.alike != [key]:
                self.removals["alike"] = _("Remove it from all of them")
        elif one.library_portrait and self.character:
            self.removals["library"] = _("Remove it from the library")

    def ask_for_whom(self, name: str, usually: str) -> None:
        choices = {"one": _("Only {name}").format(name=name)}
        if len(self.alike) > 1:
            choices["alike"] = _("Every {name} in this scene").format(name=stem(name))
        if self.character:
            label = _("{name} in the library, and so in every scene")
            choices["library"] = label.format(name=self.character)
        self.fields["whom"] = forms.ChoiceField(
            label=_("For"),
            choices=choices,
            initial=usually,
            required=False,
            widget=forms.RadioSelect if len(choices) > 1 else forms.HiddenInput,
        )

    def save(self) -> None:
        whom = self.cleaned_data["remove"] or self.cleaned_data["whom"]
        with pictures.as_a_step(self.scene_id):
            if whom != "library" or not self.character:
                keys = self.alike if whom == "alike" else [self.key]
                pictures.set_portraits(self.scene_id, keys, self.chosen)
            elif self.chosen:
                pictures.set_through_library(self.scene_id, self.key, self.character, self.chosen)
            else:
                pictures.set_in_library(self.character, None)


class OwnPortraitForm(PictureForm):
    """Lets a seated player choose. Its preview is no way round what players may see."""

    picture = portrait_field()

    def __init__(
        self, route: str, character: Character, in_view: set[str | None], **options: Any
    ) -> None:
        super().__init__(**options)
        self.character, token = character, character.portrait_id
        self.title = _("Portrait of {name}").format(name=character)
        self.note = _("Everyone at the table sees it while {name} is on stage.").format(
            name=character
        )
        self.show(route, token if token in in_view else None)
        if token:
            self.removals["own"] = _("Remove the portrait")

    def save(self) -> None:
        """Removes any portrait that a scene has for the character too, so that this one shows."""
        character = self.character
        assert character.table
        scenes = scenes_ahead(character.table) if self.chosen else []
        with library.locked(character.owner_id):
            for snapshot in scenes:
                prep = snapshot.conflict.prep
                key = prep.part_of(character.pk, character.name)
                if key and prep.participants[key].portrait:
                    pictures.set_portraits(snapshot.scene_id, [key], None)
            pictures.set_picture(character, self.chosen)
