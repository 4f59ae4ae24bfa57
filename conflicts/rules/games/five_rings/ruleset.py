"""Where a Five Rings scene departs from the plain rules."""

from typing import Any

from conflicts.rules.conflict import Conflict, Holder
from conflicts.rules.lens import Lens
from conflicts.rules.prep import Key, Participant
from conflicts.rules.ruleset import Ruleset
from conflicts.rules.words import Phrase

from . import board as boards
from . import composure, interruptions, people, wounds
from .sentences import SENTENCES
from .stat_block import FATIGUE, HONOR, STRIFE
from .states import Bearing, Wounds


class FiveRings(Ruleset):
    states = (Bearing, Wounds)
    sentences = SENTENCES
    critical_news = {STRIFE.slug: "compromised", FATIGUE.slug: "incapacitated"}

    def hold_up(self, conflict: Conflict) -> Phrase | None:
        if criticals := conflict.play.state(Wounds).criticals:
            name = conflict.name(criticals[0].victim)
            return Phrase("{name} must resist a critical strike first.", name=name)
        return None

    def waits_for(self, conflict: Conflict, participant: Key) -> bool:
        return wounds.owed_by(conflict, participant) is not None

    def require_able(self, conflict: Conflict, participant: Key) -> None:
        people.require_conscious(conflict, participant)

    def place_in_a_tie(self, participant: Participant) -> int:
        return HONOR.of(participant) or 0

    def settle(self, conflict: Conflict) -> None:
        wounds.forget_the_saved(conflict)
        interruptions.make_way(conflict)

    def ended(self, conflict: Conflict) -> None:
        conflict.play.change(Wounds, criticals=())

    def recover(self, conflict: Conflict) -> None:
        composure.recover(conflict)

    def rest(self, conflict: Conflict) -> None:
        composure.rest(conflict)

    def took(self, conflict: Conflict, piece: Key, holder: Holder) -> None:
        wounds.carry(conflict, piece, holder)

    def extend_board(self, board: dict[str, Any], lens: Lens) -> None:
        boards.extend(board, lens)

    def for_a_seat(self, lens: Lens, plays: list[Key]) -> dict[str, Any]:
        return {
            "sheets": {key: boards.sheet(lens, key) for key in plays},
            "rolls": list(boards.rolls(lens, plays)),
        }
