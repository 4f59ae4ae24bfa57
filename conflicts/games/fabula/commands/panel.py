"""Holds what the forms of a turn share: targets to tap, and a preview of what they would do."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from conflicts.commands.checks import Check, MayBeFree
from conflicts.commands.fields import Chips, Flag, KeysField
from conflicts.games.fabula.rules import points, summaries
from conflicts.games.fabula.rules.forecast import forecast
from conflicts.games.fabula.rules.plans import ActionInput
from conflicts.games.fabula.rules.sheet.abilities import Ability
from conflicts.games.fabula.rules.terms import CHOOSABLE
from conflicts.models.choices import labels
from conflicts.rules.events import Refusal
from conflicts.rules.prep import Key

DICE, THEIR_DICE = ("first", "second"), ("their_first", "their_second")
BESIDE_THE_DICE = (*DICE, *THEIR_DICE, "total", "modifier", "bond")


def targets(required: bool = True) -> KeysField:
    messages = {"required": _("Tap a target.")}
    return KeysField("participant", label=_("Targets"), required=required, error_messages=messages)


class PanelForm(Check):
    """On the dashboard this form opens in the turn's panel, where a tap on a card aims it."""

    template, preview_template = "fabula/panel/form.html", "fabula/panel/preview.html"
    button = _("Confirm")
    folded_title: StrOrPromise = _("More")
    most_targets = 0
    is_hostile = True  # so that other sides are offered first
    terms = ""  # these two stand above its fields
    text: StrOrPromise = ""

    def require_possible(self) -> None:
        points.require_game(self.conflict)
        if why_not := self.forecast_of(self.values()).get("why_not"):
            raise Refusal("{why}", why=why_not)

    def forecast_of(self, values: Mapping[str, Any]) -> dict[str, Any]:
        return forecast(self.lens, self.who, self.slug, values) if self.who else {}

    @cached_property
    def forecast(self) -> dict[str, Any]:
        """Previews the command from the fields that are valid."""
        form = self.as_filled_in
        if impossible := [name for name in DICE if form.given(name) and name in form.errors]:
            return {"why_not": " ".join(str(form.errors[name][0]) for name in impossible)}
        if any(name in form.errors for name in ("choice", "status", "type")):
            return {}
        unknown = DICE if form.cleaned_data.get("roll") else ()
        return self.forecast_of({k: v for k, v in form.values().items() if k not in unknown})

    def possible_targets(self) -> Iterable[Key]:
        return filter(self.lens.sees, self.conflict.present())

    def target_rows(self) -> Iterator[dict[str, Any]]:
        """Yields a row for each possible target, the likely side first."""
        side, chosen = self.who and self.conflict.side_of(self.who), self["target"].value() or ()
        is_likely = {
            key: (self.conflict.side_of(key) != side) == self.is_hostile
            for key in self.possible_targets()
        }
        for key in sorted(is_likely, key=lambda key: not is_likely[key]):
            yield {"key": key, "is_chosen": key in chosen, "is_likely": is_likely[key]}

    @property
    def layout(self) -> dict[str, list[forms.BoundField]]:
        """Gives the dice a place of their own, and leaves out what `target_rows` shows."""
        layout = {
            part: [
                field
                for field in fields
                if "-" not in field.name and not (field.name == "target" and self.most_targets)
            ]
            for part, fields in super().layout.items()
        }
        dice = [field for field in layout["open"] if field.name in BESIDE_THE_DICE]
        return layout | {
            "open": [each for each in layout["open"] if each not in dice],
            "dice": dice,
        }

    @classmethod
    def summary_parts(cls, sent: Mapping[str, Any], names: Mapping[str, str]) -> Iterator[Any]:
        # The forecast below the summary names several targets.
        is_a_list = isinstance(sent.get("target"), list)
        yield from super().summary_parts({**sent, "target": ""} if is_a_list else sent, names)


class SheetAction(PanelForm, MayBeFree):
    """This form uses an attack or an ability, which the field that is named `sort` picks."""

    sort: str
    listed: Ability

    choice = Chips(_("Choose"), labels(CHOOSABLE), required=False)
    secret = Flag(label=_("Hide its condition from players"))

    def on_the_sheet(self, who: Key) -> Mapping[Key, Ability]:
        raise NotImplementedError

    def unlisted(self) -> Ability:
        return Ability()

    def fit_to_scene(self) -> None:
        own = self.on_the_sheet(self.who) if self.who else {}
        self.listed = listed = own.get(self.given(self.sort)) or self.unlisted()
        self.most_targets, self.is_hostile = listed.targets, listed.is_hostile
        self.title = listed.name or self.title
        super().fit_to_scene()
        if self.who and listed.name:
            self.terms, self.text = summaries.of_action(self.lens, self.who, listed), listed.text
            self.hide("participant")
        if listed.choices:
            choice: Any = self.fields["choice"]
            choice.choices = labels({each: CHOOSABLE[each] for each in listed.choices})
            choice.required = True
        else:
            self.hide("choice")
        if listed.gives is None:
            self.hide("secret")

    def clean(self) -> None:
        """Accepts anyone's attack or ability. It is for the rules to refuse another's."""
        key, people = self.given(self.sort), filter(self.lens.sees, self.conflict.prep.participants)
        if key and not any(key in self.on_the_sheet(each) for each in people):
            self.add_error(self.sort, _("This scene has no such attack or ability."))
        super().clean()

    def arguments(self) -> dict[str, Any]:
        return self.cleaned("participant") | {"given": ActionInput.of(self.values())}
