"""Ring and skill dice. S is a success, E an explosive one, O an opportunity and T strife.

The rules roll nothing: a command brings its `draws`, taken evenly from `range(DRAW_RANGE)`.
"""

from collections.abc import Container, Iterable, Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any, Literal, Self

from conflicts.rules import checks, meters
from conflicts.rules.conflict import Conflict
from conflicts.rules.events import Refusal
from conflicts.rules.game import Dice
from conflicts.rules.prep import Key
from conflicts.rules.state import Aim, GameState
from conflicts.rules.words import Phrase, Plural

from .sentences import SENTENCES
from .stat_block import STRIFE

DieKind = Literal["ring", "skill"]

FACES: dict[DieKind, tuple[str, ...]] = {
    "ring": ("", "OT", "O", "ST", "S", "ET"),
    "skill": ("", "", "O", "O", "O", "ST", "ST", "S", "S", "SO", "ET", "E"),
}
DRAW_RANGE = 12  # a multiple of both dice's sides


@dataclass(frozen=True)
class Die:
    kind: DieKind
    face: str

    def __str__(self) -> str:
        """As a command spells it."""
        return self.face or "blank"


@dataclass(frozen=True)
class Roll:
    """Dice that the app has rolled, while the GM chooses which to keep."""

    roller: Key
    aim: Aim
    target_number: int
    keeps: int
    offered: tuple[Die, ...]
    kept: tuple[Die, ...] = ()


@dataclass(frozen=True)
class Tray(GameState):
    roll: Roll | None = None

    @property
    def awaits_the_gm(self) -> bool:
        return self.roll is not None

    def after_the_turn(self) -> Self:
        return replace(self, roll=None)

    def without(self, participant: Key) -> Self:
        return replace(self, roll=None) if self.roll and self.roll.roller == participant else self

    def among(self, known: Container[Key]) -> Self:
        roll = self.roll
        keys = (roll.roller, roll.aim.objective, roll.aim.clock, roll.aim.target) if roll else ()
        return self if all(key in known for key in keys if key) else replace(self, roll=None)


@dataclass(frozen=True)
class Pool:
    """The dice to roll. A skilled helper adds a skill die, any other a ring die."""

    ring: int
    skill: int = 0
    skilled_helpers: int = 0
    unskilled_helpers: int = 0

    @property
    def keeps(self) -> int:
        return self.ring + self.skilled_helpers + self.unskilled_helpers

    @property
    def kinds(self) -> list[DieKind]:
        rings: list[DieKind] = ["ring"] * (self.ring + self.unskilled_helpers)
        return rings + ["skill"] * (self.skill + self.skilled_helpers)

    def fault_in(self, kept: Sequence[Die]) -> Phrase | None:
        """Why these dice, explosions included, cannot have been kept from this pool."""
        if not kept:
            return Phrase("Keep at least one die.")
        first_kept = 0
        for kind in FACES:
            dice = [die for die in kept if die.kind == kind]
            # Every die beyond one for each explosion came from the first roll, as did the first.
            needed = max(len(dice) - len(_exploding(dice)), min(len(dice), 1))
            if needed > self.kinds.count(kind):
                return _too_many(kind, self.kinds.count(kind))
            first_kept += needed
        if first_kept > self.keeps:
            return Phrase(
                "Too many dice: keep at most {most}, and one more for each explosion.",
                most=self.keeps,
            )
        return None


def _too_many(kind: DieKind, rolled: int) -> Phrase:
    if kind == "ring":
        return Plural(
            "Too many ring dice: only {n} was rolled.",
            "Too many ring dice: only {n} were rolled.",
            "n",
            n=rolled,
        )
    return Plural(
        "Too many skill dice: only {n} was rolled.",
        "Too many skill dice: only {n} were rolled.",
        "n",
        n=rolled,
    )


def pending(conflict: Conflict) -> Roll | None:
    return conflict.play.state(Tray).roll


def throw(kinds: Iterable[DieKind], draws: Iterable[int]) -> tuple[Die, ...]:
    pairs = zip(kinds, draws, strict=False)
    return tuple(Die(kind, FACES[kind][number % len(FACES[kind])]) for kind, number in pairs)


