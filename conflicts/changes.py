"""Tells whoever is watching that something has changed, once the change is safely stored."""

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.db import transaction


def scene_changed(scene_id: int) -> None:
    _publish(f"scene.{scene_id}")


def table_changed(table_id: int) -> None:
    _publish(f"table.{table_id}")


def _publish(group: str) -> None:
    def send() -> None:
        if layer := get_channel_layer():
            async_to_sync(layer.group_send)(group, {"type": "changed"})

    # A lost message must not fail a stored command: the hubs also check the revision.
    transaction.on_commit(send, robust=True)
