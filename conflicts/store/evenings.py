"""Ends and reopens a table's evenings, and finds the steps of each."""

from typing import NamedTuple

from django.db import transaction
from django.db.models import F, Max, QuerySet
from django.utils import timezone

from conflicts.models import Evening, Step, Table
from conflicts.rules import saves
from conflicts.rules.lasting.taking import FOR_GOOD

from . import keeping
from .steps import lock_tables

# Time is told by the ids of steps, which rise whatever the computer's clock says.
DAWN, DUSK = 0, 2**63 - 1
# Events that a GM causes while tidying up between evenings. By themselves they are not play.
BOOKKEEPING = {
    *FOR_GOOD,
    *("caught-up", "taken", "made-lasting", "stopped-lasting", "made-to-count"),
    *("edited", "scene-edited", "added", "removed", "meter-corrected", "maximum"),
    *("shown", "part-shown", "army-shown", "dismissed"),
}


def played_steps() -> QuerySet[Step]:
    """Returns the steps that are not undone, from each scene's start on. A rehearsal has none."""
    return Step.played().filter(number__lte=F("scene__progress__cursor"), scene__rehearsal_of=None)


class Span(NamedTuple):
    """An evening, which has the steps taken after `since` and up to `until`."""

    evening: Evening
    since: int

    @property
    def until(self) -> int:
        return DUSK if self.evening.last_step is None else self.evening.last_step

    def steps(self) -> QuerySet[Step]:
        return played_steps().filter(
            scene__table=self.evening.table_id, pk__gt=self.since, pk__lte=self.until
        )

    def has_play(self) -> bool:
        stored = self.steps().values_list("events", flat=True).iterator(chunk_size=20)
        events = (event for step in stored for event in saves.load_events(step))
        return any(event.kind not in BOOKKEEPING for event in events)


def spans(table_id: int) -> list[Span]:
    """All of the table's evenings. The last is the one in progress, which may have no row."""
    evenings = list(Evening.objects.filter(table=table_id).defer("sheets"))
    if not evenings or evenings[-1].ended_at:
        evenings.append(Evening(table_id=table_id, number=len(evenings) + 1, key=""))
    starts = [DAWN, *(each.last_step or DAWN for each in evenings)]
    return list(map(Span, evenings, starts))


@transaction.atomic
def end(table_id: int, number: int | None = None) -> Evening | None:
    """None if nothing has been played, or if the evening of this `number` has ended already."""
    lock_tables(Table.objects.filter(pk=table_id))
    tonight = spans(table_id)[-1]
    if number not in (None, tonight.evening.number) or not tonight.has_play():
        return None
    played = set(tonight.steps().values_list("scene", flat=True))
    evening, _is_new = Evening.objects.update_or_create(
        table_id=table_id,
        number=tonight.evening.number,
        defaults={
            "last_step": _last_step(table_id),
            "ended_at": timezone.now(),
            "sheets": keeping.sheets_at(table_id, played),
            "things": keeping.things_at(table_id),
        },
    )
    return evening


@transaction.atomic
def reopen(table_id: int, number: int) -> bool:
    """Only the last evening can go on. What has been played since becomes part of it."""
    lock_tables(Table.objects.filter(pk=table_id))
    evenings = Evening.objects.filter(table=table_id)
    if evenings.filter(number__gt=number).exists():
        return False
    return bool(
        evenings.filter(number=number).update(last_step=None, ended_at=None, sheets={}, things=[])
    )


def follow_a_deletion(table_id: int) -> None:
    """Keeps new steps out of ended evenings, since a restore may reuse the highest deleted ids."""
    last = _last_step(table_id)
    Evening.objects.filter(table=table_id, last_step__gt=last).update(last_step=last)


def _last_step(table_id: int) -> int:
    """Undone steps count, so that one which is redone goes back to its own evening."""
    steps = Step.objects.filter(scene__table=table_id, scene__rehearsal_of=None)
    return int(steps.aggregate(last=Max("pk", default=DAWN))["last"])
