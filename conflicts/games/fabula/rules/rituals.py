"""Plays a ritual: an action makes its clock, and once that is full its caster pays and rolls."""

from typing import NamedTuple

from conflicts.rules import meters, pieces, turns
from conflicts.rules.conflict import Conflict
from conflicts.rules.events import Refusal
from conflicts.rules.lens import GM, Lens
from conflicts.rules.prep import Key

from . import boosts, points
from .stat_block import MIND_POINTS
from .states import FightState, Ritual
from .terms import AREAS
from .two_dice import CheckInput


class Potency(NamedTuple):
    mp: int
    difficulty: int
    sections: int


POTENCIES = {
    "minor": Potency(20, 7, 4),
    "medium": Potency(30, 10, 6),
    "major": Potency(40, 13, 6),
    "extreme": Potency(50, 16, 8),
}


def cost(potency: str, area: str) -> int:
    return POTENCIES[potency].mp * (1 + list(AREAS).index(area))


def under_way(lens: Lens, caster: Key) -> dict[Key, Ritual]:
    """Returns their rituals, by clock."""
    conflict = lens.conflict
    return {
        clock: ritual
        for clock, ritual in conflict.play.state(FightState).rituals.items()
        if conflict.heir(ritual.caster) == caster
        and conflict.is_present(clock)
        and lens.sees(clock)
    }


def begin(
    conflict: Conflict, clock: Key, potency: str, area: str, participant: Key | None = None
) -> None:
    """Spends the action that brings in this clock, which was made for the ritual."""
    points.require_game(conflict)
    who = turns.spend_action(conflict, participant)
    conflict.play.state(FightState).rituals[clock] = Ritual(who, potency, area)
    conflict.record("ritual-begun", who=who, clock=clock)
    pieces.enter(conflict, [clock], are_new=True)


def require_ready(lens: Lens, who: Key, clock: Key) -> Ritual:
    if not (ritual := under_way(lens, who).get(clock)):
        raise Refusal("That is no ritual of {name}.", name=lens.name(who))
    if not lens.conflict.is_full(clock):
        raise Refusal("The clock of {name} is not full yet.", name=lens.name(clock))
    meters.require_enough(lens, who, MIND_POINTS, cost(ritual.potency, ritual.area))
    return ritual


def cast(conflict: Conflict, clock: Key, given: CheckInput, participant: Key | None = None) -> None:
    points.require_game(conflict)
    who, lens = turns.spend_action(conflict, participant), Lens(conflict, GM)
    ritual, throw = require_ready(lens, who, clock), given.in_all(lens, who)
    values = throw.arithmetic(POTENCIES[ritual.potency].difficulty)
    conflict.record("ritual-cast", values, who=who, clock=clock)
    meters.pay(conflict, who, MIND_POINTS, cost(ritual.potency, ritual.area))
    boosts.use_up(lens, who, given.boosts)
    boosts.reward(conflict, who, throw)
    del conflict.play.state(FightState).rituals[clock]
    pieces.exit(conflict, [clock])
