"""Where a kind of conflict can depart from the plain rules."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from .events import Event, Problem, Sentence
from .prep import Bonus, Key, Meter, Objective, Order, Settles, Shown, Track
from .referee import Referee
from .stat_block import Stat
from .state import GameState, Play
from .words import Phrase

if TYPE_CHECKING:
    from .conflict import Conflict


class Suggestion(NamedTuple):
    difficulty: int
    source: Key  # the participant whose numbers it gives away


class Kind(Referee):
    """A plain scene. A game's own kind overrides what it does differently."""

    slug: ClassVar[str] = ""
    game: ClassVar[str] = ""
    label: ClassVar[Phrase] = Phrase("Plain")
    heading: ClassVar[Phrase] = Phrase("In any scene")  # above its fields in a form

    # What its prep needs, beyond any scene's.
    stats: ClassVar[tuple[Stat, ...]] = ()
    terms: ClassVar[Mapping[str, Phrase]] = {}  # on which it can be won, the usual ones first
    side_fields: ClassVar[tuple[str, ...]] = ()
    participant_fields: ClassVar[tuple[str, ...]] = ()
    objective_fields: ClassVar[tuple[str, ...]] = ()
    objective_kinds: ClassVar[Mapping[str, Phrase]] = {}
    main_meter: ClassVar[str] = "hit-points"  # the role that nearly everyone has a meter for
    target_stats: ClassVar[tuple[Stat, ...]] = ()  # those that difficulties are suggested from
    # Set if a new one is made by `editing/games/<game>/<slug>_template.py`, and says what it adds.
    template_brings: ClassVar[Phrase | None] = None

    # How it plays.
    order: ClassVar[Order | None] = None
    bonus: ClassVar[Bonus] = "none"
    has_turns_of_its_own: ClassVar[bool] = False  # which neither come nor go with what lasts
    target_numbers_are_secret: ClassVar[bool] = False
    state: ClassVar[type[GameState] | None] = None
    sentences: ClassVar[Mapping[str, Sentence]] = {}

    def settles(self, conflict: Conflict, objective: Objective) -> Settles:
        return "round-end" if len(conflict.prep.tracks_of(objective.key)) > 1 else "at-once"

    def shown(self, conflict: Conflict, objective: Objective) -> Shown:
        return "all"

    def suggest(self, conflict: Conflict, objective: Objective) -> Suggestion | None:
        return None

    def shows_if_critical(self, conflict: Conflict, meter: Meter) -> bool:
        return conflict.prep.meters_of(meter.participant)[0].key == meter.key

    def rank_bonus(self, conflict: Conflict, participant: Key) -> int:
        """What is added to their initiative just now."""
        return 0

    def asks_players_to_wait(self, conflict: Conflict, participant: Key) -> Phrase | None:
        """Why a player should not begin this turn on their own yet."""
        return None

    def takes_momentum(self, objective: Objective) -> bool:
        return True

    def takes_contributions(self, conflict: Conflict, objective: Objective) -> bool:
        return self.takes_momentum(objective)

    def checks_name_a_target(self, objective: Objective) -> bool:
        return False

    def tells_winner_alone(self, objective: Objective) -> bool:
        return False

    def contenders(self, conflict: Conflict, objective: Objective) -> list[Track]:
        return conflict.prep.tracks_of(objective.key)

    def break_tie(
        self, conflict: Conflict, objective: Objective, level: list[Track]
    ) -> list[Track]:
        return level

    def check_contribution(self, conflict: Conflict, track: Track, target: Key | None) -> None:
        """Raises a refusal if this contribution may not be made."""

    def contributed(
        self, conflict: Conflict, track: Track, target: Key | None, success: bool
    ) -> None:
        pass

    def started(self, conflict: Conflict) -> None:
        pass

    def turn_began(self, conflict: Conflict, participant: Key) -> None:
        pass

    def round_ended(self, conflict: Conflict) -> None:
        pass

    def entered(self, conflict: Conflict, piece: Key) -> None:
        pass

    def left(self, conflict: Conflict, piece: Key) -> None:
        """A piece has exited or been withdrawn."""

    def replaced(self, conflict: Conflict, old: Key, new: Key) -> None:
        pass

    def closed(self, conflict: Conflict, objective: Objective) -> None:
        """An objective has been achieved or has failed."""

    def reopened(self, conflict: Conflict, objective: Objective) -> None:
        pass

    def undone(self, conflict: Conflict, events: Sequence[Event]) -> None:
        """Play goes on from before these, which people have seen all the same."""

    def rewound(self, conflict: Conflict, undone: Iterable[Play]) -> None:
        """Reacts to an undo. People have seen the undone steps all the same."""

    def problems(self, conflict: Conflict) -> Iterator[Problem]:
        return iter(())


class Interlude(Kind):
    """A contest within a scene, such as a duel. While it lasts, it runs the turns."""

    def turns(self, conflict: Conflict, participant: Key) -> int:
        """Returns how many turns they have in each of its rounds."""
        raise NotImplementedError

    def has_rounds_of_its_own(self, conflict: Conflict) -> bool:
        """Says whether the scene's round, with its clocks and objectives, waits for its end."""
        raise NotImplementedError
