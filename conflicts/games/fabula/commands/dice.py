"""Takes two dice as they fell, or rolls them and lets a point reroll them."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from conflicts.commands import dice
from conflicts.commands.base import Command
from conflicts.commands.checks import Check, ConfirmRoll
from conflicts.commands.fields import Flag, Number
from conflicts.commands.goals import AimedCheck
from conflicts.commands.seated import SeatCommand
from conflicts.games.fabula.rules import numbers, points, throws, two_dice
from conflicts.games.fabula.rules.states import Thrown
from conflicts.games.fabula.rules.terms import ATTRIBUTES, GAME, SIZES
from conflicts.rules import turns
from conflicts.rules.events import Refusal
from conflicts.rules.state import SentCheck
from conflicts.screens.wording import say
from conflicts.store import steps

DICE = ("first", "second")
SIZE_FIELDS = ("first_size", "second_size")
DICE_DETAILS = {"first": _("first die {value}"), "second": _("second die {value}")}
PLACES = {"first": (0,), "second": (1,), "both": (0, 1)}


def die_size(label: StrOrPromise) -> forms.TypedChoiceField:
    sizes = [("", _("Any")), *((size, f"d{size}") for size in SIZES)]
    return forms.TypedChoiceField(label=label, choices=sizes, coerce=int, required=False)


class TwoDiceFields(Command):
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
        for die in DICE:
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
            dice.roll(data[f"{die}_size"]) if data["roll"] else data[die] for die in DICE
        )
        return two_dice.Throw(first, second, data["modifier"])


class FabulaCheck(Check):
    """In a Fabula Ultima scene the app's dice wait on the table, where a point can reroll them."""

    confirmed_by = "keep-roll"

    def sizes(self) -> tuple[int, ...]:
        """Returns the sizes of the dice for the app to roll."""
        return tuple(self.cleaned_data[name] for name in SIZE_FIELDS)

    def roll_dice(self) -> None:
        who, sizes = turns.actor(self.conflict, self.cleaned_data["participant"]), self.sizes()
        thrown = Thrown(self.as_waiting(who), self.aimed_at(), sizes, tuple(map(dice.roll, sizes)))
        steps.take_step(self.snapshot, throws.throw, thrown, who)


class TwoDiceCheck(TwoDiceFields, FabulaCheck, AimedCheck):
    title = _("Two-dice check")
    field_order = ["participant", "aim", "target", *DICE, "modifier", "difficulty"]
    field_order += [*SIZE_FIELDS, "spend_critical"]
    details = {
        **DICE_DETAILS,
        "modifier": _("modifier {value}"),
        "difficulty": _("against {value}"),
        "erase": _("erasing"),
        "spend_critical": _("spending a critical"),
    }

    difficulty = Number(0, initial=10, label=_("Difficulty"))
    spend_critical = Flag(label=_("Spend a critical on it"))

    def fit_to_scene(self) -> None:
        self.has_rerolls = self.conflict.game == GAME
        self.gm_only = () if self.has_rerolls else ("roll",)
        super().fit_to_scene()
        own = numbers.dice(self.lens, self.who) if self.has_rerolls and self.who else {}
        if own and (self.conflict.order != "none" or len(self.seat_characters) == 1):
            named = [(size, f"{say(ATTRIBUTES[name])} d{size}") for name, size in own.items()]
            for name in SIZE_FIELDS:
                field: Any = self.fields[name]
                others = field.choices[1:] if self.lens.gm or len(own) < len(ATTRIBUTES) else []
                field.choices = [field.choices[0], *named, *others]

    @property
    def only_rolls(self) -> bool:
        """Lets the GM's roll land at once, unless there is a point to reroll it with."""
        can_wait = not self.lens.gm or (self.who and points.for_a_reroll(self.conflict, self.who))
        return bool(self.has_rerolls and can_wait and super().only_rolls)

    def arguments(self) -> dict[str, Any]:
        own = self.cleaned("participant", "difficulty", "spend_critical")
        return own | {"throw": self.throw(), "aim": self.aimed_at()}


class InitiativeCheck(TwoDiceFields):
    title, button = _("The party’s initiative check"), _("Report")
    field_order = [*DICE, "modifier", "supporters", "difficulty"]

    supporters = Number(0, default=0, help_text=_("How many made 10."), label=_("Supporters"))
    difficulty = Number(
        required=False, help_text=_("The highest enemy initiative."), label=_("Difficulty")
    )

    def fit_to_scene(self) -> None:
        if foe := two_dice.quickest_foe(self.conflict):
            self.fields["difficulty"].initial = self.conflict.rank(foe)

    def arguments(self) -> dict[str, Any]:
        return self.cleaned("supporters", "difficulty") | {"throw": self.throw()}


class Reroll(SeatCommand):
    sends_revision = True

    which = forms.ChoiceField(choices=[(name, name) for name in PLACES])

    def check_seat(self) -> None:
        super().check_seat()
        self.require_nothing_sent()

    def run(self) -> None:
        who = self.cleaned_data["participant"]
        sizes = throws.thrown_by(self.conflict, who).sizes
        faces = {place: dice.roll(sizes[place]) for place in PLACES[self.cleaned_data["which"]]}
        steps.take_step(self.snapshot, throws.reroll, who, faces)


class KeepRoll(ConfirmRoll):
    def with_dice(self) -> SentCheck:
        return throws.thrown_by(self.conflict, self.cleaned_data["participant"]).with_its_dice

    def check(self) -> Check:
        try:
            return super().check()
        except Refusal as refusal:
            if self.lens.gm:
                raise
            raise Refusal("That roll cannot be used as it is. Ask the GM.") from refusal
