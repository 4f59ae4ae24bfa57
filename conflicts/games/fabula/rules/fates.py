"""Plays leaving a fight, coming back from it, resting, and a villain's entrance and forms."""

from conflicts.rules import conditions, limits, meters, pieces
from conflicts.rules.conflict import Conflict, Holder
from conflicts.rules.events import Refusal
from conflicts.rules.lens import GM, Lens
from conflicts.rules.naming import folded
from conflicts.rules.prep import Key

from . import numbers, points
from .stat_block import AT_CRISIS, FABULA_POINTS, HIT_POINTS, MIND_POINTS, ULTIMA_POINTS
from .states import FightState, WayOut
from .terms import STATUSES

POINTS_FOR_SURRENDERING = 2  # Fabula Points


def surrender(conflict: Conflict, participant: Key) -> None:
    _require_fallen_hero(conflict, participant)
    _leave(conflict, participant, "surrendered")
    meters.move_by_role(conflict, participant, FABULA_POINTS, POINTS_FOR_SURRENDERING)


def sacrifice(conflict: Conflict, participant: Key) -> None:
    _require_fallen_hero(conflict, participant)
    pieces.take_out(conflict, participant, "sacrificed", for_good=True)


def escape(conflict: Conflict, participant: Key) -> None:
    points.require_game(conflict)
    if not conflict.value_for(participant, ULTIMA_POINTS):
        raise Refusal("{name} has no Ultima Point to escape with.", name=conflict.name(participant))
    _leave(conflict, participant, "escaped")
    meters.move_by_role(conflict, participant, ULTIMA_POINTS, -1)


def come_back(conflict: Conflict, piece: Key, holder: Holder) -> None:
    """Lets a lasting participant recover from how they left their last scene."""
    conflict.play.state(FightState).partings.pop(piece, None)
    there = holder.conflict
    parting = there.play.state(FightState).partings.get(holder.piece)
    if there.presence(holder.piece) != "out":
        return
    if parting == "escaped":
        _restore(conflict, piece)
    elif parting and (key := conflict.meter_for(piece, HIT_POINTS)):
        half = (conflict.prep.meters[key].ceiling or 0) // 2
        meters.move_by_role(conflict, piece, HIT_POINTS, max(0, half - conflict.meter_value(key)))


def rest(conflict: Conflict) -> None:
    conflict.record("rested")
    for hero in points.heroes(conflict):
        if hero not in conflict.play.gone:
            _restore(conflict, hero)


def entrances(conflict: Conflict) -> list[Key]:
    """Returns the villains on stage for whom the heroes have yet to be offered a point."""
    can_gain = (conflict.meter_for(key, FABULA_POINTS) for key in points.heroes(conflict))
    if conflict.prep.is_campaign or conflict.play.status != "live" or not any(can_gain):
        return []
    answered = conflict.play.state(FightState).entrances_answered
    return [
        key
        for key in conflict.present()
        if conflict.value_for(key, ULTIMA_POINTS)
        if key not in answered and not points.is_hero(conflict, key)
    ]


def answer_entrance(conflict: Conflict, participant: Key, declined: bool = False) -> None:
    points.require_game(conflict)
    if participant not in entrances(conflict):
        raise Refusal("No entrance of {name} is waiting.", name=conflict.name(participant))
    conflict.play.state(FightState).entrances_answered.add(participant)
    conflict.record("entrance-passed" if declined else "entrance", who=participant)
    for hero in () if declined else filter(conflict.is_present, points.heroes(conflict)):
        meters.move_by_role(conflict, hero, FABULA_POINTS, 1)


def crises(conflict: Conflict) -> list[Key]:
    """Returns those in Crisis whose `at_crisis` the GM has yet to be reminded of."""
    answered, everyone = conflict.play.state(FightState).crises_answered, conflict.prep.participants
    noted = (key for key in conflict.present() if AT_CRISIS.of(everyone[key]))
    lens = Lens(conflict, GM)
    return [key for key in noted if key not in answered and numbers.is_in_crisis(lens, key)]


def next_form(conflict: Conflict, participant: Key) -> Key | None:
    """Returns whoever waits off stage, and has the longest name that their `at_crisis` holds."""
    everyone = conflict.prep.participants
    note = folded(AT_CRISIS.of(everyone[participant]))
    waiting = (key for key in everyone if conflict.presence(key) == "waiting")
    named = (key for key in waiting if folded(everyone[key].name) in note)
    return max(named, key=lambda key: len(everyone[key].name), default=None)


def answer_crisis(conflict: Conflict, participant: Key) -> None:
    if participant not in crises(conflict):
        raise Refusal("No reminder for {name} is waiting.", name=conflict.name(participant))
    conflict.play.state(FightState).crises_answered.add(participant)
    conflict.record("crisis-noted", who=participant)


def pass_on_points(conflict: Conflict, old: Key, new: Key) -> None:
    """Gives a villain's next form the Ultima Points that are left. That spends none."""
    answered = conflict.play.state(FightState).entrances_answered
    if old in answered:  # It is the same villain, who has made their entrance.
        answered.add(new)
    left, meter = conflict.value_for(old, ULTIMA_POINTS), conflict.meter_for(new, ULTIMA_POINTS)
    if meter and left is not None and left != conflict.meter_value(meter):
        meters.correct(conflict, meter, left)


def _require_fallen_hero(conflict: Conflict, participant: Key) -> None:
    points.require_game(conflict)
    if not (points.is_hero(conflict, participant) and points.is_down(conflict, participant)):
        raise Refusal(
            "Only a hero at 0 hit points has that choice, and {name} is not one.",
            name=conflict.name(participant),
        )


def _leave(conflict: Conflict, participant: Key, how: WayOut) -> None:
    pieces.take_out(conflict, participant, how)
    conflict.play.state(FightState).partings[participant] = how


def _restore(conflict: Conflict, participant: Key) -> None:
    for role in (HIT_POINTS, MIND_POINTS):
        key = conflict.meter_for(participant, role)
        if key and conflict.prep.meters[key].ceiling:
            meters.move_by_role(conflict, participant, role, limits.NUMBER)
    conditions.end_with_roles(conflict, participant, STATUSES)
