"""Subscribes a hub to the channel layer."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress

from channels.layers import get_channel_layer

logger = logging.getLogger(__name__)

RENEWAL = 3600  # seconds; the in-memory layer forgets a group's members after a day
RETRY = 1


class Subscription:
    def __init__(self, on_change: Callable[[], None]) -> None:
        self._on_change = on_change
        self._groups: set[str] = set()
        self._task: asyncio.Task[None] | None = None

    def follow(self, groups: set[str]) -> None:
        if groups != self._groups:
            self.cancel()
            self._groups = groups
            self._task = asyncio.create_task(self._keep_listening(groups))

    def cancel(self) -> None:
        if self._task:
            self._task.cancel()

    async def _keep_listening(self, groups: set[str]) -> None:
        while True:
            try:
                await self._listen(groups)
            except Exception as error:
                logger.warning("Cannot reach the channel layer, so screens lag a little: %s", error)
                await asyncio.sleep(RETRY)

    async def _listen(self, groups: set[str]) -> None:
        layer = get_channel_layer()
        assert layer is not None
        channel = await layer.new_channel()
        try:
            for group in groups:
                await layer.group_add(group, channel)
            with suppress(TimeoutError):
                async with asyncio.timeout(RENEWAL):
                    while True:
                        # The first call covers whatever was published while subscribing.
                        self._on_change()
                        await layer.receive(channel)
        finally:
            for group in groups:
                with suppress(Exception):
                    await layer.group_discard(group, channel)
