"""Carries out what a leader does with a turn, given the result of its check."""

from collections.abc import Callable
from typing import Any, Literal

from conflicts.games.five_rings.rules import actions
from conflicts.games.five_rings.rules.checks import Report, checking
from conflicts.games.five_rings.rules.stat_block import COMMAND
from conflicts.games.five_rings.rules.target_numbers import Against
from conflicts.games.five_rings.rules.terms import ATTACK, SCHEME, SUPPORT
from conflicts.rules import turns
from conflicts.rules.conflict import Conflict
from conflicts.rules.events import Refusal
from conflicts.rules.prep import Key

from . import armies, strategy

TARGET_NUMBERS = {"assault": 2, "rally": 1, "reinforce": 2, "challenge": 1}
TYPES = {"assault": (ATTACK,), "rally": (SUPPORT,), "reinforce": (SUPPORT,), "challenge": (SCHEME,)}
SKILLS = {"assault": "tactics", "rally": "command", "reinforce": "tactics", "challenge": "command"}
MOST_CASUALTIES_FOR_AN_AMBUSH = 3


def assault(conflict: Conflict, target: Key, success: bool = False, bonus: int = 0) -> None:
    leader, side = _leader_and_side(conflict, against=target)
    enemy = conflict.side_of(target)
    conflict.record("assault", {"success": success}, who=leader, target=target)
    if leader in armies.battle(conflict).dug_in:
        armies.move(conflict, leader, 0)
    casualties = _attrition(conflict, leader, target, bonus) if success else 0
    armies.add(conflict, enemy, "casualties", casualties)
    points = {"grind-down": casualties, "seize-victory": casualties}
    aim = strategy.chosen(conflict, side)
    if success and aim and aim.target and conflict.heir(aim.target) == target:
        points |= {"capture": casualties, "behead": 3}
    strategy.advance(conflict, side, points)
    if casualties <= MOST_CASUALTIES_FOR_AN_AMBUSH:
        strategy.advance(conflict, enemy, {"ambush": 1})


def rally(conflict: Conflict, success: bool = False, bonus: int = 0) -> None:
    leader, side = _leader_and_side(conflict)
    conflict.record("rally", {"success": success}, who=leader)
    if success:
        armies.add(conflict, side, "panic", -1 - bonus)


def reinforce(
    conflict: Conflict, success: bool = False, bonus: int = 0, cover: int | None = None
) -> None:
    leader, _ = _leader_and_side(conflict)
    conflict.record("reinforce", {"success": success}, who=leader)
    if success:
        battle = armies.battle(conflict)
        battle.fortified[leader] = max(1 + bonus // 2, battle.fortified.get(leader, 0))
        conflict.record("fortified", {"number": number_to_assault(conflict, leader)}, who=leader)
        if cover and cover != armies.cover_of(conflict, leader):
            armies.move(conflict, leader, cover)
            battle.dug_in.add(leader)


def challenge(
    conflict: Conflict,
    target: Key,
    success: bool = False,
    answer: Literal["declines", "loses", "wins"] = "declines",
    bonus: int = 0,
) -> None:
    """Calls out the target, who declines, or loses or wins the clash. A bonus adds nothing."""
    leader, side = _leader_and_side(conflict, against=target)
    enemy = conflict.side_of(target)
    conflict.record("challenge", {"success": success}, who=leader, target=target)
    strategy.advance(conflict, enemy, {"ambush": 1})
    if not success:
        return
    if answer == "declines":
        conflict.record("challenge-declined", who=target)
        armies.add(conflict, enemy, "panic", 3)
    else:
        winner, loser = (target, leader) if answer == "wins" else (leader, target)
        conflict.record("clash", winner=winner, loser=loser)
        armies.add(conflict, conflict.side_of(loser), "panic", 5)
        strategy.advance(conflict, side, {"ambush": 1})


def lacks_command(conflict: Conflict, leader: Key) -> bool:
    return COMMAND.of(conflict.prep.participants[leader]) is None


def number_to_assault(conflict: Conflict, leader: Key) -> int:
    return TARGET_NUMBERS["assault"] + armies.battle(conflict).fortified.get(leader, 0)


ACTIONS: dict[str, Callable[..., None]] = {
    action.__name__: action for action in (assault, rally, reinforce, challenge)
}


def up_against(conflict: Conflict, action: str, target: Key | None) -> Against:
    if action == "assault" and target:
        return Against(number_to_assault(conflict, target), target, types=TYPES[action])
    return Against(TARGET_NUMBERS[action], target, types=TYPES[action])


def attempt(
    conflict: Conflict, report: Report, action: str, participant: Key | None = None, **terms: Any
) -> None:
    armies.require_battle(conflict)
    if conflict.interlude:
        raise Refusal("The battle waits until the duel has ended.")
    against = up_against(conflict, action, terms.get("target"))
    who = actions.take(conflict, participant, against.types)
    with checking(conflict, who, report, against) as result:
        ACTIONS[action](conflict, success=result.success, bonus=result.bonus, **terms)
    actions.finish(conflict, who)


def _leader_and_side(conflict: Conflict, against: Key | None = None) -> tuple[Key, Key]:
    leader = turns.actor(conflict)
    side = conflict.side_of(leader)
    if against:
        conflict.require_present(against)
        if conflict.side_of(against) == side:
            raise Refusal(
                "{name} is on their own side. Pick an enemy leader.", name=conflict.name(against)
            )
    return leader, side


def _attrition(conflict: Conflict, leader: Key, target: Key, bonus: int) -> int:
    if lacks_command(conflict, leader):
        conflict.record("no-command", who=leader)
    command = COMMAND.of(conflict.prep.participants[leader]) or 0
    cover = armies.cover_of(conflict, target)
    ambush = armies.army(conflict, conflict.side_of(leader)).ambushing_in == conflict.play.round
    casualties = max(0, (command + bonus) * (2 if ambush else 1) - cover)
    terms = {"command": command, "bonus": bonus, "ambush": ambush, "cover": cover}
    conflict.record("attrition", terms | {"total": casualties})
    return casualties
