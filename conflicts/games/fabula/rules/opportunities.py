"""Spends the opportunities that criticals and fumbles have left waiting."""

from collections.abc import Iterator

from conflicts.rules import clocks, conditions
from conflicts.rules.conflict import Conflict
from conflicts.rules.events import OpenRefusal
from conflicts.rules.lens import GM, Lens
from conflicts.rules.prep import Key

from . import knowledge, numbers, points
from .states import FightState, Opportunity
from .terms import ADVANTAGE

SECTIONS = 2


def waiting(lens: Lens) -> Iterator[Opportunity]:
    """Yields those that this audience may spend. A seat has its own, and its foes' fumbles."""
    conflict = lens.conflict
    sides = {conflict.side_of(key) for key in lens.seated}
    for each in conflict.play.state(FightState).opportunities:
        is_against_the_seat = bool(sides) and conflict.side_of(each.roller) not in sides
        is_own = is_against_the_seat if each.is_fumble else each.roller in lens.seated
        if lens.gm or (is_own and lens.sees(each.roller)):
            yield each


def find(lens: Lens, number: int | None) -> Opportunity:
    """Returns the one with this number, or else the oldest."""
    for each in waiting(lens):
        if number in (None, each.number):
            return each
    raise OpenRefusal("No such opportunity is waiting.")


def spend(
    conflict: Conflict,
    choice: str,
    opportunity: int | None = None,
    target: Key | None = None,
    status: str = "",
    clock: Key | None = None,
    erase: bool = False,
    text: str = "",
) -> None:
    points.require_game(conflict)
    lens, state = Lens(conflict, GM), conflict.play.state(FightState)
    spent = find(lens, opportunity)
    state.opportunities = tuple(each for each in state.opportunities if each != spent)
    conflict.record(
        "opportunity-passed" if choice == "nothing" else "opportunity", who=spent.roller
    )
    for piece in filter(None, (target, clock)):
        conflict.require_present(piece)
    match choice:
        case "own":
            _give_its_statuses(conflict, spent)
        case "advantage" if target:
            conditions.inflict(conflict, target, ADVANTAGE, "scene-end")
        case "afflict" if target:
            conditions.inflict(conflict, target, status)
        case "progress" if clock:
            clocks.tick(conflict, clock, -SECTIONS if erase else SECTIONS)
        case "scan" if target:
            affinities = numbers.affinities(lens, target)
            weak_to = (type for type in affinities if affinities[type] == "vulnerable")
            knowledge.scan(conflict, target, weak_to)
        case "story":
            conflict.record("opportunity-told", {"text": text})


def _give_its_statuses(conflict: Conflict, spent: Opportunity) -> None:
    struck = list(filter(conflict.is_present, map(conflict.heir, spent.hit)))
    if not (spent.statuses and struck):
        raise OpenRefusal("That roll has no opportunity of its own to give anyone.")
    for target in struck:
        for status in spent.statuses:
            conditions.inflict(conflict, target, status)
