"""Checks two dice and a modifier against a difficulty, alone or with helpers."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from conflicts.rules import checks, clocks, turns
from conflicts.rules.conflict import Conflict
from conflicts.rules.events import Refusal
from conflicts.rules.game import Dice
from conflicts.rules.lens import GM, Lens
from conflicts.rules.naming import folded
from conflicts.rules.prep import Key
from conflicts.rules.state import Aim
from conflicts.rules.words import Pattern, Phrase

from . import boosts, numbers
from .boosts import Boosts
from .sentences import DICE_SENTENCES
from .sums import Part, Throw, total_of

USUAL_DIFFICULTY = 10  # of a Hinder, and of helping


@dataclass(frozen=True)
class CheckInput:
    throw: Throw
    boosts: Boosts = boosts.NONE
    helpers: tuple[Key, ...] = ()  # who have succeeded

    @classmethod
    def of(cls, fields: Mapping[str, Any]) -> "CheckInput":
        """Gathers the clean values of a check's form, fresh or from a check that waits."""
        throw = Throw(fields["first"], fields["second"], fields.get("modifier", 0))
        return cls(throw, Boosts.of(fields), tuple(fields.get("helper", ())))

    def parts(self, lens: Lens, who: Key) -> list[Part]:
        return [*boosts.parts(lens, who, self.boosts), *_help(lens, who, self.helpers)]

    def in_all(self, lens: Lens, who: Key) -> Throw:
        return replace(self.throw, modifier=self.throw.modifier + total_of(self.parts(lens, who)))


def _help(lens: Lens, leader: Key, helpers: tuple[Key, ...]) -> Iterator[Part]:
    """Yields 1 for each helper, and the strongest of their bonds toward the leader."""
    seen = list(filter(lens.sees, helpers))
    for helper in seen:
        if helper == leader or not lens.conflict.is_present(helper):
            raise Refusal("{name} cannot help with this check.", name=lens.name(helper)).at(
                "helper"
            )
        yield Part(lens.name(helper), 1)
    bonds = (
        Part(Pattern("{helper} ♥", helper=lens.name(helper)), bond.strength)
        for helper in seen
        for bond in numbers.bonds(lens, helper).values()
        if folded(bond.name) == folded(lens.name(leader))
    )
    if best := max(bonds, key=lambda part: part.amount, default=None):
        yield best


def sections_for(margin: int) -> int:
    """Returns what a check fills of a clock, by how far it is past or short of its difficulty."""
    return 1 + (margin >= 3) + (margin >= 6)


def check(
    conflict: Conflict,
    given: CheckInput,
    difficulty: int,
    aim: Aim,
    spend_critical: bool = False,
    threat: bool = False,
    participant: Key | None = None,
) -> None:
    """Makes a check. Against a `threat`, the clock fills on a failure and not on a success."""
    who, lens = checks.begin(conflict, aim, participant), Lens(conflict, GM)
    throw = given.in_all(lens, who)
    for helper in given.helpers:
        conflict.record("helped", who=helper)
    checks.record(conflict, "two-dice", throw.arithmetic(difficulty), who, aim)
    boosts.use_up(lens, who, given.boosts)
    sections, is_spent = (
        sections_for(throw.total - difficulty),
        spend_critical and throw.is_critical,
    )
    if threat and aim.clock:
        is_spent = False
        if not throw.beats(difficulty):
            clocks.move(conflict, aim.clock, sections_for(difficulty - throw.total))
    else:
        if is_spent:
            sections += 2
            checks.record(conflict, "critical-spent", {}, who, aim)
        checks.land(conflict, who, aim, throw.beats(difficulty), sections - 1, sections)
    if not is_spent:
        boosts.reward(conflict, who, throw)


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
