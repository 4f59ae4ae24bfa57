"""Inflicts critical strikes, and the wounds that they leave."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import count

from conflicts.rules import conditions, meters, pieces
from conflicts.rules.conflict import Conflict, Holder
from conflicts.rules.keys import derived
from conflicts.rules.prep import Key

from . import duelling, edges, people
from .stat_block import FATIGUE
from .states import Critical, Wounds
from .target_numbers import Against
from .terms import BRACED, CONDITIONS, DAMAGED_ARMOUR, LIGHT, RUINED_ARMOUR, SEVERE

TO_RESIST = Against(1, is_resistance=True)
BONUS_IF_UNCONSCIOUS, BONUS_IF_ENRAGED = 10, 2
# The least severity of each effect.
LIGHT_WOUND, SEVERE_WOUND, SCAR, WORSE_SCAR, DYING, DYING_FAST, DEATH = 3, 5, 7, 9, 12, 14, 16
SEVERITY_OF_A_REPEATED_WOUND = 8


def inflict(conflict: Conflict, critical: Critical) -> None:
    """Inflicts a critical strike, which waits for the victim to resist."""
    critical = _with_conditions(conflict, critical)
    edges.use_up(conflict, critical.victim, BRACED)
    victim, striker, severity = critical.victim, critical.striker, critical.severity
    conflict.record("critical-strike", {"severity": severity}, critical.hearers, who=victim)
    if people.is_minion(conflict, victim):
        meters.move_by_role(conflict, victim, FATIGUE, severity)
        if striker:
            duelling.hit(conflict, striker, victim, severity)
            duelling.wounded(conflict, striker, victim, 0)
    else:
        conflict.play.state(Wounds).criticals += (critical,)


def _with_conditions(conflict: Conflict, critical: Critical) -> Critical:
    """Adds what conditions add. A secret one makes the sum secret."""
    changes = list(people.modifiers(conflict, critical.victim, "severity"))
    for who, role, by in (
        (critical.victim, "unconscious", BONUS_IF_UNCONSCIOUS),
        (critical.victim, "enraged", BONUS_IF_ENRAGED),
        (critical.striker, "enraged", BONUS_IF_ENRAGED),
    ):
        if who and (found := people.condition(conflict, who, role)):
            changes.append((found, by))
    return replace(
        critical,
        severity=max(0, critical.severity + sum(by for _each, by in changes)),
        is_secret=critical.is_secret or any(each.secret for each, _by in changes),
    )


def owed_by(conflict: Conflict, who: Key) -> Critical | None:
    """Returns the first critical strike that they have yet to resist."""
    return next(
        (each for each in conflict.play.state(Wounds).criticals if each.victim == who), None
    )


def bleed(conflict: Conflict, who: Key, strife: int) -> None:
    if not (strife and (bleeding := people.condition(conflict, who, "bleeding"))):
        return
    conflict.record("bled", audience="gm" if bleeding.secret else "all", who=who)
    if (fatigue := conflict.meter_for(who, FATIGUE)) and people.is_incapacitated(conflict, who):
        is_secret = conflict.shown(fatigue) != "all"
        inflict(conflict, Critical(who, conflict.meter_value(fatigue), is_secret=is_secret))
    else:
        meters.move_by_role(conflict, who, FATIGUE, strife)


def suffer(conflict: Conflict, critical: Critical, severity: int) -> None:
    """Applies a critical strike, with the `severity` that their resistance has left."""
    waiting, victim = list(conflict.play.state(Wounds).criticals), critical.victim
    waiting.remove(critical)
    conflict.play.state(Wounds).criticals = tuple(waiting)
    counts_as = severity
    if severity < LIGHT_WOUND:
        _damage_armour(conflict, victim)
    elif severity < SCAR:
        counts_as = _wound(conflict, victim, severity)
        if critical.razor:
            _gain(conflict, victim, "bleeding")
    elif severity < DYING:
        _scar(conflict, victim, severity)
    elif severity < DEATH:
        _wound(conflict, victim, severity)
        _gain(conflict, victim, "bleeding")
        _start_dying(conflict, victim, 3 if severity < DYING_FAST else 1)
    if critical.striker:
        duelling.wounded(conflict, critical.striker, victim, counts_as)
    if severity >= DEATH:
        pieces.take_out(conflict, victim, "died", for_good=True)
    elif people.is_incapacitated(conflict, victim):
        _gain(conflict, victim, "unconscious")


def rounds_to_live(conflict: Conflict, who: Key) -> int | None:
    until = conflict.play.state(Wounds).dying_until.get(who)
    if until is None or not people.condition(conflict, who, "dying"):
        return None
    return max(0, until - conflict.play.round)


def forget_old_dying_counts(conflict: Conflict) -> None:
    """Drops the count of anyone who is no longer Dying, so that a later Dying starts afresh."""
    counts = conflict.play.state(Wounds).dying_until
    for who in [who for who in counts if not people.condition(conflict, who, "dying")]:
        del counts[who]


def carry(conflict: Conflict, piece: Key, holder: Holder) -> None:
    """Copies the rounds that a lasting character has left to live."""
    there, counts = holder.conflict.play, conflict.play.state(Wounds).dying_until
    counts.pop(piece, None)
    if (until := there.state(Wounds).dying_until.get(holder.piece)) is not None:
        counts[piece] = conflict.play.round + until - there.round


def lose_a_round(conflict: Conflict, people_in_it: Iterable[Key]) -> None:
    """Counts down, for the Dying among these, a round that is not one of the scene's."""
    counts = conflict.play.state(Wounds).dying_until
    for who in counts.keys() & people_in_it:
        counts[who] -= 1


