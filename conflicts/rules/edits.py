"""Stores the difference between two preps as plain data, so that Undo can take an edit back."""

from dataclasses import replace
from typing import Any

from .conflict import Conflict
from .prep import COLLECTIONS, Key, Participant, Prep, Track
from .registry import STAT_FIELDS
from .stat_block import by_key, with_values

# By key: the thing's `shelf` and `place`, and the fields that go `from` one value `to` another.
# All of them go from None for a thing that is added, and to None for one that is removed.
Changes = dict[Key, dict[str, Any]]

THE_SCENE = "scene"
CLASSES: dict[str, Any] = {shelf: thing_class for thing_class, shelf in COLLECTIONS.items()}


def between(old: Prep, new: Prep) -> Changes:
    changes: Changes = {}
    for shelf in CLASSES:
        before, after = getattr(old, shelf), getattr(new, shelf)
        places = {key: place for place, key in enumerate(after)}
        for key in before | after:
            if before.get(key) != after.get(key):
                fields = _differing(fields_of(before.get(key)), fields_of(after.get(key)))
                changes[key] = fields | {"shelf": shelf, "place": places.get(key)}
    if (about_before := fields_of(old)) != (about_after := fields_of(new)):
        changes[THE_SCENE] = _differing(about_before, about_after)
    return changes


def applied(prep: Prep, changes: Changes) -> Prep:
    """Returns the prep with these changes. A field that was changed again meanwhile is left be."""
    shelves = {shelf: list(getattr(prep, shelf).values()) for shelf in CLASSES}
    for key, change in sorted(changes.items(), key=lambda item: item[1].get("place") or 0):
        if key == THE_SCENE:
            prep = _with_fields(prep, _still_due(prep, change))
        elif key in prep.things:
            things, old = shelves[change["shelf"]], prep.things[key]
            new = [_with_fields(old, _still_due(old, change))] if change["to"] else []
            things[things.index(old) : things.index(old) + 1] = new
        elif change["from"] is None:
            shelves[change["shelf"]].insert(change["place"], _made(change["shelf"], change["to"]))
    by_key: dict[str, Any] = {
        shelf: {thing.key: thing for thing in things} for shelf, things in shelves.items()
    }
    return replace(prep, **by_key)


def record(conflict: Conflict, before: Prep) -> None:
    """Logs an edit in one line, which names the most telling thing that it changed."""
    after = conflict.own_prep
    changed = sorted(between(before, after), key=lambda key: key not in after.pieces)
    added = [key for key in changed if key in after.things and key not in before.things]
    if added:
        conflict.record("added", piece=added[0])
    elif things := [key for key in changed if key in conflict.prep.things]:
        conflict.record("edited", piece=things[0])
    else:
        conflict.record("scene-edited")


def fields_of(thing: Any) -> dict[str, Any] | None:
    """Returns a thing's fields as JSON holds them, with each stat as a field of its own."""
    if thing is None:
        return None
    fields = {name: getattr(thing, name) for name in thing.__dataclass_fields__}
    fields |= by_key(fields.pop("stat_blocks", {}))
    return {
        name: list(value) if isinstance(value, tuple) else value
        for name, value in fields.items()
        if name not in CLASSES
    }


def _differing(old: dict[str, Any] | None, new: dict[str, Any] | None) -> dict[str, Any]:
    if old is None or new is None:
        return {"from": old, "to": new}
    names = [name for name in old | new if old.get(name) != new.get(name)]
    return {"from": {n: old.get(n) for n in names}, "to": {n: new.get(n) for n in names}}


def _still_due(thing: Any, change: dict[str, Any]) -> dict[str, Any]:
    now, old = fields_of(thing) or {}, change["from"] or {}
    return {name: to for name, to in change["to"].items() if now.get(name) == old.get(name)}


def _made(shelf: str, fields: dict[str, Any]) -> Any:
    thing_class = CLASSES[shelf]
    own = {name: fields[name] for name in fields.keys() & thing_class.__dataclass_fields__}
    return _with_fields(thing_class(**own), fields)


def _with_fields(thing: Any, fields: dict[str, Any]) -> Any:
    own = {name: fields[name] for name in fields.keys() & thing.__dataclass_fields__}
    if isinstance(thing, Participant):
        stats = ((STAT_FIELDS[key], fields[key]) for key in fields.keys() & STAT_FIELDS.keys())
        own["stat_blocks"] = with_values(thing.stat_blocks, stats)
    if isinstance(thing, Track) and "members" in own:
        own["members"] = tuple(own["members"])
    return replace(thing, **own)
