"""Holds the forms of guarding, assisting, moving and using a technique."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from conflicts.commands.checks import Action
from conflicts.commands.fields import KeyField, KeysField, Number
from conflicts.commands.seated import SeatCommand
from conflicts.games.five_rings.rules import movement, people, support, techniques
from conflicts.games.five_rings.rules.sheet import techniques as listed
from conflicts.games.five_rings.rules.states import Occasion
from conflicts.games.five_rings.rules.target_numbers import Against
from conflicts.games.five_rings.rules.terms import LAST_BAND
from conflicts.rules.events import Refusal
from conflicts.rules.prep import Key

from .ring_check import KEPT, RingCheck
from .strikes import CheckWithATarget
from .targets import Targets

FARTHEST_OFFERED = 4  # bands in one maneuver


class Guard(CheckWithATarget):
    name = title = _("Guard")
    is_hostile = False

    def fit_to_scene(self) -> None:
        super().fit_to_scene()
        self.fields["target"].initial = self.who

    def skill_used(self) -> str:
        return "tactics"

    def against(self) -> Against:
        return support.TO_GUARD

    def occasion(self) -> Occasion:
        return replace(super().occasion(), has_a_target=True)


class Assist(Targets, Action):
    title, template = _("Assist"), "five_rings/assist.html"
    is_hostile, offers_both_sides = False, True

    target = KeyField("participant")

    def candidates(self) -> list[Key]:
        own = self.conflict.squad(self.who) if self.who else ()
        return [key for key in super().candidates() if key not in own]


class Maneuver(RingCheck):
    """One band needs no check. A dialog makes one for more, and a script says if it has."""

    name = title = _("Maneuver")
    always_checks = False
    details = {**RingCheck.details, "by": _("bands: {value}")}

    by = Number(
        -LAST_BAND,
        LAST_BAND,
        label=_("Bands"),
        help_text=_(
            "One needs no check. A success moves two, and one more for two bonus successes."
        ),
        widget=forms.RadioSelect({"class": "chips"}),
    )

    def fit_to_scene(self) -> None:
        super().fit_to_scene()
        here = movement.band(self.conflict, self.who) if self.who else None
        steps = range(1, FARTHEST_OFFERED + 1)
        if here is None:
            self.offer("by", [(by, by) for by in steps])
        else:
            back = [(-by, f"← {by}") for by in reversed(steps) if here - by >= 0]
            self.offer("by", back + [(by, f"{by} →") for by in steps if here + by <= LAST_BAND])

    @property
    def needs_a_check(self) -> bool:
        if self.given("way") or not self.is_bound:
            return self.given("by") not in ("1", "-1")
        is_rolled = self.given("roll") == "true" or self.conflict.play.has_rolled(self.who or "")
        return is_rolled or any(map(self.given, ("success", *KEPT)))

    def skill_used(self) -> str:
        return "fitness"

    def against(self) -> Against:
        return movement.TO_MANEUVER

    def arguments(self) -> dict[str, Any]:
        return super().arguments() | ({} if self.needs_a_check else {"report": None})


class Technique(Targets, RingCheck):
    title: StrOrPromise = _("Technique")
    hidden = ("technique",)
    always_checks, offers_both_sides = False, True

    technique = forms.CharField()
    target = KeysField("participant", required=False, label=_("Targets"))

    def fit_to_scene(self) -> None:
        if (used := self.used).name:
            self.title, self.is_hostile, self.most_targets = (
                used.name,
                used.is_hostile,
                used.targets,
            )
        super().fit_to_scene()

    @cached_property
    def used(self) -> listed.Technique:
        own = people.techniques(self.conflict, self.who_if_known) if self.who_if_known else {}
        return own.get(self.given("technique"), listed.Technique())

    def clean_technique(self) -> str:
        """Accepts anyone's technique. It is for the rules to refuse another's."""
        key: str = self.cleaned_data["technique"]
        known = people.all_known(self.lens)
        if not any(key in people.techniques(self.conflict, each) for each in known):
            raise forms.ValidationError(_("This scene has no such technique."))
        return key

    @property
    def needs_a_check(self) -> bool:
        return self.used.target_number is not None

    @property
    def needs_a_ruling(self) -> bool:
        return super().needs_a_ruling or self.cleaned_data["base"] is not None

    def skill_used(self) -> str:
        return self.used.skill

    def reach(self) -> Sequence[int]:
        return self.used.range

    def against(self) -> Against:
        return techniques.against(self.used, self.cleaned_data.get("target", ()))

    def occasion(self) -> Occasion:
        return replace(super().occasion(), has_a_target=True)


class Place(SeatCommand):
    """With no `band`, it takes them off the strip. A seat may move its own one band in its turn."""

    title, button, template = _("Range"), _("Place"), "five_rings/place.html"

    participant = KeysField("participant", label=_("Who"))
    band = Number(0, LAST_BAND, required=False)

    def fit_to_scene(self) -> None:
        conflict = self.conflict
        leaders = (key for key in conflict.present() if conflict.leader(key) == key)
        self.offer("participant", self.with_names(leaders))
        self.fields["participant"].widget.attrs["class"] = "chips"

    def check_seat(self) -> None:
        for who in self.cleaned_data["participant"]:
            self.require_own(who)
            if self.cleaned_data["band"] not in movement.free_moves(self.conflict, who):
                raise Refusal("You can move one band in your turn. Maneuver to go further.")
