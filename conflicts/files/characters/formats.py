"""Tells a file's format from its content, and reads it."""

import re
from collections.abc import Iterable
from itertools import islice
from typing import Any

from django.utils.translation import gettext as _

from conflicts.files.reading import FileError, check_size, decode, located

from .columns import HEADING_ROWS, Row, find_headings
from .delimited import delimited_rows
from .document import Fields, json_values, looks_like_json
from .games.fabula import fultimator, project_fu
from .games.five_rings import l5r5e
from .roster import read_roster
from .sheet import FILE_SIZE, ROWS, Batch, Sheet, quoted, too_many_rows
from .workbook import looks_like_workbook, workbook_rows

TOOLS = [
    (project_fu.recognises, project_fu.read),
    (l5r5e.recognises, l5r5e.read),
    (fultimator.recognises, fultimator.read),
]
# Chat programs put these lines round a block of text.
CODE_FENCE = re.compile(r"\A```\w*$|^```\n*\Z", re.MULTILINE)
OLD_WORKBOOK = b"\xd0\xcf\x11\xe0"


def read_files(files: Iterable[tuple[str, bytes]]) -> Batch:
    """Reads each named file, or raises the mistakes of them all."""
    batch, mistakes = Batch(), []
    for name, data in files:
        try:
            batch.extend(read_file(data, name))
        except FileError as mistake:
            mistakes.append(str(mistake))
        if len(batch.sheets) > ROWS:
            raise too_many_rows(name)
    if mistakes:
        raise FileError("\n".join(mistakes))
    return batch


def read_file(data: bytes, name: str) -> Batch:
    check_size(len(data), FILE_SIZE, name)
    if data.startswith(OLD_WORKBOOK):
        raise FileError.at(
            name, _("this is an old or password-protected workbook. Save it as xlsx or CSV.")
        )
    if looks_like_workbook(data):
        rosters, warnings = workbook_rows(data, name)
        batch = _read_rosters(rosters)
        batch.warnings += warnings
    elif looks_like_json(text := CODE_FENCE.sub("", decode(data, name))):
        batch = _read_json(text, name)
    else:
        rows = delimited_rows(text, name)
        batch = _read_rosters({name: rows} if rows else {})
    if not batch.sheets:
        raise FileError.at(name, _("there are no characters in it."))
    return batch


def _read_rosters(rosters: dict[str, list[Row]]) -> Batch:
    batch, headless = Batch(), []
    for place, rows in rosters.items():
        if headings := find_headings(rows[:HEADING_ROWS]):
            batch.extend(read_roster(rows, headings, place))
        else:
            first = quoted(", ".join(cell for cell in rows[0].cells if cell))
            cause = _(
                "no column is headed “name”, so it cannot be read as a roster. "
                "Row {number} is {cells}. Put headings such as name and HP above the rows."
            )
            headless.append(located(place, cause.format(number=rows[0].number, cells=first)))
    if headless and not batch.sheets:
        raise FileError("\n".join(headless))
    batch.warnings += headless
    return batch


def _read_json(text: str, name: str) -> Batch:
    values = list(islice(json_values(text, name), ROWS + 1))
    if len(values) > ROWS:
        raise too_many_rows(name)
    place = _("{file}, character {number}")
    return Batch(
        [
            _read_actor(value, place.format(file=name, number=number) if len(values) > 1 else name)
            for number, value in enumerate(values, 1)
        ]
    )


def _read_actor(value: Any, place: str) -> Sheet:
    fields = Fields(value, place, warnings=[])
    for recognises, read in TOOLS:
        if recognises(fields):
            sheet = Sheet(fields.text("name"), place, warnings=fields.warnings)
            read(fields, sheet)
            return sheet
    if fields.has("sides"):
        raise FileError.at(place, _("this is a scene file, not a character. Import it as a scene."))
    raise FileError.at(
        place, _("this is not a character from Fultimator, or from Foundry’s Project FU or l5r5e.")
    )
