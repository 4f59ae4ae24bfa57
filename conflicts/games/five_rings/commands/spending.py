"""Holds the fields by which any check says what its opportunities buy."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from conflicts.commands.base import Command
from conflicts.commands.fields import KeyField, words_of
from conflicts.games.five_rings.rules import opportunities, people
from conflicts.games.five_rings.rules.states import Spending
from conflicts.games.five_rings.rules.terms import RINGS
from conflicts.models.choices import labels

SPENDING = ("spend", "other", "next_ring", "text")
MOST_PURCHASES = 50
STORY_LENGTH = 300


class Purchases(forms.MultipleChoiceField):
    """Accepts each choice as many times as it is bought."""

    def prepare_value(self, value: Any) -> list[str]:
        return words_of(value)

    def clean(self, value: Any) -> list[str]:
        if (bought := self.prepare_value(value))[MOST_PURCHASES:]:
            why = _("The limit is {most} purchases in one check.")
            raise forms.ValidationError(why.format(most=MOST_PURCHASES))
        return list(super().clean(bought))


class Spends(Command):
    spend = Purchases(required=False)
    other = KeyField("participant", required=False)
    next_ring = forms.ChoiceField(choices=labels(RINGS), required=False)
    text = forms.CharField(required=False, max_length=STORY_LENGTH)

    def fit_to_scene(self) -> None:
        """Accepts whatever the sender knows of. It is for the rules to refuse another's."""
        super().fit_to_scene()
        self.fields["spend"].choices = self.purchases  # type: ignore[attr-defined]

    def purchases(self) -> list[tuple[str, str]]:
        known = people.all_known(self.lens)
        own = (key for who in known for key in people.opportunities(self.conflict, who))
        return [(code, code) for code in (*opportunities.OPTIONS, *own)]

    def spending(self) -> Spending:
        spend = tuple(self.cleaned_data.get("spend", ()))
        return Spending(spend, **self.cleaned("other", "next_ring", "text"))
