"""Gives a lasting piece the value that its holder has, with no less secrecy."""

from dataclasses import replace

from conflicts.rules.conflict import Conflict, Holder
from conflicts.rules.lens import PLAYERS, Lens
from conflicts.rules.prep import Key, Shown, Track
from conflicts.rules.secrecy import LEVELS, set_shown
from conflicts.rules.state import TrackOwner, Verdict

from . import inherited, pairing


def copy(conflict: Conflict, piece: Key, holder: Holder) -> dict[Key, Key]:
    """Copies a piece's value, and returns this scene's key for each of the holder's parts."""
    match conflict.prep.nouns[piece]:
        case "participant":
            return _participant(conflict, piece, holder)
        case "objective":
            return _objective(conflict, piece, holder)
    _clock(conflict, piece, holder)
    return {}


def _participant(conflict: Conflict, piece: Key, holder: Holder) -> dict[Key, Key]:
    there, play = holder.conflict, conflict.play
    play.aliases.pop(piece, None)
    alias = there.prep.participants[holder.piece].alias
    if alias and not conflict.own_prep.participants[piece].alias:
        play.aliases[piece] = alias
    inherited.refresh_prep(conflict)

    _keep_as_secret(conflict, piece, there.shown(holder.piece))
    theirs = there.prep.meters_of(holder.piece)
    keys = pairing.paired_meters(theirs, conflict.prep.meters_of(piece))
    joins_the_party = conflict.is_of_the_party(piece) and not there.is_of_the_party(holder.piece)
    for their_key, key in keys.items():
        is_usual = there.is_shown_as_usual(their_key) and not joins_the_party
        _keep_as_secret(conflict, key, there.shown(their_key), is_usual)
        # With the holder's ceiling beside it, the value keeps its damage under another.
        play.meters[key] = there.unclipped_value(their_key)
        play.ceilings.pop(key, None)
        if ceiling := there.prep.meters[their_key].ceiling or conflict.prep.meters[key].ceiling:
            play.ceilings[key] = ceiling
    _conditions(conflict, piece, holder)
    _copy_flags(conflict, piece, holder, "gone")
    return keys


def _conditions(conflict: Conflict, piece: Key, holder: Holder) -> None:
    own = {role: each.key for role, each in conflict.conditions_of(piece).items()}
    lasting = {
        role: replace(
            each,
            key=own.get(role) or pairing.new_key(conflict, piece, each.key),
            bearer=piece,
            anchor=piece,
        )
        for role, each in holder.conflict.conditions_of(holder.piece).items()
        if not each.until
    }
    kept = (
        each
        for each in conflict.play.conditions
        if each.bearer != piece or (each.until and each.identity not in lasting)
    )
    conflict.play.conditions = (*kept, *lasting.values())


def _objective(conflict: Conflict, piece: Key, holder: Holder) -> dict[Key, Key]:
    there, play = holder.conflict, conflict.play
    objective, theirs = there.prep.objectives[holder.piece], there.prep.tracks_of(holder.piece)
    whose = pairing.owners_of(there, holder.piece)
    keys = pairing.paired_tracks(conflict, piece, holder, whose)
    rowless = (each.key for each in conflict.prep.tracks_of(piece))
    conflict.orphaned_tracks += [
        key for key in rowless if key not in (*conflict.own_prep.tracks, *keys.values())
    ]
    play.private.discard(piece)
    if objective.private:
        play.private.add(piece)
    for track in theirs:
        keys.setdefault(track.key, pairing.new_key(conflict, piece, track.key))
    _place_the_tracks(conflict, piece, {keys[key]: whose[key] for key in whose}, objective.private)
    inherited.refresh_prep(conflict)

    _keep_as_secret(conflict, piece, Lens(there, PLAYERS).level(holder.piece))
    for track in theirs:
        _keep_as_secret(conflict, keys[track.key], "nothing" if whose[track.key].hidden else "all")
        play.momentum[keys[track.key]] = there.momentum(track.key)
        play.origins[keys[track.key]] = pairing.origin(there, track)
        play.seen_as.pop(keys[track.key], None)
        if name := _last_seen_as(there, track, whose[track.key]):
            play.seen_as[keys[track.key]] = name
    play.verdicts.pop(piece, None)
    if verdict := there.play.verdicts.get(holder.piece):
        level = tuple(keys[key] for key in verdict.level if key in keys)
        winner = keys.get(verdict.winner or "")
        play.verdicts[piece] = Verdict(verdict.status, play.round, winner, level)
    _copy_flags(conflict, piece, holder, "reopened", "told")
    return keys


