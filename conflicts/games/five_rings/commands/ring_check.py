"""How any of this game's checks is sent to the GM, rolled for, and carried out."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from conflicts.commands import dice
from conflicts.commands.checks import Check
from conflicts.games.five_rings.rules import people, tray
from conflicts.games.five_rings.rules.checks import NOWHERE, Report
from conflicts.games.five_rings.rules.dice import DRAW_RANGE, FACE_NAMES
from conflicts.games.five_rings.rules.terms import RINGS
from conflicts.games.five_rings.rules.weapons import Weapon
from conflicts.models.choices import labels
from conflicts.rules import engine, turns
from conflicts.rules.events import OpenRefusal, Refusal
from conflicts.rules.prep import Key
from conflicts.rules.state import Aim, SentCheck
from conflicts.screens.wording import say
from conflicts.store import steps

from .check_form import KEPT, RESULT, SHARED, CheckForm


def draw(how_many: int) -> list[int]:
    """A number for each of this many ring or skill dice."""
    return [dice.source.randrange(DRAW_RANGE) for _die in range(how_many)]


class RingCheck(CheckForm):
    """Its rule takes a `Report`, and then its other fields."""

    name: StrOrPromise = ""  # for the GM, when a player sends one
    details: Mapping[str, StrOrPromise] = {
        **Check.details,
        "strife": _("{value} strife"),
        "base": _("starting from {value}"),
        "target_number": _("against {value}"),
        "ring": _("ring {value}"),
        "skill": _("skill {value}"),
        "skilled_helpers": _("skilled helpers {value}"),
        "unskilled_helpers": _("other helpers {value}"),
        "void_point": _("a Void point"),
    }

    def aimed_at(self) -> Aim:
        return NOWHERE

    def wielded(self, who: Key) -> Weapon | None:
        return None

    def arguments(self) -> dict[str, Any]:
        own = {name: value for name, value in super().arguments().items() if name not in SHARED}
        return own | {"report": self.report()}

    def as_sent(self) -> dict[str, str]:
        has_dice = self.has_dice or self.only_rolls
        left_out = (
            *(RESULT if has_dice else ()),
            *(KEPT if self.only_rolls else ()),
            "roll",
            "way",
        )
        return {name: text for name, text in super().as_sent().items() if name not in left_out}

    @property
    def only_rolls(self) -> bool:
        return bool(self.cleaned_data["roll"])

    @property
    def needs_a_ruling(self) -> bool:
        """Only the GM's own target number is final."""
        return self.is_in_its_game and self.cleaned_data["target_number"] is not None

    @property
    def may_use_waiting_dice(self) -> bool:
        roll = self.conflict.play.state(tray.Tray).rolls.get(self.who or "")
        return bool(roll and roll.check.command == self.slug)

    def rehearse(self) -> None:
        """Raises whatever the rules would, and stores nothing. Dice still to fall succeed."""
        arguments = self.arguments()
        if self.only_rolls:
            arguments["report"] = Report(success=True, void_point=self.cleaned_data["void_point"])
        engine.apply(self.conflict, {}, self.rule, **arguments)

    def require_possible(self) -> None:
        try:
            self.rehearse()
        except Refusal as refusal:
            if isinstance(refusal, OpenRefusal):  # The GM is told of any other.
                raise

    def run(self) -> None:
        if not self.only_rolls:
            super().run()
            return
        self.rehearse()
        who = self.cleaned_data["participant"] or turns.actor(self.conflict)
        check, pool = SentCheck(self.slug, self.as_sent() | {"participant": who}), self.pool()
        report = self.report()
        against = report.up_against(self.against()) if report.target_number is None else None
        draws = draw(len(pool.kinds))
        aim, stance, weapon = self.aimed_at(), self.stance_taken(), self.wielded(who)
        steps.take_step(
            self.snapshot, tray.roll, who, check, pool, draws, aim, against, stance, weapon
        )

    @classmethod
    def summary_of(cls, sent: Mapping[str, str], names: Mapping[str, str]) -> str:
        faces = " ".join(sent.get(name, "") for name in KEPT).replace("blank", "-").split()
        kept = ", ".join(say(FACE_NAMES[face.strip("-")]) for face in faces)
        parts = [
            cls.name,
            super().summary_of(sent, names),
            kept and gettext("keeping {dice}").format(dice=kept),
        ]
        return ", ".join(str(part) for part in parts if part)

    @classmethod
    def has_a_result(cls, sent: Mapping[str, str]) -> bool:
        return super().has_a_result(sent) and not any(name in sent for name in KEPT)


class InAStance(RingCheck):
    """A check made out of turn, whose dialog asks for the stance that it is made in."""

    takes_an_action = False
    field_order = ["stance"]

    stance = forms.ChoiceField(
        choices=labels(RINGS), required=False, widget=forms.RadioSelect, label=_("Stance")
    )

    def fit_to_scene(self) -> None:
        super().fit_to_scene()
        if who := self.known_maker:
            held = people.stance(self.conflict, who)
            self.fields["stance"].initial = held or people.highest_ring(self.conflict, who)

    def stance_taken(self) -> str:
        chosen = self["stance"].value()
        return str(chosen) if chosen in RINGS else ""

    @classmethod
    def summary_of(cls, sent: Mapping[str, str], names: Mapping[str, str]) -> str:
        summary = super().summary_of(sent, names)
        if ring := RINGS.get(sent.get("stance", "")):
            return ", ".join([summary, gettext("in {ring} stance").format(ring=say(ring))])
        return summary
