"""Keeps in play what a scene inherits beside values: tracks, an alias and privacy."""

from collections.abc import Container, Mapping
from dataclasses import replace
from typing import Any

from conflicts.rules import sheets
from conflicts.rules.conflict import Conflict
from conflicts.rules.prep import Key, Prep, Track
from conflicts.rules.state import Play

FIELDS = ("tracks", "pursuers", "aliases", "private", "kept")  # of play


def completed(own: Prep, play: Play) -> Prep:
    """Returns the prep as it is played: with what takings brought, and as it ended if it has."""
    things: list[Any] = [
        *(
            Track(**without_lost_people(own, vars(each)))
            for each in play.tracks
            if each.objective in own.objectives
        ),
        *(
            replace(one, alias=one.alias or alias)
            for key, alias in play.aliases.items()
            if (one := own.participants.get(key))
        ),
        *(
            replace(own.objectives[key], private=True)
            for key in play.private & own.objectives.keys()
        ),
    ]
    prep = own.including(things) if things else own
    return sheets.as_kept(prep, play.kept) if play.kept else prep


def refresh_prep(conflict: Conflict) -> None:
    conflict.prep = completed(conflict.own_prep, conflict.play)


def put_track(conflict: Conflict, track: Track) -> None:
    """Stores an inherited track. Call `refresh_prep` once they are all stored."""
    tracks = {each.key: each for each in (*conflict.play.tracks, track)}
    conflict.play.tracks = tuple(tracks.values())


def forget(conflict: Conflict, key: Key, fields: Container[str] = ("alias", "private")) -> None:
    """Lets the scene's own row count again, for a track or for these fields of a piece."""
    play = conflict.play
    play.tracks = tuple(track for track in play.tracks if track.key != key)
    play.pursuers.pop(key, None)
    if "alias" in fields:
        play.aliases.pop(key, None)
    if "private" in fields:
        play.private.discard(key)


def replace_by_rows(conflict: Conflict, key: Key, fields: Container[str] = ()) -> None:
    """Follows an edit or a removal on the dashboard, which may have changed no row."""
    forget(conflict, key, fields)
    refresh_prep(conflict)


def drop_orphaned_tracks(conflict: Conflict) -> None:
    """Drops the tracks that their holder has lost, once the step can no longer name them."""
    if conflict.orphaned_tracks:
        for key in conflict.orphaned_tracks:
            forget(conflict, key)
        refresh_prep(conflict)


def follow_edit(conflict: Conflict, before: Prep) -> None:
    """Stops inheriting whatever the GM has just edited in the scene's own rows."""
    own = conflict.own_prep.things
    for key in before.things.keys() | own.keys():
        old, new = before.things.get(key), own.get(key)
        if old != new:
            names = ("alias", "private")
            forget(conflict, key, [n for n in names if getattr(old, n, "") != getattr(new, n, "")])
        if new is None:
            conflict.play.kept.pop(key, None)
    refresh_prep(conflict)


def without_lost_people(own: Prep, track: Mapping[str, Any]) -> dict[str, Any]:
    """Returns a track's fields, less the side and the members that the scene has lost."""
    members = tuple(key for key in track["members"] if key in own.participants)
    side = track["side"] if track["side"] in own.sides else None
    return {**track, "members": members, "side": side}
