"""Holds dice that the app has rolled. They are logged at once, and wait to be confirmed."""

from collections.abc import Mapping
from dataclasses import replace

from conflicts.rules import checks, meters, turns
from conflicts.rules.conflict import Conflict
from conflicts.rules.events import OpenRefusal, Refusal
from conflicts.rules.lens import GM, Lens
from conflicts.rules.prep import Key
from conflicts.rules.state import SentCheck

from . import attacks, boosts, points
from .boosts import Boosts
from .plans import ActionInput
from .states import Thrown, WaitingDice
from .sums import Throw
from .two_dice import USUAL_DIFFICULTY


def throw(
    conflict: Conflict, thrown: Thrown, who: Key, helpers: Mapping[Key, Throw] | None = None
) -> None:
    """Puts dice on the table, with the throws of any who help."""
    points.require_game(conflict)
    (turns.free_actor if thrown.check.is_free else turns.actor_with_an_action)(conflict, who)
    if who in conflict.play.state(WaitingDice).thrown:
        raise Refusal("{name} has rolled already.", name=conflict.name(who))
    checks.require_reachable(conflict, who, thrown.aim)
    for helper, theirs in (helpers or {}).items():
        checks.record(conflict, "two-dice", theirs.arithmetic(USUAL_DIFFICULTY), helper, thrown.aim)
    _store_and_log(conflict, who, thrown, "thrown")


def reroll(
    conflict: Conflict,
    participant: Key,
    faces: Mapping[int, int],
    paid_by: Key | None = None,
    free: bool = False,
) -> None:
    """Rerolls dice. `faces` has the new face of each one that was rerolled, by its place."""
    thrown, payer = thrown_by(conflict, participant), paid_by or participant
    if Throw(*thrown.faces).is_fumble:
        raise OpenRefusal("A fumble cannot be rerolled.")
    role = None if free else points.reroll_role(Lens(conflict, GM), payer, participant)
    both = tuple(faces.get(place, face) for place, face in enumerate(thrown.faces))
    conflict.play.sent.pop(participant, None)
    _store_and_log(conflict, participant, replace(thrown, faces=both), "thrown-again")
    if role:
        meters.pay(conflict, payer, role, 1)


def invoke_bond(conflict: Conflict, participant: Key, bond: Key | None = None) -> None:
    """Adds a bond to dice that wait, or with none takes it off. It is paid for as they land."""
    thrown = thrown_by(conflict, participant)
    if bond == thrown.check.fields.get("bond"):
        raise Refusal("That would change nothing, or is not possible now.")
    boosts.parts(Lens(conflict, GM), participant, Boosts(bond))
    _amend(conflict, participant, bond=bond)
    conflict.record("bond-chosen" if bond else "bond-dropped", who=participant)


def aimed_at(check: SentCheck) -> tuple[Key, ...]:
    """Returns those whose place an ally could take. An opposed check has their own dice in it."""
    if check.command != "attack" or "their_first" in check.fields:
        return ()
    return ActionInput.of(check.fields).targets


def step_in(conflict: Conflict, participant: Key, attacker: Key, target: Key) -> None:
    """Puts an ally in the place of one target of an attack that waits. Its dice stand."""
    check = conflict.play.waiting_check(attacker)
    targets = aimed_at(check) if check else ()
    if not check or target not in targets:
        raise Refusal("No attack on {name} is waiting.", name=conflict.name(target))
    if participant in (attacker, *targets) or conflict.side_of(participant) != conflict.side_of(
        target
    ):
        raise Refusal("Only an ally who is not a target already can step in.")
    changed = [participant if key == target else key for key in targets]
    attacks.plan(Lens(conflict, GM), attacker, ActionInput.of(check.fields | {"target": changed}))
    _amend(conflict, attacker, target=changed)
    conflict.record("stepped-in", who=participant, target=target)


def _amend(conflict: Conflict, who: Key, **changes: object) -> None:
    sent, thrown = conflict.play.sent, conflict.play.state(WaitingDice).thrown
    if who in sent:
        sent[who] = sent[who].amended(**changes)
    if who in thrown:
        thrown[who] = replace(thrown[who], check=thrown[who].check.amended(**changes))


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
