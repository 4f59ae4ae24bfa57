"""The fields and the dialog of a check: a result, real dice as they were kept, or the app's."""

from functools import cached_property
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from conflicts.commands import fields
from conflicts.commands.checks import Check
from conflicts.commands.fields import Flag, Number
from conflicts.games.five_rings.rules import composure, forecast, people
from conflicts.games.five_rings.rules.checks import Report
from conflicts.games.five_rings.rules.dice import Die, Pool, count
from conflicts.games.five_rings.rules.target_numbers import Against
from conflicts.games.five_rings.rules.terms import GAME, MOST_DICE, RINGS
from conflicts.rules.lens import Lens
from conflicts.rules.prep import Key
from conflicts.screens.wording import say

from .kept_dice import KeptDice

USUAL_RANKS = range(6)
RESULT = ("success", "bonus", "strife")
KEPT = ("kept_ring", "kept_skill")
HELPERS = ("skilled_helpers", "unskilled_helpers")
POOL = ("ring", "skill")
SHARED = (*RESULT, *KEPT, *HELPERS, *POOL, "void_point", "base", "target_number", "roll", "way")
PARTS = {"pool": POOL, "result": RESULT, "always": ("void_point",), "last": ("critical",)}
WAYS = {"roll": _("Roll here"), "dice": _("Real dice"), "result": _("Result only")}


def rank(label: StrOrPromise, lowest: int) -> Number:
    usual = [(number, number) for number in USUAL_RANKS[lowest:]]
    return Number(
        lowest, MOST_DICE, required=False, label=label, widget=forms.RadioSelect(choices=usual)
    )


def kept_strife() -> Number:
    return Number(0, default=0, label=_("Strife kept"))


