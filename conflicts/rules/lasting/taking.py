"""When a scene takes a lasting thing, and so becomes the one that holds it."""

from collections.abc import Collection, Iterable

from conflicts.rules.conflict import Conflict, Holder
from conflicts.rules.events import Event, Refusal
from conflicts.rules.prep import Key, Prep

from .copying import copy

# Steps that Undo stops at, since there is no other scene to give anything back to.
FOR_GOOD = ("campaign-begun", "safeguarded")


def take(conflict: Conflict, pieces: Collection[Key]) -> None:
    """Call it as pieces come on stage. Those that do not last, or are held here, are left be."""
    for piece in conflict.prep.lasting:
        if piece in pieces and piece in conflict.elsewhere and piece not in conflict.takings:
            if holder := conflict.elsewhere[piece]():
                copy(conflict, piece, holder)
                conflict.record("taken", {"scene": holder.conflict.prep.name}, piece=piece)
                for ruleset in conflict.rulesets.values():
                    ruleset.took(conflict, piece, holder)
            conflict.takings.append(piece)
            conflict.play.taken.add(piece)


def due(conflict: Conflict) -> list[Key]:
    """The scene's things that have moved on elsewhere, or that nothing has taken yet."""
    if conflict.play.status != "live":
        return []
    return [
        piece
        for piece, holder in conflict.elsewhere.items()
        if conflict.is_in_view(piece) or (conflict.prep.is_campaign and holder())
    ]


def take_anew(conflict: Conflict) -> None:
    _take_as_they_stand(conflict, due(conflict))


def catch_up(conflict: Conflict) -> None:
    """Does only what every command does first."""
    if not conflict.takings:
        raise Refusal("There is nothing to catch up with.")
    conflict.record("caught-up")


def follow_edit(conflict: Conflict, before: Prep) -> None:
    """Marking a piece that has been played is a taking, unless another scene holds its thing."""
    for piece, thing in conflict.prep.lasting.items():
        if before.lasting.get(piece) != thing and conflict.presence(piece) != "waiting":
            holder = conflict.elsewhere.get(piece)
            if not (holder and holder()):
                mark(conflict, piece)


def mark(conflict: Conflict, piece: Key) -> None:
    conflict.record("made-lasting", {"thing": conflict.prep.lasting[piece]}, piece=piece)
    take(conflict, [piece])


def marked_in(events: Iterable[Event]) -> dict[Key, Key]:
    """The thing that each piece was made."""
    marks = (event for event in events if event.kind == "made-lasting")
    return {event.keys["piece"]: event.values["thing"] for event in marks}


def begin_the_campaign(conflict: Conflict) -> None:
    conflict.play.status, conflict.play.round = "live", 1
    conflict.record("campaign-begun")


def keep_for_good(conflict: Conflict, pieces: Collection[Key]) -> None:
    """The campaign screen takes these from a holder that is about to lose them."""
    conflict.record("safeguarded")
    _take_as_they_stand(conflict, pieces)


def _take_as_they_stand(conflict: Conflict, pieces: Collection[Key]) -> None:
    if conflict.prep.is_campaign:
        for piece in pieces:
            if piece not in conflict.takings and (holder := conflict.elsewhere[piece]()):
                _stand_as_in(holder, conflict, piece)
    take(conflict, pieces)


def _stand_as_in(holder: Holder, campaign: Conflict, piece: Key) -> None:
    """So players see there only what they could last see in its holder."""
    there, play = holder.conflict, campaign.play
    play.presence.pop(piece, None)
    if there.is_in_view(holder.piece):
        play.presence[piece] = "present"
        play.withdrawn.discard(piece)
    if piece in campaign.prep.participants:
        play.sides[piece] = side_for(campaign.prep, holder)


def side_for(prep: Prep, holder: Holder) -> Key:
    """With the party if that is where they last were, and otherwise against it."""
    assert prep.party
    if holder.conflict.is_of_the_party(holder.piece):
        return prep.party
    return next((side for side in prep.sides if side != prep.party), prep.party)
