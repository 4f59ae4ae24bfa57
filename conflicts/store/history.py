"""Reads a scene's steps: where it stands, and how it got there."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from itertools import chain, count

from django.db import transaction
from django.utils import translation

from conflicts.models import Progress, Step
from conflicts.rules import pieces, removals, saves
from conflicts.rules.conflict import Conflict
from conflicts.rules.events import Event
from conflicts.rules.games.registry import conflict_of
from conflicts.rules.lens import Audience, Lens
from conflicts.rules.prep import Key
from conflicts.rules.state import Play
from conflicts.rules.view import board

from .loading import load_prep

FIRST_PAGE = 32


class Timeline:
    """The events of the steps up to the cursor, newest first, fetched only as far as needed.

    One page nearly always fills a log. Only a long run of secret steps takes another.
    """

    def __init__(self, scene_id: int, cursor: int) -> None:
        self._steps = Step.objects.filter(scene=scene_id).order_by("-number")
        self._unread = cursor
        self._read: list[list[Event]] = []

    def __iter__(self) -> Iterator[Event]:
        for step in self.steps():
            yield from reversed(step)

    def steps(self) -> Iterator[list[Event]]:
        for index in count():
            if index == len(self._read) and not self._read_page():
                return
            yield self._read[index]

    def _read_page(self) -> bool:
        newest, oldest = self._unread, max(0, self._unread - max(FIRST_PAGE, 4 * len(self._read)))
        if not newest:
            return False
        page = self._steps.filter(number__gt=oldest, number__lte=newest)
        steps = [saves.load_events(events) for events in page.values_list("events", flat=True)]
        self._read += steps
        self._unread = oldest
        return bool(steps)


@dataclass
class Snapshot:
    """A scene at one revision."""

    scene_id: int
    revision: int
    cursor: int
    rewound_at: datetime | None
    conflict: Conflict
    undone: list[Event]  # the step that redo would bring back
    timeline: Timeline = field(init=False)

    def __post_init__(self) -> None:
        self.timeline = Timeline(self.scene_id, self.cursor)

    def undone_additions(self) -> set[Key]:
        """The pieces that were made for steps which are undone, and could still be redone."""
        if not self.undone:
            return set()
        later = Step.objects.filter(scene=self.scene_id, number__gt=self.cursor)
        steps = map(saves.load_events, later.values_list("events", flat=True))
        return pieces.made_in(chain.from_iterable(steps))

    def lens(self, audience: Audience) -> Lens:
        """It speaks the language of the request in hand."""
        return Lens(self.conflict, audience, translation)

    def board(self, audience: Audience) -> board.Board:
        return board.build(self.lens(audience), self.revision, self.timeline)


def load(scene_id: int) -> Snapshot:
    """Raises `Progress.DoesNotExist` if there is no such scene."""
    progress = Progress.objects.filter(scene=scene_id)
    # Reading takes several queries and no lock, so it holds only if nothing changed meanwhile.
    with suppress(KeyError):
        snapshot = read(progress.get())
        if progress.filter(revision=snapshot.revision).exists():
            return snapshot
    with transaction.atomic():
        return read(progress.select_for_update().get())


def read(progress: Progress) -> Snapshot:
    cursor = progress.cursor
    near = Step.objects.filter(scene=progress.pk, number__in=[cursor, cursor + 1])
    steps = {step["number"]: step for step in near.values("number", "play", "events")}
    play = saves.load_play(steps[cursor]["play"]) if cursor else Play()
    undone = saves.load_events(steps[cursor + 1]["events"]) if cursor + 1 in steps else []
    prep = load_prep(progress.pk)
    conflict = conflict_of(prep, removals.among(play, prep.nouns))
    return Snapshot(progress.pk, progress.revision, cursor, progress.rewound_at, conflict, undone)