def _damage_armour(conflict: Conflict, victim: Key) -> None:
    conflict.record("armour-damaged", who=victim)
    is_second = any(
        people.condition(conflict, victim, role) for role in (DAMAGED_ARMOUR, RUINED_ARMOUR)
    )
    conditions.end_with_roles(conflict, victim, [DAMAGED_ARMOUR])
    _gain(conflict, victim, RUINED_ARMOUR if is_second else DAMAGED_ARMOUR)


def _wound(conflict: Conflict, victim: Key, severity: int) -> int:
    """Gives them a wound, and returns the severity that it counts as."""
    ring = people.stance(conflict, victim)
    if people.condition(conflict, victim, SEVERE[ring]):
        conditions.end_with_roles(conflict, victim, [SEVERE[ring]])
        _scar(conflict, victim, SEVERITY_OF_A_REPEATED_WOUND)
        return SEVERITY_OF_A_REPEATED_WOUND
    is_severe = severity >= SEVERE_WOUND or people.condition(conflict, victim, LIGHT[ring])
    conditions.end_with_roles(conflict, victim, [LIGHT[ring]])
    _gain(conflict, victim, SEVERE[ring] if is_severe else LIGHT[ring])
    return severity


def _scar(conflict: Conflict, victim: Key, severity: int) -> None:
    conflict.record("scarred", {"worse": severity >= WORSE_SCAR}, who=victim)
    _gain(conflict, victim, "bleeding")


def _start_dying(conflict: Conflict, victim: Key, rounds: int) -> None:
    left = rounds_to_live(conflict, victim)
    rounds = rounds if left is None else min(left, rounds)
    _gain(conflict, victim, "dying")
    conflict.play.state(Wounds).dying_until[victim] = conflict.play.round + rounds


def _gain(conflict: Conflict, who: Key, role: str) -> None:
    if not people.condition(conflict, who, role):
        taken = {each.key for each in conflict.play.conditions}
        keys = (derived(who, f"{role} {number}") for number in count())
        key = next(key for key in keys if key not in taken)
        conditions.add_condition(conflict, key, [who], CONDITIONS[role], role=role)
