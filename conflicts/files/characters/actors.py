"""The characters in a JSON file, each read by the tool that wrote it."""

from itertools import islice

from django.utils.translation import gettext as _

from conflicts.files.reading import FileError, located

from . import foundry
from .document import Fields, json_values
from .registry import TOOLS
from .sheet import ROWS, Batch, Sheet, quoted, too_many_rows


def read_actors(text: str, name: str) -> Batch:
    values = list(islice(json_values(text, name), ROWS + 1))
    if len(values) > ROWS:
        raise too_many_rows(name)
    batch = Batch()
    for number, value in enumerate(values, 1):
        place = name
        if len(values) > 1:
            place = _("{file}, character {number}").format(file=name, number=number)
        fields = Fields(value, place, warnings=[])
        if sheet := _read_actor(fields):
            batch.sheets.append(sheet)
        elif foundry.is_container(fields):
            warning = _("{name} is a folder or a group, not a character, and is skipped.")
            batch.warnings.append(located(place, warning.format(name=quoted(fields.text("name")))))
        else:
            raise FileError.at(place, _what_else(fields))
    return batch


def _read_actor(fields: Fields) -> Sheet | None:
    for recognises, read in TOOLS:
        if recognises(fields):
            sheet = Sheet(fields.text("name"), fields.place, warnings=fields.warnings)
            read(fields, sheet)
            return sheet
    return None


def _what_else(fields: Fields) -> str:
    if fields.has("sides"):
        return _("this is a scene file, not a character. Import it as a scene.")
    return _("this is not a character from Fultimator, or from Foundry’s Project FU or l5r5e.")
