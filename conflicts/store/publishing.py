"""Tells whoever is watching that something has changed, once the change is safely stored."""

import asyncio

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.db import transaction

GROUP = "changes"  # Each process hears of every change, and knows which of them it shows.
PATIENCE = 0.25  # seconds that a command's answer waits for a channel layer that hangs


def scene_topic(scene_id: int) -> str:
    return f"scene.{scene_id}"


def table_topic(table_id: int) -> str:
    return f"table.{table_id}"


def scene_changed(scene_id: int) -> None:
    _publish_on_commit(scene_topic(scene_id))


def table_changed(table_id: int) -> None:
    _publish_on_commit(table_topic(table_id))


def _publish_on_commit(topic: str) -> None:
    # A lost message must not fail a stored command: the hubs also check the revision.
    transaction.on_commit(lambda: async_to_sync(_publish)(topic), robust=True)


async def _publish(topic: str) -> None:
    if layer := get_channel_layer():
        async with asyncio.timeout(PATIENCE):
            await layer.group_send(GROUP, {"type": "changed", "topic": topic})
