"""The only writer of play. A change is one transaction, and is published after its commit."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any, Concatenate
from uuid import UUID, uuid4

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from conflicts.models import Progress, Step
from conflicts.rules import engine, rounds, saves, scene
from conflicts.rules.conflict import Conflict
from conflicts.rules.engine import Fields
from conflicts.rules.events import Event, Refusal
from conflicts.rules.games.registry import conflict_of
from conflicts.rules.prep import Prep
from conflicts.rules.state import Play

from . import publishing, tables
from .history import Snapshot, Version, keep, read


@contextmanager
def locked(scene_id: int) -> Iterator[Snapshot]:
    """The scene as it stands, which nobody else can change until the block ends."""
    with transaction.atomic():
        yield read(_lock(scene_id))


def perform(
    scene_id: int,
    rule: Callable[Concatenate[Conflict, Fields], None],
    /,
    *args: Fields.args,
    **fields: Fields.kwargs,
) -> None:
    with locked(scene_id) as now:
        take_step(now, rule, *args, **fields)


def take_step(
    now: Snapshot,
    rule: Callable[Concatenate[Conflict, Fields], None],
    /,
    *args: Fields.args,
    **fields: Fields.kwargs,
) -> None:
    _append(now, *engine.apply(now.conflict.prep, now.conflict.play, rule, *args, **fields))
    if rule is scene.start:
        tables.show(now.scene_id)


def undo(now: Snapshot) -> None:
    if not now.cursor:
        raise Refusal("There is nothing to undo.")
    _advance(now.scene_id, cursor=now.cursor - 1, rewound_at=timezone.now())


def redo(now: Snapshot) -> None:
    if not now.undone:
        raise Refusal("There is nothing to redo.")
    _advance(now.scene_id, cursor=now.cursor + 1, rewound_at=timezone.now())


def read_afresh(scene_ids: Iterable[int]) -> None:
    """Call it when rows of these scenes are written, since processes keep what they have read."""
    Progress.objects.filter(scene__in=scene_ids).update(version=uuid4())


def prep_changed(scene_id: int, before: Prep) -> None:
    """An edit is no step, but what it sets off is: a lowered difficulty may now be reached."""
    with locked(scene_id) as now:
        play, events = engine.apply(
            now.conflict.prep, now.conflict.play, rounds.follow_edit, before
        )
        if events:
            _append(now, play, events)
        else:
            _advance(scene_id)


def _lock(scene_id: int) -> Progress:
    # SQLite ignores the row lock, and takes its one write lock as the transaction begins.
    return Progress.objects.select_for_update().get(scene=scene_id)


def _append(now: Snapshot, play: Play, events: list[Event]) -> None:
    if now.undone:
        Step.objects.filter(scene=now.scene_id, number__gt=now.cursor).delete()
    step = Step.objects.create(
        scene_id=now.scene_id,
        number=now.cursor + 1,
        play=saves.dump_play(play),
        events=saves.dump_events(events),
    )
    token = _advance(now.scene_id, cursor=step.number, played_at=step.taken_at)
    after = Snapshot(
        Version(now.scene_id, now.revision + 1, token),
        step.number,
        now.rewound_at,
        conflict_of(now.conflict.prep, play),
        undone=[],
        timeline=now.timeline.followed_by(events),
    )
    keep(after, instead_of=now)


def _advance(scene_id: int, **values: Any) -> UUID:
    token = uuid4()
    Progress.objects.filter(scene=scene_id).update(
        revision=F("revision") + 1, version=token, **values
    )
    publishing.scene_changed(scene_id)
    return token
