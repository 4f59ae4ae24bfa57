"""Holds dice that the app has rolled. They are logged at once, and wait to be confirmed."""

from collections.abc import Mapping
from dataclasses import replace

from conflicts.rules import checks, meters, turns
from conflicts.rules.conflict import Conflict
from conflicts.rules.events import Refusal
from conflicts.rules.prep import Key

from . import points
from .states import Thrown, WaitingDice
from .two_dice import Throw


def throw(conflict: Conflict, thrown: Thrown, participant: Key | None = None) -> None:
    points.require_game(conflict)
    who = turns.actor_with_an_action(conflict, participant)
    if who in conflict.play.state(WaitingDice).thrown:
        raise Refusal("{name} has rolled already.", name=conflict.name(who))
    checks.require_reachable(conflict, who, thrown.aim)
    _store_and_log(conflict, who, thrown, "thrown")


def reroll(conflict: Conflict, participant: Key, faces: Mapping[int, int]) -> None:
    """Rerolls dice. `faces` has the new face of each one that was rerolled, by its place."""
    thrown = thrown_by(conflict, participant)
    if Throw(*thrown.faces).is_fumble:
        raise Refusal("A fumble cannot be rerolled.")
    payer = points.for_a_reroll(conflict, participant)
    if payer is None:
        raise Refusal(
            "{name} has no Fabula or Ultima Point to spend.", name=conflict.name(participant)
        )
    both = tuple(faces.get(place, face) for place, face in enumerate(thrown.faces))
    conflict.play.sent.pop(participant, None)
    _store_and_log(conflict, participant, replace(thrown, faces=both), "thrown-again")
    meters.move(conflict, payer, -1)


def pick_up(conflict: Conflict, participant: Key) -> None:
    """Takes back a roll that was made by mistake."""
    thrown_by(conflict, participant)
    conflict.play.sent.pop(participant, None)
    conflict.play.close_action(participant)
    conflict.record("picked-up", who=participant)


def thrown_by(conflict: Conflict, participant: Key) -> Thrown:
    thrown = conflict.play.state(WaitingDice).thrown.get(participant)
    if thrown is None:
        raise Refusal("{name} has no dice on the table.", name=conflict.name(participant))
    return thrown


def _store_and_log(conflict: Conflict, who: Key, thrown: Thrown, event_kind: str) -> None:
    conflict.play.state(WaitingDice).thrown[who] = thrown
    first, second = thrown.faces
    checks.record(conflict, event_kind, {"first": first, "second": second}, who, thrown.aim)
