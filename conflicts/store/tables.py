"""Makes the changes to a table that its screens must follow."""

import secrets
from typing import Any

from django.db.models import F

from conflicts.models import Scene, Seat, ShownScene, Table
from conflicts.models.base import digest

from . import publishing


def show(scene_id: int) -> None:
    table_id = Scene.objects.values_list("table", flat=True).get(pk=scene_id)
    ShownScene.objects.bulk_create([ShownScene(scene_id=scene_id)], ignore_conflicts=True)
    table_changed(table_id, showing=scene_id)


def table_changed(table_id: int, **values: Any) -> None:
    """Stores any new `values`, frees the seats of those who have left the party, and publishes."""
    Table.objects.filter(pk=table_id).update(revision=F("revision") + 1, **values)
    Seat.objects.filter(table=table_id).exclude(character__table=table_id).delete()
    publishing.table_changed(table_id)


def issue_token(table_id: int) -> str:
    """Returns a new token for scripts, in place of any other. Only its digest is kept."""
    token = secrets.token_urlsafe(32)
    table_changed(table_id, token_digest=digest(token))
    return token


def token_opens(token: str, scene_id: int) -> bool:
    tables = Table.objects.filter(
        token_digest=digest(token.strip()), owner__is_active=True, owner__is_staff=True
    )
    return Scene.objects.filter(pk=scene_id, table__in=tables).exists()
