"""Edits a GM's library of characters, and with it the parties of their tables."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from django.db import transaction
from django.db.models import Model, QuerySet

from conflicts.models import Character, CharacterMeter, Lasting, Participant, Table, User
from conflicts.models.traits import METER_TRAITS, TRAIT_COLUMNS
from conflicts.store import steps, tables

from . import checks, lasting
from .derived_meters import follow_character
from .lasting_party import following_the_library
from .unused_pictures import delete_unused


@contextmanager
def locked(owner_id: int) -> Iterator[None]:
    with transaction.atomic():
        User.objects.select_for_update(no_key=True).get(pk=owner_id)
        steps.lock_tables(Table.objects.filter(owner=owner_id))
        yield


@contextmanager
def editing_library(owner_id: int) -> Iterator[None]:
    """Locks the library. Afterwards it checks each party that changed, and tells its table."""
    with locked(owner_id), following_the_library(owner_id):
        before = _parties(owner_id)
        yield
        after = _parties(owner_id)
        for table in Table.objects.filter(owner=owner_id):
            if before[table.pk] != after[table.pk]:
                found = checks.list_faults("party", before[table.pk], after[table.pk], table.name)
                checks.refuse(found)
                tables.table_changed(table.pk)


@contextmanager
def editing_character(character: Character) -> Iterator[None]:
    """Wraps an edit of one character as `editing_library` does, and then checks their meters."""
    with editing_library(character.owner_id):
        before = _meter_names(character)
        stored = Character.objects.filter(pk=character.pk).values_list("stat_blocks", flat=True)
        stats = stored.first() or {}
        maxima = dict(_meters(character).values_list("pk", "max"))
        yield
        meters = list(_meters(character))
        given = {meter.role for meter in meters if meter.max != maxima.get(meter.pk)}
        save_meters(character, follow_character(character, meters, stats, given), deleted=())
        found = checks.list_faults("meter", before, _meter_names(character), character.name)
        checks.refuse(found)


def add_to_library(
    owner_id: int, meters: Iterable[Mapping[str, Any]] = (), **values: Any
) -> Character:
    character = Character(owner_id=owner_id, **values)
    rows = [CharacterMeter(**meter) for meter in meters]
    follow_character(character, rows, before=character.stat_blocks)
    save_characters([(character, rows)])
    return character


def save_characters(characters: Sequence[tuple[Character, Sequence[CharacterMeter]]]) -> None:
    """Adds or updates each, with their meters. Call it inside `editing_library`."""
    _upsert(Character, [character for character, _meters in characters], TRAIT_COLUMNS)
    for character, meters in characters:
        for meter in meters:
            meter.character = character
    _upsert(CharacterMeter, [each for _one, meters in characters for each in meters], METER_TRAITS)


def save_meters(
    character: Character, meters: Iterable[CharacterMeter], deleted: Iterable[CharacterMeter]
) -> None:
    """Call it inside `editing_character`."""
    character.meters.filter(pk__in=[meter.pk for meter in deleted]).delete()
    for meter in meters:
        meter.character = character
        meter.save()


def delete_characters(owner_id: int, characters: QuerySet[Character]) -> None:
    with editing_library(owner_id):
        for thing in Lasting.objects.filter(character__in=characters):
            lasting.stop(thing.table_id, Lasting.objects.filter(pk=thing.pk))
        copies = Participant.objects.filter(character__in=characters)
        steps.read_afresh(copies.values_list("scene", flat=True))
        for pk, token in characters.exclude(portrait=None).values_list("pk", "portrait"):
            copies.filter(character=pk, portrait=None).update(portrait=token)  # They keep it.
        characters.delete()
        delete_unused(owner_id)


def _upsert(model: type[Model], rows: list[Any], fields: list[str]) -> None:
    """Saves the rows in bulk, because on SQLite every table's play waits while this writes."""
    model._default_manager.bulk_create(
        rows, update_conflicts=True, unique_fields=["pk"], update_fields=fields
    )


def _parties(owner_id: int) -> Mapping[int | None, checks.Names]:
    parties: dict[int | None, dict[int, str]] = defaultdict(dict)
    members = Character.objects.filter(table__owner=owner_id)
    for table_id, character_id, name in members.values_list("table", "pk", "name"):
        parties[table_id][character_id] = name
    return parties


def _meters(character: Character) -> QuerySet[CharacterMeter]:
    return CharacterMeter.objects.filter(character=character.pk)


def _meter_names(character: Character) -> checks.Names:
    return dict(_meters(character).values_list("pk", "name"))
