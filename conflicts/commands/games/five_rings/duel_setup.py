"""What is settled before a duel starts: its terms, its two duellists and their focus."""

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from conflicts.commands.base import register
from conflicts.commands.fields import KeyField, Number
from conflicts.commands.prep_command import PrepCommand
from conflicts.editing.changing import change
from conflicts.editing.games.five_rings.duels import cast
from conflicts.editing.writing_out import row_of
from conflicts.models import Scene
from conflicts.models.choices import labels
from conflicts.rules.events import Refusal
from conflicts.rules.games.five_rings.stat_block import FOCUS
from conflicts.rules.games.five_rings.terms import DUEL_TERMS
from conflicts.rules.prep import Key


class BeforeADuel(PrepCommand):
    def run(self) -> None:
        if self.conflict.prep.kind != "duel" or self.has_started:
            raise Refusal("That needs a duel that has not started.")
        super().run()


@register("set-terms")
class SetTerms(BeforeADuel):
    terms = forms.ChoiceField(choices=labels(DUEL_TERMS))

    def write(self) -> list[Key]:
        change(Scene.objects.get(pk=self.now.scene_id), terms=self.cleaned_data["terms"])
        return []


@register("choose-duellists")
class ChooseDuellists(BeforeADuel):
    first = KeyField("participant")
    second = KeyField("participant")

    def clean(self) -> None:
        if not self.errors and self.cleaned_data["first"] == self.cleaned_data["second"]:
            raise ValidationError(_("Choose two different people."))

    def may_leave_a_draft(self) -> bool:
        return True  # Whoever has no focus is asked for one next.

    def write(self) -> list[Key]:
        data = self.cleaned_data
        cast.choose(self.now.scene_id, self.conflict.prep, data["first"], data["second"])
        return []


@register("set-focus")
class SetFocus(BeforeADuel):
    participant = KeyField("participant")
    focus = Number(FOCUS.lowest, FOCUS.highest)

    def write(self) -> list[Key]:
        row = row_of(self.conflict.prep, self.cleaned_data["participant"])
        change(row, focus=self.cleaned_data["focus"])
        return []
