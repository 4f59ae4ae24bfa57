"""How each long task and lasting clock stood at the end of each evening, for one audience."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from django.utils import translation

from conflicts.models.default_names import READER
from conflicts.rules.conflict import Conflict, Holder
from conflicts.rules.lens import GM, PLAYERS, Audience, Lens
from conflicts.rules.prep import Key
from conflicts.store import keeping
from conflicts.store.chronicle import Stint
from conflicts.store.recent import Latest

from .charts import Chart
from .hindsight import Past

# A track's last key, and the disguise that it went by. To players each disguise is someone
# else, so the line before it stays where they last saw it.
Line = tuple[Key, str]


class Reading(NamedTuple):
    evening: int
    stint: Stint
    at: int
    end: int  # of the evening


@dataclass(frozen=True)
class Standing:
    values: dict[Line, int] = field(default_factory=dict)
    status: str = "open"  # or achieved or failed; a clock is full
    total: int | None = None  # the difficulty or the size, if it is known
    # A new name is no move, so names are not compared.
    name: str = field(default="", compare=False)
    names: dict[Line, str] = field(default_factory=dict, compare=False)  # blank for a clock or all


@dataclass
class Course:
    """A long task or a lasting clock, from the first evening on which the audience knew of it."""

    thing: Key
    is_clock: bool
    starts: dict[Line, int] = field(default_factory=dict)
    after: dict[int, Standing] = field(default_factory=dict)  # by the evening's number

    @property
    def latest(self) -> Standing:
        return self.after[max(self.after)]

    def before(self, evening: int) -> Standing:
        """With the lines that began that evening, as they began."""
        earlier = self.after.get(evening - 1, Standing())
        new = {line: self.starts[line] for line in self.after[evening].values}
        return replace(earlier, values=new | earlier.values)

    def chart(self) -> Chart:
        first, last = min(self.after), max(self.after)
        # The evening in progress counts once it has moved, and a closed task ends where it closed.
        if last > first and self.after[last] == self.after[last - 1]:
            last -= 1
        while last > first and self.latest.status != "open" and self.after[last - 1] == self.latest:
            last -= 1
        standings = [*map(self.before, range(first, last + 1)), self.after[last]]
        series = [
            (name, [each.values.get(line) for each in standings])
            for line, name in self.latest.names.items()
        ]
        latest = self.latest
        return Chart(latest.name, latest.status, latest.total, series, "evening", first)


_latest: Latest[list[Course]] = Latest(most=100)


def courses(table_id: int, audience: Audience) -> list[Course]:
    """They take the whole campaign to work out, so they are kept until the table changes."""
    name = table_id, audience.gm, translation.get_language()
    past = Past(table_id, GM if audience.gm else PLAYERS)
    return _latest.get_or_make(name, past.chronicle.version(), lambda: _courses(past))


def _courses(past: Past) -> list[Course]:
    chronicle = past.chronicle
    things = [
        thing
        for thing, holder in chronicle.holders.items()
        if _has_a_course(holder) and past.level(holder) in ("all", "progress")
    ]
    stints = chronicle.stints(things)
    ends = [span.until for span in chronicle.spans]
    readings = {thing: list(_readings(its, ends)) for thing, its in stints.items()}
    chronicle.load_moments(
        (each.stint.scene_id, at)
        for its in readings.values()
        for each in its
        for at in (each.at, each.end)
    )
    found = (_Follower(past, thing, stints[thing]).follow(readings[thing]) for thing in stints)
    return [course for course in found if course.starts]


def charts(table_id: int, audience: Audience) -> list[Chart]:
    """The open ones first, and the newest of those."""
    things = keeping.things_at(table_id)
    tasks = (each for each in reversed(courses(table_id, audience)) if each.thing in things)
    found = [each.chart() for each in tasks if not each.is_clock and each.latest.values]
    return sorted(found, key=lambda chart: (chart.status != "open", -chart.first))


def _has_a_course(holder: Holder) -> bool:
    conflict, piece = holder
    if objective := conflict.prep.objectives.get(piece):
        return conflict.kind.takes_momentum(objective)
    return piece in conflict.prep.clocks


def _readings(stints: Sequence[Stint], ends: Sequence[int]) -> Iterator[Reading]:
    """One whenever an evening ends, and one whenever the thing changes hands."""
    for stint in stints:
        for index in range(bisect_left(ends, stint.since), bisect_left(ends, stint.until) + 1):
            yield Reading(index + 1, stint, min(ends[index], stint.until), ends[index])


class _Follower:
    """Follows one thing from scene to scene, and notes only what the audience could see there."""

    def __init__(self, past: Past, thing: Key, stints: Sequence[Stint]) -> None:
        self.past, self.today = past, past.chronicle.holders[thing]
        self.course = Course(thing, is_clock=self.today.piece in self.today.conflict.prep.clocks)
        self.heirs = {} if self.course.is_clock else past.heirs(stints)
        self.level = past.level(self.today)
        self.standing: Standing | None = None
        self.true_values: dict[Key, int] = {}
        self.lines: dict[Line, Line | None] = {}  # the one that each is drawn as, if any
        self.disguised: dict[Key, Line | None] = {}  # the same, for each track's last disguise

    def follow(self, readings: Sequence[Reading]) -> Course:
        for evening, stint, at, end in readings:
            then = self.past.chronicle.then(stint.scene_id, at)
            if then and (lens := self.past.lens_at(stint.scene_id, end)):
                self._read(Holder(lens.conflict, stint.piece), then, stint)
            if self.standing:
                self.course.after[evening] = self.standing
        return self.course

    def _read(self, holder: Holder, then: Conflict, stint: Stint) -> None:
        """Notes the numbers of `then`, under the names and secrecy that the evening left."""
        piece, level = holder.piece, self.past.level(holder)
        was_on_stage = "waiting" not in (then.presence(piece), holder.conflict.presence(piece))
        is_known = self.standing or (was_on_stage and self.past.was_shown(stint.scene_id))
        is_seen = is_known and level in ("all", "progress")
        earlier = self.standing or Standing()
        heirs = {piece: self.today.piece} if self.course.is_clock else self.heirs.get(stint, {})
        # A track that has been removed keeps its place only in the evenings before.
        values = {line: n for line, n in earlier.values.items() if line[0] in heirs.values()}
        names, standing = {line: earlier.names[line] for line in values}, set(values.values()) - {0}
        for key, start, value in _numbers(then, piece):
            heir = heirs.get(key, key)
            if is_seen and (named := self._line(holder, key, heir)):
                arrived_with = self.true_values.get(heir, start)
                if line := self._drawn_as(named[0], is_telling=arrived_with in standing):
                    self.course.starts.setdefault(line, arrived_with)
                    names[line], values[line] = named[1], value
            self.true_values[heir] = value
        if is_seen:
            total = _total(*holder) if level == self.level == "all" else None
            name = holder.conflict.prep.pieces[piece].name
            self.standing = Standing(values, _status(then, piece), total, name, names)

    def _drawn_as(self, line: Line, is_telling: bool) -> Line | None:
        """Returns no line for a disguise that joins at a number which would say who wears it.

        Someone who was only ever known in disguise keeps that line when they are revealed.
        """
        track, disguise = line
        if disguise:
            self.disguised[track] = self.lines.setdefault(line, None if is_telling else line)
        return self.lines.setdefault(line, self.disguised.get(track) or line)

    def _line(self, holder: Holder, track: Key, heir: Key) -> tuple[Line, str] | None:
        """With its name. None if it is a secret, there or today."""
        if self.course.is_clock:
            return (heir, ""), ""
        whose = self.past.pursuers(holder).get(track)
        if whose is None:
            return None
        if self.past.audience.gm:
            line, name = (heir, ""), whose.name
        elif whose.hidden or self.past.pursuers(self.today).get(heir, whose).hidden:
            return None
        else:
            name = whose.known_as
            line = heir, "" if name == whose.name else name
        if name or holder.conflict.prep.tracks[track].is_simply_everyone:
            return line, name
        return line, Lens(holder.conflict, self.past.audience, READER).name(track)


def _numbers(conflict: Conflict, piece: Key) -> list[tuple[Key, int, int]]:
    """For a clock, or for each track: its key, its prepared start and its value."""
    if clock := conflict.prep.clocks.get(piece):
        return [(piece, clock.filled, conflict.filled(piece))]
    tracks = conflict.prep.tracks_of(piece)
    return [(each.key, each.start, conflict.momentum(each.key)) for each in tracks]


def _status(conflict: Conflict, piece: Key) -> str:
    """A tie counts as open, since it may be with a secret rival."""
    if piece in conflict.prep.clocks:
        return "full" if conflict.is_full(piece) else "open"
    return "open" if conflict.is_open(piece) else conflict.verdict(piece).status


def _total(conflict: Conflict, piece: Key) -> int | None:
    clock = conflict.prep.clocks.get(piece)
    return clock.size if clock else conflict.difficulty(piece)
