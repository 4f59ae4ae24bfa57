"""Holds the forms that begin and cast a ritual."""

from functools import partial
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrOrPromise

from conflicts.commands import waiting_dice
from conflicts.commands.fields import Chips, KeyField
from conflicts.commands.prep_command import prep_step
from conflicts.editing import adding
from conflicts.games.fabula.rules import rituals
from conflicts.games.fabula.rules.terms import AREAS
from conflicts.games.fabula.rules.two_dice import CheckInput
from conflicts.models.choices import labels
from conflicts.rules import limits

from .dice import ATTRIBUTE_FIELDS, AnyTwoDice
from .panel import DICE, PanelForm

POTENCIES = {
    "minor": pgettext_lazy("potency of a ritual", "minor"),
    "medium": pgettext_lazy("potency of a ritual", "medium"),
    "major": pgettext_lazy("potency of a ritual", "major"),
    "extreme": pgettext_lazy("potency of a ritual", "extreme"),
}


class BeginRitual(PanelForm):
    title, details = _("Begin a ritual"), {"name": _("the ritual “{value}”")}
    may_count_at_once = False  # Its potency and area are for the GM to judge.

    potency = Chips(_("Potency"), POTENCIES, initial="minor")
    area = Chips(_("Area"), labels(AREAS), initial="individual")

    def fit_to_scene(self) -> None:
        super().fit_to_scene()
        # A check's own `name` is what the GM is told that it is, so this field is not declared.
        self.fields["name"] = forms.CharField(label=_("Name"), max_length=limits.NAME_LENGTH)
        self.fields["name"].widget.attrs["autofocus"] = True
        self.order_fields(["participant", "name"])

    def run(self) -> None:
        waiting_dice.require_none(self.conflict, [self.who])
        data = self.cleaned_data
        size = rituals.POTENCIES[data["potency"]].sections
        with prep_step(self.snapshot.scene_id) as edit:
            clock = adding.add_clock(
                self.snapshot.scene_id, name=data["name"], size=size, waiting=True
            )
            terms = self.cleaned("potency", "area", "participant")
            edit.then = partial(rituals.begin, clock=clock.key, **terms)


class CastRitual(AnyTwoDice):
    title: StrOrPromise = _("Cast a ritual")
    name, hidden = _("a ritual"), ("clock",)
    field_order = ["participant", *ATTRIBUTE_FIELDS, *DICE, "modifier"]

    clock = KeyField("clock")

    def fit_to_scene(self) -> None:
        if self.lens.sees(clock := self.given("clock")):
            self.title = self.lens.name(clock)
        super().fit_to_scene()

    def arguments(self) -> dict[str, Any]:
        return self.cleaned("participant", "clock") | {"given": CheckInput.of(self.values())}
