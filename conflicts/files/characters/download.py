"""Writes characters as a workbook that imports as the same characters.

A workbook can mark a cell as text, so `=1+1` and `007` stay as typed. A CSV file cannot.
"""

import io
import zipfile
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any, NamedTuple

import openpyxl
from openpyxl.cell import WriteOnlyCell

from conflicts.models import Character, CharacterMeter
from conflicts.rules.naming import folded
from conflicts.rules.stat_block import Detail, StatField
from conflicts.rules.words import ENGLISH
from conflicts.screens.wording import say

from .registry import BLOCK_COLUMNS, COMMON_COLUMNS, PLAIN_NUMBERS, USUAL_METERS
from .rosters.cells import as_text
from .rosters.reader import TOTALS
from .rosters.roster import NAME, NOTES, NUMBERS, OTHER_METERS
from .rosters.workbook import unpacked_size
from .sheet import FILE_SIZE, ROWS, clean, normalized

STATS: dict[str, StatField] = {heading: each.stored for heading, each in COMMON_COLUMNS.items()}
STATS |= {heading: each.stored for heading, each in BLOCK_COLUMNS.items() if each.stored}
COLUMNS = [NAME, *NUMBERS, OTHER_METERS, *STATS, NOTES]
CELL_LENGTH = 32_767  # a spreadsheet's limit
WORKBOOK_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


class Download(NamedTuple):
    name: str
    content_type: str
    content: bytes


def roster_download(characters: Iterable[Character]) -> Download:
    """Returns a workbook, or a zip of several if one would be too large to import."""
    namesakes = defaultdict(list)
    for character in characters:
        namesakes[folded(character.name)].append(character)
    workbooks = list(_importable_workbooks(list(namesakes.values())))
    if len(workbooks) == 1:
        return Download("roster.xlsx", WORKBOOK_TYPE, workbooks[0])
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for number, workbook in enumerate(workbooks, 1):
            archive.writestr(f"roster-{number}.xlsx", workbook)
    return Download("rosters.zip", "application/zip", file.getvalue())


def roster_workbook(characters: Iterable[Character]) -> bytes:
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet("Characters")
    sheet.freeze_panes = "B2"
    sheet.column_dimensions["A"].width = 30
    rows = [
        {column: _cells(value) for column, value in _values(character).items()}
        # In the last row, someone named Total could pass for a sum.
        for character in sorted(characters, key=lambda each: normalized(each.name) not in TOTALS)
    ]
    # A long detail can outgrow a cell, and then goes on in another column.
    columns = [
        (column, index)
        for column in COLUMNS
        for index in range(max([1, *(len(row.get(column, ())) for row in rows)]))
    ]
    sheet.append([column[0].upper() + column[1:] for column, _index in columns])
    for row in rows:
        sheet.append([_cell(sheet, row.get(column, {}).get(index)) for column, index in columns])
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _importable_workbooks(namesakes: list[list[Character]]) -> Iterator[bytes]:
    """Keeps namesakes together, since an import pairs them with the library's in order."""
    characters = list(chain(*namesakes))
    workbook = roster_workbook(characters)
    fits = len(characters) <= ROWS and unpacked_size(workbook) <= FILE_SIZE
    if fits or len(namesakes) == 1:
        yield workbook
    else:
        half = len(namesakes) // 2
        yield from _importable_workbooks(namesakes[:half])
        yield from _importable_workbooks(namesakes[half:])


def _values(character: Character) -> dict[str, Any]:
    values = {heading: getattr(character, key) for heading, key in PLAIN_NUMBERS.items()}
    for heading, stat in STATS.items():
        values[heading] = value = getattr(character, stat.key)
        if value and isinstance(stat, Detail):
            values[heading] = "yes" if stat.is_flag else _text(heading, stat.write(value, ENGLISH))
    # The order of meters matters, so they get columns only while they follow the columns' order.
    meters = list(character.meters.all())
    for column, role in USUAL_METERS.items():
        usual = say(role.name), role.counts, role.warns
        first = meters[0] if meters else None
        if first and first.max and (first.name, first.counts, first.warns) == usual:
            values[column] = meters.pop(0).max
    others = "\n".join(map(_spelled_out, meters))
    return values | {NAME: character.name, OTHER_METERS: others, NOTES: character.notes}


def _text(heading: str, typed: str) -> str:
    if column := BLOCK_COLUMNS.get(heading):
        typed = "\n".join(map(column.write_line, typed.split("\n")))
    return as_text(typed)


def _cells(value: Any) -> dict[int, Any]:
    if not isinstance(value, str) or len(value) <= CELL_LENGTH:
        return {0: value}
    cells = [""]
    for line in value.splitlines(keepends=True):
        if len(cells[-1] + line) > CELL_LENGTH:
            cells.append("")
        cells[-1] += line
    return dict(enumerate(cells))


def _spelled_out(meter: CharacterMeter) -> str:
    ways = ["up" if meter.counts == "up" else "", "" if meter.warns else "quiet", meter.role]
    return " ".join([f"{meter.name} = {meter.max or 'none'}", *filter(None, ways)])


def _cell(sheet: Any, value: str | int | None) -> Any:
    if not isinstance(value, str):
        return value
    if not value:
        return None
    cell = WriteOnlyCell(sheet, clean(value))
    cell.data_type = "s"
    cell.number_format = "@"
    cell.quotePrefix = True
    return cell
