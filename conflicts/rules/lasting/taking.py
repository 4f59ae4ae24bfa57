"""Lets a scene take a lasting thing, and so become the one that holds it."""

from collections.abc import Collection

from conflicts.rules import meters
from conflicts.rules.conflict import Conflict, Holder
from conflicts.rules.events import Refusal
from conflicts.rules.prep import Key, Prep

from .copying import copy
from .pairing import origin

# Steps that Undo stops at, since there is no other scene to give anything back to.
CANNOT_BE_UNDONE = ("campaign-begun", "safeguarded", "rehearsal-begun")


def take(conflict: Conflict, pieces: Collection[Key]) -> None:
    """Takes pieces as they come on stage, if they last and are not held here."""
    for piece in conflict.prep.lasting:
        if piece in pieces and piece in conflict.elsewhere and piece not in conflict.takings:
            if holder := holder_of(conflict, piece):
                copy(conflict, piece, holder)
                values = {"scene": holder.conflict.prep.name, "carries_over": True}
                conflict.record("taken", values, piece=piece)
                for ruleset in conflict.rulesets.values():
                    ruleset.took(conflict, piece, holder)
            else:
                _begin_as_first_prepared(conflict, piece)
            _mark_as_taken(conflict, piece)
    for piece in pieces:
        meters.store_starts(conflict, piece)


def holder_of(conflict: Conflict, piece: Key) -> Holder | None:
    """Returns the other scene that holds this piece's thing, if one does."""
    found = conflict.elsewhere[piece]() if piece in conflict.elsewhere else None
    return found if found and found.conflict.play.status != "prep" else None


def _begin_as_first_prepared(conflict: Conflict, piece: Key) -> None:
    """Starts a thing that nothing holds as its first scene has it, or as this one says."""
    first, play = conflict.elsewhere[piece](), conflict.play
    if first and piece not in play.taken:
        copy(conflict, piece, first)
        own = conflict.own_prep
        for part in own.parts_of(piece):
            if part.start or (part.start == 0 and part.key in own.meters):
                for tally in (play.meters, play.ceilings, play.momentum):
                    tally.pop(part.key, None)
        if piece in own.clocks and own.clocks[piece].filled:
            del play.filled[piece]


def due(conflict: Conflict) -> list[Key]:
    """Returns the scene's things that have moved on elsewhere, or that nothing has taken yet."""
    if conflict.play.status != "live":
        return []
    return [
        piece
        for piece in conflict.elsewhere
        if conflict.is_in_view(piece) or (conflict.prep.is_campaign and holder_of(conflict, piece))
    ]


def take_anew(conflict: Conflict) -> None:
    _take_as_they_stand(conflict, due(conflict))


def catch_up(conflict: Conflict) -> None:
    """Does only what every command does first."""
    if not conflict.takings:
        raise Refusal("There is nothing to catch up with.")
    conflict.record("caught-up")


def follow_edit(conflict: Conflict, before: Prep) -> None:
    """Takes a played piece that was just made to last, unless another scene holds it."""
    for piece, thing in conflict.prep.lasting.items():
        is_new = before.lasting.get(piece) != thing
        if is_new and conflict.presence(piece) != "waiting" and not holder_of(conflict, piece):
            conflict.record("made-lasting", piece=piece)
            _mark_as_taken(conflict, piece)


def join(conflict: Conflict, piece: Key) -> None:
    """Takes a piece on stage that turns out to be a thing which another scene holds."""
    conflict.record("made-lasting", piece=piece)
    take(conflict, [piece])


def make_one_off_count(conflict: Conflict) -> None:
    """Makes a one-off the holder of all that it has played."""
    conflict.record("made-to-count")
    for piece in conflict.prep.lasting:
        if piece in conflict.play.taken:
            _mark_as_taken(conflict, piece)


def _mark_as_taken(conflict: Conflict, piece: Key) -> None:
    conflict.takings.append(piece)
    conflict.play.taken.add(piece)


def begin_a_rehearsal(conflict: Conflict) -> None:
    """Takes today's values once, for those off stage too."""
    conflict.record("rehearsal-begun")
    take(conflict, conflict.prep.lasting)


def value_of(conflict: Conflict, piece: Key) -> object:
    """Returns what lasts of a piece, secrecy aside, in terms that are the same in every scene."""
    prep, play = conflict.prep, conflict.play
    if piece in prep.clocks:
        return conflict.filled(piece), piece in play.paused
    if piece in prep.objectives:
        tracks = prep.tracks_of(piece)
        momentum = {origin(conflict, each): conflict.momentum(each.key) for each in tracks}
        return momentum, conflict.verdict(piece).status
    return (
        {
            each.sheet: conflict.unclipped_value(each.key) - (each.ceiling or 0)
            for each in prep.meters_of(piece)
        },
        {role for role, each in conflict.conditions_of(piece).items() if not each.until},
        piece in play.gone,
    )


def begin_the_campaign(conflict: Conflict) -> None:
    conflict.play.status, conflict.play.round = "live", 1
    conflict.record("campaign-begun")


def take_before_deletion(conflict: Conflict, pieces: Collection[Key]) -> None:
    """Takes these pieces for the campaign screen, from a holder that is losing them."""
    conflict.record("safeguarded")
    _take_as_they_stand(conflict, pieces)


def _take_as_they_stand(conflict: Conflict, pieces: Collection[Key]) -> None:
    if conflict.prep.is_campaign:
        for piece in pieces:
            if piece not in conflict.takings and (holder := holder_of(conflict, piece)):
                _place_as_in_holder(holder, conflict, piece)
    take(conflict, pieces)
    for piece in filter(conflict.is_present, conflict.play.gone):
        conflict.play.presence[piece] = "out"


def _place_as_in_holder(holder: Holder, campaign: Conflict, piece: Key) -> None:
    """Places a piece so that players see only what they could last see in its holder."""
    there, play = holder.conflict, campaign.play
    play.presence.pop(piece, None)
    if there.is_in_view(holder.piece) and holder.piece not in there.play.gone:
        play.presence[piece] = "present"
        play.withdrawn.discard(piece)
    if piece in campaign.prep.participants:
        play.sides[piece] = side_for(campaign.prep, holder)


def side_for(prep: Prep, holder: Holder) -> Key:
    """Returns the party's side if that is where they last were, and otherwise another."""
    assert prep.party
    if holder.conflict.is_of_the_party(holder.piece):
        return prep.party
    return next((side for side in prep.sides if side != prep.party), prep.party)
