"""Reads a scene's steps: where it stands, and how it got there. A process reads a version once."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import count
from typing import NamedTuple
from uuid import UUID

from django.db import transaction

from conflicts.models import Progress, Step
from conflicts.models.default_names import READER
from conflicts.rules import engine, saves
from conflicts.rules.conflict import Conflict
from conflicts.rules.events import Event
from conflicts.rules.lens import Audience, Lens
from conflicts.rules.state import Play
from conflicts.rules.view import board

from .loading import load_prep, with_play
from .recent import Recent

FIRST_PAGE = 32


class Timeline:
    """Yields the events of the steps up to the cursor, newest first, and fetches only as needed.

    One page nearly always fills a log. Only a long run of secret steps takes another.
    """

    def __init__(self, scene_id: int, cursor: int, newest: Sequence[list[Event]] = ()) -> None:
        self._scene_id, self._cursor = scene_id, cursor
        self._read = newest  # Threads share it, so it is replaced and never changed.

    def __iter__(self) -> Iterator[Event]:
        for step in self.steps():
            yield from reversed(step)

    def steps(self) -> Iterator[list[Event]]:
        read = self._read
        for index in count():
            if index == len(read):
                if not (page := self._page_after(read)):
                    return
                read = self._read = [*read, *page]
            yield read[index]

    def followed_by(self, step: list[Event]) -> "Timeline":
        return Timeline(self._scene_id, self._cursor + 1, [step, *self._read[: 2 * FIRST_PAGE]])

    def _page_after(self, read: Sequence[list[Event]]) -> list[list[Event]]:
        newest = self._cursor - len(read)
        if not newest:
            return []
        oldest = newest - max(FIRST_PAGE, 4 * len(read))
        page = Step.objects.filter(scene=self._scene_id, number__gt=oldest, number__lte=newest)
        stored = page.order_by("-number").values_list("events", flat=True)
        return [saves.load_events(events) for events in stored]


class Version(NamedTuple):
    scene_id: int
    revision: int
    token: UUID

    @classmethod
    def of(cls, progress: Progress) -> "Version":
        return cls(progress.pk, progress.revision, progress.version)


@dataclass(frozen=True)
class Snapshot:
    """A snapshot is a scene at one version."""

    version: Version
    table_id: int
    cursor: int
    rewound_at: datetime | None
    conflict: Conflict
    undone: list[Event]  # the step that redo would bring back
    timeline: Timeline

    @property
    def scene_id(self) -> int:
        return self.version.scene_id

    @property
    def revision(self) -> int:
        return self.version.revision

    @property
    def latest(self) -> list[Event]:
        """Returns the step that undo would take back."""
        return next(self.timeline.steps(), [])

    @property
    def today(self) -> Conflict:
        """Returns the scene with today's names and numbers, even if it has ended."""
        own, play = self.conflict.own_prep, self.conflict.play
        return with_play(own, replace(play, kept={})) if play.kept else self.conflict

    def conflict_at(self, number: int) -> Conflict:
        """Returns the scene as it was after that step, with today's prep."""
        stored = Step.objects.filter(scene=self.scene_id, number=number).values_list("play").first()
        return with_play(self.conflict.own_prep, saves.load_play(stored[0]) if stored else Play())

    def lens(self, audience: Audience) -> Lens:
        """Returns a lens that speaks the language of the request in hand."""
        return Lens(self.conflict, audience, READER)

    def board(self, audience: Audience) -> board.Board:
        return board.build(self.lens(audience), self.revision, self.timeline)


_snapshots: Recent[Snapshot] = Recent(most=1_500)


def load(scene_id: int) -> Snapshot:
    """Raises `Progress.DoesNotExist` if there is no such scene."""
    return load_at(Progress.objects.get(scene=scene_id))


def load_at(progress: Progress) -> Snapshot:
    """Returns the scene as this row found it or, if it has changed since, as it now is."""
    if known := _snapshots.get(Version.of(progress)):
        return known
    row = Progress.objects.filter(scene=progress.pk)
    # Reading takes several queries and no lock, so it holds only if nothing changed meanwhile.
    with suppress(KeyError):
        snapshot = _read_rows(progress)
        if row.filter(version=progress.version).exists():
            return _snapshots.put(snapshot.version, snapshot)
    with transaction.atomic():
        return read(row.select_for_update().get())


def read(locked: Progress) -> Snapshot:
    return _snapshots.get_or_make(Version.of(locked), lambda: _read_rows(locked))


def keep(snapshot: Snapshot, instead_of: Snapshot) -> None:
    """Keeps a scene as a step has just left it, so that it need not be read again."""
    _snapshots.put(snapshot.version, snapshot, instead_of.version)


def _read_rows(progress: Progress) -> Snapshot:
    cursor = progress.cursor
    near = Step.objects.filter(scene=progress.pk, number__in=[cursor, cursor + 1])
    steps = {step["number"]: step for step in near.values("number", "play", "events")}
    play = saves.load_play(steps[cursor]["play"]) if cursor else Play()
    undone = saves.load_events(steps[cursor + 1]["events"]) if cursor + 1 in steps else []
    conflict = with_play(load_prep(progress.pk), play)
    if undone:
        later = Step.objects.filter(scene=progress.pk, number__gt=cursor)
        plays = later.values_list("play", flat=True).iterator()  # Only a few scenes read them.
        conflict = engine.after_undo(conflict, map(saves.load_play, plays))
    return Snapshot(
        Version.of(progress),
        progress.scene.table_id,
        cursor,
        progress.rewound_at,
        conflict,
        undone,
        Timeline(progress.pk, cursor),
    )
