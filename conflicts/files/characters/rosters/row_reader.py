"""Reads one row of a roster as a character."""

import re

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from conflicts.files.characters.registry import (
    BLOCK_COLUMNS,
    COMMON_COLUMNS,
    IMPORTS,
    PLAIN_NUMBERS,
    USUAL_METERS,
)
from conflicts.files.characters.sheet import (
    Sheet,
    SheetError,
    SheetMeter,
    checked_name,
    clean,
    label_of,
    quoted,
)
from conflicts.rules.registry import METER_ROLES
from conflicts.screens.wording import say

from .cells import from_text, is_nothing, number_in, read_into
from .headings import Fit, is_only_for_stat_blocks, is_own_heading, meanings, means_current
from .roster import NAME, NOTES, NUMBERS, OTHER_METERS, OWN_METER, Column, Layout, Row

# Meters are kept in this order, whatever the columns'.
ORDER = [NOTES, *NUMBERS, OWN_METER, OTHER_METERS, *BLOCK_COLUMNS, *COMMON_COLUMNS]
METER_OPTIONS = {"up", "quiet", *METER_ROLES}


class RowReader:
    def __init__(self, layout: Layout, columns: list[Column]) -> None:
        self.names = layout.fields.index(NAME)
        games = (game for game in IMPORTS.values() if game.columns.keys() & layout.fields)
        self.in_own_game = {field for game in games for field in game.common_columns}
        self.columns = [
            (field, column, is_own_heading(column.heading, field))
            for field in ORDER
            for column in columns
            if layout.field_of(column) == field
        ]

    def finds_nothing_in(self, row: Row) -> bool:
        """Returns whether a row is blank, or only heads those below it, as a lone species does."""
        return not clean(row.cell(self.names)) and all(
            is_nothing(row.cell(column.index)) or is_only_for_stat_blocks(column.heading)
            for _field, column, _is_sure in self.columns
        )

    def read(self, row: Row, place: str) -> Sheet:
        sheet = Sheet(row.cell(self.names), place)
        for field, column, is_sure in self.columns:
            cell = clean(row.cell(column.index))
            is_text = is_sure and field in (NOTES, OTHER_METERS)
            if not cell or (is_nothing(cell) and not is_text):
                continue
            try:
                if common := COMMON_COLUMNS.get(field):
                    common.read_into(sheet, from_text(cell), field in self.in_own_game)
                else:
                    _read_cell(cell, field, column, sheet)
            except SheetError as error:
                # A column that was only guessed at, or chosen by hand, does not stop the import.
                if is_sure and field not in BLOCK_COLUMNS:
                    raise
                warning = _("Its cell under {column} is not read: {cause}")
                sheet.warnings.append(warning.format(column=column, cause=error.cause))
        return sheet


def _read_cell(cell: str, field: str, column: Column, sheet: Sheet) -> None:
    if field == NOTES:
        _add_note(cell, column, sheet)
    elif field in BLOCK_COLUMNS:
        try:
            read_into(sheet, field, cell)
        except ValidationError as error:
            _add_note(cell, column, sheet)
            warning = _("Its cell under {column} goes into the notes. {cause}")
            sheet.warnings.append(warning.format(column=column, cause=" ".join(error.messages)))
    elif key := PLAIN_NUMBERS.get(field):
        sheet.set_number(key, _number(cell, field, label_of(key), sheet))
    elif role := USUAL_METERS.get(field):
        maximum = _number(cell, field, say(role.name), sheet, is_maximum=True)
        sheet.add_usual_meter(role, maximum, _is_current(cell, column))
    elif field == OWN_METER:
        name = checked_name(column.heading or column.position, sheet.place)
        maximum = _number(cell, name, name, sheet, is_maximum=True)
        sheet.add_meter(SheetMeter(name, maximum, is_current=_is_current(cell, column)))
    else:
        for line in filter(str.strip, cell.split("\n")):
            sheet.add_meter(_spelled_out_meter(line, sheet))


def _add_note(text: str, column: Column, sheet: Sheet) -> None:
    """Adds a cell to the notes, after its heading unless that is simply “Notes”."""
    is_notes = any((m.field, m.fit) == (NOTES, Fit.PLAIN) for m in meanings(column.heading))
    label = "" if is_notes or not column.heading else f"{column.heading.rstrip(':')}: "
    sheet.set_notes(f"{sheet.notes}\n{label}{text}")
    if label:
        sheet.note_labels.append(label)


def _number(cell: str, field: str, label: str, sheet: Sheet, is_maximum: bool = False) -> int:
    number, value = number_in(cell, field, is_maximum=is_maximum), quoted(cell)
    if number is None:
        cause = _("{field} is {value}. Write a whole number in plain digits, such as 12 or 1200.")
        raise sheet.error(cause.format(field=label, value=value))
    if not number.is_all and is_maximum:
        warning = _("{meter} is {value}. Only the maximum, {maximum}, is kept.")
        sheet.warnings.append(warning.format(meter=label, value=value, maximum=number.value))
    elif not number.is_all:
        warning = _("{field} is {value}. Only {number} is kept.")
        sheet.warnings.append(warning.format(field=label, value=value, number=number.value))
    return number.value


def _is_current(cell: str, column: Column) -> bool:
    """Returns whether a cell gives only a current value, unlike `12/45` under any heading."""
    return "/" not in cell and means_current(column.heading)


def _spelled_out_meter(line: str, sheet: Sheet) -> SheetMeter:
    """Reads `Heat = 6 up quiet`, with any role after it. All but the name is optional."""
    name, _sign, rest = line.rpartition("=") if "=" in line else (line, "", "")
    words = re.findall(r"[^\s,]+", rest.casefold())
    maximum = " ".join(word for word in words if word not in METER_OPTIONS)
    label = _("the maximum of {meter}").format(meter=quoted(name.strip()))
    return SheetMeter(
        checked_name(name, f"{sheet.place}, {OTHER_METERS}"),
        None if is_nothing(maximum) else _number(maximum, "", label, sheet),
        counts="up" if "up" in words else "down",
        warns="quiet" not in words,
        role=next((word for word in words if word in METER_ROLES), ""),
        spelled_out=True,
    )
