"""Where a game's own rules depart from the plain ones, in any kind of scene."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar

from .events import Event, Refusal, Sentence
from .prep import Key, Participant
from .referee import Referee
from .state import GameState, Until

if TYPE_CHECKING:
    from .conflict import Conflict, Holder
    from .kind import Interlude


class Ruleset(Referee):
    """A scene with no game. A game's own overrides what it does differently."""

    states: ClassVar[tuple[type[GameState], ...]] = ()
    sentences: ClassVar[Mapping[str, Sentence]] = {}
    # By a meter's role: the kind of event for its turning critical, if the game has a word for it.
    critical_news: ClassVar[Mapping[str, str]] = {}
    never_critical: ClassVar[tuple[str, ...]] = ()  # roles
    ends_with_the_scene: ClassVar[tuple[str, ...]] = ()  # the roles of conditions
    usual_until: ClassVar[Until] = ""  # what the dialog for a new condition opens on

    def interlude(self, conflict: Conflict) -> Interlude | None:
        """Returns the contest that runs the scene's turns just now, if there is one."""
        return None

    def game_changed(self, conflict: Conflict) -> None:
        """Is told, like every game, that a scene which is being played has a new one."""

    def turn_ended(self, conflict: Conflict, participant: Key) -> None:
        """Is told of each turn that ends or is passed."""

    def usual_initiative(self, participant: Participant) -> int:
        return 0

    def unready(self, conflict: Conflict) -> list[Key]:
        """Returns those who have something to do before a seat may take the first turn."""
        return []

    def is_down(self, conflict: Conflict, participant: Key) -> bool:
        """Says whether they are on stage but beaten, so that their seat may not act."""
        return False

    def is_immune(self, conflict: Conflict, participant: Key, condition_role: str) -> bool:
        return False

    def took(self, conflict: Conflict, piece: Key, holder: Holder) -> None:
        """A lasting piece has been copied. Every game is asked, whatever the scene's."""

    def place_in_a_tie(self, participant: Participant) -> int:
        """In ranked order, the lower goes first."""
        return 0

    def recover(self, conflict: Conflict) -> None:
        """As a scene ends, if the GM asks for it."""

    def rest(self, conflict: Conflict) -> None:
        raise Refusal("That needs a scene with a game. Set it in the Scene menu.")

    def experience(self, happenings: Sequence[tuple[Conflict, Event]]) -> int | None:
        """What each hero earns for these events of one evening, if the game has a sum for it."""
        return None
