"""Checks toward a goal, and for initiative."""

from typing import Any

from django.utils.translation import gettext_lazy as _

from conflicts.commands import checks as plain
from conflicts.commands.base import register
from conflicts.commands.fields import Flag, KeyField
from conflicts.games.five_rings.rules import checks, composure, initiative, people, target_numbers
from conflicts.games.five_rings.rules.checks import Report
from conflicts.games.five_rings.rules.target_numbers import Against
from conflicts.games.five_rings.rules.terms import GAME
from conflicts.rules.events import Refusal
from conflicts.rules.state import Aim

from .check_form import HELPERS, RESULT, kept_strife
from .ring_check import InAStance, RingCheck


@register("contribute", checks.contribute)
class Contribute(plain.Contribute):
    details = {**plain.Contribute.details, "strife": RingCheck.details["strife"]}
    field_order = ["participant", "objective", "target", *RESULT]

    strife = kept_strife()

    def fit_to_scene(self) -> None:
        super().fit_to_scene()
        if self.conflict.game != GAME:
            self.hide("strife")

    def report(self) -> Report:
        return Report(**{name: self.cleaned_data[name] for name in RESULT})

    def require_possible(self) -> None:
        if self.who:
            people.require_conscious(self.conflict, self.who)
            checks.require_possible(self.conflict, self.who, self.report())

    def arguments(self) -> dict[str, Any]:
        own = {name: value for name, value in super().arguments().items() if name not in RESULT}
        return own | {"report": self.report()}


@register("roll-and-keep", checks.check)
class RollAndKeep(RingCheck, plain.DiceCheck):
    title, gm_only = _("Roll and keep"), ()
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

    def aimed_at(self) -> Aim:
        aim: Aim = self.aimed()["aim"]
        return aim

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
        return self.aimed() | {"report": self.report(), "eased": self.cleaned_data["eased"]}


@register("check-initiative", initiative.check_initiative)
class CheckInitiative(InAStance):
    name = title = _("Initiative")
    sends_revision = False
    details = {**RingCheck.details, "surprised": _("surprised")}

    participant = KeyField("participant")
    surprised = Flag(label=_("Surprised: start from vigilance, not focus"))

    def against(self) -> Against:
        return initiative.INITIATIVE

    def require_possible(self) -> None:
        if not initiative.is_offered(self.conflict, self.cleaned_data["participant"]):
            raise Refusal("Initiative is checked once, before the first turn. Ask the GM.")
        who, stance = self.cleaned_data["participant"], self.cleaned_data["stance"]
        if stance and not composure.may_turn_to(self.conflict, who, stance):
            raise Refusal("You cannot change your stance just now.")
        super().require_possible()
