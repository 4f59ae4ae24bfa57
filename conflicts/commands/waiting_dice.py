"""No tap loses dice that the app has rolled: one that would drop them confirms, or asks."""

from collections.abc import Iterable

from django.http import QueryDict
from django.utils.http import urlencode

from conflicts.rules.conflict import Conflict
from conflicts.rules.events import Refusal
from conflicts.rules.prep import Key
from conflicts.rules.state import GameState
from conflicts.store import history

from .base import Command

# The command that confirms each game's dice, where that takes no choice.
CONFIRMED_BY: dict[type[GameState], type[Command]] = {}


class ClosesTheTurn(Command):
    """First confirms the dice that wait, as a step of its own."""

    def run(self) -> None:
        everyone = self.conflict.prep.participants
        for state, command_class in CONFIRMED_BY.items():
            for who in everyone:
                if self.conflict.play.state(state).has_rolled(who):
                    self._confirm(command_class, who)
        # Dice that need a choice are asked about, if someone is looking at the board to answer.
        if self.cleaned_data["revision"] is not None:
            require_none(self.conflict, everyone)
        super().run()

    def _confirm(self, command_class: type[Command], who: Key) -> None:
        command = command_class(self.snapshot, data=QueryDict(urlencode({"participant": who})))
        command.full_clean()
        try:
            command.run()
        except Refusal as refusal:
            raise Refusal(
                "The dice of {name} are waiting. Amend or discard them first. {why}",
                name=self.conflict.name(who),
                why=refusal.why,
            ) from refusal
        self.snapshot = history.load(self.snapshot.scene_id)
        self.conflict = self.snapshot.conflict


def require_none(conflict: Conflict, rollers: Iterable[Key | None]) -> None:
    """Refuses while any of these has dice on the table."""
    for who in rollers:
        if who and conflict.play.has_rolled(who):
            raise Refusal(
                "The dice of {name} are waiting. Use or discard them first.",
                name=conflict.name(who),
            )
