"""Subscribes the hub to the channel layer."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress

from channels.layers import get_channel_layer

from conflicts.store.publishing import GROUP

logger = logging.getLogger(__name__)

RENEWAL = 3600  # seconds; the in-memory layer forgets a group's members after a day
RETRY = 1

OnChange = Callable[[str | None], None]


async def listen(on_change: OnChange) -> None:
    while True:
        try:
            await _listen_for_a_while(on_change)
        except Exception as error:
            logger.warning("Cannot reach the channel layer, so screens lag a little: %s", error)
            await asyncio.sleep(RETRY)


async def _listen_for_a_while(on_change: OnChange) -> None:
    layer = get_channel_layer()
    assert layer is not None
    channel = await layer.new_channel()
    try:
        await layer.group_add(GROUP, channel)
        on_change(None)  # for whatever was published while subscribing
        with suppress(TimeoutError):
            async with asyncio.timeout(RENEWAL):
                while True:
                    on_change((await layer.receive(channel))["topic"])
    finally:
        with suppress(Exception):
            await layer.group_discard(GROUP, channel)
