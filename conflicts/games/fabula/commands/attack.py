"""An attack: its targets, its dice, and whatever the GM amends before it lands."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cached_property
from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from conflicts.commands.base import register
from conflicts.commands.fields import KeysField, Number
from conflicts.games.fabula.rules import attacks, numbers, points, terms, wielding
from conflicts.games.fabula.rules.attacks import Strike
from conflicts.games.fabula.rules.forecast import forecast, in_short
from conflicts.games.fabula.rules.notation import Attack
from conflicts.games.fabula.rules.states import OnTheTable
from conflicts.models.choices import labels
from conflicts.rules import turns
from conflicts.rules.lens import GM, Lens
from conflicts.rules.prep import Key
from conflicts.screens.wording import say

from .two_dice import FabulaCheck, TwoDice

DICE = ("first", "second")
CHANGES = ("accuracy", "damage", "type", "takes", "against", "ranged")
IGNORES = {
    "resistance": _("Resistance"),
    "immunity": _("Resistance and immunity"),
    "absorption": _("Resistance, immunity and absorption"),
}


def choice(label: StrOrPromise, choices: Mapping[str, Any], blank: StrOrPromise = "—") -> Any:
    listed = [("", blank), *choices.items()]
    return forms.TypedChoiceField(label=label, choices=listed, required=False, empty_value=None)


@register("attack", attacks.attack)
class MakeAttack(TwoDice, FabulaCheck):
    title: StrOrPromise = _("Attack")
    button = _("Confirm")
    template, preview_template = "fabula/attack.html", "fabula/attack_preview.html"
    hidden = ("attack",)
    folded: tuple[str, ...] = (*CHANGES, "ignores", "defence")
    field_order = ["participant", *DICE, "first_size", "second_size"]
    gm_only = ("ignores", "defence")
    details = {
        "first": _("first die {value}"),
        "second": _("second die {value}"),
        "accuracy": _("accuracy {value}"),
        "damage": _("damage {value}"),
    }

    modifier = None  # type: ignore[assignment]
    attack = forms.CharField(required=False)
    target = KeysField(
        "participant", label=_("Targets"), error_messages={"required": _("Tap a target.")}
    )
    accuracy = Number(required=False, label=_("Accuracy"))
    damage = Number(required=False, label=_("Damage"))
    type = choice(_("Type"), labels(terms.TYPES))
    takes = choice(_("Comes off"), labels(terms.TAKES))
    against = choice(_("Against"), labels(terms.DEFENCES))
    ranged = choice(_("Reach"), {"false": _("Melee"), "true": _("Ranged")})
    ignores = choice(_("Ignores"), IGNORES)
    defence = Number(0, required=False, label=_("Targets’ defence"))

    def fit_to_scene(self) -> None:
        super().fit_to_scene()
        own = wielding.usable(self.lens, self.who) if self.who else {}
        self.listed = own.get(self.given("attack"), Attack(targets=len(self.present)))
        if self.who and self.listed.name:
            self.title = f"{self.listed.name} · {self.lens.name(self.who)}"
            self.terms = in_short(self.lens, self.who, self.listed)
            self.hide("participant")
        else:
            self.folded = ("takes", "ignores", "defence")
        for name in ("accuracy", "damage"):
            self.fields[name].widget.attrs["placeholder"] = getattr(self.listed, name)
        for name, attribute, size in zip(
            DICE, self.listed.roll, self.dice(self.lens), strict=False
        ):
            self.fields[name].label = f"{say(terms.ATTRIBUTES[attribute])} d{size}"
            self.hide(f"{name}_size")
        for key in self.present if self.lens.gm else ():
            self.fields[f"defence-{key}"] = Number(0, required=False, label=_("Defence"))
            self.fields[f"loses-{key}"] = Number(required=False, label=_("Set the damage"))

    @cached_property
    def present(self) -> list[Key]:
        return list(filter(self.lens.sees, self.conflict.present()))

    def dice(self, lens: Lens) -> tuple[int, ...]:
        """The sizes of the listed attack's, if both are known."""
        own = numbers.dice(lens, self.who) if self.who else {}
        roll = self.listed.roll
        return tuple(own[name] for name in roll) if own.keys() >= set(roll) else ()

    def sizes(self) -> tuple[int, ...]:
        return self.dice(Lens(self.conflict, GM)) or super().sizes()

    def clean_attack(self) -> str:
        """Another's attack makes sense, though the rules refuse it."""
        key: str = self.cleaned_data["attack"]
        people = filter(self.lens.sees, self.conflict.prep.participants)
        if key and not any(key in wielding.usable(self.lens, each) for each in people):
            raise forms.ValidationError(_("This scene has no such attack."))
        return key

    def clean(self) -> None:
        data, sizes = self.cleaned_data, self.dice(self.lens)
        faces = tuple(data.get(name) or 0 for name in DICE)
        thrown = self.conflict.play.state(OnTheTable).thrown.get(self.who or "")
        if sizes and not (thrown and thrown.faces == faces):  # A status may have come since.
            # Two dice on a table do not say which of them is the first.
            are_swapped = faces[0] <= sizes[1] and faces[1] <= sizes[0]
            data["first_size"], data["second_size"] = sizes[::-1] if are_swapped else sizes
        super().clean()

    @property
    def strike(self) -> Strike:
        return Strike.of(self.as_sent())

    def as_sent(self) -> dict[str, str]:
        left_out = {"first_size", "second_size", *(DICE if self.cleaned_data.get("roll") else ())}
        return {name: text for name, text in super().as_sent().items() if name not in left_out}

    def arguments(self) -> dict[str, Any]:
        return {"strike": self.strike, "participant": self.cleaned_data["participant"]}

    def require_possible(self) -> None:
        points.require_game(self.conflict)
        who = turns.actor(self.conflict, self.cleaned_data["participant"])
        attacks.require_possible(self.lens, who, self.strike)

    @property
    def needs_a_ruling(self) -> bool:
        """A player may propose other numbers than their stat block's."""
        return bool(self.strike.changes or not self.strike.listed)

    def run(self) -> None:
        if self.only_rolls:  # No dice are thrown for an attack that could not land.
            self.require_possible()
        super().run()

    # Its dialog

    @cached_property
    def forecast(self) -> dict[str, Any]:
        """Of as much as makes sense so far."""
        known = self
        if not self.is_bound:
            known = type(self)(self.snapshot, self.lens.audience, data=self.initial)
        known.is_valid()
        strike = known.strike
        if known.impossible_dice:
            strike = replace(strike, faces=None)
        return forecast(self.lens, self.who, strike) if self.who else {}

    @property
    def impossible_dice(self) -> list[str]:
        return [
            str(self.errors[name][0]) for name in DICE if self.given(name) and name in self.errors
        ]

    @property
    def is_amended(self) -> bool:
        return any(map(self.given, self.folded))

    def target_rows(self) -> Iterator[dict[str, Any]]:
        """The other sides first."""
        side = self.who and self.conflict.side_of(self.who)
        chosen = self["target"].value()
        against = self.given("against") if self.given("against") in terms.DEFENCES else None
        for key in sorted(self.present, key=lambda key: self.conflict.side_of(key) == side):
            row = {
                "key": key,
                "is_chosen": key in chosen,
                "is_ally": self.conflict.side_of(key) == side,
                "result": self.forecast.get("results", {}).get(key),
            }
            if self.lens.gm:
                is_known = (
                    numbers.defence(self.lens, key, against or self.listed.against) is not None
                )
                row["fields"] = [self[f"loses-{key}"], *([self[f"defence-{key}"]] * (not is_known))]
            yield row

    @property
    def layout(self) -> dict[str, list[forms.BoundField]]:
        def is_plain(field: forms.BoundField) -> bool:
            return field.name != "target" and "-" not in field.name

        return {name: list(filter(is_plain, fields)) for name, fields in super().layout.items()}

    @classmethod
    def summary_of(cls, sent: Mapping[str, str], names: Mapping[str, str]) -> str:
        kinds = {"type": terms.TYPES, "takes": terms.TAKES, "against": terms.DEFENCES}
        changed = [say(words[sent[name]]) for name, words in kinds.items() if name in sent]
        reaches = {"true": gettext("ranged"), "false": gettext("melee")}
        reach = [reaches[sent["ranged"]]] if "ranged" in sent else []
        rest = super().summary_of({**sent, "target": ""}, names)
        return ", ".join([gettext("an attack"), rest, *changed, *reach])
