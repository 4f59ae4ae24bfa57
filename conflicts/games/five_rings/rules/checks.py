"""Makes checks. As dice or as a result, each is a success, bonus successes and strife."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from conflicts.rules import checks, meters, momentum, turns
from conflicts.rules.conflict import Conflict
from conflicts.rules.events import OpenRefusal, Refusal
from conflicts.rules.prep import Key
from conflicts.rules.state import Aim

from . import actions, dice, duelling, edges, opportunities, people, target_numbers, wounds
from .dice import Die
from .stat_block import VOID_POINTS
from .states import Occasion, Result, Spending
from .target_numbers import Against
from .terms import ASSISTED, FORESIGHT, HARRIED

Landing = Callable[[Conflict, Result], None]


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
    opportunities: int | None = None  # With no count, whatever is spent is believed.
    spending: Spending = field(default_factory=Spending)
    disadvantage: bool = False  # one made them reroll

    def up_against(self, usual: Against) -> Against:
        return usual if self.base is None else replace(usual, number=self.base, is_vigilance=False)


@contextmanager
def checking(conflict: Conflict, who: Key, report: Report, against: Against) -> Iterator[Result]:
    """Makes a check that nothing interrupts. The block carries it out."""
    report, result = _resolve(conflict, report, against, Result("check", who))
    start = len(conflict.events)
    _apply_side_effects(conflict, report, against, result)
    opportunities.buy(conflict, result)
    with _told_from(conflict, start):
        yield result


def make(
    conflict: Conflict, report: Report, against: Against, attempt: Result, land: Landing
) -> None:
    """Makes a check whose result lands at once, unless its own strife interrupts a duellist."""
    report, result = _resolve(conflict, report, against, attempt)
    start = len(conflict.events)
    is_interrupted = duelling.would_break(conflict, result.who, result.strife)
    if is_interrupted:  # It is tried on a copy, so that it is refused now if at all.
        conclude(conflict.at(conflict.play.copy()), result, land)
        duelling.interrupt(conflict, result)
    _apply_side_effects(conflict, report, against, result)
    if not is_interrupted:
        conclude(conflict, result, land, start)


def conclude(conflict: Conflict, result: Result, land: Landing, start: int | None = None) -> None:
    """Carries out what comes after a check's strife: its opportunities, and then its success."""
    start = len(conflict.events) if start is None else start
    opportunities.buy(conflict, result)
    with _told_from(conflict, start):
        land(conflict, result)
    if result.is_an_action:
        actions.finish(conflict, result.who)


@contextmanager
def _told_from(conflict: Conflict, start: int) -> Iterator[None]:
    """Moves the block's first event back to `start`, so that the log leads with the deed."""
    first = len(conflict.events)
    yield
    if conflict.events[first:]:
        conflict.events.insert(start, conflict.events.pop(first))


def _resolve(
    conflict: Conflict, report: Report, against: Against, attempt: Result
) -> tuple[Report, Result]:
    who = attempt.who
    report = _read(conflict, who, report, against, attempt.aim)
    result = replace(
        attempt,
        targets=attempt.targets or tuple(filter(None, [against.opponent])),
        success=report.success,
        bonus=report.bonus + _fire_bonus(conflict, who, report) if report.success else 0,
        strife=0 if people.stance(conflict, who) == "void" else report.strife,
        spending=report.spending,
    )
    is_a_strike = result.deed == "strike"
    occasion = Occasion(against.types, bool(result.targets), is_a_strike, result.weapon.razor)
    opportunities.require_allowed(conflict, result, occasion, report.opportunities)
    return report, result


def _read(conflict: Conflict, who: Key, report: Report, against: Against, aim: Aim) -> Report:
    """Returns the report with what its dice come to, if it has any, and logs them."""
    require_possible(conflict, who, report)
    if (kept := report.kept) is None:
        return report
    number = number_to_make(conflict, who, report, against)
    successes, shown, strife = (dice.count(kept, symbols) for symbols in ("SE", "O", "T"))
    values = {
        "dice": dice.faces(kept),
        "target_number": number,
        "successes": successes,
        "opportunities": shown,
        "strife": strife,
    }
    checks.record(conflict, "kept", values, who, aim, _is_secret(conflict, who, against))
    bonus = successes - number
    return replace(report, success=bonus >= 0, bonus=bonus, strife=strife, opportunities=shown)


def _is_secret(conflict: Conflict, who: Key, against: Against) -> bool:
    """Says whether its target number follows from something that players do not know."""
    against = target_numbers.hardest(conflict, who, against)
    changes = target_numbers.changes(conflict, who, against)
    return against.is_vigilance or any(each.is_secret for each in changes)


def _fire_bonus(conflict: Conflict, who: Key, report: Report) -> int:
    return report.strife if report.success and people.stance(conflict, who) == "fire" else 0


def _apply_side_effects(
    conflict: Conflict, report: Report, against: Against, result: Result
) -> None:
    who = result.who
    warns = people.is_incapacitated(conflict, who) and not against.is_resistance
    edges.use_up(conflict, who, ASSISTED, FORESIGHT, *[HARRIED] * against.is_resistance)
    if fire := _fire_bonus(conflict, who, report):
        checks.record(conflict, "fire-bonus", {"n": fire}, who, result.aim)
    if report.void_point:
        meters.move_by_role(conflict, who, VOID_POINTS, -1)
    if report.disadvantage and not result.success:
        meters.move_by_role(conflict, who, VOID_POINTS, 1)
    if result.strife:
        people.move_strife(conflict, who, result.strife)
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
