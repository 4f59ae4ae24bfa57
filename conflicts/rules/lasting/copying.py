"""Gives a lasting piece the value that its holder has, with no less secrecy."""

from dataclasses import replace
from typing import Any

from conflicts.rules.conditions import role_of
from conflicts.rules.conflict import Conflict, Holder
from conflicts.rules.lens import PLAYERS, Lens
from conflicts.rules.prep import Key, Meter, Shown, Track
from conflicts.rules.secrecy import LEVELS, set_shown
from conflicts.rules.state import Pursuers, Verdict

from . import inherited, pairing
from .inherited import FOLLOWING, value_of


def copy(conflict: Conflict, piece: Key, holder: Holder) -> dict[Key, Key]:
    """Gives this scene's key for each of the holder's meters or tracks."""
    match conflict.prep.nouns[piece]:
        case "participant":
            return _participant(conflict, piece, holder)
        case "objective":
            return _objective(conflict, piece, holder)
    _clock(conflict, piece, holder)
    return {}


def _participant(conflict: Conflict, piece: Key, holder: Holder) -> dict[Key, Key]:
    there, play = holder.conflict, conflict.play
    theirs = there.prep.meters_of(holder.piece)
    keys = pairing.paired_meters(theirs, conflict.prep.meters_of(piece))
    _note_strays(conflict, piece, keys)
    following = _left_out(conflict, piece, there.prep.things[holder.piece])
    if conflict.kind.has_turns_of_its_own or there.kind.has_turns_of_its_own:
        following.pop("turns", None)
    inherited.inherit(conflict, piece, following)
    for meter in theirs:
        key = keys.setdefault(meter.key, pairing.new_key(conflict, piece, meter.key))
        values = _left_out(conflict, key, meter)
        if key not in conflict.own_prep.meters:
            values |= {"participant": piece, "name": meter.name, "role": meter.role}
        inherited.inherit(conflict, key, values)
    inherited.reread(conflict)

    _keep_secret(conflict, piece, there.shown(holder.piece))
    for meter in theirs:
        key = keys[meter.key]
        _keep_secret(conflict, key, there.shown(meter.key), there.is_shown_as_usual(meter.key))
        # With the holder's ceiling beside it, the value keeps its damage under another.
        play.meters[key] = there.unclipped_value(meter.key)
        play.ceilings.pop(key, None)
        if ceiling := meter.ceiling or conflict.prep.meters[key].ceiling:
            play.ceilings[key] = ceiling
    _conditions(conflict, piece, holder)
    return keys


def _conditions(conflict: Conflict, piece: Key, holder: Holder) -> None:
    own = {role_of(each): each.key for each in conflict.play.conditions if each.bearer == piece}
    lasting = [
        replace(
            each,
            key=own.get(role_of(each)) or pairing.new_key(conflict, piece, each.key),
            bearer=piece,
            anchor=piece,
        )
        for each in holder.conflict.play.conditions
        if each.bearer == holder.piece and not each.until
    ]
    roles = {role_of(each) for each in lasting}
    kept = (
        each
        for each in conflict.play.conditions
        if each.bearer != piece or (each.until and role_of(each) not in roles)
    )
    conflict.play.conditions = (*kept, *lasting)


def _objective(conflict: Conflict, piece: Key, holder: Holder) -> dict[Key, Key]:
    there, play = holder.conflict, conflict.play
    objective, theirs = there.prep.objectives[holder.piece], there.prep.tracks_of(holder.piece)
    whose = pairing.pursuers_of(there, holder.piece)
    keys = pairing.paired_tracks(conflict, piece, holder, whose)
    _note_strays(conflict, piece, keys)
    difficulty = there.difficulty(holder.piece) or conflict.difficulty(piece)
    values = _left_out(conflict, piece, replace(objective, difficulty=difficulty))
    values["private"] = objective.private or _asks_for_privacy(conflict, piece)
    inherited.inherit(conflict, piece, values)
    for track in theirs:
        keys.setdefault(track.key, pairing.new_key(conflict, piece, track.key))
    _place_the_tracks(conflict, piece, {keys[key]: whose[key] for key in whose}, objective.private)
    inherited.reread(conflict)

    _keep_secret(conflict, piece, Lens(there, PLAYERS).level(holder.piece))
    for track in theirs:
        _keep_secret(conflict, keys[track.key], "nothing" if whose[track.key].hidden else "all")
        play.momentum[keys[track.key]] = there.momentum(track.key)
        play.origins[keys[track.key]] = pairing.origin(there, track)
    play.verdicts.pop(piece, None)
    if verdict := there.play.verdicts.get(holder.piece):
        level = tuple(keys[key] for key in verdict.level if key in keys)
        winner = keys.get(verdict.winner or "")
        play.verdicts[piece] = Verdict(verdict.status, play.round, winner, level)
    _follow_marks(conflict, piece, holder, "reopened", "told")
    return keys


