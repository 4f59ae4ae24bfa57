"""Holds the form that spends an opportunity."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from conflicts.commands.fields import Chips, Flag, KeyField, Number
from conflicts.commands.seated import SeatCommand
from conflicts.games.fabula.rules import opportunities
from conflicts.games.fabula.rules.terms import BASIC_STATUSES
from conflicts.models.choices import labels
from conflicts.rules.actions import TEXT_LENGTH

OFFERED = {
    "advantage": _("Advantage: +4 to their next check"),
    "afflict": _("Give a status"),
    "progress": _("Move a clock by 2"),
    "scan": _("Find a weakness"),
    "story": _("Tell what happens"),
}
NEEDS = {
    "advantage": ("target",),
    "afflict": ("target", "status"),
    "progress": ("clock",),
    "scan": ("target",),
    "story": ("text",),
}


class SpendOpportunity(SeatCommand):
    title, button, hidden = _("Spend an opportunity"), _("Confirm"), ("opportunity",)
    template = "fabula/panel/opportunity.html"

    participant = None  # type: ignore[assignment]
    opportunity = Number(1, 10**6, required=False)
    # The attack's own, and putting it away, have a button each beside the opportunity.
    choice = Chips(_("Spend it on"), {"own": "", "nothing": "", **OFFERED})
    status = Chips(_("Status"), labels(BASIC_STATUSES), required=False)
    target = KeyField(
        "participant", required=False, label=_("Whom"), widget=forms.RadioSelect({"class": "chips"})
    )
    clock = KeyField(
        "clock", required=False, label=_("Clock"), widget=forms.RadioSelect({"class": "chips"})
    )
    erase = Flag(label=_("Erase the clock’s sections"))
    text = forms.CharField(
        label=_("What happens"),
        required=False,
        max_length=TEXT_LENGTH,
        widget=forms.Textarea({"rows": 2}),
    )

    def fit_to_scene(self) -> None:
        clocks = self.with_names(filter(self.conflict.is_present, self.conflict.prep.clocks))
        self.offer("choice", [each for each in OFFERED.items() if clocks or each[0] != "progress"])
        self.offer("target", self.with_names(self.conflict.present()))
        self.offer("clock", clocks)

    def clean(self) -> None:
        for name in NEEDS.get(self.given("choice"), ()):
            if not self.cleaned_data.get(name) and name not in self.errors:
                self.add_error(name, self.fields[name].error_messages["required"])

    def check_seat(self) -> None:
        own = opportunities.find(self.lens, self.cleaned_data["opportunity"])
        self.cleaned_data["opportunity"] = own.number

    def arguments(self) -> dict[str, Any]:
        return self.cleaned("choice", "opportunity", "erase", *NEEDS.get(self.given("choice"), ()))