def _last_seen_as(there: Conflict, track: Track, whose: TrackOwner) -> str | None:
    """Returns the name under which players last saw this track have momentum, if they ever did."""
    is_in_play = there.presence(track.objective) != "waiting" and there.momentum(track.key)
    is_secret = whose.hidden or there.shown(track.objective) == "nothing"
    if is_in_play and not (is_secret or Lens(there, PLAYERS).would_unmask(track)):
        return whose.known_as
    return there.play.seen_as.get(track.key)


def _place_the_tracks(
    conflict: Conflict, piece: Key, whose: dict[Key, TrackOwner], is_private: bool
) -> None:
    """Places the holder's tracks. The scene's own keep their people, if that is safe."""
    play, busy = conflict.play, set[Key]()
    names_none = pairing.names_no_tracks(conflict.own_prep, piece)
    for track in conflict.own_prep.tracks_of(piece):
        follows = names_none or (track.is_simply_everyone and track.key in play.pursuers)
        if follows and track.key in whose:
            continue  # It only keeps a place for one of the holder's.
        inherited.forget(conflict, track.key)
        if is_private and _lets_someone_in(conflict, track, whose.get(track.key)):
            name = pairing.owners_of(conflict, piece)[track.key].known_as
            nobody = replace(track, name=name, side=None, members=(), everyone=False)
            inherited.put_track(conflict, nobody)
        else:
            whose.pop(track.key, None)
            busy.update(key for key in (track.side, *track.members) if key)
    for key, pursuers in whose.items():
        base = conflict.own_prep.tracks.get(key) or Track(key=key, objective=piece)
        track = replace(base, **pairing.placed(conflict.prep, pursuers, busy))
        inherited.put_track(conflict, track)
        play.pursuers[key] = pursuers
        busy.update(key for key in (track.side, *track.members) if key)


def _lets_someone_in(conflict: Conflict, track: Track, holders: TrackOwner | None) -> bool:
    if holders is None:
        return not conflict.own_prep.objectives[track.objective].private
    in_on_it = pairing.placed(conflict.prep, holders)["members"]
    return bool(track.side or track.everyone or set(track.members) - set(in_on_it))


def _clock(conflict: Conflict, piece: Key, holder: Holder) -> None:
    there = holder.conflict
    _keep_as_secret(conflict, piece, there.shown(holder.piece))
    start = there.prep.clocks[holder.piece].filled
    conflict.play.filled[piece] = there.play.filled.get(holder.piece, start)
    _copy_flags(conflict, piece, holder, "paused", "told")


def _copy_flags(conflict: Conflict, piece: Key, holder: Holder, *flags: str) -> None:
    for name in flags:
        ours: set[Key] = getattr(conflict.play, name)
        ours.discard(piece)
        if holder.piece in getattr(holder.conflict.play, name):
            ours.add(piece)


def _keep_as_secret(conflict: Conflict, key: Key, holders: Shown, is_usual: bool = False) -> None:
    secrecy = list(LEVELS[conflict.prep.nouns[key]]).index
    own = conflict.own_prep
    # The campaign screen asks for nothing, so that it shows each thing just as it is held.
    row = None if own.is_campaign else own.things.get(key)
    asked: Shown = (row and row.shown) or ("alias" if getattr(row, "alias", "") else "all")
    if key in conflict.play.shown:
        by_hand = conflict.shown(key)
        # What the GM has revealed here is no longer asked for.
        is_retaken = conflict.prep.piece_of(key) in conflict.play.taken
        asked = min(asked, by_hand, key=secrecy) if is_retaken else by_hand
    level = max(asked, holders, key=secrecy)
    conflict.play.shown.pop(key, None)
    # A game may treat what is hidden by hand otherwise than what is hidden as usual.
    is_as_secret = level == "all" or conflict.shown(key) != "all"
    if not (is_usual and asked == "all" and is_as_secret):
        set_shown(conflict, key, level)
