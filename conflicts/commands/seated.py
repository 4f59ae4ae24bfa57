"""Defines the commands that a seated player may give, and what each asks of the seat."""

from datetime import timedelta
from functools import cached_property

from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from conflicts.rules.events import OpenRefusal, Refusal
from conflicts.rules.prep import Key

from .base import Command
from .fields import KeyField

# Long enough for a GM to undo several steps without a player's tap dropping the redo.
QUIET_AFTER_UNDO = timedelta(seconds=10)
ONLY_THE_GM = _("Only the GM can do that.")


class Forbidden(Exception):
    """A phone asked for more than its seat allows."""


def run(command: Command) -> None:
    """Runs a valid command that was read through a seat's lens."""
    if not isinstance(command, SeatCommand):
        raise Forbidden(ONLY_THE_GM)
    rewound_at = command.snapshot.rewound_at
    # An undo that lies in the future means that the computer's clock has been set back.
    if rewound_at and timedelta(0) <= timezone.now() - rewound_at < QUIET_AFTER_UNDO:
        raise Refusal("The GM is taking something back. Try again in a few seconds.")
    if command.conflict.play.status != "live":
        raise Refusal("The scene is not being played.")
    command.check_seat()
    command.run_for_seat()


class SeatCommand(Command):
    """A seat may give this command for its own character, unless `check_seat` says otherwise."""

    participant = KeyField("participant")

    @cached_property
    def who(self) -> Key | None:
        """Returns whom the form names before it is cleaned, or else whoever is seen to act."""
        given = self.given("participant")
        is_named = given in self.conflict.prep.participants and self.lens.sees(given)
        return given if is_named else self.lens.if_seen(self.conflict.play.acting)

    @property
    def actor(self) -> Key | None:
        """Returns whom the valid form names, or else whoever is acting."""
        return self.cleaned_data.get("participant") or self.conflict.play.acting

    def check_seat(self) -> None:
        """Raises `Forbidden` or a refusal if the seat may not give this command now."""
        self.require_own(self.actor)

    def run_for_seat(self) -> None:
        try:
            self.run()
        except OpenRefusal:
            raise
        except Refusal as refusal:
            # The rules speak to the GM, and may name a secret.
            raise Refusal("That would change nothing, or is not possible now.") from refusal

    def require_own(self, participant: Key | None) -> Key:
        if participant is None or participant not in self.lens.seated:
            raise Forbidden(_("You can act only for your own character, on their turn."))
        return participant

    def require_able_to_act(self) -> Key:
        """Returns the actor, if they are the seat's own and have not been beaten."""
        who = self.require_own(self.actor)
        if self.conflict.ruleset.is_down(self.conflict, who):
            raise Refusal("You cannot act just now.")
        return who

    def require_not_rolled(self, who: Key) -> None:
        if self.conflict.play.has_rolled(who):
            raise Refusal("You have rolled already, and those dice stand.")

    def require_nothing_sent(self) -> None:
        if self.actor in self.conflict.play.sent:
            raise Refusal("The GM has not finished with your check yet.")