class CheckForm(Check):
    template = "five_rings/check.html"
    preview_template = "five_rings/check_preview.html"
    folded: tuple[str, ...] = (*HELPERS, "base", "target_number")

    success = fields.success()
    bonus = fields.bonus()
    strife = kept_strife()
    ring = rank(_("Ring"), 1)
    skill = rank(_("Skill"), 0)
    void_point = Flag(label=_("Spend a Void point"))
    skilled_helpers = Number(0, MOST_DICE, default=0, label=_("Skilled helpers"))
    unskilled_helpers = Number(0, MOST_DICE, default=0, label=_("Unskilled helpers"))
    kept_ring = KeptDice("ring", label=_("Kept ring dice"))
    kept_skill = KeptDice("skill", label=_("Kept skill dice"))
    base = Number(0, required=False, label=_("Target number, before changes"))
    target_number = Number(0, required=False, label=_("Final target number"))
    roll = Flag()
    # The tab that its dialog is on. Whatever was entered on another does not count.
    way = forms.ChoiceField(choices=WAYS, required=False, widget=forms.RadioSelect)

    def against(self) -> Against:
        """By the fields as they were given, which may not be valid yet."""
        raise NotImplementedError

    def fit_to_scene(self) -> None:
        self.is_in_its_game = self.conflict.game == GAME
        if not self.is_in_its_game:
            self.gm_only = ("roll",)
            self.hide("void_point", "base")
        elif not self.lens.gm:
            self.hide("target_number")
        super().fit_to_scene()
        if not self.who and len(self.players()) == 1:
            self.who = self.players()[0]
        ways = dict(WAYS)
        if self.fields["roll"].widget.is_hidden:
            del ways["roll"]
        if "success" not in self.fields:
            del ways["result"]
        self.offer("way", ways)
        usual = list(ways)[-1 if self.conflict.prep.dice == "none" else 0]
        self.fields["way"].initial = self.way_given or usual

    @property
    def way_given(self) -> str:
        """Of a check that is being amended, or that has come back with errors."""
        if any(map(self.given, KEPT)):
            return self.given("way") or "dice"
        return self.given("way") or ("result" if self.given("success") else "")

    @property
    def known_maker(self) -> Key | None:
        """Whoever makes the check, if the sender may be told their numbers."""
        return self.who if self.who and people.is_known(self.lens, self.who) else None

    def stance_taken(self) -> str:
        """Returns the stance that making this check puts them in, if it does."""
        return ""

    @cached_property
    def ahead(self) -> Lens:
        """The scene as it will be when the dice fall."""
        conflict = self.conflict.at(self.conflict.play.copy())
        if self.who:
            composure.adopt(conflict, self.who, self.stance_taken())
        return Lens(conflict, self.lens.audience, self.lens.language)

    def own_ring(self) -> int | None:
        return people.ring(self.ahead.conflict, self.known_maker) if self.known_maker else None

    def clean(self) -> None:
        super().clean()
        data = self.cleaned_data
        if data.get("way") in ("roll", "result"):
            data |= {name: [] for name in KEPT} | {"roll": data["way"] == "roll"}
        if data.get("way") == "dice":
            data["skill"] = None
        if self.errors:
            return
        if not data["roll"]:
            self.check_the_kept_dice()
        elif not (data["ring"] or self.own_ring()):
            self.add_error("ring", _("Choose how many ring dice to roll."))
        elif data["skill"] is None and data["way"]:
            self.add_error("skill", _("Choose how many skill dice to roll, even if it is none."))

    def check_the_kept_dice(self) -> None:
        """Those from the app's own roll were checked as they were chosen."""
        if self.has_dice and not self.kept():
            if not (self.known_maker and people.is_compromised(self.conflict, self.known_maker)):
                self.add_error("kept_ring", _("Keep at least one die."))
        elif self.conflict.play.has_rolled(self.who or ""):
            return
        elif fault := self.pool(unknown=MOST_DICE).fault_in(self.kept()):
            self.add_error(KEPT[bool(self.cleaned_data["kept_skill"])], say(fault))

    @property
    def has_dice(self) -> bool:
        is_asked = self.cleaned_data.get("way") == "dice" or "success" not in self.fields
        return is_asked or bool(self.kept())

    def pool(self, unknown: int = 0) -> Pool:
        data = self.cleaned_data
        return Pool(
            data.get("ring") or self.own_ring() or unknown,
            unknown if data.get("skill") is None else data["skill"],
            **{name: data.get(name, 0) for name in (*HELPERS, "void_point")},
        )

    def kept(self) -> tuple[Die, ...]:
        return tuple(die for name in KEPT for die in self.cleaned_data.get(name, ()))

    def report(self) -> Report:
        names = (*RESULT, "void_point", "base", "target_number")
        given = {name: self.cleaned_data[name] for name in names if name in self.cleaned_data}
        return Report(kept=self.kept() if self.has_dice else None, **given)

    # Its dialog

    @cached_property
    def forecast(self) -> dict[str, Any]:
        """Of as much as makes sense so far."""
        known = self
        if not self.is_bound:
            initial = {field.name: str(field.value() or "") for field in self}
            known = type(self)(self.snapshot, self.lens.audience, data=initial)
        known.is_valid()
        report, who = known.report(), known.who
        number = forecast.target_number(known.ahead, who, report.up_against(known.against()))
        if report.target_number is not None:
            number = {"number": report.target_number, "terms": []}
        stance = people.stance(known.ahead.conflict, who) if who else None
        pool = known.pool()
        return number | {
            "stance": say(RINGS[stance]) if stance else "",
            "ring_dice": pool.kinds.count("ring") if pool.ring else None,
            "keeps": pool.keeps,
            "successes": count(report.kept, "SE") if report.kept else None,
            "faults": [
                str(why) for name in KEPT if known.given(name) for why in known[name].errors
            ],
            "cautions": list(map(say, forecast.cautions(known.ahead, who))) if who else [],
        }

    @property
    def is_amended(self) -> bool:
        return any(self.given(name) not in ("", "false") for name in self.folded)

    def kept_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in KEPT]

    @property
    def layout(self) -> dict[str, list[forms.BoundField]]:
        parts = super().layout
        shown = {field.name: field for field in parts["open"] if field.name not in (*KEPT, "way")}
        if self.own_ring() and not self["ring"].errors:
            parts["folded"].insert(0, shown.pop("ring"))
        for part, names in PARTS.items():
            parts[part] = [shown.pop(name) for name in names if name in shown]
        return parts | {"open": list(shown.values())}
