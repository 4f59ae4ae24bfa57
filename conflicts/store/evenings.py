"""Ends and reopens a table's evenings, and finds the steps of each."""

from collections.abc import Callable
from typing import Any, NamedTuple

from django.db import transaction
from django.db.models import F, Max, Q, QuerySet
from django.utils import timezone

from conflicts.models import Evening, Step, Table
from conflicts.rules import saves
from conflicts.rules.lasting.taking import CANNOT_BE_UNDONE

from .steps import lock_tables

# Order is told by the ids of steps, which rise whatever the computer's clock says.
AFTER_EVERY_STEP = 2**63 - 1
# Events that a GM causes while tidying up between evenings. By themselves they are not play.
BOOKKEEPING = {
    *CANNOT_BE_UNDONE,
    *("caught-up", "taken", "made-lasting", "stopped-lasting", "made-to-count"),
    *("edited", "scene-edited", "added", "removed", "meter-corrected", "maximum"),
    *("shown", "part-shown", "army-shown", "dismissed"),
}


def played_steps() -> QuerySet[Step]:
    """Returns the steps that are not undone, from each scene's start on. A rehearsal has none."""
    return Step.played().filter(number__lte=F("scene__progress__cursor"), scene__rehearsal_of=None)


class Span(NamedTuple):
    """A span is an evening with its steps: those after the `previous` evening, up to its last."""

    evening: Evening
    previous: Evening | None

    @property
    def until(self) -> int:
        return AFTER_EVERY_STEP if self.evening.last_step is None else self.evening.last_step

    def steps(self) -> QuerySet[Step]:
        steps = played_steps().filter(scene__table=self.evening.table_id, pk__lte=self.until)
        if self.previous is None:
            return steps
        # A step that is redone was in no earlier recap, so it belongs to this evening.
        return steps.filter(Q(pk__gt=self.previous.last_step) | Q(pk__in=self.previous.undone))

    def has_play(self) -> bool:
        stored = self.steps().values_list("events", flat=True).iterator(chunk_size=20)
        events = (event for step in stored for event in saves.load_events(step))
        return any(event.kind not in BOOKKEEPING for event in events)


RecapWriter = Callable[[Span], Any]  # It returns what is stored as the evening's `recaps`.


def spans(table_id: int, with_recaps: bool = False) -> list[Span]:
    """Returns all the table's evenings. The last is the one in progress, which may have no row."""
    rows = Evening.objects.filter(table=table_id).defer("sheets")
    evenings = list(rows if with_recaps else rows.defer("recaps"))
    if not evenings or evenings[-1].ended_at:
        evenings.append(Evening(table_id=table_id, number=len(evenings) + 1, key=""))
    return list(map(Span, evenings, [None, *evenings]))


@transaction.atomic
def end(table_id: int, number: int, write: RecapWriter) -> Evening | None:
    """Returns None if nothing has been played, or if the evening of this number has ended."""
    lock_tables(Table.objects.filter(pk=table_id))
    store_missing_recaps(table_id, write)
    tonight = spans(table_id)[-1]
    if number != tonight.evening.number or not tonight.has_play():
        return None
    ending = {"last_step": _last_step(table_id), "ended_at": timezone.now()}
    return _store(tonight, recaps=write(tonight), **ending)


def without_recaps() -> QuerySet[Evening]:
    """Returns the evenings that an earlier release ended, and that have not been read since."""
    return Evening.objects.filter(ended_at__isnull=False, recaps__isnull=True)


def store_missing_recaps(table_id: int, write: RecapWriter) -> None:
    missing = without_recaps().filter(table=table_id)
    if missing.exists():
        with transaction.atomic():
            lock_tables(Table.objects.filter(pk=table_id))
            every = spans(table_id)
            for number in list(missing.values_list("number", flat=True)):
                _store(every[number - 1], recaps=write(every[number - 1]))


def _store(span: Span, **values: Any) -> Evening:
    table_id, number = span.evening.table_id, span.evening.number
    steps = Step.objects.filter(scene__table=table_id, pk__lte=span.until)
    undone = steps.filter(number__gt=F("scene__progress__cursor")).values_list("pk", flat=True)
    values |= {"undone": list(undone), "sheets": {}}
    return Evening.objects.update_or_create(values, table_id=table_id, number=number)[0]


@transaction.atomic
def reopen(table_id: int, number: int) -> bool:
    """Lets the last evening go on, and no other. What has been played since becomes part of it."""
    lock_tables(Table.objects.filter(pk=table_id))
    evenings = Evening.objects.filter(table=table_id)
    if evenings.filter(number__gt=number).exists():
        return False
    return bool(evenings.filter(number=number).update(last_step=None, ended_at=None, recaps=None))


def follow_a_deletion(table_id: int) -> None:
    """Keeps new steps out of ended evenings, since a restore may reuse the highest deleted ids."""
    last = _last_step(table_id)
    Evening.objects.filter(table=table_id, last_step__gt=last).update(last_step=last)


def _last_step(table_id: int) -> int:
    steps = Step.objects.filter(scene__table=table_id, scene__rehearsal_of=None)
    return int(steps.aggregate(last=Max("pk", default=0))["last"])
