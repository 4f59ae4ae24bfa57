"""Checks given as a bare result, and what checks with dice have in common."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.http import urlencode
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from conflicts.models import Table
from conflicts.rules import checks, momentum
from conflicts.rules.events import Refusal
from conflicts.rules.state import Aim
from conflicts.rules.view.board import goals_for

from . import fields, waiting_dice
from .base import COMMANDS, Command, register
from .fields import Flag, KeyField, Number


def actor_of(command: Command) -> str | None:
    """Returns the participant whom a form names before it is cleaned, or else whoever is acting."""
    given, lens = command.given("participant"), command.lens
    is_named = given in command.conflict.prep.participants and lens.sees(given)
    return given if is_named else lens.if_seen(command.conflict.play.acting)


class Check(Command):
    """A command that a seated player may also send in, less the fields in `gm_only`."""

    sends_revision, button = True, _("Report")
    gm_only: tuple[str, ...] = ()
    takes_an_action = True  # or else it is made out of turn
    # How the GM is told of each field that a player filled in.
    details: Mapping[str, StrOrPromise] = {"bonus": _("{value} bonus")}

    participant = KeyField("participant", required=False, label=_("Who"))

    def fit_to_scene(self) -> None:
        acting = self.lens.if_seen(self.conflict.play.acting)
        self.who = actor_of(self)
        if self.conflict.order != "none" or not self.takes_an_action:
            # A dialog left open must not be credited to whoever acts next.
            self.hide("participant")
            self.fields["participant"].initial = acting
            if self.who:
                self.title = f"{self.title} · {self.lens.name(self.who)}"
        if not self.lens.gm:
            self.button = _("Confirm") if self.may_count_at_once else _("Send to the GM")
            self.hide(*self.gm_only)
            self.offer("participant", [(key, self.lens.name(key)) for key in self.players()])

    @classmethod
    def summary_of(cls, sent: Mapping[str, str], names: Mapping[str, str]) -> str:
        """A check that a player sent, in a line."""
        given = {name: text for name, text in sent.items() if text != "false"}
        aims = (given.get(name, "") for name in ("objective", "clock", "aim", "target"))
        parts = [names[key] for key in aims if key in names]
        if cls.has_a_result(sent):
            parts.append(gettext("success") if "success" in given else gettext("failure"))
        parts += (
            words.format(value=given[name]) for name, words in cls.details.items() if name in given
        )
        return ", ".join(parts)

    @classmethod
    def has_a_result(cls, sent: Mapping[str, str]) -> bool:
        return "success" in cls.base_fields

    def require_possible(self) -> None:
        """Refuses, in words fit for a player, a check that this scene could never take."""

    @cached_property
    def may_count_at_once(self) -> bool:
        return Table.objects.filter(pk=self.snapshot.table_id, checks_count_at_once=True).exists()

    @property
    def only_rolls(self) -> bool:
        """It puts the app's dice on the table, and its result lands later."""
        return False

    @property
    def needs_a_ruling(self) -> bool:
        """Even at a table whose checks count at once."""
        return False

    def as_sent(self) -> dict[str, str]:
        """The clean fields as text again, for the GM's form, less those at their default."""
        texts = {}
        for name, value in self.cleaned_data.items():
            if isinstance(value, list):
                value = " ".join(map(str, value))
            default = getattr(self.fields[name], "default", None)
            if name != "revision" and value not in (None, "", default):
                texts[name] = str(value).lower() if isinstance(value, bool) else str(value)
        return texts

    def run(self) -> None:
        if self.takes_an_action and not self.may_use_waiting_dice:
            waiting_dice.require_none(self.conflict, [self.who])
        super().run()

    @property
    def may_use_waiting_dice(self) -> bool:
        """Says whether any dice that wait could be this check's, as it is confirmed or amended."""
        return "roll" in self.fields

    def players(self) -> list[str]:
        return list(filter(self.lens.sees, self.lens.seated))


