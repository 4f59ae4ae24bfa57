"""Two dice and a modifier against a difficulty."""

from dataclasses import dataclass

from . import checks, turns
from .events import Refusal, Values
from .game import Game
from .prep import Key
from .state import Aim

SIZES = (6, 8, 10, 12)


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

    def beats(self, difficulty: int) -> bool:
        return self.is_critical or (not self.is_fumble and self.total >= difficulty)

    def arithmetic(self, difficulty: int) -> Values:
        modifier = f" {'+' if self.modifier > 0 else '−'} {abs(self.modifier)}"
        if self.is_critical or self.is_fumble:
            result = "a critical" if self.is_critical else "a fumble"
        else:
            result = "a success" if self.beats(difficulty) else "a failure"
        return {
            "sum": f"{self.first} + {self.second}{modifier if self.modifier else ''}",
            "total": self.total,
            "difficulty": difficulty,
            "result": result,
        }


def check(
    game: Game,
    throw: Throw,
    difficulty: int,
    aim: Aim,
    spend_critical: bool = False,
    participant: Key | None = None,
) -> None:
    who = checks.begin(game, aim, participant)
    checks.record(game, "two-dice", throw.arithmetic(difficulty), who, aim)
    margin = throw.total - difficulty
    bonus = (margin >= 3) + (margin >= 6)
    if spend_critical and throw.is_critical:
        bonus += 2
        checks.record(game, "critical-spent", {}, who, aim)
    checks.land(game, who, aim, throw.beats(difficulty), bonus, sections=1 + bonus)


def initiative_check(
    game: Game, throw: Throw, supporters: int = 0, difficulty: int | None = None
) -> None:
    """The party's leader rolls against the quickest foe, +1 for each supporter who made 10."""
    party, foe = game.prep.party, quickest_foe(game)
    if not (party and foe and initiative_is_open(game)):
        raise Refusal("The initiative check is made between alternating sides, before a turn.")
    difficulty = game.rank(foe) if difficulty is None else difficulty
    throw = Throw(throw.first, throw.second, throw.modifier + supporters)
    game.record("initiative-check", throw.arithmetic(difficulty))
    turns.set_initiative(game, party if throw.beats(difficulty) else game.side_of(foe))


def initiative_is_open(game: Game) -> bool:
    nobody_acted = not any(game.play.spent.values())
    return game.order == "alternating" and nobody_acted and quickest_foe(game) is not None


def quickest_foe(game: Game) -> Key | None:
    foes = (key for key in game.present() if game.side_of(key) != game.prep.party)
    return max(foes, key=game.rank, default=None)
