"""Adds to a table's party from the library, by name, or from the scene on show."""

from typing import Any

from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from conflicts.models import Character, Participant, Table
from conflicts.rules.naming import folded
from conflicts.store import history, tables

from . import campaign
from .adding import meters_of, traits_of
from .changing import change
from .library import add_to_library, editing_library
from .scene_edit import editing


def move_to_party(owner_id: int, characters: QuerySet[Character], table: Table | None) -> int:
    with editing_library(owner_id):
        return characters.update(table=table)


def change_table(table: Table, **values: Any) -> None:
    """Writes these fields of a table, and whatever follows from its game or a party that lasts."""
    with editing_library(table.owner_id):
        tables.table_changed(table.pk, **values)
        if "game" in values:
            campaign.follow_the_game(table.pk)


def join_by_name(table: Table, names: list[str]) -> None:
    """Takes each name from the library, or adds it there. Nobody is taken from another table."""
    with editing_library(table.owner_id):
        foes_elsewhere = Participant.objects.exclude(scene__table=table).exclude(lasting=None)
        library = Character.objects.filter(owner=table.owner_id).select_related("table")
        library = library.exclude(table=None, lasting__participants__in=foes_elsewhere)
        # Of namesakes, the last counts: one who is here already, or else one who is free.
        ranked = sorted(library, key=lambda one: (one.table_id == table.pk, one.table_id is None))
        known = {folded(one.name): one for one in ranked}
        for name in names:
            character = known.get(folded(name))
            if character is None:
                add_to_library(table.owner_id, name=name, table=table)
            elif character.table_id in (None, table.pk):
                change(character, table=table)
            else:
                why = _(
                    "“{name}” is in the party of {table}, and can be in only one. "
                    "Move them in the library, or type another name."
                )
                raise ValidationError(why.format(name=character, table=character.table))


def recruits(table: Table) -> list[Participant]:
    """Returns those on stage with the party in the scene on show whom no player can take yet."""
    if table.showing_id is None:
        return []
    conflict = history.load(table.showing_id).conflict
    taken = {conflict.prep.part_of(each.pk, each.name) for each in table.party.all()}
    keys = [
        key
        for key in conflict.present()
        # The party's names are public, so nobody in disguise joins it.
        if conflict.side_of(key) == conflict.prep.party and conflict.shown(key) == "all"
        if key not in taken and key not in conflict.play.heirs.values()
    ]
    return list(Participant.objects.filter(key__in=keys))


def recruit(table: Table) -> None:
    """Makes them the table's party, as library characters."""
    if table.showing_id is None:
        return
    with editing_library(table.owner_id), editing(table.showing_id):
        for participant in recruits(table):
            character = participant.character
            if participant.sheet:
                change(participant.sheet, table=table)
            elif character is None or character.table_id or character.name != participant.name:
                change(participant, character=_copy_into_party(participant, table))
            else:
                portrait = character.portrait_id or participant.portrait_id
                change(character, table=table, portrait_id=portrait)


def _copy_into_party(one: Participant, table: Table) -> Character:
    portrait = one.portrait_id or (one.character and one.character.portrait_id)
    values = {"name": one.name, "table": table, "portrait_id": portrait, **traits_of(one)}
    return add_to_library(table.owner_id, meters_of(one), **values)