def remade(keeper: Command, name: str, sent: Mapping[str, str]) -> Check:
    """The check that some dice were rolled for, as whoever keeps them would make it now."""
    check = COMMANDS[name](keeper.snapshot, keeper.lens.audience, data=QueryDict(urlencode(sent)))
    assert isinstance(check, Check)
    if not check.is_valid():
        raise Refusal("{why}", why=check.fault_in_words)
    return check


class TowardGoal(Check):
    objective = KeyField("objective", label=_("Objective"))
    target = KeyField(
        "participant", required=False, label=_("Told to"), help_text=_("For a rumor.")
    )

    def fit_to_scene(self) -> None:
        super().fit_to_scene()
        seen = (each for key, each in self.conflict.prep.objectives.items() if self.lens.sees(key))
        if not any(map(self.conflict.kind.checks_name_a_target, seen)):
            self.hide("target")
        else:
            listeners = self.fields["target"].widget.choices
            self.offer("target", [(key, name) for key, name in listeners if key != self.who])
        self.offer("objective", self.objectives)

    def objectives(self) -> list[tuple[str, str]]:
        """Those that the check could count toward."""
        conflict = self.conflict
        is_known = self.who and (conflict.order != "none" or not self.lens.gm)
        people = [self.who] if self.who and is_known else conflict.present()
        return [(key, self.lens.name(key)) for key in goals_for(self.lens, people)]


@register("contribute", momentum.contribute)
class Contribute(TowardGoal):
    title, gm_only = _("Report a check"), ("points",)

    success = fields.success()
    bonus = fields.bonus()
    points = Number(
        0,
        required=False,
        help_text=_("The total, in place of the usual momentum."),
        label=_("Points"),
    )

    def fit_to_scene(self) -> None:
        super().fit_to_scene()
        if all(self.ignores_bonus(key) for key, _name in self.objectives()):
            self.hide("bonus")

    def ignores_bonus(self, objective: str) -> bool:
        return self.lens.counts(objective) and self.conflict.bonus(objective) == "none"


class AimField(KeyField):
    NOTHING = "nothing"

    def valid_value(self, value: str) -> bool:
        return value == self.NOTHING or super().valid_value(value)


class DiceCheck(TowardGoal):
    """Goes to an `objective` or a `clock`. A dialog has one menu for both, `aim`."""

    hidden = ("objective", "clock")
    gm_only: tuple[str, ...] = ("roll",)

    objective = KeyField("objective", required=False, label=_("Objective"))
    clock = KeyField("clock", required=False)
    aim = AimField("objective", "clock", required=False, label=_("Toward"))
    erase = Flag(label=_("Erase the clock’s sections"))
    roll = Flag()

    def fit_to_scene(self) -> None:
        super().fit_to_scene()
        self.offer("aim", self.aims)
        # Never a clock, or every attack would fill it.
        self.fields["aim"].initial = next(iter(dict(self.objectives())), AimField.NOTHING)
        if not any(map(self.lens.sees, self.conflict.prep.clocks)):
            self.hide("erase")

    def aims(self) -> Iterator[tuple[str, str]]:
        yield from self.objectives()
        for key in filter(self.conflict.is_present, self.conflict.prep.clocks):
            if self.lens.sees(key):
                yield key, self.lens.name(key)
        yield AimField.NOTHING, gettext("Nothing: only log it")

    def clean(self) -> None:
        if sum(bool(self.given(name)) for name in ("objective", "clock", "aim")) != 1:
            raise forms.ValidationError(_("Name either an objective or a clock."))
        goal = self.given("aim") or self.given("clock")
        if self.cleaned_data.get("erase") and goal not in self.conflict.prep.clocks:
            self.add_error("erase", _("Only a clock can be erased."))

    def aimed(self) -> dict[str, Any]:
        data, prep = self.cleaned_data, self.conflict.prep
        goal = data.get("aim") or data.get("objective") or data.get("clock")
        objective, clock = (
            goal if goal in sort else None for sort in (prep.objectives, prep.clocks)
        )
        aim = Aim(objective, clock, data.get("erase", False), data.get("target"))
        return {"aim": aim, "participant": data.get("participant")}


@register("decline-check", checks.decline_check)
class DeclineCheck(Command):
    participant = KeyField("participant")
