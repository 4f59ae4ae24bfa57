"""Checks many feeds against the database at once, in a worker's thread."""

import logging
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

from django.core.exceptions import ObjectDoesNotExist

from conflicts.screens.patches import Frame

from .feeds import DashboardFeed, Feed, TableFeed
from .viewers import Viewer

logger = logging.getLogger(__name__)


@dataclass
class Findings:
    frames: dict[Viewer, Frame] = field(default_factory=dict)
    shut_out: list[Viewer] = field(default_factory=list)
    is_current: bool = False


class Refresher:
    def __init__(self) -> None:
        self._failing: set[str] = set()

    def refresh(
        self, watched: Mapping[Feed, list[Viewer]], load: Collection[Feed]
    ) -> dict[Feed, Findings]:
        """Leaves out any feed that could not be read, which so gets no heartbeat."""
        failed = set(load)
        findings: dict[Feed, Findings] = {}
        for feed in load:
            with self._surviving(feed.name):
                with suppress(ObjectDoesNotExist):
                    feed.catch_up()
                failed.remove(feed)
        # Rights are read second, so that nothing newer than a revocation is ever sent.
        for feed_class in (DashboardFeed, TableFeed):
            alike = {
                feed: watched[feed]
                for feed in watched.keys() - failed
                if isinstance(feed, feed_class)
            }
            with self._surviving(feed_class.__name__):
                rows = feed_class.read(alike) if alike else {}  # type: ignore[arg-type]
                for feed, viewers in alike.items():
                    with self._surviving(f"the viewers of {feed.name}"):
                        findings[feed] = _findings(feed, viewers, rows.get(feed.pk), feed in load)
        return findings

    @contextmanager
    def _surviving(self, subject: str) -> Iterator[None]:
        """Keeps one table's fault from stopping another's screens, and logs it once."""
        try:
            yield
        except Exception:
            if subject not in self._failing:
                logger.exception("Cannot bring the screens up to date: %s.", subject)
            self._failing.add(subject)
        else:
            self._failing.discard(subject)


def _findings(feed: Feed, viewers: list[Viewer], row: object, was_loaded: bool) -> Findings:
    if row is None:
        return Findings(shut_out=viewers, is_current=True)
    entitled, is_current = feed.entitled(viewers, row), feed.is_current(row)
    frames = feed.frames_for(entitled) if is_current or was_loaded else {}
    return Findings(frames, list(set(viewers).difference(entitled)), is_current)
