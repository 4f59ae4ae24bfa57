"""Imports and exports scene files, which hold a scene's prep as YAML."""

from collections.abc import Collection
from dataclasses import replace

from django.db import transaction

from conflicts.editing import checks, sheets
from conflicts.editing.copying import NOTHING, save_rows
from conflicts.editing.starting_over import prep_for_a_file
from conflicts.models import Lasting, Scene, Table
from conflicts.rules.prep import Key
from conflicts.rules.registry import conflict_of
from conflicts.rules.state import Play
from conflicts.store import steps
from conflicts.store.loading import load_prep

from . import lasting
from .reader import SceneFile, read_scene
from .size import EXPORT_SIZE_LIMIT
from .words import loose
from .writer import write_prep

__all__ = [
    "EXPORT_SIZE_LIMIT",
    "SceneFile",
    "export_scene",
    "import_scene",
    "read_scene",
    "save_scene",
]


def import_scene(data: bytes, file_name: str, table: Table) -> Scene:
    return save_scene(read_scene(data, file_name), table)


@transaction.atomic
def save_scene(
    prep: SceneFile, table: Table, update: bool = False, tell: lasting.Tell = lambda note: None
) -> Scene:
    """Saves a new scene, where a name from the table's party means that very character.

    It can `update` the sheets of things that the table has, and will `tell` where they differ.
    """
    steps.lock_tables(Table.objects.filter(pk=table.pk))
    party = {loose(character.name): character.pk for character in table.party.all()}
    heroes = (
        replace(one, character=party.pop(loose(one.name), None))
        for one in prep.participants.values()
        if one.side == prep.party
    )
    unlinked = prep.including(heroes)
    unlinked = unlinked.including(replace(unlinked.pieces[k], lasting=None) for k in prep.lasting)
    scene, rows = save_rows(unlinked, table)
    if prep.lasting:
        written = {rows[key].key: names for key, names in _written(prep).items()}
        with sheets.following(Lasting.objects.filter(table=table), but=scene.pk):
            for key in prep.lasting:
                lasting.link(rows[key], lambda row: written.get(row.key, ()), update, tell)
        checks.refuse(checks.faults(NOTHING, load_prep(scene.pk)))
        steps.read_afresh([scene.pk])
    return scene


def _written(prep: SceneFile) -> dict[Key, Collection[str]]:
    """Returns the fields that the file wrote. A difficulty that is not needed counts as one."""
    conflict = conflict_of(prep, Play())
    return dict(prep.written) | {
        key: (*prep.written[key], "difficulty")
        for key, each in prep.objectives.items()
        if prep.is_draft or conflict.difficulty(key) or not conflict.kind.takes_momentum(each)
    }


def export_scene(scene: Scene) -> str:
    return write_prep(prep_for_a_file(scene.pk))
