"""Scene files: a scene's prep as YAML, to import and export."""

from dataclasses import replace

from django.db import transaction

from conflicts.editing.copying import save_prep
from conflicts.editing.linking import linked
from conflicts.editing.starting_over import prep_for_a_copy
from conflicts.models import Scene, Table
from conflicts.rules.prep import Prep
from conflicts.store import steps

from .reader import read_scene
from .size import EXPORT_SIZE_LIMIT
from .words import loose
from .writer import write_prep

__all__ = ["EXPORT_SIZE_LIMIT", "export_scene", "import_scene", "read_scene", "save_scene"]


def import_scene(data: bytes, file_name: str, table: Table) -> Scene:
    return save_scene(read_scene(data, file_name), table)


@transaction.atomic
def save_scene(prep: Prep, table: Table) -> Scene:
    """Saves a new scene, where a name from the table's party means that very character."""
    steps.lock_tables(Table.objects.filter(pk=table.pk))
    party = {loose(character.name): character.pk for character in table.party.all()}
    heroes = (
        replace(one, character=party.pop(loose(one.name), None))
        for one in prep.participants.values()
        if one.side == prep.party
    )
    return save_prep(linked(prep.including(heroes), table), table)


def export_scene(scene: Scene) -> str:
    return write_prep(prep_for_a_copy(scene.pk))
