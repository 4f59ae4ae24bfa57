"""Holds the forms that change meters and conditions."""

from collections import defaultdict
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from conflicts.models.base import new_key
from conflicts.models.details import detail_input
from conflicts.models.languages import UsualNames
from conflicts.rules import limits
from conflicts.rules.registry import CONDITIONS, game_of

from .base import Command
from .fields import Flag, KeyField, KeysField, Number
from .seated import Forbidden, SeatCommand

UNTIL = {
    "": _("Removed"),
    "turn-start": _("Their next turn begins"),
    "turn-end": _("Their next turn ends"),
    "round-end": _("The round ends"),
    "scene-end": _("The scene ends"),
}
# By the scene's game, whose own conditions come first.
CONDITION_NAMES = {
    game: UsualNames({**own, **CONDITIONS.in_game(game)}) for game, own in CONDITIONS.own.items()
}
SIGN_HINT = _("Type an amount with its sign, such as -12 or +5.")


class AdjustMeter(SeatCommand):
    title: StrOrPromise = _("Change several meters")
    button, hidden = _("Apply"), ("signed", "lose", "gain")

    participant = None  # type: ignore[assignment]
    by = Number(
        widget=forms.TextInput,
        help_text=SIGN_HINT,
        error_messages={"invalid": SIGN_HINT},
        label=_("By"),
    )
    meter = KeysField("meter", label=_("Whose"))
    # On a card a bare 12 could mean harm as easily as healing. A phone has a button for each.
    signed = Flag(initial="true")
    lose = Flag()
    gain = Flag()

    def fit_to_scene(self) -> None:
        self.offer("meter", self.meters_by_name)

    def meters_by_name(self) -> list[tuple[str, list[tuple[str, str]]]]:
        groups = defaultdict(list)
        for key, meter in self.conflict.prep.meters.items():
            if self.lens.sees(key) and self.conflict.is_present(meter.participant):
                groups[self.lens.name(key)].append((key, self.lens.name(meter.participant)))
        return list(groups.items())

    def clean(self) -> None:
        data = self.cleaned_data
        if "by" in data and self.given("by").strip()[:1].isdigit():  # A typed sign always wins.
            if data.get("lose"):
                data["by"] = -data["by"]
            elif data.get("signed") and not data.get("gain"):
                self.add_error("by", SIGN_HINT)

    def check_seat(self) -> None:
        for key in self.cleaned_data["meter"]:
            self.require_own(self.conflict.prep.meters[key].participant)
            if not self.lens.counts(key):
                raise Forbidden(_("The GM keeps that meter."))

    def arguments(self) -> dict[str, Any]:
        return {"meters": self.cleaned_data["meter"], "by": self.cleaned_data["by"]}


class AddCondition(Command):
    title, button, hidden = _("Add a condition"), _("Add the condition"), ("participant",)

    participant = KeysField("participant", label=_("Who"))
    name = forms.CharField(
        label=_("Condition"),
        max_length=limits.NAME_LENGTH,
        widget=forms.TextInput({"list": "conditions", "autocomplete": "off"}),
    )
    until = forms.ChoiceField(choices=UNTIL, required=False, label=_("Until"))
    anchor = KeyField("participant", required=False, label=_("Whose turn"), empty=_("Their own"))
    secret = Flag(label=_("Secret"))

    def fit_to_scene(self) -> None:
        if not self.conflict.prep.is_campaign:
            self.fields["until"].initial = self.conflict.ruleset.usual_until
        if (game := game_of(self.conflict.game)) and game.modifiers:
            self.fields["modifiers"] = detail_input(game.modifiers)
            self.folded = ("modifiers",)

    def arguments(self) -> dict[str, Any]:
        fields = super().arguments()
        bearers = fields.pop("participant")
        role = condition_role(fields["name"], self.conflict.game)
        return fields | {"key": new_key(), "participants": bearers, "role": role}


def condition_role(name: str, game: str = "") -> str:
    """Returns the role of a condition of this name, in any of the app's languages."""
    return CONDITION_NAMES[game].role_of(name)


class RemoveCondition(Command):
    condition = forms.CharField()

    def clean_condition(self) -> str:
        key: str = self.cleaned_data["condition"]
        if all(each.key != key for each in self.conflict.play.conditions):
            raise forms.ValidationError(_("There is no such condition. It may have ended."))
        return key
