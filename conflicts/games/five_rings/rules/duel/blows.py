"""Plays the finishing blow, which a duellist earns when their foe's composure first breaks."""

from conflicts.games.five_rings.rules import (
    checks,
    duelling,
    movement,
    people,
    strikes,
    support,
    techniques,
    wounds,
)
from conflicts.games.five_rings.rules.checks import Report
from conflicts.games.five_rings.rules.duel_state import duel_state, owed_a_blow, require_foe
from conflicts.games.five_rings.rules.states import Critical, Result, Wounds
from conflicts.rules import turns
from conflicts.rules.conflict import Conflict
from conflicts.rules.events import OpenRefusal, Refusal
from conflicts.rules.prep import Key


def finishing_blow(
    conflict: Conflict,
    report: Report,
    participant: Key,
    weapon: Key | None = None,
    deadliness: int | None = None,
    two_handed: bool = False,
) -> None:
    who, foe = participant, require_owed(conflict, participant)
    strikes.require_can_strike(conflict, who, foe)
    used = strikes.wielded(conflict, who, weapon, None, deadliness, two_handed)
    _spend(conflict, who)
    attempt = Result("blow", who, targets=(foe,), weapon=used)
    checks.make(conflict, report, strikes.against(foe), attempt, land)


def land(conflict: Conflict, result: Result) -> None:
    who, [foe], used = result.who, result.targets, strikes.as_it_lands(conflict, result)
    conflict.record("blow", {"success": result.success}, who=who, target=foe)
    if result.success:
        duel_state(conflict).finisher = who
        duelling.hit(conflict, who, foe, 0)
        severity = 2 * strikes.deadliness_of(used) + result.bonus
        wounds.inflict(conflict, Critical(foe, severity, who, used.razor))


LANDINGS = {
    "check": checks.land_check,
    "strike": strikes.land,
    "blow": land,
    "guard": support.land_guard,
    "maneuver": movement.land,
    "technique": techniques.land,
}


def forgo(conflict: Conflict, participant: Key) -> None:
    require_owed(conflict, participant)
    _spend(conflict, participant)
    conflict.record("blow-forgone", who=participant)


def require_owed(conflict: Conflict, who: Key) -> Key:
    """Returns their foe, or refuses unless they may strike the blow now."""
    foe = require_foe(conflict, who)
    if who not in owed_a_blow(conflict):
        raise OpenRefusal("{name} has no finishing blow to strike.", name=conflict.name(who))
    if next_to_strike(conflict) != who:
        turns.require_nothing_pending(conflict)
    return foe


def next_to_strike(conflict: Conflict) -> Key | None:
    owed = owed_a_blow(conflict)
    if not owed or conflict.play.state(Wounds).criticals:
        return None
    everyone = conflict.prep.participants
    return min(owed, key=lambda key: conflict.ruleset.place_in_a_tie(everyone[key]))


def note_who_is_compromised(conflict: Conflict) -> list[Key]:
    """Returns those who have become Compromised since it was last called."""
    duel = duel_state(conflict)
    now = [who for who in conflict.prep.participants if people.is_compromised(conflict, who)]
    before, duel.shaken = duel.shaken, set(now)
    return [who for who in now if who not in before]


def settle(conflict: Conflict) -> None:
    for who in note_who_is_compromised(conflict):
        duelling.give_foe_a_blow(conflict, who)
    for who in owed_a_blow(conflict):
        if people.is_unconscious(conflict, who):
            _spend(conflict, who)
            conflict.record("blow-forgone", who=who)


def resume_a_check(conflict: Conflict) -> bool:
    """Takes up the latest check that a blow interrupted, if it is time, and says whether it did."""
    duel = duel_state(conflict)
    if not duel.interrupted or owed_a_blow(conflict) or conflict.play.state(Wounds).criticals:
        return False
    result, duel.interrupted = duel.interrupted[-1], duel.interrupted[:-1]
    if not _can_go_on(conflict, result):
        conflict.record("check-lost", who=result.who)
        return True
    checks.conclude(conflict, result, LANDINGS[result.deed])
    return True


def _can_go_on(conflict: Conflict, result: Result) -> bool:
    try:
        checks.conclude(conflict.at(conflict.play.copy()), result, LANDINGS[result.deed])
    except Refusal:  # The GM has closed its objective meanwhile, for instance.
        return False
    return conflict.is_present(result.who) and not people.is_helpless(conflict, result.who)


def _spend(conflict: Conflict, who: Key) -> None:
    duel_state(conflict).blows_owed.discard(who)
    turns.close_check(conflict, who)
