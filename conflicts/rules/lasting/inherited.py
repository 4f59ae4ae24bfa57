"""What a lasting piece has from its holder and not from its own rows. It is kept in play."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, TypeVar

from conflicts.rules.conflict import Conflict
from conflicts.rules.prep import Clock, Key, Meter, Objective, Participant, Prep, Track
from conflicts.rules.state import Play

Thing = TypeVar("Thing", Participant, Meter, Objective, Track, Clock)

# The fields that follow the holder unless the scene gives them. A participant's stats do too.
FOLLOWING: dict[type, tuple[str, ...]] = {
    Participant: ("alias", "turns", "actions", "initiative", "notes"),
    Meter: ("max", "counts", "warns"),
    Objective: ("difficulty", "bonus", "settles", "outcome", "notes"),
    Clock: ("size", "each_round", "outcome", "notes"),
}


def value_of(thing: Any, name: str) -> Any:
    return getattr(thing, name) if hasattr(thing, name) else thing.stats.get(name)


def with_values(thing: Thing, values: Mapping[str, Any]) -> Thing:
    fields: dict[str, Any] = {name: value for name, value in values.items() if hasattr(thing, name)}
    if isinstance(thing, Participant):
        stats = {**thing.stats, **{name: values[name] for name in values.keys() - fields.keys()}}
        fields["stats"] = {name: value for name, value in stats.items() if value is not None}
    return replace(thing, **fields)


def completed(own: Prep, play: Play) -> Prep:
    """The scene's own prep, with all that its takings have brought."""
    if not play.inherited:
        return own
    things = [own.things[key] for key in play.inherited if key in own.things]
    things += (_blank(own, key, play.inherited[key]) for key in play.came_along)
    whole = (with_values(each, play.inherited[each.key]) for each in things if each)
    return own.including(_among(own, each) if isinstance(each, Track) else each for each in whole)


def inherit(conflict: Conflict, key: Key, values: Mapping[str, Any]) -> None:
    """Sets all that a thing has from its holder. Call `reread` once they are all set."""
    play, row = conflict.play, conflict.own_prep.things.get(key)
    if row is None and key not in play.came_along:
        play.came_along += (key,)
    base = row or _blank(conflict.own_prep, key, values)
    play.inherited[key] = {
        name: list(value) if isinstance(value, tuple) else value  # as it is read back
        for name, value in values.items()
        if value != value_of(base, name) or (row is None and name in ("participant", "objective"))
    }
    if not play.inherited[key]:
        del play.inherited[key]
        play.came_along = tuple(each for each in play.came_along if each != key)


def forget(conflict: Conflict, key: Key) -> None:
    play = conflict.play
    play.inherited.pop(key, None)
    play.pursuers.pop(key, None)
    play.came_along = tuple(each for each in play.came_along if each != key)


def drop_strays(conflict: Conflict) -> None:
    """It waits for the end of the step, whose command may name one of them."""
    if conflict.strays:
        for key in conflict.strays:
            forget(conflict, key)
        reread(conflict)


def reread(conflict: Conflict) -> None:
    conflict.prep = completed(conflict.own_prep, conflict.play)


def follow_edit(conflict: Conflict, before: Prep) -> None:
    """What the GM has just edited in the scene's own prep is no longer the holder's."""
    play, own = conflict.play, conflict.own_prep
    pieces = []
    for key in sorted((play.inherited.keys() | play.pursuers.keys()) & before.things.keys()):
        old, new = before.things[key], own.things.get(key)
        if old == new or before.piece_of(key) not in own.pieces:
            continue
        was = play.inherited.get(key, {}), play.pursuers.get(key)
        kept = {
            name: value
            for name, value in was[0].items()
            if new and value_of(old, name) == value_of(new, name)
        }
        forget(conflict, key)
        play.inherited |= {key: kept} if kept else {}
        if was != (kept, None):
            pieces.append(before.piece_of(key))
    for piece in dict.fromkeys(pieces):
        conflict.record("edited", piece=piece)
    reread(conflict)


def _blank(own: Prep, key: Key, values: Mapping[str, Any]) -> Meter | Track | None:
    """None if it has a row by now, or if its piece has been removed."""
    if key in own.things:
        return None
    if values.get("participant") in own.participants:
        return Meter(key=key, name="", participant=values["participant"], given=())
    if values.get("objective") in own.objectives:
        return Track(key=key, objective=values["objective"])
    return None


def _among(own: Prep, track: Track) -> Track:
    members = tuple(key for key in track.members if key in own.participants)
    return replace(track, side=track.side if track.side in own.sides else None, members=members)
