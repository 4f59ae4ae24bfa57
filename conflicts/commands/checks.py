"""Holds what all games' actions and checks share: sending one to the GM, rolling, and previews.

A check can wait in play, for the GM or for its dice, as a `SentCheck` of its form's clean values.
The scene may change meanwhile, so the same form validates those values again before they land.
"""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from typing import Any, Self

from django import forms
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from conflicts.models import Table
from conflicts.rules import checks
from conflicts.rules.events import Refusal
from conflicts.rules.lens import GM, Audience
from conflicts.rules.prep import Key
from conflicts.rules.state import Aim, CheckFields, SentCheck
from conflicts.store import steps
from conflicts.store.history import Snapshot

from . import registry, waiting_dice
from .fields import Flag, KeyField, words_of
from .seated import Forbidden, SeatCommand


class Action(SeatCommand):
    """An action with no check needs no ruling, but must not follow dice that have fallen."""

    sends_revision = True

    participant = KeyField("participant", required=False)

    def check_seat(self) -> None:
        self.require_not_rolled(self.require_able_to_act())
        self.require_nothing_sent()

    def run(self) -> None:
        waiting_dice.require_none(self.conflict, [self.actor])
        super().run()


class Check(SeatCommand):
    """The GM's check lands at once. A seat's waits for the GM, unless the table says otherwise.

    A check with a `roll` field can have the app roll instead, and then implements `roll_dice`.
    """

    sends_revision, button = True, _("Report")
    gm_only: tuple[str, ...] = ()  # fields
    not_stored: tuple[str, ...] = ("revision", "roll")  # fields, while it waits
    takes_an_action = True  # or else it is made out of turn
    # How the GM is told of one that a player sent: what it is, and each field that was filled in.
    name: StrOrPromise = ""
    details: Mapping[str, StrOrPromise] = {"bonus": _("{value} bonus")}

    participant = KeyField("participant", required=False, label=_("Who"))

    def fit_to_scene(self) -> None:
        if self.conflict.order != "none" or not self.takes_an_action:
            # A dialog left open must not be credited to whoever acts next.
            self.hide("participant")
            self.fields["participant"].initial = self.lens.if_seen(self.conflict.play.acting)
            if self.who:
                self.title = f"{self.title} · {self.lens.name(self.who)}"
        if not self.lens.gm:
            self.button = _("Confirm") if self.may_count_at_once else _("Send to the GM")
            self.hide(*self.gm_only)
            self.offer("participant", self.seat_characters)

    @cached_property
    def seat_characters(self) -> list[tuple[Key, str]]:
        return self.with_names(self.lens.seated)

    def aimed_at(self) -> Aim:
        """Returns the objective or the clock that its result goes to, if any."""
        return Aim()

    def require_possible(self) -> None:
        """Refuses, in words fit for a player, a check that this scene could never take."""

    def values(self) -> CheckFields:
        """Returns the clean values that are stored while it waits, less those at their default."""
        return {
            name: value
            for name, value in self.cleaned_data.items()
            if name not in self.not_stored
            and value not in (None, "", [], getattr(self.fields[name], "default", None))
        }

    def as_waiting(self, who: Key) -> SentCheck:
        return SentCheck(self.slug, self.values() | {"participant": who})

    def run(self) -> None:
        if self.only_rolls:
            self.roll_dice()
            return
        rolled_for = self.conflict.play.rolled_for(self.who or "")
        if rolled_for and (self.takes_an_action or rolled_for.is_free):
            # Dice that were rolled for this very command are being confirmed or amended.
            is_alike = rolled_for.is_free != self.takes_an_action
            if not (is_alike and rolled_for.command == self.slug):
                waiting_dice.require_none(self.conflict, [self.who])
        super().run()

    # The app's dice

    @property
    def only_rolls(self) -> bool:
        """Says whether it puts the app's dice on the table, so that its result lands later."""
        return bool(self.cleaned_data.get("roll"))

    def roll_dice(self) -> None:
        """Takes a step that keeps the dice, and `as_waiting`, in the game's own state."""
        raise NotImplementedError

    # From a seat

    def check_seat(self) -> None:
        self.require_not_rolled(self.require_able_to_act())

    def run_for_seat(self) -> None:
        data, who = self.cleaned_data, self.require_own(self.actor)
        if any(data[name] is not None and data[name] is not False for name in self.gm_only):
            raise Forbidden(_("Only the GM can decide that."))
        if self.takes_an_action:
            self.require_an_action(who)
        self.require_possible()
        if self.only_rolls:
            self.require_nothing_sent()
            super().run_for_seat()
            return
        sent = self.as_waiting(who)
        if self.may_count_at_once and not self.needs_a_ruling:
            with suppress(Refusal):  # If the rules refuse, the GM is asked after all.
                form_of(sent, self.snapshot, GM).run()
                return
        steps.take_step(self.snapshot, checks.send_check, who, sent, not self.takes_an_action)

    def require_an_action(self, who: Key) -> None:
        conflict, has_turns = self.conflict, self.conflict.order != "none"
        if not conflict.is_present(who) or (has_turns and who != conflict.play.acting):
            raise Refusal("You can send a check only on your own turn.")
        if has_turns and not conflict.play.actions_left:
            raise Refusal("You have no action left this turn.")
        if conflict.what_turns_wait_for:
            raise Refusal("Something else must be settled first.")

    @cached_property
    def may_count_at_once(self) -> bool:
        return Table.objects.filter(pk=self.snapshot.table_id, checks_count_at_once=True).exists()

    @property
    def needs_a_ruling(self) -> bool:
        """Says whether it waits for the GM even at a table whose checks count at once."""
        return False

    @classmethod
    def summary_of(cls, sent: CheckFields, names: Mapping[str, str]) -> str:
        """Describes a check that a player sent, in a line."""
        return ", ".join(str(part) for part in cls.summary_parts(sent, names) if part)

    @classmethod
    def summary_parts(cls, sent: Mapping[str, Any], names: Mapping[str, str]) -> Iterator[Any]:
        yield cls.name
        for name in ("objective", "clock", "aim", "target"):
            yield from map(names.get, words_of(sent.get(name)))
        if "success" in sent:
            yield _("success") if sent["success"] else _("failure")
        for name, words in cls.details.items():
            if sent.get(name, False) is not False:
                yield words.format(value=sent[name])

    # Its dialog

    @cached_property
    def as_filled_in(self) -> Self:
        """Returns this form with as many fields cleaned as are valid so far, for a preview."""
        form = self
        if not self.is_bound:
            shown = {field.name: field.value() for field in self}
            form = type(self)(self.snapshot, self.lens.audience, data=shown)
        form.is_valid()
        return form

    @property
    def is_amended(self) -> bool:
        """Says whether any field that is folded away has been filled in."""
        flags = [name for name, field in self.fields.items() if isinstance(field, Flag)]
        return any(
            self.given(name) == "true" if name in flags else self.given(name)
            for name in self.folded
        )