def _place_the_tracks(
    conflict: Conflict, piece: Key, whose: dict[Key, Pursuers], is_private: bool
) -> None:
    """The tracks that the scene names keep their people, unless that would let someone in."""
    follows = whose.keys() if pairing.names_no_tracks(conflict, piece) else ()
    named = [each for each in conflict.own_prep.tracks_of(piece) if each.key not in follows]
    busy: set[Key] = set()
    for track in named:
        inherited.forget(conflict, track.key)
        if is_private and _lets_someone_in(conflict, track, whose.get(track.key)):
            name = pairing.pursuers_of(conflict, piece)[track.key].known_as
            nobody = {"name": name, "side": None, "members": (), "everyone": False}
            inherited.inherit(conflict, track.key, nobody)
        else:
            whose.pop(track.key, None)
            busy.update(key for key in (track.side, *track.members) if key)
    for key, pursuers in whose.items():
        values = pairing.placed(conflict.prep, pursuers, busy)
        inherited.inherit(conflict, key, values | {"objective": piece})
        conflict.play.pursuers[key] = pursuers
        busy.update(key for key in (values["side"], *values["members"]) if key)


def _lets_someone_in(conflict: Conflict, track: Track, holders: Pursuers | None) -> bool:
    if holders is None:
        return not _asks_for_privacy(conflict, track.objective)
    in_on_it = pairing.placed(conflict.prep, holders)["members"]
    return bool(track.side or track.everyone or set(track.members) - set(in_on_it))


def _clock(conflict: Conflict, piece: Key, holder: Holder) -> None:
    there = holder.conflict
    inherited.inherit(conflict, piece, _left_out(conflict, piece, there.prep.clocks[holder.piece]))
    inherited.reread(conflict)
    _keep_secret(conflict, piece, there.shown(holder.piece))
    conflict.play.filled[piece] = min(there.filled(holder.piece), conflict.prep.clocks[piece].size)
    _follow_marks(conflict, piece, holder, "paused", "told")


def _follow_marks(conflict: Conflict, piece: Key, holder: Holder, *marks: str) -> None:
    for name in marks:
        ours: set[Key] = getattr(conflict.play, name)
        ours.discard(piece)
        if holder.piece in getattr(holder.conflict.play, name):
            ours.add(piece)


def _note_strays(conflict: Conflict, piece: Key, paired: dict[Key, Key]) -> None:
    for part in conflict.prep.parts_of(piece):
        if part.key not in conflict.own_prep.things and part.key not in paired.values():
            conflict.strays.append(part.key)


def _given(conflict: Conflict, key: Key) -> tuple[str, ...]:
    """The campaign screen gives nothing, so that it shows each thing just as it is held."""
    own = conflict.own_prep
    if own.is_campaign or key not in own.things:
        return ()
    if key in own.tracks:
        return () if pairing.names_no_tracks(conflict, own.piece_of(key)) else ("shown",)
    return own.things[key].given or ()


def _left_out(conflict: Conflict, key: Key, theirs: Any) -> dict[str, Any]:
    ours = conflict.own_prep.things.get(key)
    stats = {**getattr(ours, "stats", {}), **getattr(theirs, "stats", {})}
    names = [*FOLLOWING[type(theirs)], *stats]
    if conflict.prep.is_campaign and not isinstance(theirs, Meter):
        names.append("name")
    return {name: value_of(theirs, name) for name in names if name not in _given(conflict, key)}


def _asks_for_privacy(conflict: Conflict, objective: Key) -> bool:
    own = conflict.own_prep.objectives[objective]
    return own.private and "private" in _given(conflict, objective)


def _keep_secret(conflict: Conflict, key: Key, holders: Shown, is_usual: bool = False) -> None:
    secrecy = list(LEVELS[conflict.prep.nouns[key]]).index
    given, row = _given(conflict, key), conflict.own_prep.things.get(key)
    asked: Shown = "alias" if row and "alias" in given and row.alias else "all"
    if row and "shown" in given and row.shown:
        asked = row.shown
    if by_hand := conflict.play.shown.get(key):
        # What the GM has revealed here is no longer asked for.
        is_retaken = conflict.prep.piece_of(key) in conflict.play.taken
        asked = min(asked, by_hand, key=secrecy) if is_retaken else by_hand
    level = max(asked, holders, key=secrecy)
    conflict.play.shown.pop(key, None)
    # A game may treat what is hidden by hand otherwise than what is hidden as usual.
    is_alike = conflict.shown(key) == level or {conflict.shown(key), level} == {"name", "nothing"}
    if not (is_usual and asked == "all" and is_alike):
        set_shown(conflict, key, level)
