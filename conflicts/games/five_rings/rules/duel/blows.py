"""The finishing blow, which a duellist earns when their foe's composure first breaks."""

from conflicts.games.five_rings.rules import checks, people, strikes, wounds
from conflicts.games.five_rings.rules.checks import Report
from conflicts.games.five_rings.rules.states import Critical, Result, Wounds
from conflicts.rules import turns
from conflicts.rules.conflict import Conflict
from conflicts.rules.events import OpenRefusal
from conflicts.rules.prep import Key

from . import score
from .state import change, duel_state, facing, foe_of, owed_a_blow, require_foe


def finishing_blow(
    conflict: Conflict,
    report: Report,
    participant: Key,
    weapon: Key | None = None,
    deadliness: int | None = None,
) -> None:
    who, foe = participant, require_owed(conflict, participant)
    strikes.require_can_strike(conflict, who, foe)
    used = strikes.wielded(conflict, who, weapon, deadliness=deadliness)
    _spend(conflict, who)
    attempt = Result("blow", who, target=foe, weapon=used)
    checks.make(conflict, report, strikes.against(foe), attempt, land)


def land(conflict: Conflict, result: Result) -> None:
    who, foe, used = result.who, result.target, result.weapon
    conflict.record("blow", {"success": result.success}, who=who, target=foe)
    if result.success:
        change(conflict, finisher=who)
        score.hit(conflict, who, foe, 0)
        severity = 2 * strikes.deadliness_of(used) + result.bonus
        wounds.inflict(conflict, Critical(foe, severity, who, used.razor))


def forgo(conflict: Conflict, participant: Key) -> None:
    require_owed(conflict, participant)
    _forgo(conflict, participant)


def require_owed(conflict: Conflict, who: Key) -> Key:
    """Gives their foe."""
    foe = require_foe(conflict, who)
    if who not in owed_a_blow(conflict):
        raise OpenRefusal("{name} has no finishing blow to strike.", name=conflict.name(who))
    if next_to_strike(conflict) != who:
        turns.require_no_hold_up(conflict)
    return foe


def next_to_strike(conflict: Conflict) -> Key | None:
    owed = owed_a_blow(conflict)
    if not owed or conflict.play.state(Wounds).criticals:
        return None
    everyone = conflict.prep.participants
    return min(owed, key=lambda key: conflict.ruleset.place_in_a_tie(everyone[key]))


def note_who_is_shaken(conflict: Conflict) -> list[Key]:
    """Gives those who have become Compromised since it was last asked."""
    before = duel_state(conflict).shaken
    now = [who for who in conflict.prep.participants if people.is_compromised(conflict, who)]
    change(conflict, shaken=tuple(now))
    return [who for who in now if who not in before]


def settle(conflict: Conflict) -> None:
    for who in note_who_is_shaken(conflict):
        expose(conflict, who)
    for who in owed_a_blow(conflict):
        if people.is_unconscious(conflict, who):
            _forgo(conflict, who)


def would_be_exposed(conflict: Conflict, who: Key) -> bool:
    """Says whether their foe has yet to earn the one blow that a duel allows."""
    state, is_facing = duel_state(conflict), who in facing(conflict)
    return is_facing and not state.is_over and foe_of(conflict, who) not in state.blows_earned


def expose(conflict: Conflict, who: Key) -> None:
    state, foe = duel_state(conflict), foe_of(conflict, who)
    if would_be_exposed(conflict, who):
        change(
            conflict, blows_earned=(*state.blows_earned, foe), blows_owed=(*state.blows_owed, foe)
        )
        conflict.record("blow-earned", who=foe, target=who)


def _forgo(conflict: Conflict, who: Key) -> None:
    _spend(conflict, who)
    conflict.record("blow-forgone", who=who)


def _spend(conflict: Conflict, who: Key) -> None:
    change(conflict, blows_owed=tuple(key for key in duel_state(conflict).blows_owed if key != who))
    turns.close_check(conflict, who)
