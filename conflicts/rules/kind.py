"""Where a kind of conflict can depart from the plain rules."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from .events import Sentence
from .prep import Bonus, Key, Objective, Order, Settles, Shown, Track
from .state import Aim

if TYPE_CHECKING:
    from .game import Game
    from .lens import Lens


class Suggestion(NamedTuple):
    difficulty: int
    source: Key  # the participant whose numbers it gives away


class Kind:
    """A plain scene. An intrigue or a battle overrides what it does differently."""

    order: ClassVar[Order | None] = None
    bonus: ClassVar[Bonus] = "none"
    objective_kinds: ClassVar[tuple[str, ...]] = ()
    target_numbers_are_secret: ClassVar[bool] = False
    sentences: ClassVar[Mapping[str, Sentence]] = {}

    def settles(self, game: Game, objective: Objective) -> Settles:
        return "round-end" if len(game.prep.tracks_of(objective.key)) > 1 else "at-once"

    def shown(self, game: Game, objective: Objective) -> Shown:
        return "all"

    def suggest(self, game: Game, objective: Objective) -> Suggestion | None:
        return None

    def target_number(self, game: Game, aim: Aim) -> int | None:
        """What a check aimed there must make, if the scene knows."""
        return None

    def asks_players_to_wait(self, game: Game, participant: Key) -> str | None:
        """Why a player should not begin this turn on their own yet."""
        return None

    def takes_momentum(self, objective: Objective) -> bool:
        return True

    def takes_contributions(self, game: Game, objective: Objective) -> bool:
        return self.takes_momentum(objective)

    def tells_winner_alone(self, objective: Objective) -> bool:
        return False

    def contenders(self, game: Game, objective: Objective) -> list[Track]:
        return game.prep.tracks_of(objective.key)

    def break_tie(self, game: Game, objective: Objective, level: list[Track]) -> list[Track]:
        return level

    def check_contribution(self, game: Game, track: Track, target: Key | None) -> None:
        """Raises a refusal if this contribution may not be made."""

    def contributed(self, game: Game, track: Track, target: Key | None, success: bool) -> None:
        pass

    def started(self, game: Game) -> None:
        pass

    def turn_began(self, game: Game, participant: Key) -> None:
        pass

    def round_ended(self, game: Game) -> None:
        pass

    def left(self, game: Game, piece: Key) -> None:
        """A piece has exited or been withdrawn."""

    def replaced(self, game: Game, old: Key, new: Key) -> None:
        pass

    def closed(self, game: Game, objective: Objective) -> None:
        """An objective has been achieved or has failed."""

    def reopened(self, game: Game, objective: Objective) -> None:
        pass

    def problems(self, game: Game) -> Iterator[str]:
        return iter(())

    def extend_board(self, board: dict[str, Any], lens: Lens) -> None:
        pass
