"""Holds the forms of damage with no roll, and of statuses."""

import re
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from conflicts.commands.base import Command
from conflicts.commands.effects import AdjustMeter
from conflicts.commands.fields import KeysField, Number, OptionalChoice
from conflicts.games.fabula.rules import harm
from conflicts.games.fabula.rules.sums import signed
from conflicts.games.fabula.rules.terms import ADVANTAGE, CONDITIONS, ELEMENTS, GUARDING, TYPES
from conflicts.games.fabula.rules.typed_words import TYPE_WORDS
from conflicts.models.base import new_key
from conflicts.models.choices import labels
from conflicts.models.languages import readers_catalogue
from conflicts.rules.events import Question
from conflicts.rules.naming import folded
from conflicts.rules.prep import Key
from conflicts.screens.wording import say
from conflicts.store import steps

from .attack import IGNORES

AMOUNT_AND_WORD = re.compile(r"\s*([-+−]?)\s*([0-9]+)\s*([^\W\d_]+)\s*")


class Damage(Command):
    title, button, folded = _("Deal damage"), _("Deal it"), ("ignores",)

    amount = Number(0, label=_("Amount"))
    type = forms.ChoiceField(label=_("Type"), choices=labels(TYPES), required=False)
    participant = KeysField("participant", label=_("To"))
    ignores = OptionalChoice(_("Ignores"), IGNORES)

    def arguments(self) -> dict[str, Any]:
        data = self.cleaned_data
        return {
            "participants": data["participant"],
            "amount": data["amount"],
            "type": data["type"] or "physical",
            "ignores": data["ignores"] or "",
        }


class TypedAmount(Number):
    """Leaves a word after the number, as in `-23 fire`, to its form."""

    def to_python(self, value: Any) -> int | None:
        found = AMOUNT_AND_WORD.fullmatch(value or "")
        return super().to_python(f"{found[1] or '-'}{found[2]}" if found else value)


class AdjustHitPoints(AdjustMeter):
    """Changes a card's meter. A type after the amount makes it damage that meets affinities."""

    title, template = "", "fabula/panel/which_type.html"  # It has a dialog only as a question.

    by = TypedAmount(
        label=_("By"), error_messages={"invalid": _("Type an amount, such as -12, +5 or -23 fire.")}
    )

    def clean(self) -> None:
        self.type = ""
        if not (found := AMOUNT_AND_WORD.fullmatch(self.given("by"))):
            super().clean()
            return
        word = folded(found[3])
        fitting = TYPE_WORDS.of(readers_catalogue()).starting(word)
        if len(fitting) != 1:
            why = _("“{word}” is no type of damage. Choose from {types}.")
            self.add_error(
                "by", why.format(word=word[:40], types=", ".join(map(say, TYPES.values())))
            )
        elif found[1] == "+":
            self.add_error("by", _("Healing has no type. Type + and the amount alone."))
        else:
            self.type = fitting.pop()

    def run(self) -> None:
        prep, amount = self.conflict.prep, -self.cleaned_data["by"]
        bearers = [prep.piece_of(key) for key in self.cleaned_data["meter"]]
        if self.type:
            steps.take_step(self.snapshot, harm.damage, bearers, amount, self.type)
            return
        if self.cleaned_data["signed"] and self.lens.gm and amount > 0 and len(bearers) == 1:
            self._ask_if_the_type_matters(bearers[0], amount)
        super().run()

    def _ask_if_the_type_matters(self, bearer: Key, amount: int) -> None:
        """Offers each type with its result, for a bare number that was typed on a card."""
        if not self.conflict.is_present(bearer):
            return
        results = {type: harm.harm_to(self.lens, bearer, amount, type) for type in ELEMENTS}
        if any(each.change != -amount for each in results.values()):
            self.title = f"{self.lens.name(bearer)} −{amount}"
            self.question = {
                "bearer": bearer,
                "meter": self.cleaned_data["meter"][0],
                "amount": amount,
                "types": [
                    (type, say(TYPES[type]), signed(each.change)) for type, each in results.items()
                ],
            }
            raise Question("The type of this damage changes it. Type it too, as in -23 fire.")


class AddStatus(Command):
    title, template = _("Statuses"), "fabula/status_form.html"

    participant = KeysField(
        "participant", label=_("On"), error_messages={"required": _("Tick someone first.")}
    )
    status = forms.ChoiceField(choices=labels(CONDITIONS))

    def arguments(self) -> dict[str, Any]:
        role = self.cleaned_data["status"]
        return {
            "key": new_key(),
            "participants": self.cleaned_data["participant"],
            "name": CONDITIONS[role],
            "until": {GUARDING: "turn-start", ADVANTAGE: "scene-end"}.get(role, ""),
            "role": role,
        }
