"""Makes initiative checks. Initiative is focus, until a check or the GM says otherwise."""

from collections.abc import Iterator

from conflicts.rules import turns
from conflicts.rules.conflict import Conflict
from conflicts.rules.events import OpenRefusal, Refusal
from conflicts.rules.prep import Key

from . import composure, dice, people
from .checks import Report, checking
from .duel_state import is_on, round_number
from .stat_block import FOCUS, RING_STATS, VIGILANCE
from .states import CharacterState
from .target_numbers import Against
from .terms import MOST_DICE

INITIATIVE = Against(1)
SKILLS = {"": "tactics", "duel": "meditation", "intrigue": "sentiment", "battle": "command"}


def check_initiative(
    conflict: Conflict, report: Report, participant: Key, surprised: bool = False, stance: str = ""
) -> None:
    start = _base(conflict, participant, surprised)
    turns.close_check(conflict, participant)
    composure.adopt(conflict, participant, stance)
    with checking(conflict, participant, report, INITIATIVE) as result:
        rank = start + result.success + result.bonus
        conflict.record("initiative-checked", {"rank": rank}, who=participant)
    conflict.play.ranks |= dict.fromkeys(conflict.squad(participant), rank)
    conflict.play.state(CharacterState).initiative_checked.update(conflict.squad(participant))


def skill(conflict: Conflict) -> str:
    return SKILLS.get("duel" if is_on(conflict) else conflict.prep.kind, SKILLS[""])


def roll_for_foes(conflict: Conflict, draws: Iterator[int]) -> None:
    """Checks for each foe in their stance, or else their highest ring, and avoids strife."""
    people.require_game(conflict)
    if not (foes := foes_to_roll_for(conflict)):
        raise Refusal("No foe who has rings has yet to check initiative.")
    conflict.record("foes-rolled")
    for who, (stance, ring) in foes.items():
        pool = dice.Pool(ring, people.skill(conflict, who, skill(conflict)) or 0)
        kept = _calmest_of(pool, draws, must_keep=not people.is_compromised(conflict, who))
        check_initiative(conflict, Report(kept=kept), who, stance=stance)


def foes_to_roll_for(conflict: Conflict) -> dict[Key, tuple[str, int]]:
    """Returns the stance that each would check in, with its ring."""
    foes = (who for who in yet_to_check(conflict) if not conflict.is_of_the_party(who))
    stances = {
        who: people.stance(conflict, who) or people.highest_ring(conflict, who) for who in foes
    }
    return {
        who: (stance, ring)
        for who, stance in stances.items()
        if (ring := people.number(conflict, who, RING_STATS[stance]))
    }


def _calmest_of(pool: dice.Pool, draws: Iterator[int], must_keep: bool) -> tuple[dice.Die, ...]:
    kept: list[dice.Die] = []
    kinds = pool.kinds
    for _explosion in range(MOST_DICE):
        thrown = dice.throw(kinds, draws)
        places = dice.best(thrown, pool.keeps, takes_strife=False, least=not kept)
        if must_keep and not (kept or places):
            places = dice.best(thrown, 1, takes_strife=True)
        chosen = [thrown[place] for place in places]
        kept += chosen
        kinds = [die.kind for die in dice.exploding(chosen)]
    return tuple(kept)


def is_offered(conflict: Conflict, who: Key) -> bool:
    """Says whether they may still check. It is offered until the first turn is taken."""
    play = conflict.play
    if conflict.order != "ranked" or any(play.spent.values()):
        return False
    has_turns = conflict.turns_left(who) and people.number(conflict, who, FOCUS) is not None
    has_checked = who in play.state(CharacterState).initiative_checked
    return bool(has_turns) and round_number(conflict) == 1 and not has_checked


def yet_to_check(conflict: Conflict) -> list[Key]:
    """Returns those whose number nobody has given. In a duel, the bids settle the order."""
    return [
        who
        for who, one in conflict.prep.participants.items()
        if one.initiative is None and who not in conflict.play.ranks and not conflict.interlude
        if is_offered(conflict, who) and not people.is_unconscious(conflict, who)
    ]


def _base(conflict: Conflict, who: Key, surprised: bool) -> int:
    people.require_game(conflict)
    conflict.require_present(who)
    people.require_conscious(conflict, who)
    if conflict.order != "ranked":
        raise OpenRefusal("An initiative check needs a scene that is ranked by initiative.")
    start = people.vigilance(conflict, who) if surprised else people.number(conflict, who, FOCUS)
    if start is None:
        raise Refusal(
            "{name} has no {stat}. Edit them, or type their initiative.",
            name=conflict.name(who),
            stat=(VIGILANCE if surprised else FOCUS).label,
        )
    return start
