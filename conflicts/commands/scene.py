"""Holds the forms of the scene as a whole, and of what the players are told."""

from django import forms
from django.utils.translation import gettext_lazy as _

from conflicts.editing import undoing
from conflicts.rules import limits
from conflicts.rules.events import Refusal
from conflicts.rules.secrecy import LEVELS
from conflicts.store import tables

from .base import Command
from .fields import PIECE, KeyField
from .prep_command import refusing


class Start(Command):
    sends_revision = True

    side = KeyField("side", required=False)


class Show(Command):
    def run(self) -> None:
        if self.conflict.prep.rehearsal_of:
            raise Refusal("A rehearsal is private. End it, and start the scene itself.")
        tables.show(self.snapshot.scene_id)


class Undo(Command):
    sends_revision = True

    def run(self) -> None:
        with refusing():
            undoing.undo(self.snapshot)


class Redo(Command):
    sends_revision = True

    def run(self) -> None:
        with refusing():
            undoing.redo(self.snapshot)


class Reveal(Command):
    piece = KeyField(*PIECE, "track", "meter", "side")
    shown = forms.CharField()

    def clean_shown(self) -> str:
        shown: str = self.cleaned_data["shown"]
        noun = self.conflict.prep.nouns.get(self.given("piece"))
        if noun == "side" and "shown" not in self.conflict.kind.side_fields:
            raise forms.ValidationError(_("A side is seen whenever one of its members is."))
        if noun and shown not in LEVELS[noun]:
            raise forms.ValidationError(
                _("Say one of {levels}.").format(levels=", ".join(LEVELS[noun]))
            )
        return shown


class Narrate(Command):
    title, button, hidden = _("Tell the players"), _("Send"), ("piece",)

    text = forms.CharField(
        max_length=limits.TEXT_LENGTH, widget=forms.Textarea({"rows": 4}), label=_("Text")
    )
    piece = KeyField("objective", "clock", required=False)
