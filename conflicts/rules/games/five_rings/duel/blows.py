"""The finishing blow, which a duellist earns when their foe's composure first breaks."""

from conflicts.rules import turns
from conflicts.rules.conflict import Conflict
from conflicts.rules.events import OpenRefusal
from conflicts.rules.games.five_rings import people, strikes, wounds
from conflicts.rules.games.five_rings.checks import Report, checking
from conflicts.rules.games.five_rings.kinds import kind_of
from conflicts.rules.games.five_rings.states import Critical, Wounds
from conflicts.rules.games.five_rings.target_numbers import Against
from conflicts.rules.prep import Key

from .state import change, facing, foe_of, ground, owed_a_blow, require_foe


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
    with checking(conflict, who, report, Against(strikes.TARGET_NUMBER, foe)) as (success, bonus):
        conflict.record("blow", {"success": success}, who=who, target=foe)
        if success:
            change(conflict, finisher=who)
            kind_of(conflict).hit(conflict, who, foe, 0)
            severity = 2 * strikes.deadliness_of(used) + bonus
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
    before = ground(conflict).shaken
    now = [who for who in conflict.prep.participants if people.is_compromised(conflict, who)]
    change(conflict, shaken=tuple(now))
    return [who for who in now if who not in before]


def settle(conflict: Conflict) -> None:
    for who in note_who_is_shaken(conflict):
        expose(conflict, who)
    for who in owed_a_blow(conflict):
        if people.is_unconscious(conflict, who):
            _forgo(conflict, who)


def expose(conflict: Conflict, who: Key) -> None:
    state, foe = ground(conflict), foe_of(conflict, who)
    if foe and facing(conflict) and not state.is_over and foe not in state.blows_earned:
        change(
            conflict, blows_earned=(*state.blows_earned, foe), blows_owed=(*state.blows_owed, foe)
        )
        conflict.record("blow-earned", who=foe, target=who)


def _forgo(conflict: Conflict, who: Key) -> None:
    _spend(conflict, who)
    conflict.record("blow-forgone", who=who)


def _spend(conflict: Conflict, who: Key) -> None:
    change(conflict, blows_owed=tuple(key for key in ground(conflict).blows_owed if key != who))
    turns.close_check(conflict, who)
