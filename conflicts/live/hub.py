"""One hub for each watched table or scene in a process. It renders once for all its viewers."""

import asyncio
import logging
from contextlib import suppress
from contextvars import Context

from asgiref.sync import sync_to_async
from channels.db import database_sync_to_async

from conflicts.live.feeds import Feed
from conflicts.live.subscription import Subscription
from conflicts.live.viewers import Viewer

logger = logging.getLogger(__name__)

# Seconds between looks at the database, which make up for lost messages. A heartbeat follows
# each, and static/live.js gives up a socket that has missed two.
CHECK_EVERY = 0.75
MAX_SOCKETS = 8_000
LONGEST_GIVING_WAY = 0.25  # seconds

hubs: dict[str, "Hub"] = {}


def join(feed: Feed, viewer: Viewer) -> "Hub | None":
    """The hub that `viewer` has joined, or None if there is no room."""
    if sum(len(hub.viewers) for hub in hubs.values()) >= MAX_SOCKETS:
        return None
    if feed.name not in hubs:
        hubs[feed.name] = Hub(feed)
    hub = hubs[feed.name]
    if len(hub.viewers) >= feed.max_viewers:
        return None
    hub.viewers.add(viewer)
    hub.wake()
    return hub


async def give_way(group: str) -> None:
    """Waits for this process's phones to be sent a change.

    Threads take turns, so rendering a command's answer meanwhile would double the phones' wait,
    and bring the answer no sooner.
    """
    loop = asyncio.get_running_loop()
    with suppress(TimeoutError):
        async with asyncio.timeout(LONGEST_GIVING_WAY):
            for hub in list(hubs.values()):
                if group in hub.feed.groups and not hub.feed.delay and hub.loop is loop:
                    hub.wake()
                    await hub.idle.wait()


class Hub:
    def __init__(self, feed: Feed) -> None:
        self.feed = feed
        self.viewers: set[Viewer] = set()
        self.loop = asyncio.get_running_loop()
        self.idle = asyncio.Event()
        self._woken = asyncio.Event()
        self._check_due = True
        self._failing = False
        # It outlives the socket that started it, so it takes nothing from that one's context.
        self._task = asyncio.create_task(self._run(), context=Context())

    def wake(self) -> None:
        self.idle.clear()
        self._woken.set()

    def leave(self, viewer: Viewer) -> None:
        self.viewers.discard(viewer)
        if not self.viewers:
            self.wake()

    async def _run(self) -> None:
        subscription = Subscription(self.wake)
        clock = asyncio.create_task(self._keep_time())
        try:
            while self.viewers:
                self._woken.clear()
                await self._refresh()
                subscription.follow(self.feed.groups)
                self.idle.set()
                await self._woken.wait()
                await asyncio.sleep(self.feed.delay)
        finally:
            del hubs[self.feed.name]
            clock.cancel()
            subscription.cancel()
        await self._count()

    async def _keep_time(self) -> None:
        while True:
            await asyncio.sleep(CHECK_EVERY)
            self._check_due = True
            self.wake()

    async def _refresh(self) -> None:
        viewers, checking, self._check_due = self._staying(), self._check_due, False
        try:
            frames = await database_sync_to_async(self.feed.frames)(viewers)
        except Exception:
            # No heartbeat goes out either, so the pages say that they may be out of date.
            if not self._failing:
                logger.exception("Cannot bring the screens of %s up to date.", self.feed.name)
            self._failing = True
            return
        self._failing = False
        for viewer in viewers:
            if viewer in frames:
                viewer.show(frames[viewer])
            else:
                viewer.shut_out()
        if checking:
            for viewer in frames:
                viewer.beat()
            await self._count()

    async def _count(self) -> None:
        await sync_to_async(self.feed.count)(self._staying())

    def _staying(self) -> list[Viewer]:
        return [viewer for viewer in self.viewers if not viewer.close_code]
