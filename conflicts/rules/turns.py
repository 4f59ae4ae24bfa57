"""Takes, ends and adjusts turns, and spends the actions within them."""

from . import conditions, order, rounds
from .conflict import Conflict
from .events import Refusal
from .prep import Key
from .words import Phrase, Plural

NAMES_LISTED = 6


def take_turn(conflict: Conflict, participant: Key, out_of_turn: bool = False) -> None:
    require_nothing_pending(conflict)
    _require_turn_left(conflict, participant)
    if not out_of_turn and participant not in order.may_act(conflict):
        raise Refusal(
            "{name} cannot go yet. {advice}",
            name=conflict.name(participant),
            advice=_who_may_go(conflict),
        )
    conflict.record("out-of-turn" if out_of_turn else "turn", who=participant)
    conflict.play.fates.pop(participant, None)
    rounds.close_turn(conflict)
    _spend_turn(conflict, participant)
    conflict.play.acting = participant
    conflict.play.actions_left = conflict.prep.participants[participant].actions
    for member in conflict.squad(participant):
        conditions.turn_began(conflict, member)
    conflict.turn_rules.turn_began(conflict, participant)


def end_turn(conflict: Conflict) -> None:
    require_nothing_pending(conflict)
    conflict.record("turn-ended", who=_acting(conflict))
    rounds.close_turn(conflict)


def pass_turn(conflict: Conflict, participant: Key) -> None:
    require_nothing_pending(conflict)
    _require_turn_left(conflict, participant)
    if conflict.order != "free":
        raise Refusal("Nobody may pass in this order. {advice}", advice=_who_may_go(conflict))
    conflict.record("passed", who=participant)
    _spend_turn(conflict, participant)
    _end_passed_turn(conflict, participant)


def end_round(conflict: Conflict, skip: bool = False) -> None:
    require_nothing_pending(conflict)
    may_be_called = conflict.order in ("free", "none") or (skip and conflict.order == "ranked")
    # An undo can lead back to a round that a later edit has left with no turn to take.
    if not (may_be_called or rounds.is_over(conflict)):
        raise Refusal(
            "A round ends by itself once every turn is taken. {advice}",
            advice=_who_may_go(conflict),
        )
    conflict.record("time-passed" if conflict.order == "none" else "rest-passed")
    rounds.close_turn(conflict)
    for participant in order.ready(conflict):
        _end_passed_turn(conflict, participant)
    rounds.close_round(conflict)


def grant_action(conflict: Conflict, participant: Key | None = None) -> None:
    _require_turns(conflict)
    conflict.record("action-granted", who=actor(conflict, participant))
    conflict.play.actions_left += 1


def adjust_turns(conflict: Conflict, participant: Key, by: int) -> None:
    _require_turns(conflict)
    conflict.require_present(participant)
    participant = conflict.leader(participant)
    left = conflict.turns_left(participant)
    if by == 0:
        raise Refusal("That would change nothing. Add or remove at least one turn.")
    if left + by < 0:
        raise Refusal(
            Plural(
                "{name} has only {left} left to lose this round.",
                "{name} has only {left} left to lose this round.",
                "left",
                name=conflict.name(participant),
                left=left,
            )
        )
    prepared = conflict.turns_a_round(participant)
    spent = conflict.play.spent.get(participant, 0)
    extra = left + by + spent - prepared
    conflict.play.extra_turns |= dict.fromkeys(conflict.squad(participant), extra)
    conflict.record("turns-gained" if by > 0 else "turns-lost", {"by": abs(by)}, who=participant)


def set_initiative(conflict: Conflict, side: Key) -> None:
    conflict.play.initiative = side
    conflict.record(
        "initiative", audience="all" if conflict.order == "alternating" else "gm", side=side
    )


def set_ranks(conflict: Conflict, ranks: dict[Key, int]) -> None:
    changed = {key: rank for key, rank in ranks.items() if rank != conflict.rank(key)}
    if not changed:
        raise Refusal("That would change nothing. Give someone a new initiative.")
    for key, rank in changed.items():
        conflict.play.ranks |= dict.fromkeys(conflict.squad(key), rank)
        conflict.record("ranked", {"rank": rank}, who=key)


def go_before(conflict: Conflict, participant: Key, other: Key) -> None:
    """Reorders two who have the same initiative."""
    if other not in order.tied_ahead_of(conflict, participant):
        raise Refusal(
            "{other} is not tied with {name} and ahead of them. Change their initiative instead.",
            name=conflict.name(participant),
            other=conflict.name(other),
        )
    listed = [key for key in order.tie_order(conflict) if key != participant]
    listed.insert(listed.index(other), participant)
    conflict.play.tie_order = tuple(listed)
    conflict.record("went-before", who=participant, other=other)


