"""Matches a scene's meters, tracks and people with those of a lasting thing's holder."""

from collections.abc import Callable, Container, Hashable, Sequence
from dataclasses import replace
from functools import partial
from operator import attrgetter
from typing import Any, TypeVar

from conflicts.rules.conflict import Conflict, Holder
from conflicts.rules.keys import derived
from conflicts.rules.lens import PLAYERS, Lens
from conflicts.rules.naming import folded
from conflicts.rules.prep import Key, Meter, Prep, Track
from conflicts.rules.state import Person, TrackOwner

Part = TypeVar("Part", Meter, Track)
# What a part of the holder's, and one of the scene's, must have alike. Nothing pairs on a blank.
MatchTest = tuple[Callable[[Part], Hashable], Callable[[Part], Hashable]]


def paired(theirs: Sequence[Part], ours: Sequence[Part], *tests: MatchTest[Part]) -> dict[Key, Key]:
    """Returns our key for each of theirs that has a match, trying each test in turn."""
    pairs: dict[Key, Key] = {}
    for of_theirs, of_ours in tests:
        used = set(pairs.values())
        free = {of_ours(each): each.key for each in reversed(ours) if each.key not in used}
        for each in theirs:
            if each.key not in pairs and (mark := of_theirs(each)) and mark in free:
                pairs[each.key] = free.pop(mark)
    return pairs


def paired_meters(theirs: Sequence[Meter], ours: Sequence[Meter]) -> dict[Key, Key]:
    def name(meter: Meter) -> str:
        return folded(meter.name)

    sheet, role = attrgetter("sheet"), attrgetter("role")
    return paired(theirs, ours, (sheet, sheet), (role, role), (name, name))


def paired_tracks(
    conflict: Conflict, objective: Key, holder: Holder, whose: dict[Key, TrackOwner]
) -> dict[Key, Key]:
    ours, theirs = conflict.prep.tracks_of(objective), holder.conflict.prep.tracks_of(holder.piece)
    is_placeholder = names_no_tracks(conflict.own_prep, objective) and ours[0].is_simply_everyone
    if len(ours) == 1 and (len(theirs) == 1 or is_placeholder):
        return {theirs[0].key: ours[0].key}
    own_names = {key: each.name for key, each in owners_of(conflict, objective).items()}

    def our_name(track: Track) -> str:
        return folded(own_names[track.key])

    def people(track: Track) -> Hashable:
        mark = track.side, frozenset(track.members), track.everyone
        return any(mark) and mark

    def their_people(track: Track) -> Hashable:
        return people(replace(track, **placed(conflict.prep, whose[track.key])))

    return paired(
        theirs,
        ours,
        (partial(origin, holder.conflict), partial(origin, conflict)),
        (lambda track: folded(whose[track.key].name), our_name),
        (lambda track: folded(whose[track.key].known_as), our_name),
        (their_people, people),
    )


def origin(conflict: Conflict, track: Track) -> Key:
    """Returns a key that tracks share if they have paired before, whatever their names."""
    return conflict.play.origins.get(track.key, track.key)


def names_no_tracks(own: Prep, objective: Key) -> bool:
    return own.is_campaign or all(track.is_simply_everyone for track in own.tracks_of(objective))


def owners_of(conflict: Conflict, objective: Key) -> dict[Key, TrackOwner]:
    players = Lens(conflict, PLAYERS)
    return {each.key: _pursuers(players, each) for each in conflict.prep.tracks_of(objective)}


def _pursuers(players: Lens, track: Track) -> TrackOwner:
    conflict, prep = players.conflict, players.conflict.prep
    name = conflict.name(track.key)
    whose = TrackOwner(
        name=name if isinstance(name, str) else "",
        known_as=players.name(track.key) if isinstance(name, str) else "",
        title=track.name,
        hidden=players.is_secret_rival(track),
        side=prep.sides[track.side].name if track.side else "",
        is_party=track.side == prep.party and bool(track.side),
        from_the_campaign=prep.is_campaign,
        members=_people(prep, track.members),
        everyone=track.everyone,
    )
    if earlier := conflict.play.pursuers.get(track.key):
        if whose.hidden:  # Perhaps only because someone whom players have seen waits off stage.
            hidden = earlier.hidden or conflict.shown(track.key) == "nothing"
            whose = replace(earlier, hidden=hidden)
        else:
            whose = replace(earlier, hidden=False, known_as=whose.known_as)
    if prep.objectives[track.objective].private and (whose.side or whose.everyone):
        # Only those who were in on it stay so, and not whoever is on that side next time.
        members = _people(prep, conflict.members(track))
        return replace(whose, title=whose.name, side="", everyone=False, members=members)
    return whose


def placed(prep: Prep, whose: TrackOwner, busy: Container[Key] = ()) -> dict[str, Any]:
    """Returns a track's fields in this scene. Those who are `busy` are on another track."""
    namesake = next(
        (key for key, each in prep.sides.items() if folded(each.name) == folded(whose.side)), None
    )
    # The campaign screen's party is the party of any scene, whatever that calls it.
    is_the_party = whose.side and whose.is_party and (prep.is_campaign or whose.from_the_campaign)
    side = prep.party if is_the_party else namesake
    side = None if side in busy else side
    found = (_found(prep, person) for person in whose.members)
    members = tuple(dict.fromkeys(key for key in found if key and key not in busy))
    is_absent = not (side or members or whose.everyone)
    # Those who last bring their own disguise.
    is_disguised = whose.known_as != whose.name and not (
        len(members) == len(whose.members) > 0 and all(key in prep.lasting for key in members)
    )
    keeps_its_name = is_absent or is_disguised or side != namesake
    name = whose.known_as if keeps_its_name else whose.title
    return {"name": name, "side": side, "members": members, "everyone": whose.everyone}


def new_key(conflict: Conflict, piece: Key, theirs: Key) -> Key:
    """Returns a free key for a part that comes along from the holder."""
    key = derived(piece, theirs)
    return new_key(conflict, piece, key) if key in conflict.prep.things else key


def _people(prep: Prep, keys: Sequence[Key]) -> tuple[Person, ...]:
    return tuple(Person(prep.participants[key].name, prep.lasting.get(key)) for key in keys)


def _found(prep: Prep, person: Person) -> Key | None:
    everyone = prep.participants.values()
    linked = (each.key for each in everyone if person.lasting and each.lasting == person.lasting)
    namesakes = (
        each.key
        for each in everyone
        if folded(each.name) == folded(person.name) and not (each.lasting and person.lasting)
    )
    return next(linked, None) or next(namesakes, None)
