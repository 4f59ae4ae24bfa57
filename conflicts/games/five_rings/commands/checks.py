"""Holds the forms of a stance, and of checks toward a goal and for initiative."""

from functools import cached_property
from operator import itemgetter
from typing import Any

from django import forms
from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _

from conflicts.commands.base import Command
from conflicts.commands.fields import Flag, Number
from conflicts.commands.goals import AimedCheck, Contribute
from conflicts.commands.seated import SeatCommand
from conflicts.games.five_rings.rules import checks, composure, initiative, people, target_numbers
from conflicts.games.five_rings.rules.checks import Report
from conflicts.games.five_rings.rules.sheet import skills
from conflicts.games.five_rings.rules.stat_block import SKILL_STATS, SKILLS
from conflicts.games.five_rings.rules.target_numbers import Against
from conflicts.games.five_rings.rules.terms import GAME, RINGS
from conflicts.models.choices import labels
from conflicts.rules.events import Refusal

from . import ring_check
from .pool import HELPERS
from .ring_check import RESULT, OutOfTurnCheck, RingCheck, kept_strife
from .spending import SPENDING, Spends


class SetStance(SeatCommand):
    stance = forms.ChoiceField(choices=labels(RINGS))

    def check_seat(self) -> None:
        who = self.require_own(self.actor)
        if not composure.may_choose_stance(self.conflict, who):
            raise Refusal("Choose your stance on your turn, before you act.")
        if not composure.may_turn_to(self.conflict, who, self.cleaned_data["stance"]):
            raise Refusal("You cannot change your stance just now.")


class ContributeWithStrife(Spends, Contribute):
    hidden = (*SPENDING, "opportunities")
    details = {**Contribute.details, "strife": RingCheck.details["strife"]}
    field_order = ["participant", "objective", "target", *RESULT]

    strife = kept_strife()
    opportunities = Number(0, required=False)

    def fit_to_scene(self) -> None:
        super().fit_to_scene()
        if self.conflict.game != GAME:
            self.hide("strife")

    def report(self) -> Report:
        return Report(spending=self.spending(), **self.cleaned(*RESULT, "opportunities"))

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
    skill_name = forms.CharField(required=False, widget=forms.RadioSelect)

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

    def skill_used(self) -> str:
        name = self.given("skill_name")
        return name if name in self.skills_on_offer else ""

    @cached_property
    def skills_on_offer(self) -> dict[str, int | None]:
        """Returns their rank in each of the game's skills and of their own, if it is known."""
        if not (self.who and self.has_a_sheet):
            return {}
        own = SKILLS.of(self.conflict.prep.participants[self.who]) or {}
        return {
            name: people.skill(self.conflict, self.who, name) for name in (*own, *skills.GROUP_OF)
        }

    @property
    def skill_chips(self) -> dict[str, list[dict[str, Any]]]:
        """Returns the skills that their sheet names, which are one tap away, and the rest."""
        own = self.conflict.prep.participants[self.who or ""] if self.skills_on_offer else None
        named = own and {
            *(SKILLS.of(own) or ()),
            *(n for n, it in SKILL_STATS.items() if it.given_in(own.stat_blocks)),
        }
        chips: dict[str, list[dict[str, Any]]] = {"usual": [], "others": []}
        for code, rank in self.skills_on_offer.items():
            name = capfirst(self.lens.say(skills.label_of(code)))
            chip = {
                "code": code,
                "name": name,
                "rank": rank,
                "is_chosen": code == self.skill_used(),
            }
            chips["usual" if named and code in named and rank else "others"].append(chip)
        return {part: sorted(each, key=itemgetter("name")) for part, each in chips.items()}

    def name_the_skill(self) -> None:
        """Leaves the label of the ranks, since the skill is chosen beside them."""

    def clean_skill_name(self) -> str:
        if self.cleaned_data["skill_name"] and not self.skill_used():
            raise forms.ValidationError(_("There is no such skill."))
        return self.skill_used()

    def against(self) -> Against:
        eased = self.cleaned_data.get("eased", False)
        return target_numbers.toward(self.conflict, self.aimed_at(), eased)

    def clean(self) -> None:
        if self.own_skill() is not None and self.given("way"):  # The dialog has hidden the ranks.
            self.cleaned_data["skill"] = None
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

    def skill_used(self) -> str:
        return initiative.skill(self.conflict)

    def against(self) -> Against:
        return initiative.INITIATIVE

    def require_possible(self) -> None:
        who, stance = self.cleaned_data["participant"], self.cleaned_data["stance"]
        if not initiative.is_offered(self.conflict, who):
            raise Refusal("Initiative is checked once, before the first turn. Ask the GM.")
        if stance and not composure.may_turn_to(self.conflict, who, stance):
            raise Refusal("You cannot change your stance just now.")
        super().require_possible()


class RollInitiative(Command):
    def arguments(self) -> dict[str, Any]:
        return {"draws": ring_check.draws()}