def actor(conflict: Conflict, participant: Key | None = None) -> Key:
    """Returns whoever is acting or, in a scene with no order, whoever is named."""
    if conflict.order == "none":
        if participant is None:
            raise Refusal("This scene has no turns, so say who makes the check.")
        conflict.require_present(participant)
        return participant
    acting = _acting(conflict)
    if participant not in (None, acting):
        raise Refusal("Only {name}, who is acting, has an action now.", name=conflict.name(acting))
    return acting


def free_actor(conflict: Conflict, participant: Key | None = None) -> Key:
    """Returns who takes a free action: anyone present who is named, or else whoever is acting."""
    who = participant or actor(conflict)
    conflict.require_present(who)
    return who


def actor_with_an_action(conflict: Conflict, participant: Key | None = None) -> Key:
    require_nothing_pending(conflict)
    who = actor(conflict, participant)
    if conflict.order != "none" and not conflict.play.actions_left:
        raise Refusal(
            "{name} has no action left. Grant one, or end the turn.", name=conflict.name(who)
        )
    for hooks in conflict.hooks:
        hooks.require_able(conflict, who)
    return who


def has_an_action(conflict: Conflict, participant: Key) -> bool:
    is_acting = conflict.play.acting == participant and conflict.play.actions_left > 0
    return (conflict.order == "none" or is_acting) and not conflict.what_turns_wait_for


def spend_action(conflict: Conflict, participant: Key | None = None) -> Key:
    who = actor_with_an_action(conflict, participant)
    if conflict.order != "none":
        conflict.play.actions_left -= 1
    close_check(conflict, who)
    return who


def act(conflict: Conflict, participant: Key | None, free: bool) -> Key:
    """Spends an action, unless it is `free`. That leaves alone any other check that waits."""
    if not free:
        return spend_action(conflict, participant)
    who = free_actor(conflict, participant)
    waiting = conflict.play.waiting_check(who)
    if waiting and waiting.is_free:
        close_check(conflict, who)
    conflict.record("free-action", who=who)
    return who


def close_check(conflict: Conflict, who: Key) -> None:
    """Marks whatever they sent or rolled as used."""
    if conflict.play.sent.pop(who, None):
        conflict.play.fates[who] = "accepted"
    conflict.play.close_action(who)


def require_nothing_pending(conflict: Conflict) -> None:
    if why := conflict.what_turns_wait_for:
        raise Refusal(why)


def _end_passed_turn(conflict: Conflict, participant: Key) -> None:
    for member in conflict.squad(participant):
        conditions.turn_passed(conflict, member)
        conflict.ruleset.turn_ended(conflict, member)


def _spend_turn(conflict: Conflict, participant: Key) -> None:
    spent = conflict.play.spent.get(participant, 0) + 1
    conflict.play.spent |= dict.fromkeys(conflict.squad(participant), spent)
    conflict.play.last_side = conflict.side_of(participant)


def _acting(conflict: Conflict) -> Key:
    _require_turns(conflict)
    if conflict.play.acting is None:
        raise Refusal("Nobody is acting. {advice}", advice=_who_may_go(conflict))
    return conflict.play.acting


def _require_turns(conflict: Conflict) -> None:
    if conflict.order == "none":
        raise Refusal("This scene has no turns. Report checks as they come, or let time pass.")


def _require_turn_left(conflict: Conflict, participant: Key) -> None:
    _require_turns(conflict)
    conflict.require_present(participant)
    if (leader := conflict.leader(participant)) != participant:
        raise Refusal("{name} acts for that squad.", name=conflict.name(leader))
    if not conflict.turns_left(participant):
        raise Refusal(
            "{name} has no turn left this round. {advice}",
            name=conflict.name(participant),
            advice=_who_may_go(conflict),
        )


def _who_may_go(conflict: Conflict) -> Phrase:
    names = [conflict.name(key) for key in order.may_act(conflict)]
    if names[NAMES_LISTED:]:
        return Phrase("Next can go: {names} and others.", names=names[:NAMES_LISTED])
    if names:
        return Phrase("Next can go: {names}.", names=names)
    if conflict.play.acting:
        return Phrase("End this turn to begin the next round.")
    return Phrase("Bring someone in.")
