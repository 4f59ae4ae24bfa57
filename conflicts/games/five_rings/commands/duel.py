"""Holds the forms that set a duel up, and those of what a duellist may do in it."""

from functools import partial
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from conflicts.commands.checks import Action
from conflicts.commands.fields import KeyField, Number
from conflicts.commands.prep_command import PrepCommand
from conflicts.commands.seated import SeatCommand
from conflicts.editing.changing import change
from conflicts.editing.writing_out import row_of
from conflicts.games.five_rings import duel_cast as cast
from conflicts.games.five_rings.rules import people, strikes
from conflicts.games.five_rings.rules.duel import blows
from conflicts.games.five_rings.rules.duel_state import foe_of
from conflicts.games.five_rings.rules.stat_block import FOCUS
from conflicts.games.five_rings.rules.target_numbers import Against
from conflicts.games.five_rings.rules.terms import DUEL_TERMS, RINGS
from conflicts.models import Scene
from conflicts.models.choices import labels
from conflicts.rules.events import Refusal
from conflicts.rules.prep import Key
from conflicts.store import steps

from .strikes import WeaponCheck

PAIR = ("participant", "other")


class BeginDuel(PrepCommand):
    """This form asks for the focus of whoever has none, and they keep it."""

    title: StrOrPromise = _("A duel")
    button, hidden = _("Begin the duel"), ("participant",)

    participant = KeyField("participant")
    other = KeyField("participant", label=_("Against"))
    terms = forms.ChoiceField(
        choices=labels(DUEL_TERMS),
        required=False,
        initial="defeat",
        widget=forms.RadioSelect,
        label=_("Terms"),
    )

    def fit_to_scene(self) -> None:
        conflict, everyone = self.conflict, self.conflict.prep.participants
        if (who := self.given("participant")) in everyone:
            self.title = f"{self.title} · {self.lens.name(who)}"
            others = [key for key in conflict.present() if key != who]
            others.sort(key=lambda key: conflict.side_of(key) == conflict.side_of(who))
            self.offer("other", self.with_names(others))
        for name in PAIR:
            key = self.given(name)
            if key in everyone and people.number(conflict, key, FOCUS) is None:
                label = _("Focus of {name}").format(name=self.lens.name(key))
                self.fields[f"{name}_focus"] = Number(
                    FOCUS.lowest, FOCUS.highest, required=False, label=label
                )

    def missing_focus(self) -> dict[Key, int]:
        data = self.cleaned_data
        given = {data[name]: data.get(f"{name}_focus") for name in PAIR}
        return {key: focus for key, focus in given.items() if focus is not None}

    def run(self) -> None:
        if self.missing_focus():
            super().run()
        else:
            steps.take_step(self.snapshot, self.begin())

    def write(self) -> None:
        for key, focus in self.missing_focus().items():
            change(row_of(self.conflict.prep, key), **{FOCUS.key: focus})
        self.edit.then = self.begin()

    def begin(self) -> partial[None]:
        return partial(self.rule, **self.cleaned(*PAIR, "terms"))


class BeforeADuel(PrepCommand):
    def run(self) -> None:
        if self.conflict.prep.kind != "duel" or self.has_started:
            raise Refusal("That needs a duel that has not started.")
        super().run()


class SetTerms(BeforeADuel):
    terms = forms.ChoiceField(choices=labels(DUEL_TERMS))

    def write(self) -> None:
        change(Scene.objects.get(pk=self.snapshot.scene_id), terms=self.cleaned_data["terms"])


class ChooseDuellists(BeforeADuel):
    first = KeyField("participant")
    second = KeyField("participant")

    def clean(self) -> None:
        if not self.errors and self.cleaned_data["first"] == self.cleaned_data["second"]:
            raise ValidationError(_("Choose two different people."))

    def may_leave_a_draft(self) -> bool:
        return True  # Whoever has no focus is asked for one next.

    def write(self) -> None:
        data = self.cleaned_data
        cast.choose(self.snapshot.scene_id, self.conflict.prep, data["first"], data["second"])


class SetFocus(BeforeADuel):
    participant = KeyField("participant")
    focus = Number(FOCUS.lowest, FOCUS.highest)

    def write(self) -> None:
        row = row_of(self.conflict.prep, self.cleaned_data["participant"])
        change(row, **{FOCUS.key: self.cleaned_data["focus"]})


class Predict(Action):
    title, hidden = _("Predict their next stance"), ("participant",)
    template = "five_rings/duel/predict.html"

    stance = forms.ChoiceField(choices=labels(RINGS))

    def arguments(self) -> dict[str, Any]:
        return super().arguments() | {"by_the_gm": self.lens.gm}


class FinishingBlow(WeaponCheck):
    name = title = _("Finishing blow")
    takes_an_action = False

    participant = KeyField("participant")

    def against(self) -> Against:
        return strikes.against(foe_of(self.conflict, self.who) if self.who else None)

    def require_possible(self) -> None:
        if blows.next_to_strike(self.conflict) != self.who:
            raise Refusal("You have no finishing blow to strike just now.")
        super().require_possible()


class Concede(SeatCommand):
    title, button, hidden = _("Concede the duel"), _("Concede"), ("participant",)
    warning = _("The duel ends at once, and the other duellist wins it.")
