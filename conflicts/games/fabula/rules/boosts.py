"""Plays what any check can have: an advantage, a bond, rerolls, and a critical or a fumble."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from conflicts.rules import conditions, meters
from conflicts.rules.conflict import Conflict
from conflicts.rules.events import Refusal
from conflicts.rules.lens import Lens
from conflicts.rules.prep import Key

from . import numbers, points
from .stat_block import FABULA_POINTS
from .states import FightState, Opportunity
from .sums import Part, Throw
from .terms import ADVANTAGE, CONDITIONS, GAME

ADVANTAGE_BONUS = 4


@dataclass(frozen=True)
class Boosts:
    """Says what points were spent on a check."""

    bond: Key | None = None
    rerolls: int = 0  # of dice that were typed. The app's are paid for as they are rerolled.
    paid_by: Key | None = None  # whoever paid for those, if not the roller

    @classmethod
    def of(cls, fields: Mapping[str, Any]) -> "Boosts":
        return cls(fields.get("bond"), fields.get("rerolls", 0), fields.get("paid_by"))


NONE = Boosts()


def parts(lens: Lens, who: Key, boosts: Boosts = NONE) -> list[Part]:
    """Returns what is added to their check, or refuses what this lens knows they cannot pay."""
    if boosts != NONE:
        points.require_game(lens.conflict)
    has_advantage = lens.conflict.game == GAME and ADVANTAGE in lens.conditions_of(who)
    added = [Part(CONDITIONS[ADVANTAGE], ADVANTAGE_BONUS)] if has_advantage else []
    payer = boosts.paid_by or who
    if boosts.rerolls:
        meters.require_enough(lens, payer, points.reroll_role(lens, payer, who), boosts.rerolls)
    if boosts.bond:
        if not (bond := numbers.bonds(lens, who).get(boosts.bond)):
            raise Refusal("{name} has no such bond.", name=lens.name(who))
        meters.require_enough(lens, who, FABULA_POINTS, 1 + boosts.rerolls * (payer == who))
        added.append(Part(bond.name, bond.strength))
    return added


def use_up(lens: Lens, who: Key, boosts: Boosts = NONE) -> None:
    """Pays for all that `parts` has counted."""
    conflict, payer = lens.conflict, boosts.paid_by or who
    if boosts.rerolls:
        conflict.record("rerolled-by-hand", who=who)
        meters.pay(conflict, payer, points.reroll_role(lens, payer, who), boosts.rerolls)
    if boosts.bond:
        bond = numbers.bonds(lens, who)[boosts.bond]
        conflict.record("bond-invoked", {"bond": bond.name, "strength": bond.strength}, who=who)
        meters.pay(conflict, who, FABULA_POINTS, 1)
    if conflict.game == GAME:
        conditions.end_with_roles(conflict, who, [ADVANTAGE])


def reward(
    conflict: Conflict,
    who: Key,
    throw: Throw,
    statuses: Sequence[str] = (),
    hit: Sequence[Key] = (),
) -> None:
    """Gives what a critical or a fumble brings. An attack has `statuses` for those it has `hit`."""
    if conflict.game != GAME or not throw.critical_or_fumble:
        return
    state = conflict.play.state(FightState)
    state.opportunities_so_far += 1
    own = tuple(statuses) if hit else ()
    new = Opportunity(state.opportunities_so_far, who, throw.is_fumble, own, tuple(hit))
    state.opportunities += (new,)
    if throw.is_fumble:
        meters.move_by_role(conflict, who, FABULA_POINTS, 1)