class MayBeFree(Check):
    """As a free action, anyone present may do this at any time. A seat's waits for the GM."""

    free = Flag(widget=forms.HiddenInput)

    def fit_to_scene(self) -> None:
        self.takes_an_action = self.given("free").lower() != "true"
        if not self.takes_an_action:
            self.may_count_at_once = False
        super().fit_to_scene()
        if not self.takes_an_action:
            self.title = _("{action} (free action)").format(action=self.title)

    def check_seat(self) -> None:
        super().check_seat()
        sent = self.conflict.play.sent.get(self.actor or "")
        if sent and (sent.is_free or not self.takes_an_action):  # One must not replace the other.
            self.require_nothing_sent()
        if not (self.takes_an_action or self.conflict.is_present(self.actor or "")):
            raise Refusal("You cannot act just now.")

    @classmethod
    def summary_parts(cls, sent: Mapping[str, Any], names: Mapping[str, str]) -> Iterator[Any]:
        yield from super().summary_parts(sent, names)
        yield sent.get("free") and _("as a free action")


def form_of(waiting: SentCheck, snapshot: Snapshot, audience: Audience) -> Check:
    """Returns the valid form of a waiting check, as this audience would make it now, or refuses."""
    command = registry.find_in(snapshot.conflict, waiting.command, waiting.fields)
    check = command(snapshot, audience, data=waiting.fields)
    assert isinstance(check, Check)
    if not check.is_valid():
        raise Refusal("{why}", why=check.first_error)
    return check


class ConfirmRoll(SeatCommand):
    """This command makes the check that the app's dice were rolled for."""

    sends_revision = True

    def with_dice(self) -> SentCheck:
        """Returns the waiting check, with the dice among its fields."""
        raise NotImplementedError

    def check(self) -> Check:
        return form_of(self.with_dice(), self.snapshot, self.lens.audience)

    def run(self) -> None:
        self.check().run()

    def check_seat(self) -> None:
        super().check_seat()
        self.require_nothing_sent()

    def run_for_seat(self) -> None:
        self.check().run_for_seat()
