"""Turns prep into the text of a scene file. Whatever is as usual is left out."""

import dataclasses
from typing import Any

import yaml

from conflicts.editing.copying import tidied
from conflicts.models.traits import role_named
from conflicts.rules.prep import Key, MayLast, Meter, Objective, Participant, Prep, Side, Track
from conflicts.rules.problems import problems

from . import fields
from .shapes import in_order
from .size import with_heading
from .stat_blocks import StatBlockFields
from .tracks import without_usual_name
from .words import loose, tidy


def write_prep(prep: Prep) -> str:
    document = _SceneWriter(tidied(prep)).scene()
    text = yaml.dump(document, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=100)
    return with_heading(text)


class _SceneWriter:
    def __init__(self, prep: Prep) -> None:
        self.prep = prep
        self.stat_blocks = StatBlockFields(prep)
        everyone = prep.participants.values()
        listed = {one.key: one for side in prep.sides for one in everyone if one.side == side}
        self.names = {key: tidy(prep.named[key].name) for key in (*prep.sides, *listed)}
        self.places = {key: place for place, key in enumerate(listed)}
        sides = {loose(self.names[key]) for key in prep.sides}
        self.ambiguous = sides & {loose(self.names[key]) for key in listed}

    def scene(self) -> dict[str, Any]:
        prep = self.prep
        return _filled(
            format=fields.FORMAT,
            draft=True if problems(prep) else None,
            **_unusual(prep, fields.SCENE),
            initiative=self.name(prep.initiative),
            sides=[self.side(side) for side in prep.sides.values()],
            objectives=[self.objective(objective) for objective in prep.objectives.values()],
            clocks=[_unusual(clock, fields.CLOCK) for clock in prep.clocks.values()],
        )

    def side(self, side: Side) -> dict[str, Any]:
        members = [one for one in self.prep.participants.values() if one.side == side.key]
        return _filled(
            **_unusual(side, fields.SIDE),
            commander=self.name(side.commander),
            army=_unusual(side, fields.ARMY),
            participants=[self.participant(one) for one in members],
        )

    def participant(self, one: Participant) -> dict[str, Any] | str:
        values = _unusual(one, fields.PARTICIPANT) | self.stat_blocks.write(one.stat_blocks)
        entry = in_order(values, self.stat_blocks.first_words) | values
        entry |= _filled(meters=[_meter(meter) for meter in self.prep.meters_of(one.key)])
        if one.lasting and "meters" not in entry:  # With no number, it would be a name to look up.
            entry["turns"] = one.turns
        return entry if len(entry) > 1 else self.names[one.key]

    def objective(self, objective: Objective) -> dict[str, Any]:
        tracks = [self.track(track) for track in self.prep.tracks_of(objective.key)]
        return _filled(
            **_unusual(objective, fields.OBJECTIVE),
            target=self.name(objective.target),
            tracks=[] if tracks == [{"everyone": True}] else tracks,
        )

    def track(self, track: Track) -> dict[str, Any] | str:
        entry = _unusual(without_usual_name(track), fields.TRACK)
        members = [self.names[key] for key in sorted(track.members, key=self.places.__getitem__)]
        whose = [self.names[track.side], *members] if track.side else members
        if not entry and len(whose) == 1 and loose(whose[0]) not in self.ambiguous:
            return whose[0]
        if not whose and not track.everyone:
            return entry | {"members": []}
        return _filled(**entry, side=self.name(track.side), members=members)

    def name(self, key: Key | None) -> str | None:
        return self.names[key] if key else None


def _meter(meter: Meter) -> dict[str, Any]:
    if meter.role == role_named(meter.name):
        meter = dataclasses.replace(meter, role="")
    return _unusual(meter, fields.METER)


def _unusual(thing: Any, layout: fields.Layout) -> dict[str, Any]:
    """Returns the layout's columns that differ from their defaults."""
    defaults = {field.name: field.default for field in dataclasses.fields(thing)}
    values = {name: getattr(thing, name) for name in layout.columns}
    values |= {name: tidy(value) for name, value in values.items() if isinstance(value, str)}
    unusual = {name: value for name, value in values.items() if value != defaults[name]}
    return unusual | ({"lasting": True} if isinstance(thing, MayLast) and thing.lasting else {})


def _filled(**values: Any) -> dict[str, Any]:
    return {name: value for name, value in values.items() if value not in (None, [], {})}


class _Dumper(yaml.SafeDumper):
    """Writes as a person would: lists indented, and several lines of text as a block."""

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)

    def represent_scalar(self, tag: str, value: str, style: str | None = None) -> yaml.ScalarNode:
        if not value.replace("\n", "").isprintable():
            style = '"'
        elif "\n" in value:
            style = "|"
        return super().represent_scalar(tag, value, style)
