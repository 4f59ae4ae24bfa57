"""Every recap that an audience can open, newest first. It reads no scene's prep or play."""

from bisect import bisect_left
from collections import defaultdict
from typing import NamedTuple

from django.db.models import OuterRef, Subquery

from conflicts.models import Evening, Scene
from conflicts.models.default_names import scene_name
from conflicts.store.evenings import Span, played_steps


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
    scenes = Scene.objects.filter(table=tonight.evening.table_id)
    if not is_gm:
        scenes = scenes.filter(shown__isnull=False)
    start = Subquery(
        played_steps().filter(scene=OuterRef("pk")).order_by("number").values("pk")[:1]
    )
    columns = "is_campaign", "pk", "name", "shown__key", "one_off"
    rows = sorted(row for row in scenes.values_list(start, *columns) if row[0])
    ends, campaign = [span.until for span in spans], None
    began: dict[int, list[Entry | None]] = defaultdict(list)
    for at, is_campaign, pk, name, key, one_off in rows:
        scene = Entry(pk, scene_name(name), key, one_off)
        if is_campaign:
            campaign = scene
        else:
            began[bisect_left(ends, at) + 1].append(scene)
    evenings = [span.evening for span in spans]
    # Secret play must not tell the players that an evening has begun.
    if not (tonight.evening.pk or began[len(spans)] or (is_gm and tonight.has_play())):
        evenings.pop()
    return Listing(
        campaign,
        [(each, entry) for each in reversed(evenings) for entry in began[each.number] or [None]],
    )
