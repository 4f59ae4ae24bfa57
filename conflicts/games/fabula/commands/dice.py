"""Takes two dice as they fell, or rolls them, with whatever points are spent on them."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from conflicts.commands import dice
from conflicts.commands.base import Command
from conflicts.commands.fields import Chips, Flag, KeyField, Number
from conflicts.games.fabula.rules import numbers, throws
from conflicts.games.fabula.rules.states import Thrown
from conflicts.games.fabula.rules.sums import Throw
from conflicts.games.fabula.rules.terms import ATTRIBUTES, GAME, SIZES
from conflicts.models.choices import labels
from conflicts.rules import turns
from conflicts.rules.lens import GM, Lens
from conflicts.rules.prep import Key
from conflicts.screens.wording import say
from conflicts.store import steps

from .panel import DICE, PanelForm

SIZE_FIELDS = ("first_size", "second_size")
ATTRIBUTE_FIELDS = ("first_attribute", "second_attribute")
REROLL_FIELDS = ("rerolls", "paid_by")
DICE_DETAILS = {
    "first": _("first die {value}"),
    "second": _("second die {value}"),
    "modifier": _("modifier {value}"),
    "rerolls": _("rerolls: {value}"),
}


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

    def throw(self) -> Throw:
        data = self.cleaned_data
        first, second = (
            dice.roll(data[f"{die}_size"]) if data["roll"] else data[die] for die in DICE
        )
        return Throw(first, second, data["modifier"])


class FabulaCheck(PanelForm):
    """In a Fabula Ultima scene the app's dice wait on the table, where points can change them."""

    confirmed_by = "keep-roll"
    folded: tuple[str, ...] = REROLL_FIELDS
    details = DICE_DETAILS

    bond = Chips(_("Invoke a bond"), {}, required=False)
    rerolls = Number(0, 99, default=0, label=_("Rerolls to pay for"))
    paid_by = KeyField("participant", required=False, label=_("Who pays"), empty=_("The roller"))

    def fit_to_scene(self) -> None:
        super().fit_to_scene()
        # It accepts anyone's bond. It is for the rules to refuse another's.
        field: Any = self.fields["bond"]
        people = filter(self.lens.sees, self.conflict.prep.participants)
        field.choices = [(key, key) for who in people for key in numbers.bonds(self.lens, who)]
        own = numbers.bonds(self.lens, self.who) if self.who else {}
        named = [(key, f"{bond.name} +{bond.strength}") for key, bond in own.items()]
        self.offer("bond", [("", _("None")), *named])
        if self.conflict.game != GAME:
            self.hide("bond", *REROLL_FIELDS)
        elif not own:
            self.hide("bond")

    def sizes(self) -> tuple[int, ...]:
        """Returns the sizes of the dice for the app to roll."""
        return tuple(self.cleaned_data[name] for name in SIZE_FIELDS)

    def true_sizes(self, who: Key, attributes: tuple[str, ...]) -> tuple[int, ...]:
        """Returns the sizes of these dice of theirs, or none if the sheet lacks one."""
        own = numbers.dice(Lens(self.conflict, GM), who)
        return tuple(own[name] for name in attributes) if own.keys() >= set(attributes) else ()

    def roll_dice(self) -> None:
        self.require_possible()  # No dice are thrown for a check that could not land.
        finding = turns.actor if self.takes_an_action else turns.free_actor
        who, sizes = finding(self.conflict, self.cleaned_data["participant"]), self.sizes()
        self.put_down(who, Thrown(self.as_waiting(who), self.aimed_at(), sizes, roll(sizes)))

    def put_down(self, who: Key, thrown: Thrown) -> None:
        steps.take_step(self.snapshot, throws.throw, thrown, who)

    def values(self) -> dict[str, Any]:
        """Leaves out any dice that were typed before the app was asked to roll."""
        unused = (*DICE, *REROLL_FIELDS) if self.cleaned_data.get("roll") else ()
        return {name: value for name, value in super().values().items() if name not in unused}

    @property
    def needs_a_ruling(self) -> bool:
        return self.cleaned_data["paid_by"] not in (None, *self.lens.seated)


class AnyTwoDice(TwoDiceFields, FabulaCheck):
    """The app rolls this check with two attributes that are picked, or else with two sizes."""

    usual_roll = ("ins", "wlp")
    not_stored = (*FabulaCheck.not_stored, *ATTRIBUTE_FIELDS)

    first_attribute = Chips(_("Roll with"), labels(ATTRIBUTES), required=False)
    second_attribute = Chips(_("and with"), labels(ATTRIBUTES), required=False)

    def fit_to_scene(self) -> None:
        super().fit_to_scene()
        is_settled = (
            self.conflict.order != "none"
            or len(self.seat_characters) == 1
            or self.given("participant")
        )
        has_a_sheet = self.conflict.game == GAME and self.who and is_settled
        own = numbers.dice(self.lens, self.who) if self.who and has_a_sheet else {}
        if not own:
            self.hide(*ATTRIBUTE_FIELDS)
            return
        self.hide("participant")
        self.folded += SIZE_FIELDS
        for name in SIZE_FIELDS if not self.lens.gm and len(own) == len(ATTRIBUTES) else ():
            field: Any = self.fields[name]  # A seat rolls only dice that it has.
            field.choices = [(size, size) for size in own.values()]
            self.hide(name)
        for name, usual in zip(ATTRIBUTE_FIELDS, self.usual_roll, strict=True):
            self.offer(name, [(each, f"{say(ATTRIBUTES[each])} d{own[each]}") for each in own])
            self.fields[name].initial = usual

    @property
    def attributes(self) -> tuple[str, ...]:
        return tuple(self.cleaned_data.get(name, "") for name in ATTRIBUTE_FIELDS)

    def clean(self) -> None:
        data = self.cleaned_data
        own = numbers.dice(self.lens, self.who) if self.who and data.get("roll") else {}
        for size, attribute in zip(SIZE_FIELDS, self.attributes, strict=True):
            data[size] = data.get(size) or own.get(attribute)
        super().clean()


def roll(sizes: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(map(dice.roll, sizes))
