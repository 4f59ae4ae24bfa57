"""Characters as a workbook that imports as the same characters.

A workbook can mark a cell as text, so `=1+1` and `007` stay as typed. A CSV file cannot.
"""

import io
from collections.abc import Iterable
from typing import Any

import openpyxl
from openpyxl.cell import WriteOnlyCell

from conflicts.models import Character, CharacterMeter
from conflicts.screens.wording import say

from .columns import COLUMNS, NAME, NOTES, OTHER_METERS
from .sheet import TRAIT_RANGES, USUAL_METERS, clean

CONTENT_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


def roster_workbook(characters: Iterable[Character]) -> bytes:
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet("Characters")
    sheet.freeze_panes = "B2"
    sheet.column_dimensions["A"].width = 30
    sheet.append([column[0].upper() + column[1:] for column in COLUMNS])
    for character in characters:
        values = _values(character)
        sheet.append([_cell(sheet, values.get(column)) for column in COLUMNS])
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _values(character: Character) -> dict[str, Any]:
    values = {trait: getattr(character, trait) for trait in TRAIT_RANGES}
    # The order of meters matters, so they get columns only while they follow the columns' order.
    meters = list(character.meters.all())
    for column, role in USUAL_METERS.items():
        usual = say(role.name), role.counts, role.warns
        first = meters[0] if meters else None
        if first and first.max and (first.name, first.counts, first.warns) == usual:
            values[column] = meters.pop(0).max
    others = "\n".join(map(_spelled_out, meters))
    return values | {NAME: character.name, OTHER_METERS: others, NOTES: character.notes}


def _spelled_out(meter: CharacterMeter) -> str:
    ways = (" up" if meter.counts == "up" else "") + ("" if meter.warns else " quiet")
    return f"{meter.name} = {meter.max or 'none'}{ways}"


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
