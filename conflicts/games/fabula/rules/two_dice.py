"""Checks two dice and a modifier against a difficulty."""

from dataclasses import asdict, dataclass
from typing import Any

from conflicts.rules import checks, turns
from conflicts.rules.conflict import Conflict
from conflicts.rules.events import Refusal, Values
from conflicts.rules.game import Dice
from conflicts.rules.lens import Lens
from conflicts.rules.prep import Key
from conflicts.rules.state import Aim
from conflicts.rules.words import Phrase

from . import points
from .sentences import DICE_SENTENCES


@dataclass(frozen=True)
class Throw:
    first: int
    second: int
    modifier: int = 0

    @property
    def total(self) -> int:
        return self.first + self.second + self.modifier

    @property
    def is_critical(self) -> bool:
        return self.first == self.second >= 6

    @property
    def is_fumble(self) -> bool:
        return self.first == self.second == 1

    @property
    def critical_or_fumble(self) -> str:
        return "critical" if self.is_critical else "fumble" if self.is_fumble else ""

    def beats(self, difficulty: int) -> bool:
        return self.is_critical or (not self.is_fumble and self.total >= difficulty)

    def arithmetic(self, difficulty: int) -> Values:
        result = self.critical_or_fumble or ("success" if self.beats(difficulty) else "failure")
        return asdict(self) | {"total": self.total, "difficulty": difficulty, "result": result}


def check(
    conflict: Conflict,
    throw: Throw,
    difficulty: int,
    aim: Aim,
    spend_critical: bool = False,
    participant: Key | None = None,
) -> None:
    who = checks.begin(conflict, aim, participant)
    checks.record(conflict, "two-dice", throw.arithmetic(difficulty), who, aim)
    margin = throw.total - difficulty
    bonus = (margin >= 3) + (margin >= 6)
    if spend_critical and throw.is_critical:
        bonus += 2
        checks.record(conflict, "critical-spent", {}, who, aim)
    checks.land(conflict, who, aim, throw.beats(difficulty), bonus, sections=1 + bonus)
    if throw.is_fumble:
        points.fumbled(conflict, who)


def initiative_check(
    conflict: Conflict, throw: Throw, supporters: int = 0, difficulty: int | None = None
) -> None:
    """Rolls the party's leader against the quickest foe, with 1 more for each supporter."""
    party, foe = conflict.prep.party, quickest_foe(conflict)
    if not (party and foe and initiative_is_open(conflict)):
        raise Refusal("The initiative check is made between alternating sides, before a turn.")
    difficulty = conflict.rank(foe) if difficulty is None else difficulty
    throw = Throw(throw.first, throw.second, throw.modifier + supporters)
    conflict.record("initiative-check", throw.arithmetic(difficulty))
    turns.set_initiative(conflict, party if throw.beats(difficulty) else conflict.side_of(foe))


def initiative_is_open(conflict: Conflict) -> bool:
    nobody_acted = not any(conflict.play.spent.values())
    return conflict.order == "alternating" and nobody_acted and quickest_foe(conflict) is not None


def quickest_foe(conflict: Conflict) -> Key | None:
    foes = (key for key in conflict.present() if conflict.side_of(key) != conflict.prep.party)
    return max(foes, key=conflict.rank, default=None)


def _gm_board(lens: Lens) -> dict[str, Any]:
    conflict = lens.conflict
    return {"initiative_is_open": conflict.play.round == 1 and initiative_is_open(conflict)}


DICE = Dice(
    slug="two-dice",
    label=Phrase("Two dice"),
    sentences=DICE_SENTENCES,
    gm_board=_gm_board,
)
