"""Reads an objective's tracks: each a side, a participant or a group."""

from dataclasses import dataclass, replace
from typing import Any

from django.utils.translation import gettext as _

from conflicts.models.base import new_key
from conflicts.rules import limits
from conflicts.rules.prep import Key, Track

from . import fields
from .entries import Entry
from .references import Names
from .values import Value
from .words import did_you_mean, loose, quoted, tidy

EVERYONE = "Everyone"  # a word of the format, in every language


def without_usual_name(track: Track) -> Track:
    """Drops the name “Everyone” from everyone's track, which is the same without it."""
    nameless = replace(track, name="")
    return nameless if tidy(track.name) == EVERYONE and nameless.is_simply_everyone else track


@dataclass
class TrackReader:
    sides: Names
    participants: Names
    is_draft: bool

    def read(self, objective: Key, objective_entry: Entry) -> list[Track]:
        tracks: list[Track] = []
        named: set[Key] = set()
        for value in objective_entry.listed("tracks", limits.TRACKS):
            entry = Entry(value, fields.TRACK)
            track = Track(key=new_key(), objective=objective, **self._fields(entry))
            if not self.is_draft and (twice := named.intersection(track.members)):
                name = next(n for n, keys in self.participants.exact.items() if keys[0] in twice)
                cause = _("{name} is named on two tracks of this objective.")
                raise value.error(cause.format(name=quoted(name)))
            named.update(track.members)
            tracks.append(without_usual_name(track))
        return tracks or [Track(key=new_key(), objective=objective, everyone=True)]

    def _fields(self, entry: Entry) -> dict[str, Any]:
        given = entry.columns()
        if "side" in entry or "members" in entry or given.get("everyone"):
            return given | self._group(entry)
        if "name" not in entry:
            raise entry.value.error(_("every track needs a “name”, a “side” or “members”."))
        return given | self._named_for(entry["name"])

    def _group(self, entry: Entry) -> dict[str, Any]:
        side = self.sides.one(entry["side"]) if "side" in entry else None
        members: list[Key] = []
        for member in entry.listed("members", limits.PARTICIPANTS):
            name = member.text()
            if self.participants.fitting(name) or not self.sides.fitting(name):
                members += self.participants.all(member)
            elif side is None:
                side = self.sides.one(member)
            else:
                cause = _("{name} is a side, and this track already has one.")
                raise member.error(cause.format(name=quoted(name)))
        return {"side": side, "members": tuple(dict.fromkeys(members))}

    def _named_for(self, value: Value) -> dict[str, Any]:
        name = value.text()
        sides, members = self.sides.fitting(name), self.participants.fitting(name)
        if sides and members:
            cause = _("{name} is both a side and a participant. Write {as_side} or {as_member}.")
            ways = {"as_side": f"{{side: {name}}}", "as_member": f"{{members: [{name}]}}"}
            raise value.error(cause.format(name=quoted(name), **ways))
        if sides:
            return {"name": "", "side": self.sides.one(value)}
        if members:
            return {"name": name if members[1:] else "", "members": tuple(members)}
        if loose(name) == loose(EVERYONE):
            return {"name": "", "everyone": True}
        advice = did_you_mean(name, [*self.sides.exact, *self.participants.exact, EVERYONE])
        cause = _(
            "there is no side or participant named {name}. {suggestion} "
            "For a track that only you move, add `members: []`."
        )
        raise value.error(cause.format(name=quoted(name), suggestion=advice))
