"""Every recap that an audience can open, newest first. It reads no scene's prep or play."""

from bisect import bisect_left
from collections import defaultdict
from typing import NamedTuple

from conflicts.models import Evening, Step
from conflicts.store.evenings import Span


class Entry(NamedTuple):
    scene_id: int
    name: str
    key: str | None  # None if players were never shown it
    one_off: bool


class Listing(NamedTuple):
    campaign: Entry | None  # the screen between scenes, which is of no one evening
    # Each scene with the evening on which it began, and alone an evening on which none did.
    rows: list[tuple[Evening, Entry | None]]


def build(spans: list[Span], is_gm: bool) -> Listing:
    *_ended, tonight = spans
    starts = Step.objects.filter(
        scene__table=tonight.evening.table_id, number=1, scene__progress__cursor__gt=0
    )
    if not is_gm:
        starts = starts.filter(scene__shown__isnull=False)
    columns = "scene", "scene__name", "scene__shown__key", "scene__one_off"
    rows = starts.order_by("taken_at", "pk").values_list("taken_at", "scene__is_campaign", *columns)
    ends, campaign = [span.until for span in spans], None
    began: dict[int, list[Entry | None]] = defaultdict(list)
    for at, is_campaign, *about in rows:
        if is_campaign:
            campaign = Entry._make(about)
        else:
            began[bisect_left(ends, at) + 1].append(Entry._make(about))
    evenings = [span.evening for span in spans]
    # Secret play must not tell the players that an evening has begun.
    if not (tonight.evening.pk or began[len(spans)] or (is_gm and tonight.has_play())):
        evenings.pop()
    return Listing(
        campaign,
        [(each, entry) for each in reversed(evenings) for entry in began[each.number] or [None]],
    )
