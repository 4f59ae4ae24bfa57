"""What this game's rules ask of a kind of scene and of a duel, and tell them."""

from conflicts.rules.conflict import Conflict
from conflicts.rules.events import OpenRefusal
from conflicts.rules.kind import Interlude, Kind
from conflicts.rules.prep import Key
from conflicts.rules.state import Aim

from .states import Result
from .terms import GAME


class FiveRingsKind(Kind):
    game = "five_rings"

    def listener(self, conflict: Conflict, aim: Aim) -> Key | None:
        """Whose vigilance a check aimed there must match."""
        return None


class Duelling(Interlude):
    """What the rules ask of a duel. These are the answers when there is none."""

    def round(self, conflict: Conflict) -> int:
        return conflict.play.round

    def foe_of(self, conflict: Conflict, participant: Key) -> Key | None:
        return None

    def falters(self, conflict: Conflict, participant: Key, strife: int) -> bool:
        """Says whether this much strife would give their foe a finishing blow."""
        return False

    def interrupt(self, conflict: Conflict, result: Result) -> None:
        """Keeps the result of a check until that blow has been dealt with."""

    def owes_a_blow(self, conflict: Conflict, participant: Key) -> bool:
        return False

    def has_settled_on_a_stance(self, conflict: Conflict, participant: Key) -> bool:
        return False

    def chose_stance(self, conflict: Conflict, participant: Key, stance: str) -> None:
        pass

    def hit(self, conflict: Conflict, striker: Key, victim: Key, fatigue: int) -> None:
        pass

    def wounded(self, conflict: Conflict, striker: Key, victim: Key, severity: int) -> None:
        """A critical strike has landed, with what severity was left after resisting."""

    def unmasked(self, conflict: Conflict, participant: Key) -> None:
        pass


def kind_of(conflict: Conflict) -> FiveRingsKind:
    return conflict.kind if isinstance(conflict.kind, FiveRingsKind) else FiveRingsKind()


def duel_of(conflict: Conflict) -> Duelling:
    return duel if isinstance(duel := conflict.interlude, Duelling) else Duelling()


def require_game(conflict: Conflict) -> None:
    if conflict.game != GAME:
        raise OpenRefusal(
            "That needs a scene whose game is Legend of the Five Rings. Set it in the Scene menu."
        )
