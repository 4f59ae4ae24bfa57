"""Every check, as dice or as a result, comes down to a success, bonus successes and strife."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import NamedTuple

from conflicts.rules import checks, momentum, turns
from conflicts.rules.conflict import Conflict
from conflicts.rules.events import OpenRefusal, Refusal
from conflicts.rules.prep import Key
from conflicts.rules.state import Aim

from . import dice, people, target_numbers, wounds
from .dice import Die
from .kinds import require_game
from .stat_block import FOCUS, STRIFE, VIGILANCE, VOID_POINTS
from .states import Bearing
from .target_numbers import Against

NOWHERE = Aim()
INITIATIVE = Against(1)


@dataclass(frozen=True)
class Report:
    """A check as it is told to the app: the dice that were kept, or else what they came to."""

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
    """The block carries out the result, and then the roller pays for it."""
    require_possible(conflict, who, report)
    if report.kept is not None:
        report = _read_the_dice(conflict, who, report, report.kept, against, aim)
    stance, was_spent = people.stance(conflict, who), people.is_incapacitated(conflict, who)
    fire = report.strife if report.success and stance == "fire" else 0
    yield Outcome(report.success, report.bonus + fire if report.success else 0)
    if fire:
        checks.record(conflict, "fire-bonus", {"n": fire}, who, aim)
    if report.void_point:
        people.move(conflict, who, VOID_POINTS, -1)
    if report.strife and stance == "void":
        conflict.record("void-calm", who=who)
    else:
        people.move(conflict, who, STRIFE, report.strife)
    wounds.bleed(conflict, who, report.strife)
    if was_spent and against is not wounds.TO_RESIST:
        conflict.record("checked-incapacitated", who=who)


def require_possible(conflict: Conflict, who: Key, report: Report) -> None:
    strife = report.strife if report.kept is None else dice.count(report.kept, "T")
    if strife and people.is_compromised(conflict, who):
        raise OpenRefusal("{name} is Compromised, and cannot keep strife.", name=conflict.name(who))
    if report.void_point and people.value(conflict, who, VOID_POINTS) == 0:
        raise (
            OpenRefusal("{name} has no Void point to spend.", name=conflict.name(who)).at(
                "void_point"
            )
        )


def number_to_make(conflict: Conflict, who: Key, report: Report, against: Against) -> int:
    if report.target_number is not None:
        return report.target_number
    number = target_numbers.total(conflict, who, report.up_against(against))
    if number is None:
        raise Refusal("Give the target number: there is no vigilance to go by.")
    return number


def _read_the_dice(
    conflict: Conflict, who: Key, report: Report, kept: Sequence[Die], against: Against, aim: Aim
) -> Report:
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


def check(
    conflict: Conflict,
    report: Report,
    aim: Aim,
    participant: Key | None = None,
    eased: bool = False,
) -> None:
    who = checks.begin(conflict, aim, participant)
    against = target_numbers.toward(conflict, aim, eased)
    with checking(conflict, who, report, against, aim) as (success, bonus):
        checks.land(conflict, who, aim, success, bonus, sections=1 + bonus // 2)


def contribute(
    conflict: Conflict,
    report: Report,
    objective: Key,
    points: int | None = None,
    participant: Key | None = None,
    target: Key | None = None,
) -> None:
    who, aim = turns.actor_with_an_action(conflict, participant), Aim(objective, target=target)
    with checking(conflict, who, report, Against(None), aim) as (success, bonus):
        momentum.contribute(conflict, objective, success, bonus, points, participant, target)


def check_initiative(
    conflict: Conflict, report: Report, participant: Key, surprised: bool = False
) -> None:
    start = initiative_base(conflict, participant, surprised)
    turns.close_check(conflict, participant)
    with checking(conflict, participant, report, INITIATIVE) as (success, bonus):
        conflict.play.ranks[participant] = rank = start + success + bonus
        conflict.record("initiative-checked", {"rank": rank}, who=participant)
    checked = conflict.play.state(Bearing).initiative_checked
    conflict.play.change(Bearing, initiative_checked=tuple(sorted({*checked, participant})))


def initiative_base(conflict: Conflict, who: Key, surprised: bool) -> int:
    require_game(conflict)
    conflict.require_present(who)
    people.require_conscious(conflict, who)
    if conflict.order != "ranked":
        raise OpenRefusal("An initiative check needs a scene that is ranked by initiative.")
    stat = VIGILANCE if surprised else FOCUS
    if (start := people.number(conflict, who, stat)) is None:
        raise Refusal(
            "{name} has no {stat}. Edit them, or type their initiative.",
            name=conflict.name(who),
            stat=stat.label,
        )
    return start


def owes_initiative(conflict: Conflict, who: Key) -> bool:
    """It is offered until the first turn is taken."""
    play = conflict.play
    if conflict.order != "ranked" or play.round != 1 or any(play.spent.values()):
        return False
    has_turns = conflict.turns_left(who) and people.number(conflict, who, FOCUS) is not None
    return bool(has_turns) and who not in play.state(Bearing).initiative_checked
