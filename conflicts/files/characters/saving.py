"""Puts characters in a GM's library, all or none."""

from typing import Any

from django.db import transaction
from django.db.models import Model

from conflicts.models import Character, CharacterMeter, User
from conflicts.models.traits import METER_TRAITS, TRAITS

from .merging import Existing, Outcome, plan
from .sheet import Sheet


@transaction.atomic
def save_sheets(sheets: list[Sheet], owner: User, existing: str = Existing.UPDATE) -> list[Outcome]:
    # Locked, so that an import sent twice at once finds its own characters the second time.
    entries = plan(sheets, User.objects.select_for_update().get(pk=owner.pk), existing)
    changed = [entry for entry in entries if entry.is_new or entry.is_updated]
    _upsert(Character, [entry.character for entry in changed], TRAITS)
    for entry in changed:
        for meter in entry.meters:
            meter.character = entry.character
    _upsert(CharacterMeter, [meter for entry in changed for meter in entry.meters], METER_TRAITS)
    return entries


def _upsert(model: type[Model], rows: list[Any], fields: list[str]) -> None:
    """In bulk, because on SQLite every table's play waits while this writes."""
    model._default_manager.bulk_create(
        rows, update_conflicts=True, unique_fields=["pk"], update_fields=fields
    )