def check(
    conflict: Conflict,
    kept: Sequence[Die],
    target_number: int,
    aim: Aim,
    participant: Key | None = None,
) -> None:
    """Real dice, entered as they were kept."""
    _resolve(conflict, checks.begin(conflict, aim, participant), aim, kept, target_number)


def roll(
    conflict: Conflict,
    pool: Pool,
    draws: Sequence[int],
    target_number: int,
    aim: Aim,
    participant: Key | None = None,
) -> None:
    if pending(conflict):
        raise Refusal("Dice are already on the table. Keep some, or put them away.")
    who, dice = checks.begin(conflict, aim, participant), throw(pool.kinds, draws)
    conflict.play.put(Tray(Roll(who, aim, target_number, pool.keeps, dice)))
    checks.record(conflict, "rolled", {"dice": _faces(dice)}, who, aim)


def reroll(conflict: Conflict, chosen: Sequence[int], draws: Sequence[int]) -> None:
    rolled = _on_the_table(conflict)
    if rolled.kept or not chosen:
        raise Refusal("Choose the dice to reroll, before any are kept.")
    old = _picked(rolled, chosen)
    new = dict(zip(chosen, throw((die.kind for die in old), draws), strict=True))
    offered = tuple(new.get(place, die) for place, die in enumerate(rolled.offered))
    conflict.play.put(Tray(replace(rolled, offered=offered)))
    values = {"old": _faces(old), "new": _faces(new.values())}
    checks.record(conflict, "rerolled", values, rolled.roller, rolled.aim)


def keep(conflict: Conflict, chosen: Sequence[int], draws: Sequence[int]) -> None:
    rolled = _on_the_table(conflict)
    checks.require_reachable(conflict, rolled.roller, rolled.aim)
    if not rolled.kept and not 1 <= len(chosen) <= rolled.keeps:
        raise Refusal(
            Plural("Keep {most} die.", "Keep from 1 to {most} dice.", "most", most=rolled.keeps)
        )
    dice = _picked(rolled, chosen)
    if extra := throw((die.kind for die in _exploding(dice)), draws):
        conflict.play.put(Tray(replace(rolled, offered=extra, kept=rolled.kept + dice)))
        checks.record(conflict, "exploded", {"dice": _faces(extra)}, rolled.roller, rolled.aim)
    else:
        conflict.play.put(Tray())
        _resolve(conflict, rolled.roller, rolled.aim, rolled.kept + dice, rolled.target_number)


def drop_roll(conflict: Conflict) -> None:
    conflict.record("roll-dropped", who=_on_the_table(conflict).roller)
    conflict.play.put(Tray())


def _on_the_table(conflict: Conflict) -> Roll:
    if (rolled := pending(conflict)) is None:
        raise Refusal("No dice are on the table. Roll first.")
    return rolled


def _picked(rolled: Roll, chosen: Sequence[int]) -> tuple[Die, ...]:
    if len(set(chosen).intersection(range(len(rolled.offered)))) != len(chosen):
        raise Refusal("Choose among the dice on the table, each at most once.")
    return tuple(rolled.offered[place] for place in chosen)


def _resolve(
    conflict: Conflict, who: Key, aim: Aim, kept: Sequence[Die], target_number: int
) -> None:
    symbols = "".join(die.face for die in kept)
    successes = symbols.count("S") + symbols.count("E")
    bonus = successes - target_number
    counts = {
        "successes": successes,
        "opportunities": symbols.count("O"),
        "strife": symbols.count("T"),
    }
    checks.record(
        conflict, "kept", {"dice": _faces(kept), "target_number": target_number, **counts}, who, aim
    )
    if strife := conflict.prep.meter_with_role(who, STRIFE.slug):
        meters.move(conflict, strife, counts["strife"])
    checks.land(conflict, who, aim, bonus >= 0, bonus, sections=1 + bonus // 2)


def _exploding(dice: Iterable[Die]) -> list[Die]:
    return [die for die in dice if "E" in die.face]


def _faces(dice: Iterable[Die]) -> list[str]:
    return [die.face for die in dice]


def _gm_board(conflict: Conflict) -> dict[str, Any]:
    rolled = pending(conflict)
    return {"roll": asdict(rolled) if rolled else None}


DICE = Dice(
    slug="roll-and-keep",
    label=Phrase("Roll and keep"),
    command="roll-and-keep",
    sentences=SENTENCES,
    gm_board=_gm_board,
    state=Tray,
)
