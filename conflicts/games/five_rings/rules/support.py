"""Guards someone, and assists someone."""

from conflicts.rules.conflict import Conflict
from conflicts.rules.events import OpenRefusal
from conflicts.rules.prep import Key

from . import actions, checks, edges, people
from .checks import Report
from .states import Result
from .target_numbers import Against
from .terms import ATTACK, GUARDED, SCHEME, SUPPORT

TO_GUARD = Against(1, types=(SUPPORT,))
ASSISTING = (ATTACK, SCHEME, SUPPORT)


def guard(conflict: Conflict, report: Report, target: Key, participant: Key | None = None) -> None:
    people.require_game(conflict)
    who = actions.take(conflict, participant, TO_GUARD.types)
    checks.make(conflict, report, TO_GUARD, Result("guard", who, targets=(target,)), land_guard)


def land_guard(conflict: Conflict, result: Result) -> None:
    who, [target] = result.who, result.targets
    conflict.require_present(target)
    conflict.record("guarded", {"success": result.success}, who=who, target=target)
    if result.success:
        earlier = (each for each in edges.held(conflict, target, GUARDED) if each.giver == who)
        by = max([1 + result.bonus // 2, *(each.modifiers["harder_to_hit"] for each in earlier)])
        edges.give(conflict, GUARDED, target, who, "turn-start", harder_to_hit=by)


def assist(conflict: Conflict, target: Key, participant: Key | None = None) -> None:
    people.require_game(conflict)
    conflict.require_present(target)
    who = actions.take_without_a_check(conflict, participant, ASSISTING)
    if target == who:
        raise OpenRefusal("Nobody can assist themselves. Pick someone else.")
    conflict.record("assisted", who=who, target=target)
    edges.assist(conflict, target, who)
    actions.finish(conflict, who)
