"""Uses a technique from someone's sheet."""

from collections.abc import Sequence
from dataclasses import replace

from conflicts.rules import turns
from conflicts.rules.conflict import Conflict
from conflicts.rules.events import OpenRefusal
from conflicts.rules.prep import Key
from conflicts.rules.words import Plural

from . import actions, checks, effects, people
from .checks import Report
from .sheet.techniques import VIGILANCE, Technique
from .states import Result
from .target_numbers import Against
from .terms import ATTACK, RINGS, SCHEME


def against(technique: Technique, targets: Sequence[Key]) -> Against:
    is_vigilance = technique.target_number == VIGILANCE
    is_opposed = is_vigilance or not {ATTACK, SCHEME}.isdisjoint(technique.action)
    opponent, *others = targets if is_opposed and targets else [None]
    return Against(
        technique.target_number if isinstance(technique.target_number, int) else None,
        opponent,
        is_vigilance,
        types=technique.action,
        others=tuple(filter(None, others)),
    )


def use(
    conflict: Conflict,
    report: Report,
    technique: Key,
    target: Sequence[Key] = (),
    participant: Key | None = None,
) -> None:
    people.require_game(conflict)
    who = turns.actor(conflict, participant)
    if (used := people.techniques(conflict, who).get(technique)) is None:
        raise OpenRefusal("{name} does not have that technique.", name=conflict.name(who))
    _require_possible(conflict, who, used, target)
    attempt = Result("technique", who, targets=tuple(target) or (who,), technique=used)
    if used.target_number:
        actions.take(conflict, participant, used.action)
        checks.make(conflict, report, against(used, target), attempt, land)
    elif report.spending.spend:
        raise OpenRefusal("“{name}” has no check, and so no opportunities.", name=used.name)
    else:
        actions.take_without_a_check(conflict, participant, used.action)
        checks.conclude(conflict, replace(attempt, success=True), land)


def is_in_its_stance(conflict: Conflict, who: Key, technique: Technique) -> bool:
    return technique.ring in ("", people.stance(conflict, who))


def _require_possible(
    conflict: Conflict, who: Key, used: Technique, targets: Sequence[Key]
) -> None:
    if not is_in_its_stance(conflict, who, used):
        raise OpenRefusal("“{name}” needs {ring} stance.", name=used.name, ring=RINGS[used.ring])
    if not targets and (used.is_harmful or used.target_number == VIGILANCE):
        raise OpenRefusal("Choose a target.").at("target")
    if len(targets) > used.targets:
        too_many = Plural(
            "“{name}” has at most {most} target.",
            "“{name}” has at most {most} targets.",
            "most",
            name=used.name,
            most=used.targets,
        )
        raise OpenRefusal(too_many).at("target")


def land(conflict: Conflict, result: Result) -> None:
    who, used = result.who, result.technique
    conflict.record("technique", {"name": used.name, "success": result.success}, who=who)
    for target in result.targets:
        conflict.require_present(target)
        if result.success:
            if target != who:
                conflict.record("technique-reached", {"name": used.name}, who=who, target=target)
            effects.apply(conflict, result, used, target, result.bonus)
