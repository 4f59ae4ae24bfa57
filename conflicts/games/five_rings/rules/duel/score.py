"""The terms, the score, and who has won."""

from dataclasses import replace
from typing import Any

from conflicts.games.five_rings.rules import people, wounds
from conflicts.rules import rounds
from conflicts.rules.conflict import Conflict
from conflicts.rules.prep import Key

from .state import Deeds, change, duel_state, duellists, foe_of, require_foe, terms

FOR_THE_TERMS, FOR_THE_FIRST_HIT, FOR_A_KILL, FOR_UNMASKING = 6, 3, 14, -2
FIRST_BLOOD = 5  # severity


def score(conflict: Conflict, who: Key) -> int:
    own = _deeds(conflict, who)
    has_killed = terms(conflict) == "death" and (own.worst or 0) >= wounds.DEATH
    return (
        FOR_THE_TERMS * own.has_met_the_terms
        + FOR_THE_FIRST_HIT * own.hit_first
        + own.fatigue
        + (own.worst or 0)
        + FOR_A_KILL * has_killed
        + FOR_UNMASKING * own.has_unmasked
    )


def hit(conflict: Conflict, striker: Key, victim: Key, fatigue: int) -> None:
    if foe_of(conflict, striker) == victim:
        if not any(each.hit_first for each in duel_state(conflict).deeds.values()):
            _credit(conflict, striker, hit_first=True)
        _credit(conflict, striker, fatigue=_deeds(conflict, striker).fatigue + fatigue)


def wounded(conflict: Conflict, striker: Key, victim: Key, severity: int) -> None:
    if foe_of(conflict, striker) == victim:
        _credit(conflict, striker, worst=max(severity, _deeds(conflict, striker).worst or 0))


def unmasked(conflict: Conflict, who: Key) -> None:
    _credit(conflict, who, has_unmasked=True)


def hand_over(conflict: Conflict, old: Key, new: Key) -> None:
    _credit(conflict, new, **vars(_deeds(conflict, old)))


def note_terms_met(conflict: Conflict) -> None:
    for who in duellists(conflict):
        foe = foe_of(conflict, who)
        if foe and not has_met_the_terms(conflict, who) and _meets_the_terms(conflict, who, foe):
            _credit(conflict, who, has_met_the_terms=True)
            conflict.record("terms-met", who=who)


def has_met_the_terms(conflict: Conflict, who: Key) -> bool:
    return _deeds(conflict, who).has_met_the_terms


def judge_if_terms_are_met(conflict: Conflict) -> None:
    pair = duellists(conflict)
    if duel_state(conflict).is_over or not any(has_met_the_terms(conflict, who) for who in pair):
        return
    finish(conflict, next((who for who in pair if lead(conflict, who) > 0), None))


def lead(conflict: Conflict, who: Key) -> int:
    foe = foe_of(conflict, who)
    return score(conflict, who) - score(conflict, foe) if foe else 0


def concede(conflict: Conflict, participant: Key) -> None:
    foe = require_foe(conflict, participant)
    conflict.record("conceded", who=participant)
    finish(conflict, foe)


def finish(conflict: Conflict, victor: Key | None) -> None:
    rounds.close_turn(conflict)
    if not duel_state(conflict).bids_are_shown:
        change(conflict, bids={})
    change(conflict, is_over=True, victor=victor, blows_owed=(), predictions={}, interrupted=())
    conflict.record("duel-won" if victor else "duel-drawn", who=victor)


def _meets_the_terms(conflict: Conflict, who: Key, foe: Key) -> bool:
    worst = _deeds(conflict, who).worst
    is_dying = (worst or 0) >= wounds.DEATH or bool(people.condition(conflict, foe, "dying"))
    return {
        "first-strike": worst is not None,
        "first-blood": (worst or 0) >= FIRST_BLOOD,
        "sparring": people.is_incapacitated(conflict, foe),
        "defeat": is_dying or people.is_unconscious(conflict, foe),
        "death": is_dying,
    }[terms(conflict)]


def _deeds(conflict: Conflict, who: Key) -> Deeds:
    return duel_state(conflict).deeds.get(who, Deeds())


def _credit(conflict: Conflict, who: Key, **deeds: Any) -> None:
    if duel_state(conflict).is_over:
        return
    change(
        conflict, deeds=duel_state(conflict).deeds | {who: replace(_deeds(conflict, who), **deeds)}
    )
