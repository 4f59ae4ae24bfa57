"""Defines ring and skill dice. S is a success, E explodes, O is an opportunity and T strife.

The rules roll nothing: a command brings its `draws`, taken evenly from `range(DRAW_RANGE)`.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from conflicts.rules.words import Phrase, Plural

DieKind = Literal["ring", "skill"]

FACES: dict[DieKind, tuple[str, ...]] = {
    "ring": ("", "OT", "O", "ST", "S", "ET"),
    "skill": ("", "", "O", "O", "O", "ST", "ST", "S", "S", "SO", "ET", "E"),
}
DRAW_RANGE = 12  # a multiple of both dice's sides
FACE_NAMES = {
    "": Phrase("blank"),
    "O": Phrase("opportunity"),
    "OT": Phrase("opportunity with strife"),
    "S": Phrase("success"),
    "ST": Phrase("success with strife"),
    "SO": Phrase("success with opportunity"),
    "E": Phrase("explosive success"),
    "ET": Phrase("explosive success with strife"),
}
TOO_MANY = {
    "ring": Plural(
        "Too many ring dice: only {n} was rolled.", "Too many ring dice: only {n} were rolled.", "n"
    ),
    "skill": Plural(
        "Too many skill dice: only {n} was rolled.",
        "Too many skill dice: only {n} were rolled.",
        "n",
    ),
}


@dataclass(frozen=True)
class Die:
    kind: DieKind
    face: str

    def __str__(self) -> str:
        """Returns the face as a command spells it."""
        return self.face or "blank"


@dataclass(frozen=True)
class Pool:
    """A pool is the dice to roll. A skilled helper adds a skill die, and any other a ring die."""

    ring: int
    skill: int = 0
    skilled_helpers: int = 0
    unskilled_helpers: int = 0
    void_point: bool = False  # one more ring die

    @property
    def keeps(self) -> int:
        return self.ring + self.skilled_helpers + self.unskilled_helpers + self.void_point

    @property
    def kinds(self) -> list[DieKind]:
        rings: list[DieKind] = ["ring"] * (self.ring + self.unskilled_helpers + self.void_point)
        return rings + ["skill"] * (self.skill + self.skilled_helpers)

    def why_impossible(self, kept: Sequence[Die]) -> Phrase | None:
        """Returns why these dice, explosions included, cannot have been kept from this pool."""
        first_kept = 0
        for kind in FACES:
            dice = [die for die in kept if die.kind == kind]
            # Every die beyond one for each explosion came from the first roll, as did the first.
            needed = max(len(dice) - len(exploding(dice)), min(len(dice), 1))
            if needed > self.kinds.count(kind):
                return TOO_MANY[kind].filled(n=self.kinds.count(kind))
            first_kept += needed
        if first_kept > self.keeps:
            return Phrase(
                "Too many dice: keep at most {most}, and one more for each explosion.",
                most=self.keeps,
            )
        return None


def throw(kinds: Iterable[DieKind], draws: Iterable[int]) -> tuple[Die, ...]:
    pairs = zip(kinds, draws, strict=False)
    return tuple(Die(kind, FACES[kind][number % len(FACES[kind])]) for kind, number in pairs)


def best(dice: Sequence[Die], most: int, takes_strife: bool, least: int = 1) -> list[int]:
    """Returns the places of the dice that most people would keep: successes, then opportunities."""

    def worth(place: int) -> tuple[bool, ...]:
        face = dice[place].face
        return bool({"S", "E"} & {*face}), "E" in face, "T" not in face, "O" in face

    allowed = (place for place, die in enumerate(dice) if takes_strife or "T" not in die.face)
    ranked = sorted(allowed, key=worth, reverse=True)[:most]
    useful = [place for place in ranked if dice[place].face not in ("", "OT")]
    return sorted(useful or ranked[:least])


def exploding(dice: Iterable[Die]) -> list[Die]:
    return [die for die in dice if "E" in die.face]


def faces(dice: Iterable[Die]) -> list[str]:
    return [die.face for die in dice]


def count(dice: Iterable[Die], symbols: str) -> int:
    return sum(symbol in symbols for die in dice for symbol in die.face)
