"""Holds the forms of a stance, and of checks toward a goal and for initiative."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from conflicts.commands.fields import Flag
from conflicts.commands.goals import AimedCheck, Contribute
from conflicts.commands.seated import SeatCommand
from conflicts.games.five_rings.rules import checks, composure, initiative, people, target_numbers
from conflicts.games.five_rings.rules.checks import Report
from conflicts.games.five_rings.rules.target_numbers import Against
from conflicts.games.five_rings.rules.terms import GAME, RINGS
from conflicts.models.choices import labels
from conflicts.rules.events import Refusal

from .ring_check import HELPERS, RESULT, OutOfTurnCheck, RingCheck, kept_strife


class SetStance(SeatCommand):
    stance = forms.ChoiceField(choices=labels(RINGS))

    def check_seat(self) -> None:
        who = self.require_own(self.actor)
        if not composure.may_choose_stance(self.conflict, who):
            raise Refusal("Choose your stance on your turn, before you act.")
        if not composure.may_turn_to(self.conflict, who, self.cleaned_data["stance"]):
            raise Refusal("You cannot change your stance just now.")


class ContributeWithStrife(Contribute):
    details = {**Contribute.details, "strife": RingCheck.details["strife"]}
    field_order = ["participant", "objective", "target", *RESULT]

    strife = kept_strife()

    def fit_to_scene(self) -> None:
        super().fit_to_scene()
        if self.conflict.game != GAME:
            self.hide("strife")

    def report(self) -> Report:
        return Report(**self.cleaned(*RESULT))

    def require_possible(self) -> None:
        if self.who:
            people.require_conscious(self.conflict, self.who)
            checks.require_possible(self.conflict, self.who, self.report())

    def arguments(self) -> dict[str, Any]:
        own = self.cleaned("participant", "objective", "target", "points")
        return own | {"report": self.report()}


class RollAndKeep(RingCheck, AimedCheck):
    title = _("Roll and keep")
    folded: tuple[str, ...] = (*HELPERS, "target_number", "erase")
    field_order = ["participant", "aim", "target", "eased"]
    details = {**RingCheck.details, "erase": _("erasing"), "eased": _("a suitable skill")}

    success = bonus = strife = None  # type: ignore[assignment]
    eased = Flag(label=_("The skill suits their status"))

    def fit_to_scene(self) -> None:
        super().fit_to_scene()
        if self.conflict.kind.target_numbers_are_secret:
            self.folded += ("base",)
            if not self.lens.gm:
                self.hide("base")
            return
        self.hide("eased")
        usual = "base" if self.is_in_its_game else "target_number"
        self.fields[usual].initial = target_numbers.USUAL
        if not self.is_in_its_game:
            self.fields[usual].label = _("Target number")
            self.folded = (*HELPERS, "erase")

    def against(self) -> Against:
        eased = self.cleaned_data.get("eased", False)
        return target_numbers.toward(self.conflict, self.aimed_at(), eased)

    def clean(self) -> None:
        super().clean()
        if self.errors:
            return
        report = self.report()
        has_a_number = report.up_against(self.against()).number is not None
        if self.lens.gm and report.target_number is None and not has_a_number:
            why = _("Give the target number: there is no vigilance to go by.")
            self.add_error("target_number", why)

    def arguments(self) -> dict[str, Any]:
        return self.cleaned("participant", "eased") | {
            "report": self.report(),
            "aim": self.aimed_at(),
        }


class CheckInitiative(OutOfTurnCheck):
    name = title = _("Initiative")
    sends_revision = False
    details = {**RingCheck.details, "surprised": _("surprised")}

    surprised = Flag(label=_("Surprised: start from vigilance, not focus"))

    def against(self) -> Against:
        return initiative.INITIATIVE

    def require_possible(self) -> None:
        who, stance = self.cleaned_data["participant"], self.cleaned_data["stance"]
        if not initiative.is_offered(self.conflict, who):
            raise Refusal("Initiative is checked once, before the first turn. Ask the GM.")
        if stance and not composure.may_turn_to(self.conflict, who, stance):
            raise Refusal("You cannot change your stance just now.")
        super().require_possible()
