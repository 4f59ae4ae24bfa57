"""Holds the forms of a plain check of two dice, and of the party's initiative."""

from dataclasses import replace
from typing import Any

from django.utils.translation import gettext_lazy as _

from conflicts.commands.checks import Check
from conflicts.commands.fields import Flag, KeysField, Number
from conflicts.commands.goals import AimedCheck
from conflicts.games.fabula.rules import points, throws, two_dice
from conflicts.games.fabula.rules.states import Thrown
from conflicts.games.fabula.rules.sums import Throw
from conflicts.games.fabula.rules.terms import GAME
from conflicts.games.fabula.rules.two_dice import USUAL_DIFFICULTY, CheckInput
from conflicts.rules.prep import Key
from conflicts.store import steps

from .dice import (
    ATTRIBUTE_FIELDS,
    DICE_DETAILS,
    REROLL_FIELDS,
    SIZE_FIELDS,
    AnyTwoDice,
    TwoDiceFields,
    roll,
)
from .panel import DICE


class TwoDiceCheck(AnyTwoDice, AimedCheck):
    title, button = _("Two-dice check"), Check.button
    field_order = ["participant", "aim", "target", "difficulty", *ATTRIBUTE_FIELDS, *DICE]
    field_order += ["modifier", *SIZE_FIELDS, "spend_critical"]
    folded = ("threat", "helper", *REROLL_FIELDS)
    details = {
        **DICE_DETAILS,
        "difficulty": _("against {value}"),
        "erase": _("erasing"),
        "threat": _("against a threat"),
        "spend_critical": _("spending a critical"),
    }

    difficulty = Number(0, initial=USUAL_DIFFICULTY, label=_("Difficulty"))
    spend_critical = Flag(label=_("Spend a critical on it"))
    threat = Flag(label=_("A threat: a failure fills the clock"))
    helper = KeysField(
        "participant",
        required=False,
        label=_("Helpers"),
        help_text=_(
            "If you type the dice, tick those who made 10. If the app rolls, it rolls for each."
        ),
    )

    def fit_to_scene(self) -> None:
        self.has_rerolls = self.conflict.game == GAME
        self.gm_only = () if self.has_rerolls else ("roll",)
        super().fit_to_scene()
        side = self.who and self.conflict.side_of(self.who)
        allies = (
            key for key in self.conflict.present() if side in (None, self.conflict.side_of(key))
        )
        self.offer("helper", self.with_names(key for key in allies if key != self.who))
        if not self.has_rerolls:
            self.hide("helper")
        if not any(map(self.lens.sees, self.conflict.prep.clocks)):
            self.hide("threat")

    def clean(self) -> None:
        super().clean()
        data = self.cleaned_data
        if data.get("threat") and (not self.aimed_at().clock or data.get("erase")):
            self.add_error("threat", _("A threat needs a clock, and only fills it."))
        for helper in data.get("helper", ()) if data.get("roll") else ():
            if not self.true_sizes(helper, self.attributes):
                why = _(
                    "The app does not know the dice of {name}. Roll at the table, and type yours."
                )
                self.add_error("helper", why.format(name=self.lens.name(helper)))
                break

    def require_possible(self) -> None:
        if self.has_rerolls:
            super().require_possible()

    @property
    def only_rolls(self) -> bool:
        """Lets the GM's roll land at once, unless there is a point to change it with, or help."""
        has_a_point = self.who and points.for_a_reroll(self.conflict, self.who)
        can_wait = not self.lens.gm or has_a_point or self.cleaned_data["helper"]
        return bool(self.has_rerolls and can_wait and super().only_rolls)

    def put_down(self, who: Key, thrown: Thrown) -> None:
        helpers = self.cleaned_data["helper"]
        theirs = {key: Throw(*roll(self.true_sizes(key, self.attributes))) for key in helpers}
        helped = [key for key, throw in theirs.items() if throw.beats(USUAL_DIFFICULTY)]
        thrown = replace(thrown, check=thrown.check.amended(helper=helped or None))
        steps.take_step(self.snapshot, throws.throw, thrown, who, theirs)

    def arguments(self) -> dict[str, Any]:
        own = self.cleaned("participant", "difficulty", "spend_critical", "threat")
        given = CheckInput.of(self.values() | vars(self.throw()))
        return own | {"given": given, "aim": self.aimed_at()}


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
