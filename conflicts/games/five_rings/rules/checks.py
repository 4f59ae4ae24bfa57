"""Makes checks. As dice or as a result, each is a success, bonus successes and strife."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import NamedTuple

from conflicts.rules import checks, meters, momentum, turns
from conflicts.rules.conflict import Conflict
from conflicts.rules.events import OpenRefusal, Refusal
from conflicts.rules.prep import Key
from conflicts.rules.state import Aim

from . import actions, dice, duelling, people, target_numbers, wounds
from .dice import Die
from .stat_block import VOID_POINTS
from .states import Result
from .target_numbers import Against

NOWHERE = Aim()


@dataclass(frozen=True)
class Report:
    """A report tells the app of a check: the dice that were kept, or what they came to."""

    success: bool = False
    bonus: int = 0
    strife: int = 0
    kept: tuple[Die, ...] | None = None
    void_point: bool = False
    base: int | None = None  # in place of the usual target number, before its changes
    target_number: int | None = None  # final

    def up_against(self, usual: Against) -> Against:
        return usual if self.base is None else replace(usual, number=self.base, is_vigilance=False)


class Outcome(NamedTuple):
    success: bool
    bonus: int  # with what Fire adds


@contextmanager
def checking(
    conflict: Conflict, who: Key, report: Report, against: Against, aim: Aim = NOWHERE
) -> Iterator[Outcome]:
    """Makes a check that nothing interrupts. The block carries it out, and spends any action."""
    report = _read(conflict, who, report, against, aim)
    was_incapacitated = people.is_incapacitated(conflict, who)
    yield _outcome(conflict, who, report)
    _apply_side_effects(
        conflict, who, report, aim, warns=was_incapacitated and against is not wounds.TO_RESIST
    )
    if against.types:
        actions.note(conflict, who, against.types)
        actions.finish(conflict, who)


def make(
    conflict: Conflict,
    report: Report,
    against: Against,
    attempt: Result,
    land: Callable[[Conflict, Result], None],
) -> None:
    """Makes a check whose result lands at once, unless its own strife interrupts a duellist."""
    who, aim = attempt.who, attempt.aim
    report = _read(conflict, who, report, against, aim)
    result = replace(attempt, **_outcome(conflict, who, report)._asdict())
    was_incapacitated = people.is_incapacitated(conflict, who)
    is_interrupted = duelling.would_break(conflict, who, _strife_taken(conflict, who, report))
    # One that must wait is tried on a copy, so that it is refused now if at all.
    land(conflict.at(conflict.play.copy()) if is_interrupted else conflict, result)
    if is_interrupted:
        duelling.interrupt(conflict, result)
    _apply_side_effects(conflict, who, report, aim, warns=was_incapacitated)
    if result.is_an_action and not is_interrupted:
        actions.finish(conflict, who)


def _read(conflict: Conflict, who: Key, report: Report, against: Against, aim: Aim) -> Report:
    """Returns the report with what its dice come to, if it has any, and logs them."""
    require_possible(conflict, who, report)
    if (kept := report.kept) is None:
        return report
    number = number_to_make(conflict, who, report, against)
    successes, strife = dice.count(kept, "SE"), dice.count(kept, "T")
    values = {
        "dice": dice.faces(kept),
        "target_number": number,
        "successes": successes,
        "opportunities": dice.count(kept, "O"),
        "strife": strife,
    }
    secret = any(each.is_secret for each in target_numbers.changes(conflict, who, against))
    checks.record(conflict, "kept", values, who, aim, secret)
    return replace(report, success=successes >= number, bonus=successes - number, strife=strife)


def _outcome(conflict: Conflict, who: Key, report: Report) -> Outcome:
    bonus = report.bonus + _fire_bonus(conflict, who, report)
    return Outcome(report.success, bonus if report.success else 0)


def _fire_bonus(conflict: Conflict, who: Key, report: Report) -> int:
    return report.strife if report.success and people.stance(conflict, who) == "fire" else 0


def _strife_taken(conflict: Conflict, who: Key, report: Report) -> int:
    return 0 if people.stance(conflict, who) == "void" else report.strife


def _apply_side_effects(
    conflict: Conflict, who: Key, report: Report, aim: Aim, warns: bool
) -> None:
    if fire := _fire_bonus(conflict, who, report):
        checks.record(conflict, "fire-bonus", {"n": fire}, who, aim)
    if report.void_point:
        meters.move_by_role(conflict, who, VOID_POINTS, -1)
    if strife := _strife_taken(conflict, who, report):
        people.move_strife(conflict, who, strife)
    elif report.strife:
        conflict.record("void-calm", who=who)
    wounds.bleed(conflict, who, report.strife)
    if warns:
        conflict.record("checked-incapacitated", who=who)


def require_possible(conflict: Conflict, who: Key, report: Report) -> None:
    strife = report.strife if report.kept is None else dice.count(report.kept, "T")
    if strife and people.is_compromised(conflict, who):
        raise OpenRefusal("{name} is Compromised, and cannot keep strife.", name=conflict.name(who))
    if report.void_point and conflict.value_for(who, VOID_POINTS) == 0:
        refusal = OpenRefusal("{name} has no Void point to spend.", name=conflict.name(who))
        raise refusal.at("void_point")


def succeeds(conflict: Conflict, who: Key, report: Report, against: Against) -> bool:
    if report.kept is None:
        return report.success
    return dice.count(report.kept, "SE") >= number_to_make(conflict, who, report, against)


def number_to_make(conflict: Conflict, who: Key, report: Report, against: Against) -> int:
    if report.target_number is not None:
        return report.target_number
    number = target_numbers.total(conflict, who, report.up_against(against))
    if number is None:
        raise Refusal("Give the target number: there is no vigilance to go by.")
    return number


def check(
    conflict: Conflict,
    report: Report,
    aim: Aim,
    participant: Key | None = None,
    eased: bool = False,
    points: int | None = None,
) -> None:
    who = checks.begin(conflict, aim, participant)
    against = target_numbers.toward(conflict, aim, eased)
    actions.note(conflict, who, against.types)
    make(conflict, report, against, Result("check", who, aim, points=points), land_check)


def land_check(conflict: Conflict, result: Result) -> None:
    who, aim, bonus = result.who, result.aim, result.bonus
    checks.require_reachable(conflict, who, aim)
    if aim.objective:
        track = momentum.track_for(conflict, aim.objective, who, aim.target)
        momentum.score(conflict, who, track, aim.target, result.success, bonus, result.points)
    else:
        checks.land(conflict, who, aim, result.success, bonus, sections=1 + bonus // 2)


def contribute(
    conflict: Conflict,
    report: Report,
    objective: Key,
    points: int | None = None,
    participant: Key | None = None,
    target: Key | None = None,
) -> None:
    turns.actor_with_an_action(conflict, participant)
    check(conflict, report, Aim(objective, target=target), participant, points=points)
