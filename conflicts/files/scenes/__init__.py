"""Scene files: a scene's prep as YAML, to import and export."""

from dataclasses import replace

from django.utils.translation import gettext as _

from conflicts.editing.copying import save_prep
from conflicts.files.reading import FileError
from conflicts.models import Scene, Table
from conflicts.rules.prep import Prep
from conflicts.rules.problems import problems
from conflicts.screens.wording import say
from conflicts.store.loading import load_prep

from .reader import read_prep
from .tree import SIZE_LIMIT
from .words import loose
from .writer import write_prep

__all__ = ["SIZE_LIMIT", "export_scene", "import_scene", "read_scene", "save_scene"]

PROBLEMS_LISTED = 10


def import_scene(data: bytes, file_name: str, table: Table) -> Scene:
    return save_scene(read_scene(data, file_name), table)


def read_scene(data: bytes, file_name: str) -> Prep:
    """The playable scene in a file, or a `FileError`."""
    prep = read_prep(data, file_name)
    if found := problems(prep):
        listed = " ".join(say(each.why) for each in found[:PROBLEMS_LISTED])
        cause = _("this scene cannot be played. {problems}").format(problems=listed)
        raise FileError.at(file_name, cause)
    return prep


def save_scene(prep: Prep, table: Table) -> Scene:
    """Saves a new scene, where a name from the table's party means that very character."""
    party = {loose(character.name): character.pk for character in table.party.all()}
    participants = {
        key: replace(one, character=party.pop(loose(one.name), None))
        for key, one in prep.participants.items()
        if one.side == prep.party
    }
    return save_prep(replace(prep, participants={**prep.participants, **participants}), table)


def export_scene(scene: Scene) -> str:
    return write_prep(load_prep(scene.pk))
