"""Adds what this game shows to each audience's board."""

from collections.abc import Iterable, Iterator
from dataclasses import asdict
from typing import Any, cast

from conflicts.rules import turns
from conflicts.rules.conflict import Conflict
from conflicts.rules.lens import Lens
from conflicts.rules.prep import Key
from conflicts.rules.words import Phrase

from . import actions, composure, dice, forecast, initiative, people, strikes, wounds
from .stat_block import FATIGUE, RING_STATS, STRIFE
from .target_numbers import to_persuade
from .tray import Roll, Tray

Board = dict[str, Any]

ALARMS = {STRIFE.slug: Phrase("Compromised"), FATIGUE.slug: Phrase("Incapacitated")}


def extend(board: Board, lens: Lens) -> None:
    board["duel"] = None
    for person in board["participants"]:
        _extend_participant(person, lens)
    owing = [each for each in board["participants"] if wounds.owed_by(lens.conflict, each["key"])]
    if owing:
        board["waiting_for"] = lens.say(Phrase("{name} must resist", name=owing[0]["name"]))


def _extend_participant(person: Board, lens: Lens) -> None:
    conflict, key = lens.conflict, person["key"]
    critical, is_dying = wounds.owed_by(conflict, key), "dying" in lens.conditions_of(key)
    is_open = lens.gm or (conflict.is_of_the_party(key) and lens.level(key) == "all")
    person |= {
        "stance": people.stance(conflict, key),
        "weapons": _weapons(conflict, key) if is_open else [],
        "severity": critical.severity if critical and (lens.gm or not critical.is_secret) else None,
        "rounds_to_live": wounds.rounds_to_live(conflict, key) if is_dying else None,
    }
    person["is_dying"] = person["rounds_to_live"] is not None
    for meter in person["meters"]:
        if alarm := ALARMS.get(conflict.prep.meters[meter["key"]].role):
            meter["alarm"] = lens.say(alarm)
    if lens.gm:
        is_beaten = people.is_minion(conflict, key) and people.is_incapacitated(conflict, key)
        person["is_finished"] = is_beaten or person["rounds_to_live"] == 0
        person["sheet"] = sheet(lens, key)
    else:
        is_ranked = is_open and conflict.order == "ranked"
        person["initiative"] = conflict.rank(key) if is_ranked else None


def sheet(lens: Lens, who: Key) -> Board:
    """Returns the sheet for whoever plays this character."""
    conflict, critical = lens.conflict, wounds.owed_by(lens.conflict, who)
    return {
        "severity": critical.severity if critical else None,
        "rings": {ring: people.number(conflict, who, stat) for ring, stat in RING_STATS.items()},
        "armor": people.armour(conflict, who),
        "weapons": _weapons(conflict, who),
        "may_choose_stance": lens.gm or composure.may_choose_stance(conflict, who),
        "has_action": not conflict.prep.is_campaign
        and people.is_up(conflict, who)
        and turns.has_an_action(conflict, who),
        "keeps_stance": not lens.gm and composure.is_held_to_a_stance(conflict, who),
        "may_breathe": not conflict.prep.is_campaign
        and actions.may_take_without_a_check(conflict, who, composure.BREATH),
        "has_a_free_action": actions.is_free(conflict, who, composure.BREATH),
        "initiative": conflict.rank(who) if conflict.order == "ranked" else None,
        "may_unmask": composure.may_unmask(conflict, who),
        "may_strike": not people.is_incapacitated(conflict, who),
        "is_busy": conflict.play.has_a_check_waiting(who),
        "owes_initiative": initiative.is_offered(conflict, who),
    }


def _weapons(conflict: Conflict, who: Key) -> list[Board]:
    return [{"key": key, **vars(each)} for key, each in people.weapons(conflict, who).items()]


def for_a_seat(lens: Lens, plays: list[Key]) -> Board:
    return {"sheets": {key: sheet(lens, key) for key in plays}, "rolls": list(rolls(lens, plays))}


def for_the_gm(lens: Lens) -> Board:
    return {"rolls": list(rolls(lens, lens.conflict.prep.participants))}


def rolls(lens: Lens, rollers: Iterable[Key]) -> Iterator[Board]:
    """Yields the dice that wait to be kept."""
    conflict = lens.conflict
    waiting = conflict.play.state(Tray).rolls
    for who in (key for key in rollers if key in waiting and key not in conflict.play.sent):
        roll = waiting[who]
        yield {
            "participant": who,
            "keeps": roll.keeps,
            "offered": list(map(asdict, roll.offered)),
            "kept": list(map(asdict, roll.kept)),
            "target_number": _target_number(lens, who, roll),
            "cautions": list(map(lens.say, forecast.cautions(lens, who))),
            "offers_a_critical": _offers_a_critical(conflict, roll),
            "is_critical": roll.check.fields.get("critical", False),
            "lacks_deadliness": _lacks_deadliness(conflict, who, roll),
        }


def _target_number(lens: Lens, who: Key, roll: Roll) -> int | None:
    if against := roll.against:
        if against.is_vigilance and against.opponent:  # They may be Compromised by now.
            against = to_persuade(lens.conflict, against.opponent, against.eased)
        number: int | None = forecast.target_number(lens, who, against)["number"]
        return number
    is_secret = lens.conflict.kind.target_numbers_are_secret and not lens.gm
    return None if is_secret else cast(int, roll.check.fields["target_number"])


def _offers_a_critical(conflict: Conflict, roll: Roll) -> bool:
    target = cast(Key, roll.check.fields.get("target"))
    if roll.check.command != "strike" or target not in conflict.prep.participants:
        return False
    has_enough = dice.count((*roll.kept, *roll.offered), "O") >= strikes.FOR_A_CRITICAL
    return has_enough and people.stance(conflict, target) != "earth"


def _lacks_deadliness(conflict: Conflict, who: Key, roll: Roll) -> bool:
    is_armed = roll.weapon or people.weapons(conflict, who) or "deadliness" in roll.check.fields
    return roll.check.command in ("strike", "finishing-blow") and not is_armed
