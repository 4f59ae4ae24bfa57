"""Ends and reopens a table's evenings, and finds the steps of each."""

from datetime import UTC, datetime
from typing import NamedTuple

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from conflicts.models import Evening, Step, Table
from conflicts.rules import saves
from conflicts.rules.lasting.taking import FOR_GOOD

from .steps import lock_tables

DAWN, DUSK = datetime(1970, 1, 1, tzinfo=UTC), datetime(9999, 1, 1, tzinfo=UTC)
# Events that a GM causes while tidying up between evenings. By themselves they are not play.
BOOKKEEPING = {
    *FOR_GOOD,
    *("caught-up", "taken", "made-lasting", "edited"),
    *("shown", "part-shown", "army-shown", "dismissed"),
}


class Span(NamedTuple):
    """An evening, which has the steps taken after `since` and up to `until`."""

    evening: Evening
    since: datetime

    @property
    def until(self) -> datetime:
        return self.evening.ended_at or DUSK

    def steps(self) -> QuerySet[Step]:
        return Step.objects.filter(
            scene__table=self.evening.table_id,
            scene__progress__played_at__gt=self.since,  # which spares reading older scenes' steps
            number__lte=F("scene__progress__cursor"),
            taken_at__gt=self.since,
            taken_at__lte=self.until,
        )

    def has_play(self) -> bool:
        stored = self.steps().values_list("events", flat=True).iterator(chunk_size=20)
        events = (event for step in stored for event in saves.load_events(step))
        return any(event.kind not in BOOKKEEPING for event in events)


def spans(table_id: int) -> list[Span]:
    """All of the table's evenings. The last is the one in progress, which may have no row."""
    evenings = list(Evening.objects.filter(table=table_id))
    if not evenings or evenings[-1].ended_at:
        evenings.append(Evening(table_id=table_id, number=len(evenings) + 1, key=""))
    starts = [DAWN, *(each.ended_at or DUSK for each in evenings)]
    return list(map(Span, evenings, starts))


@transaction.atomic
def end(table_id: int, number: int | None = None) -> Evening | None:
    """None if nothing has been played, or if the evening of this `number` has ended already."""
    lock_tables(Table.objects.filter(pk=table_id))
    tonight = spans(table_id)[-1]
    if number not in (None, tonight.evening.number) or not tonight.has_play():
        return None
    # Even if the clock has been put back, it ends after its last step.
    last = tonight.steps().values_list("taken_at", flat=True).latest("taken_at")
    evening, _is_new = Evening.objects.update_or_create(
        table_id=table_id,
        number=tonight.evening.number,
        defaults={"ended_at": max(timezone.now(), last)},
    )
    return evening


@transaction.atomic
def reopen(table_id: int, number: int) -> bool:
    """Only the last evening can go on. What has been played since becomes part of it."""
    lock_tables(Table.objects.filter(pk=table_id))
    evenings = Evening.objects.filter(table=table_id)
    if evenings.filter(number__gt=number).exists():
        return False
    return bool(evenings.filter(number=number).update(ended_at=None))
