"""Where a Fabula Ultima scene departs from the plain rules."""

from collections.abc import Sequence
from typing import Any

from conflicts.rules.conflict import Conflict, Holder
from conflicts.rules.events import Event
from conflicts.rules.lens import Lens
from conflicts.rules.prep import Key
from conflicts.rules.ruleset import Ruleset

from . import board as boards
from . import fates, knowledge, points, wielding
from .experience import earned
from .fight_sentences import SENTENCES
from .stat_block import HIT_POINTS, IMMUNITIES, METER_ROLES
from .states import Fight, Learnt, OnTheTable, Waiting


class Fabula(Ruleset):
    states = (Learnt, Fight, OnTheTable, Waiting)
    sentences = SENTENCES
    critical_news = {HIT_POINTS.slug: "crisis"}
    never_critical = tuple(role.slug for role in METER_ROLES if not role.warns)

    def is_immune(self, conflict: Conflict, participant: Key, condition_role: str) -> bool:
        return condition_role in (IMMUNITIES.of(conflict.prep.participants[participant]) or ())

    def took(self, conflict: Conflict, piece: Key, holder: Holder) -> None:
        if piece in conflict.prep.participants:
            knowledge.carry(conflict, piece, holder)
            fates.come_back(conflict, piece, holder)

    def settle(self, conflict: Conflict) -> None:
        knowledge.spread(conflict)
        wielding.note_those_that_wait(conflict)

    def is_down(self, conflict: Conflict, participant: Key) -> bool:
        return points.is_down(conflict, participant)

    def rest(self, conflict: Conflict) -> None:
        fates.rest(conflict)

    def extend_board(self, board: dict[str, Any], lens: Lens) -> None:
        boards.extend(board, lens)

    def for_a_seat(self, lens: Lens, plays: list[Key]) -> dict[str, Any]:
        return {"thrown": list(boards.thrown(lens, plays))}

    def experience(self, happenings: Sequence[tuple[Conflict, Event]]) -> int:
        return earned(happenings)
