"""Brings pieces on stage, takes them off, and changes their sides and forms."""

from collections.abc import Iterable, Sequence

from . import conditions, rounds
from .conflict import Conflict
from .events import Event, Refusal
from .lasting import taking
from .prep import Key


def enter(conflict: Conflict, pieces: Sequence[Key], are_new: bool = False) -> None:
    """Brings pieces on stage. Those that `are_new` were made for this step."""
    for piece in pieces:
        if conflict.is_present(piece):
            raise Refusal("{name} is already in the scene.", name=conflict.name(piece))
        conflict.play.presence[piece] = "present"
        conflict.play.withdrawn.discard(piece)
        conflict.record(
            "entered" if piece in conflict.prep.participants else "brought-in",
            {"new": True} if are_new else None,
            piece=piece,
        )
    taking.take(conflict, pieces)
    conflict.play.gone -= set(pieces)
    for piece in pieces:
        for kind in conflict.kinds:
            kind.entered(conflict, piece)


def made_in(events: Iterable[Event]) -> set[Key]:
    return {event.keys["piece"] for event in events if event.values.get("new")}


def exit(conflict: Conflict, pieces: Sequence[Key], for_good: bool = False) -> None:
    for piece in pieces:
        if piece not in conflict.prep.participants:
            take_out(conflict, piece, "put-away")
        else:
            take_out(conflict, piece, "exited-for-good" if for_good else "exited", for_good)


def take_out(conflict: Conflict, piece: Key, event_kind: str, for_good: bool = False) -> None:
    """Takes a piece out. One that is out `for_good` stays out of later scenes too."""
    if not (for_good and conflict.presence(piece) == "out" and piece not in conflict.play.gone):
        conflict.require_present(piece)
    conflict.play.presence[piece] = "out"
    if for_good:
        conflict.play.gone.add(piece)
    conflict.record(event_kind, piece=piece)
    _leave(conflict, piece)


def withdraw(conflict: Conflict, pieces: Sequence[Key]) -> None:
    for piece in pieces:
        if conflict.presence(piece) == "waiting":
            raise Refusal("{name} is already off stage.", name=conflict.name(piece))
        del conflict.play.presence[piece]
        conflict.play.withdrawn.add(piece)
        conflict.record("withdrawn", piece=piece)
        _leave(conflict, piece)


def change_side(conflict: Conflict, participant: Key, side: Key) -> None:
    if conflict.side_of(participant) == side:
        raise Refusal(
            "{name} is already with {side}.",
            name=conflict.name(participant),
            side=conflict.name(side),
        )
    conflict.play.sides[participant] = side
    conflict.record("changed-side", who=participant, side=side)


def replace(conflict: Conflict, participant: Key, by_participant: Key) -> None:
    old, new, play = participant, by_participant, conflict.play
    conflict.require_present(old)
    if conflict.presence(new) != "waiting":
        raise Refusal(
            "{name} is not waiting off stage, so cannot take anyone's place.",
            name=conflict.name(new),
        )
    del play.presence[old]
    play.presence[new] = "present"
    play.withdrawn.discard(new)
    play.sides[new] = conflict.side_of(old)
    for tally in (play.spent, play.extra_turns):
        tally[new] = tally.get(old, 0)
    if play.acting == old:
        play.acting = new
    play.heirs = {form: new if heir == old else heir for form, heir in play.heirs.items()}
    play.heirs.setdefault(old, new)
    taking.take(conflict, [new])
    play.gone.discard(new)
    conditions.move_to_replacement(conflict, old, new)
    for hooks in conflict.hooks:
        hooks.replaced(conflict, old, new)
    _drop_checks(conflict, old)
    conflict.record("replaced", old=old, new=new)
    conflict.record("entered", piece=new)


def _leave(conflict: Conflict, piece: Key) -> None:
    _drop_checks(conflict, piece)
    conditions.giver_left(conflict, piece)
    for kind in conflict.kinds:
        kind.left(conflict, piece)


def _drop_checks(conflict: Conflict, participant: Key) -> None:
    rounds.skip_check(conflict, participant)
    for state in conflict.play.states:
        state.drop(participant)
