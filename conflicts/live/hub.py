"""A process has one hub. It hears of changes, looks for missed ones, and feeds the sockets."""

import asyncio
from collections.abc import Iterable
from contextvars import Context
from itertools import islice

from django.conf import settings

from conflicts.screens import presence

from .feeds import DashboardFeed, Feed, TableFeed
from .refreshing import Findings, Refresher
from .subscription import listen
from .viewers import Viewer
from .workers import Workers

# Seconds between looks at the database, which make up for lost messages. A heartbeat follows
# each, and static/live.js polls when it has missed two.
CHECK_EVERY = 0.75
MAX_SOCKETS = 8_000
LOADED_AT_ONCE = 8  # feeds, so that a crowd which arrives together delays no heartbeat for long

DRAWING = Workers("hub", threads=1)
SHARING = Workers("presence", threads=1)


class Hub:
    """The hub runs while anyone is watching."""

    def __init__(self) -> None:
        self.feeds: dict[str, Feed] = {}
        self.viewers: dict[Feed, set[Viewer]] = {}
        self._stale: dict[Feed, None] = {}  # in the order that they are to be loaded
        self._newcomers: dict[Feed, list[Viewer]] = {}
        self._owed_a_beat: set[Feed] = set()
        self._check_due = False
        self._refresher = Refresher()
        self._tasks: list[asyncio.Task[None]] = []

    def join(self, wanted: Feed, viewer: Viewer) -> Feed | None:
        """Returns the feed that `viewer` now watches, or None if there is no room."""
        feed = self.feeds.get(wanted.name, wanted)
        is_full = sum(map(len, self.viewers.values())) >= MAX_SOCKETS
        if is_full or len(self.viewers.get(feed, ())) >= feed.max_viewers:
            return None
        if not self.feeds:
            self._start()
        if feed is wanted:
            self.feeds[feed.name], self.viewers[feed] = feed, set()
            self._owed_a_beat.add(feed)
            self._stale[feed] = None
        self.viewers[feed].add(viewer)
        self._newcomers.setdefault(feed, []).append(viewer)
        self._wake()
        return feed

    def leave(self, feed: Feed, viewer: Viewer) -> None:
        self.viewers[feed].discard(viewer)
        if not self.viewers[feed]:
            _count_phones(feed, [])
            del self.feeds[feed.name], self.viewers[feed]
            self._stale.pop(feed, None)
            self._newcomers.pop(feed, None)
            self._owed_a_beat.discard(feed)
        if not self.feeds:
            for task in self._tasks:
                task.cancel()

    def _start(self) -> None:
        self._woken = asyncio.Event()
        jobs = [self._serve(), self._keep_time(), listen(self._changed)]
        if settings.REDIS_URL:
            jobs.append(self._share_presence())
        # They outlive the socket that started them, so they take nothing from its context.
        self._tasks = [asyncio.create_task(job, context=Context()) for job in jobs]

    def _changed(self, topic: str | None) -> None:
        """Marks the feeds of this topic as stale. With no topic, anything may have changed."""
        self._check_due |= topic is None
        self._wake([feed for feed in self.viewers if topic in feed.topics])

    def _wake(self, stale: Iterable[Feed] = ()) -> None:
        self._stale |= dict.fromkeys(stale)
        if self._stale or self._newcomers or self._check_due:
            self._woken.set()

    async def _keep_time(self) -> None:
        while True:
            await asyncio.sleep(CHECK_EVERY)
            self._changed(None)

    async def _share_presence(self) -> None:
        while True:
            await SHARING.run(presence.share)
            await asyncio.sleep(CHECK_EVERY)

    async def _serve(self) -> None:
        while await self._woken.wait():
            self._woken.clear()
            load = list(islice(self._stale, LOADED_AT_ONCE))
            for feed in load:
                del self._stale[feed]
            checking, self._check_due = self._check_due, False
            watched = {feed: self._staying(feed) for feed in (self.viewers if checking else load)}
            if checking:
                self._owed_a_beat.update(watched)
                for feed, viewers in watched.items():
                    _count_phones(feed, viewers)
            watched = self._take_newcomers() | watched
            # The phones' frames are the quicker to draw, so they do not wait for the GM's.
            for feed_class in (TableFeed, DashboardFeed):
                await self._refresh(feed_class, watched, load)
            self._wake()

    async def _refresh(
        self, feed_class: type[Feed], watched: dict[Feed, list[Viewer]], load: list[Feed]
    ) -> None:
        if not (alike := {feed: watched[feed] for feed in watched if isinstance(feed, feed_class)}):
            return
        findings = await DRAWING.run(self._refresher.refresh, alike, alike.keys() & load)
        for feed, found in findings.items():
            if feed in self.viewers:
                self._deliver(feed, found)
        await asyncio.sleep(0)  # The sockets send before a thread competes with them.

    def _take_newcomers(self) -> dict[Feed, list[Viewer]]:
        """Returns the viewers who have joined a current feed. Letting them in loads nothing."""
        newcomers, self._newcomers = self._newcomers, {}
        return {feed: viewers for feed, viewers in newcomers.items() if feed not in self._stale}

    def _deliver(self, feed: Feed, found: Findings) -> None:
        for viewer in found.shut_out:
            viewer.shut_out()
        for viewer, frame in found.frames.items():
            viewer.show(frame)
        if not found.is_current:
            self._stale[feed] = None
        elif feed in self._owed_a_beat:
            self._owed_a_beat.remove(feed)
            for viewer in found.frames:
                viewer.beat()

    def _staying(self, feed: Feed) -> list[Viewer]:
        return [viewer for viewer in self.viewers[feed] if not viewer.close_code]


def _count_phones(feed: Feed, viewers: list[Viewer]) -> None:
    if isinstance(feed, TableFeed):
        phones = [viewer.phone for viewer in viewers if not viewer.big_screen]
        present = presence.Presence(frozenset(phones) - {""}, unnamed=phones.count(""))
        presence.here.add(feed.pk, "sockets", present)


hub = Hub()
