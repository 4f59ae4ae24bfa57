"""Scores a duel, and decides who has won."""

from conflicts.games.five_rings.rules import people, wounds
from conflicts.games.five_rings.rules.duel_state import (
    duel_state,
    duellists,
    foe_of,
    require_foe,
    terms,
)
from conflicts.rules import rounds
from conflicts.rules.conflict import Conflict
from conflicts.rules.prep import Key

FOR_THE_TERMS, FOR_THE_FIRST_HIT, FOR_A_KILL, FOR_UNMASKING = 6, 3, 14, -2
FIRST_BLOOD = 5  # severity


def score(conflict: Conflict, who: Key) -> int:
    own = duel_state(conflict).score_card(who)
    has_killed = terms(conflict) == "death" and (own.worst or 0) >= wounds.DEATH
    return (
        FOR_THE_TERMS * own.has_met_the_terms
        + FOR_THE_FIRST_HIT * own.hit_first
        + own.fatigue
        + (own.worst or 0)
        + FOR_A_KILL * has_killed
        + FOR_UNMASKING * own.has_unmasked
    )


def note_terms_met(conflict: Conflict) -> None:
    for who in duellists(conflict):
        foe = foe_of(conflict, who)
        if foe and not has_met_the_terms(conflict, who) and _meets_the_terms(conflict, who, foe):
            duel_state(conflict).credit(who, has_met_the_terms=True)
            conflict.record("terms-met", who=who)


def has_met_the_terms(conflict: Conflict, who: Key) -> bool:
    return duel_state(conflict).score_card(who).has_met_the_terms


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
    duel = duel_state(conflict)
    duel.drop_what_is_owed(*duel.bids)
    duel.is_over, duel.victor = True, victor
    conflict.record("duel-won" if victor else "duel-drawn", who=victor)


def _meets_the_terms(conflict: Conflict, who: Key, foe: Key) -> bool:
    worst = duel_state(conflict).score_card(who).worst
    is_dying = (worst or 0) >= wounds.DEATH or bool(people.condition(conflict, foe, "dying"))
    return {
        "first-strike": worst is not None,
        "first-blood": (worst or 0) >= FIRST_BLOOD,
        "sparring": people.is_incapacitated(conflict, foe),
        "defeat": is_dying or people.is_unconscious(conflict, foe),
        "death": is_dying,
    }[terms(conflict)]
