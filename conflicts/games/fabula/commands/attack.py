"""Takes an attack: its targets, its dice, and whatever the GM amends before it lands."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cached_property
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from conflicts.commands.fields import KeysField, Number, OptionalChoice
from conflicts.games.fabula.rules import attacks, numbers, points, terms
from conflicts.games.fabula.rules.attacks import CHANGEABLE, AttackInput
from conflicts.games.fabula.rules.forecast import attack_summary, forecast
from conflicts.games.fabula.rules.notation import Attack
from conflicts.games.fabula.rules.states import WaitingDice
from conflicts.models.choices import labels
from conflicts.rules import turns
from conflicts.rules.lens import GM, Lens
from conflicts.rules.prep import Key
from conflicts.screens.wording import say

from .dice import DICE, DICE_DETAILS, SIZE_FIELDS, FabulaCheck, TwoDiceFields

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
}


class MakeAttack(TwoDiceFields, FabulaCheck):
    title: StrOrPromise = _("Attack")
    name, button = _("an attack"), _("Confirm")
    template, preview_template = "fabula/attack.html", "fabula/attack_preview.html"
    hidden = ("attack",)
    folded: tuple[str, ...] = (*CHANGEABLE, "defence")
    field_order = ["participant", *DICE, *SIZE_FIELDS]
    gm_only = ("ignores", "defence")
    not_stored = (*FabulaCheck.not_stored, *SIZE_FIELDS)
    details = {**DICE_DETAILS, "accuracy": _("accuracy {value}"), "damage": _("damage {value}")}

    modifier = None  # type: ignore[assignment]
    attack = forms.CharField(required=False)
    target = KeysField(
        "participant", label=_("Targets"), error_messages={"required": _("Tap a target.")}
    )
    accuracy = Number(required=False, label=_("Accuracy"))
    damage = Number(required=False, label=_("Damage"))
    type = OptionalChoice(_("Type"), labels(terms.TYPES))
    takes = OptionalChoice(_("Comes off"), labels(terms.TAKES))
    against = OptionalChoice(_("Against"), labels(terms.DEFENCES))
    ranged = OptionalChoice(_("Reach"), {False: _("Melee"), True: _("Ranged")})
    ignores = OptionalChoice(_("Ignores"), IGNORES)
    defence = Number(0, required=False, label=_("Targets’ defence"))

    def fit_to_scene(self) -> None:
        super().fit_to_scene()
        self.present = list(filter(self.lens.sees, self.conflict.present()))
        own = attacks.usable(self.lens, self.who) if self.who else {}
        self.listed = own.get(self.given("attack"), Attack(targets=len(self.present)))
        if self.who and self.listed.name:
            self.title = f"{self.listed.name} · {self.lens.name(self.who)}"
            self.terms = attack_summary(self.lens, self.who, self.listed)
            self.hide("participant")
        else:
            self.folded = ("takes", "ignores", "defence")
        for name in ("accuracy", "damage"):
            self.fields[name].widget.attrs["placeholder"] = getattr(self.listed, name)
        sizes = self.listed_sizes(self.lens)
        for name, attribute, size in zip(DICE, self.listed.roll, sizes, strict=False):
            self.fields[name].label = f"{say(terms.ATTRIBUTES[attribute])} d{size}"
            self.hide(f"{name}_size")
        for key in self.present if self.lens.gm else ():
            self.fields[f"defence-{key}"] = Number(0, required=False, label=_("Defence"))
            self.fields[f"loses-{key}"] = Number(required=False, label=_("Set the damage"))

    def listed_sizes(self, lens: Lens) -> tuple[int, ...]:
        """Returns the sizes of the listed attack's dice, if this lens knows both."""
        own = numbers.dice(lens, self.who) if self.who else {}
        roll = self.listed.roll
        return tuple(own[name] for name in roll) if own.keys() >= set(roll) else ()

    def clean_attack(self) -> Key:
        """Accepts anyone's attack. It is for the rules to refuse another's."""
        key: Key = self.cleaned_data["attack"]
        people = filter(self.lens.sees, self.conflict.prep.participants)
        if key and not any(key in attacks.usable(self.lens, each) for each in people):
            raise forms.ValidationError(_("This scene has no such attack."))
        return key

    def clean(self) -> None:
        data, sizes = self.cleaned_data, self.listed_sizes(self.lens)
        faces = tuple(data.get(name) or 0 for name in DICE)
        thrown = self.conflict.play.state(WaitingDice).thrown.get(self.who or "")
        if sizes and not (thrown and thrown.faces == faces):  # A status may have come since.
            # Two dice on a table do not say which of them is the first.
            are_swapped = faces[0] <= sizes[1] and faces[1] <= sizes[0]
            data["first_size"], data["second_size"] = sizes[::-1] if are_swapped else sizes
        super().clean()

    @property
    def attack_input(self) -> AttackInput:
        return AttackInput.of(self.values())

    def arguments(self) -> dict[str, Any]:
        return self.cleaned("participant") | {"given": self.attack_input}

    # With the app's dice, or from a seat

    def sizes(self) -> tuple[int, ...]:
        return self.listed_sizes(Lens(self.conflict, GM)) or super().sizes()

    def roll_dice(self) -> None:
        self.require_possible()  # No dice are thrown for an attack that could not land.
        super().roll_dice()

    def require_possible(self) -> None:
        points.require_game(self.conflict)
        who = turns.actor(self.conflict, self.cleaned_data["participant"])
        attacks.require_possible(self.lens, who, self.attack_input)

    @property
    def needs_a_ruling(self) -> bool:
        """Says whether a player proposes other numbers than their stat block's."""
        return bool(self.attack_input.changes or not self.attack_input.listed)

    @classmethod
    def summary_parts(cls, sent: Mapping[str, Any], names: Mapping[str, str]) -> Iterator[Any]:
        # The forecast below the summary names the targets.
        yield from super().summary_parts({**sent, "target": ""}, names)
        yield from (words.get(sent.get(name)) for name, words in CHOICES_IN_WORDS.items())

    # Its dialog

    @cached_property
    def forecast(self) -> dict[str, Any]:
        """Previews the attack from the fields that are valid."""
        given = self.as_filled_in.attack_input
        if self.as_filled_in.impossible_dice or self.as_filled_in.only_rolls:
            given = replace(given, faces=None)
        return forecast(self.lens, self.who, given) if self.who else {}

    @property
    def impossible_dice(self) -> list[str]:
        return [
            str(self.errors[name][0]) for name in DICE if self.given(name) and name in self.errors
        ]

    def target_rows(self) -> Iterator[dict[str, Any]]:
        """Yields a row for each possible target, those of other sides first."""
        side = self.who and self.conflict.side_of(self.who)
        chosen, against = self["target"].value(), self.given("against")
        against = against if against in terms.DEFENCES else self.listed.against
        for key in sorted(self.present, key=lambda key: self.conflict.side_of(key) == side):
            row = {
                "key": key,
                "is_chosen": key in chosen,
                "is_ally": self.conflict.side_of(key) == side,
                "result": self.forecast.get("results", {}).get(key),
            }
            if self.lens.gm:
                is_known = numbers.defence(self.lens, key, against) is not None
                row["fields"] = [self[f"loses-{key}"], *([self[f"defence-{key}"]] * (not is_known))]
            yield row

    @property
    def layout(self) -> dict[str, list[forms.BoundField]]:
        """Leaves out the fields that `target_rows` shows."""
        return {
            part: [field for field in fields if field.name != "target" and "-" not in field.name]
            for part, fields in super().layout.items()
        }
