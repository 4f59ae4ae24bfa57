"""Changes to a table that its screens must follow."""

from typing import Any

from django.db.models import F

from conflicts import changes
from conflicts.models import Scene, Seat, Table


def show(scene_id: int) -> None:
    table_id = Scene.objects.values_list("table", flat=True).get(pk=scene_id)
    table_changed(table_id, showing=scene_id)


def table_changed(table_id: int, **values: Any) -> None:
    """Stores any new `values`, frees the seats of those who have left the party, and publishes."""
    Table.objects.filter(pk=table_id).update(revision=F("revision") + 1, **values)
    Seat.objects.filter(table=table_id).exclude(character__table=table_id).delete()
    changes.table_changed(table_id)
