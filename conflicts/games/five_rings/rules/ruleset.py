"""Where a Five Rings scene departs from the plain rules."""

from typing import Any

from conflicts.rules.conflict import Conflict, Holder
from conflicts.rules.kind import Interlude
from conflicts.rules.lens import Lens
from conflicts.rules.prep import Key, Meter, Participant
from conflicts.rules.ruleset import Ruleset
from conflicts.rules.words import Phrase

from . import actions, composure, initiative, interruptions, people, wounds
from . import board as boards
from .duel import challenges
from .duel import sentences as duel_sentences
from .duel.interlude import Duel
from .duel.state import Challenges, DuelState, challenge, is_on
from .kinds import duel_of
from .sentences import SENTENCES
from .stat_block import FATIGUE, FOCUS, HONOR, STRIFE
from .states import Bearing, Turn, Wounds

DUEL = Duel()


class FiveRings(Ruleset):
    states = (Bearing, Turn, Wounds, Challenges, DuelState)
    sentences = SENTENCES | duel_sentences.SENTENCES
    ends_with_the_scene = ("enraged",)
    usual_until = "scene-end"
    critical_news = {STRIFE.slug: "compromised", FATIGUE.slug: "incapacitated"}

    def interlude(self, conflict: Conflict) -> Interlude | None:
        return DUEL if is_on(conflict) else None

    def game_changed(self, conflict: Conflict) -> None:
        if challenge(conflict):
            challenges.end_duel(conflict)

    def turn_ended(self, conflict: Conflict, participant: Key) -> None:
        actions.turn_ended(conflict, participant)

    def usual_initiative(self, participant: Participant) -> int:
        return FOCUS.of(participant) or 0

    def unready(self, conflict: Conflict) -> list[Key]:
        return initiative.yet_to_check(conflict)

    def shows_if_critical(self, conflict: Conflict, meter: Meter) -> bool:
        has_duelled = meter.participant in conflict.play.state(Challenges).have_duelled
        return has_duelled and meter.role in boards.ALARMS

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
            **duel_of(lens.conflict).for_a_seat(lens, plays),
        }
