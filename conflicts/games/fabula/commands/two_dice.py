"""Two dice, as they fell or rolled by the server."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from conflicts.commands import dice
from conflicts.commands.base import Command, register
from conflicts.commands.checks import Check, DiceCheck
from conflicts.commands.fields import Flag, Number
from conflicts.games.fabula.rules import numbers, points, throws, two_dice
from conflicts.games.fabula.rules.states import OnTheTable, Thrown
from conflicts.games.fabula.rules.terms import ATTRIBUTES, GAME, SIZES
from conflicts.rules import turns
from conflicts.rules.state import Aim, SentCheck
from conflicts.screens.wording import say
from conflicts.store import steps


def die_size(label: StrOrPromise) -> forms.TypedChoiceField:
    sizes = [("", _("Any")), *((size, f"d{size}") for size in SIZES)]
    return forms.TypedChoiceField(label=label, choices=sizes, coerce=int, required=False)


class TwoDice(Command):
    sends_revision = True
    first = Number(1, 12, required=False, label=_("First die"))
    second = Number(1, 12, required=False, label=_("Second die"))
    first_size = die_size(_("First die’s size"))
    second_size = die_size(_("Second die’s size"))
    modifier = Number(default=0, label=_("Modifier"))
    roll = Flag()

    def clean(self) -> None:
        super().clean()
        data = self.cleaned_data
        for die in ("first", "second"):
            face, size = data.get(die), data.get(f"{die}_size")
            if data.get("roll"):
                if not size:
                    self.add_error(f"{die}_size", _("Choose the die to roll."))
            elif face is None and die not in self.errors:
                self.add_error(die, _("Enter the die as it fell."))
            elif face and size and face > size:
                self.add_error(die, _("A d{size} cannot show {face}.").format(size=size, face=face))

    def throw(self) -> two_dice.Throw:
        data = self.cleaned_data
        first, second = (
            dice.roll(data[f"{die}_size"]) if data["roll"] else data[die]
            for die in ("first", "second")
        )
        return two_dice.Throw(first, second, data["modifier"])


class FabulaCheck(Check):
    """In a Fabula Ultima scene the app's dice wait on the table, where a point can reroll them."""

    def sizes(self) -> tuple[int, ...]:
        return self.cleaned_data["first_size"], self.cleaned_data["second_size"]

    def aimed_at(self) -> Aim:
        return Aim()

    @property
    def only_rolls(self) -> bool:
        return bool(self.cleaned_data["roll"])

    @property
    def may_use_waiting_dice(self) -> bool:
        thrown = self.conflict.play.state(OnTheTable).thrown.get(self.who or "")
        return bool(thrown and thrown.check.command == self.slug)

    def run(self) -> None:
        if not self.only_rolls:
            super().run()
            return
        who = turns.actor(self.conflict, self.cleaned_data["participant"])
        fields = self.as_sent() | {"participant": who, "roll": "false"}
        faces = tuple(map(dice.roll, self.sizes()))
        thrown = Thrown(SentCheck(self.slug, fields), self.aimed_at(), self.sizes(), faces)
        steps.take_step(self.snapshot, throws.throw, thrown, who)


@register("two-dice-check", two_dice.check)
class TwoDiceCheck(TwoDice, FabulaCheck, DiceCheck):
    title = _("Two-dice check")
    field_order = ["participant", "aim", "target", "first", "second", "modifier", "difficulty"]
    field_order += ["first_size", "second_size", "spend_critical"]
    details = {
        "first": _("first die {value}"),
        "second": _("second die {value}"),
        "modifier": _("modifier {value}"),
        "difficulty": _("against {value}"),
        "erase": _("erasing"),
        "spend_critical": _("spending a critical"),
    }

    difficulty = Number(0, initial=10, label=_("Difficulty"))
    spend_critical = Flag(label=_("Spend a critical on it"))

    def fit_to_scene(self) -> None:
        self.has_rerolls = self.conflict.game == GAME
        if self.has_rerolls:
            self.gm_only = ()
        super().fit_to_scene()
        own = numbers.dice(self.lens, self.who) if self.has_rerolls and self.who else {}
        if own and (self.conflict.order != "none" or len(self.players()) == 1):
            named = [(size, f"{say(ATTRIBUTES[name])} d{size}") for name, size in own.items()]
            for name in ("first_size", "second_size"):
                field: Any = self.fields[name]
                others = field.choices[1:] if self.lens.gm or len(own) < len(ATTRIBUTES) else []
                field.choices = [field.choices[0], *named, *others]

    @property
    def only_rolls(self) -> bool:
        """The GM's roll lands at once, unless there is a point to reroll it with."""
        can_wait = not self.lens.gm or (self.who and points.for_a_reroll(self.conflict, self.who))
        return bool(self.has_rerolls and can_wait and super().only_rolls)

    def aimed_at(self) -> Aim:
        aim: Aim = self.aimed()["aim"]
        return aim

    def arguments(self) -> dict[str, Any]:
        terms = {name: self.cleaned_data[name] for name in ("difficulty", "spend_critical")}
        return {"throw": self.throw(), **terms, **self.aimed()}


@register("initiative-check", two_dice.initiative_check)
class InitiativeCheck(TwoDice):
    title, button = _("The party’s initiative check"), _("Report")

    field_order = ["first", "second", "modifier", "supporters", "difficulty"]

    supporters = Number(0, default=0, help_text=_("How many made 10."), label=_("Supporters"))
    difficulty = Number(
        required=False, help_text=_("The highest enemy initiative."), label=_("Difficulty")
    )

    def fit_to_scene(self) -> None:
        if foe := two_dice.quickest_foe(self.conflict):
            self.fields["difficulty"].initial = self.conflict.rank(foe)

    def arguments(self) -> dict[str, Any]:
        terms = {name: self.cleaned_data[name] for name in ("supporters", "difficulty")}
        return {"throw": self.throw(), **terms}
