"""What a game's rules and a kind of scene can both rule on. The game is asked first."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from .prep import Key, Meter
from .words import Phrase

if TYPE_CHECKING:
    from .conflict import Conflict
    from .lens import Lens


class Referee:
    def hold_up(self, conflict: Conflict) -> Phrase | None:
        """What turns and actions are waiting for, if anything."""
        return None

    def waits_for(self, conflict: Conflict, participant: Key) -> bool:
        """Whether the hold-up is theirs to end."""
        return False

    def require_able(self, conflict: Conflict, participant: Key) -> None:
        """Raises a refusal if they may not spend an action."""

    def shows_if_critical(self, conflict: Conflict, meter: Meter) -> bool:
        """Says whether players usually see that much of a meter outside the party."""
        return False

    def settle(self, conflict: Conflict) -> None:
        """Carries out what a step has set off. It may be asked more than once."""

    def ended(self, conflict: Conflict) -> None:
        pass

    def extend_board(self, board: dict[str, Any], lens: Lens) -> None:
        pass

    def for_a_seat(self, lens: Lens, plays: list[Key]) -> dict[str, Any]:
        """What it adds to a seat's own part of the board."""
        return {}
