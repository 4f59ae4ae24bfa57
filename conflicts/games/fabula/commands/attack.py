"""Takes an attack: its targets, its dice, and whatever the GM amends before it lands."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from conflicts.commands.fields import Number, OptionalChoice
from conflicts.games.fabula.rules import attacks, boosts, numbers, terms
from conflicts.games.fabula.rules.plans import CHANGEABLE, ActionInput
from conflicts.games.fabula.rules.sheet.abilities import Attack
from conflicts.games.fabula.rules.states import Thrown, WaitingDice
from conflicts.games.fabula.rules.sums import Throw, total_of
from conflicts.models.choices import labels
from conflicts.rules.events import Refusal
from conflicts.rules.lens import GM, Lens
from conflicts.rules.prep import Key
from conflicts.screens.wording import say

from .dice import DICE_DETAILS, REROLL_FIELDS, SIZE_FIELDS, FabulaCheck, TwoDiceFields, roll
from .panel import DICE, THEIR_DICE, SheetAction, targets

IGNORES = {
    "resistance": _("Resistance"),
    "immunity": _("Resistance and immunity"),
    "absorption": _("Resistance, immunity and absorption"),
}
CHOICES_IN_WORDS: dict[str, Mapping[Any, StrOrPromise]] = {
    "type": labels(terms.TYPES),
    "takes": labels(terms.TAKES),
    "against": labels(terms.DEFENCES),
    "ranged": {True: _("ranged"), False: _("melee")},
    "high_roll": {True: _("with the high roll"), False: _("with a high roll of 0")},
}


class MakeAttack(TwoDiceFields, FabulaCheck, SheetAction):
    title: StrOrPromise = _("Attack")
    folded_title = _("Change the attack")
    name, sort, hidden = _("an attack"), "attack", ("attack",)
    folded: tuple[str, ...] = (*CHANGEABLE, "defence", "secret", *REROLL_FIELDS)
    field_order = ["participant", "choice", *DICE, *THEIR_DICE, *SIZE_FIELDS, *CHANGEABLE]
    gm_only = ("ignores", "defence", "secret")
    not_stored = (*FabulaCheck.not_stored, *SIZE_FIELDS)
    details = {**DICE_DETAILS, "accuracy": _("accuracy {value}"), "damage": _("damage {value}")}
    listed: Attack

    modifier = None  # type: ignore[assignment]
    attack = forms.CharField(required=False)
    target = targets()
    their_first = Number(1, 12, required=False, label=_("Their first die"))
    their_second = Number(1, 12, required=False, label=_("Their second die"))
    accuracy = Number(required=False, label=_("Accuracy"))
    damage = Number(required=False, label=_("Damage"))
    high_roll = OptionalChoice(_("High roll"), {True: _("Add it"), False: _("Count it as 0")})
    type = OptionalChoice(_("Type"), labels(terms.TYPES))
    takes = OptionalChoice(_("Comes off"), labels(terms.TAKES))
    against = OptionalChoice(_("Against"), labels(terms.DEFENCES))
    ranged = OptionalChoice(_("Reach"), {False: _("Melee"), True: _("Ranged")})
    ignores = OptionalChoice(_("Ignores"), IGNORES)
    defence = Number(0, required=False, label=_("Targets’ defence"))

    def on_the_sheet(self, who: Key) -> Mapping[Key, Attack]:
        return attacks.usable(self.lens, who)

    def unlisted(self) -> Attack:
        return Attack(targets=len(self.conflict.prep.participants))

    def fit_to_scene(self) -> None:
        super().fit_to_scene()
        if not self.listed.name:
            self.folded = ("high_roll", "takes", "ignores", "defence", *REROLL_FIELDS)
        elif not self.takes_an_action and self.listed.high_roll:
            self.folded = tuple(name for name in self.folded if name != "high_roll")
        for name in ("accuracy", "damage"):
            self.fields[name].widget.attrs["placeholder"] = getattr(self.listed, name)
        for name, attribute, size in zip(DICE, self.attributes, self.listed_sizes(), strict=False):
            self.fields[name].label = f"{say(terms.ATTRIBUTES[attribute])} d{size}"
        if self.listed_sizes() or terms.CHOSEN in self.listed.roll:
            self.hide(*SIZE_FIELDS)
        if not self.is_opposed:
            self.hide(*THEIR_DICE)
        for key in self.possible_targets() if self.lens.gm else ():
            self.fields[f"defence-{key}"] = Number(0, required=False, label=_("Defence"))
            self.fields[f"loses-{key}"] = Number(required=False, label=_("Set the damage"))

    @property
    def attributes(self) -> tuple[str, ...]:
        return tuple(
            self.given("choice") if each == terms.CHOSEN else each for each in self.listed.roll
        )

    @property
    def is_opposed(self) -> bool:
        return self.listed.against == terms.OPPOSED and not self.given("against")

    def listed_sizes(self) -> tuple[int, ...]:
        """Returns the sizes of the listed attack's dice, if this lens knows both."""
        own = numbers.dice(self.lens, self.who) if self.who else {}
        return (
            tuple(map(own.__getitem__, self.attributes))
            if own.keys() >= set(self.attributes)
            else ()
        )

    def clean(self) -> None:
        data, sizes = self.cleaned_data, self.listed_sizes()
        faces = tuple(data.get(name) or 0 for name in DICE)
        thrown = self.conflict.play.state(WaitingDice).thrown.get(self.who or "")
        if sizes and not (thrown and thrown.faces == faces):  # A status may have come since.
            # Two dice on a table do not say which of them is the first.
            are_swapped = faces[0] <= sizes[1] and faces[1] <= sizes[0] and not data.get("roll")
            data["first_size"], data["second_size"] = sizes[::-1] if are_swapped else sizes
        super().clean()
        if self.is_opposed and self.lens.gm and not data.get("roll"):
            for name in (each for each in THEIR_DICE if not self.given(each)):
                self.add_error(name, _("Enter the die as it fell."))

    # With the app's dice, or from a seat

    def sizes(self) -> tuple[int, ...]:
        return self.true_sizes(self.who or "", self.attributes) or super().sizes()

    def put_down(self, who: Key, thrown: Thrown) -> None:
        """Rolls for the target of an opposed check too, and for both again after a draw."""
        if not self.is_opposed:
            super().put_down(who, thrown)
            return
        lens, target = Lens(self.conflict, GM), self.cleaned_data["target"][0]
        if not (self.attributes and (sizes := self.true_sizes(target, self.attributes))):
            raise Refusal(
                "The app does not know the dice of {name}. Roll at the table, and type yours.",
                name=self.lens.name(target),
            )
        bonus = total_of(boosts.parts(lens, target))
        while True:
            theirs = replace(Throw(*roll(sizes)), modifier=bonus)
            fields = thrown.with_its_dice.amended(their_first=None, their_second=None).fields
            ours = attacks.plan(lens, who, ActionInput.of(fields)).throw
            if ours and ours.beats_another(theirs) is not None:
                break
            thrown = replace(thrown, faces=roll(thrown.sizes))
        check = thrown.check.amended(their_first=theirs.first, their_second=theirs.second)
        super().put_down(who, replace(thrown, check=check))

    @property
    def needs_a_ruling(self) -> bool:
        """Says whether a player proposes other numbers than their stat block's, or a foe's dice."""
        given = ActionInput.of(self.values())
        rolls_for_a_foe = self.is_opposed and not self.conflict.play.has_rolled(self.who or "")
        return bool(given.changes or not given.listed or rolls_for_a_foe or super().needs_a_ruling)

    @classmethod
    def summary_parts(cls, sent: Mapping[str, Any], names: Mapping[str, str]) -> Iterator[Any]:
        yield from super().summary_parts(sent, names)
        yield from (words.get(sent.get(name)) for name, words in CHOICES_IN_WORDS.items())

    def target_rows(self) -> Iterator[dict[str, Any]]:
        """Lets the GM set what each loses, and asks for a defence that is not known."""
        against = self.given("against") or self.listed.against
        for row in super().target_rows():
            if self.lens.gm:
                key = row["key"]
                row["amendment"] = self[f"loses-{key}"]
                if (
                    against in terms.DEFENCES
                    and numbers.defence(self.lens, key, str(against)) is None
                ):
                    row["defence"] = self[f"defence-{key}"]
            yield row
