"""Puts characters in a GM's library, all or none."""

from django.db import transaction

from conflicts.models import Character, CharacterMeter, User
from conflicts.models.traits import METER_TRAITS, TRAITS

from .merging import Entry, Existing, plan
from .sheet import Sheet


@transaction.atomic
def save_sheets(sheets: list[Sheet], owner: User, existing: str = Existing.UPDATE) -> list[Entry]:
    # Locked, so that an import sent twice at once finds its own characters the second time.
    entries = plan(sheets, User.objects.select_for_update().get(pk=owner.pk), existing)
    Character.objects.bulk_create(entry.character for entry in entries if entry.is_new)
    new_meters = []
    for entry in entries:
        if entry.is_updated:
            entry.character.save(update_fields=TRAITS)
        for meter in entry.meters:
            if not meter.pk:
                meter.character = entry.character
                new_meters.append(meter)
            elif entry.is_updated:
                meter.save(update_fields=METER_TRAITS)
    CharacterMeter.objects.bulk_create(new_meters)
    return entries
