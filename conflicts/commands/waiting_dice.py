"""No tap loses dice that the app has rolled: one that would drop them confirms, or asks."""

from collections.abc import Iterable

from conflicts.rules.conflict import Conflict
from conflicts.rules.events import Refusal
from conflicts.rules.prep import Key

from . import registry
from .base import Command


class ClosesTheTurn(Command):
    """This command first confirms the dice that wait, as a step of its own."""

    sends_revision = True

    def run(self) -> None:
        everyone = self.conflict.prep.participants
        for who in everyone:
            if check := self.conflict.play.rolled_for(who):
                self._confirm(registry.find_in(self.conflict, check.command), who)
        # Dice that need a choice are asked about, if someone is looking at the board to answer.
        if self.cleaned_data["revision"] is not None:
            require_none(self.conflict, everyone)
        super().run()

    def _confirm(self, check: type[Command], who: Key) -> None:
        if not check.confirmed_by:
            return
        confirming = registry.find_in(self.conflict, check.confirmed_by)
        command = confirming(self.snapshot, data={"participant": who})
        command.full_clean()
        try:
            command.run()
        except Refusal as refusal:
            raise Refusal(
                "The dice of {name} are waiting. Amend or discard them first. {why}",
                name=self.conflict.name(who),
                why=refusal.why,
            ) from refusal
        self.reload()


def require_none(conflict: Conflict, rollers: Iterable[Key | None]) -> None:
    """Refuses while any of these has dice on the table."""
    for who in rollers:
        if who and conflict.play.has_rolled(who):
            raise Refusal(
                "The dice of {name} are waiting. Use or discard them first.",
                name=conflict.name(who),
            )
