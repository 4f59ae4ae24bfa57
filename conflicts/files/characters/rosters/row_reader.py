"""One row of a roster as a character."""

import re

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from conflicts.files.characters.registry import BLOCK_COLUMNS
from conflicts.files.characters.sheet import (
    TRAIT_RANGES,
    USUAL_METERS,
    Sheet,
    SheetError,
    SheetMeter,
    checked_name,
    clean,
    label_of,
    quoted,
)
from conflicts.games.fabula.imports import columns as fabula
from conflicts.games.fabula.imports.arithmetic import is_champion, rank_named
from conflicts.games.fabula.imports.filling import set_texts
from conflicts.rules.registry import METER_ROLES

from . import block_cells
from .cells import is_nothing, number_in
from .headings import Fit, is_only_for_stat_blocks, is_own_heading, meanings, means_current
from .roster import NAME, NOTES, NUMBERS, OTHER_METERS, OWN_METER, RANK, Column, Layout, Row

# Meters are kept in this order, whatever the columns'. A rank gives way to the turns before it.
ORDER = [NOTES, *NUMBERS, OWN_METER, OTHER_METERS, *BLOCK_COLUMNS, RANK]
METER_WAYS = {"up", "quiet", *METER_ROLES}


class RowReader:
    def __init__(self, layout: Layout, columns: list[Column]) -> None:
        self.names = layout.fields.index(NAME)
        self.has_blocks = any(field in fabula.COLUMNS for field in layout.fields)
        self.columns = [
            (field, column, is_own_heading(column.heading, field))
            for field in ORDER
            for column in columns
            if layout.field_of(column) == field
        ]

    def finds_nothing_in(self, row: Row) -> bool:
        """A row that has only a species, say, heads those below it."""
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
                _read_cell(cell, field, column, sheet)
                if field == RANK and (self.has_blocks or rank_named(cell) or is_champion(cell)):
                    set_texts(sheet, rank=" ".join(block_cells.from_text(cell).split()))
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
            block_cells.read_into(sheet, field, cell)
        except ValidationError as error:
            _add_note(cell, column, sheet)
            warning = _("Its cell under {column} goes into the notes. {cause}")
            sheet.warnings.append(warning.format(column=column, cause=" ".join(error.messages)))
    elif field in TRAIT_RANGES:
        sheet.set_trait(field, _number(cell, field, sheet))
    elif field in USUAL_METERS:
        sheet.add_usual_meter(
            USUAL_METERS[field], _maximum(cell, field, sheet), _is_current(cell, column)
        )
    elif field == OWN_METER:
        name = checked_name(column.heading or column.position, sheet.place)
        sheet.add_meter(
            SheetMeter(name, _maximum(cell, name, sheet), is_current=_is_current(cell, column))
        )
    elif field == OTHER_METERS:
        for line in filter(str.strip, cell.split("\n")):
            sheet.add_meter(_spelled_out_meter(line, sheet))
    else:
        _apply_rank(cell, sheet)


def _add_note(text: str, column: Column, sheet: Sheet) -> None:
    """A column that is not simply notes keeps its heading, as in “Attacks: Claw”."""
    is_notes = any((m.field, m.fit) == (NOTES, Fit.PLAIN) for m in meanings(column.heading))
    label = "" if is_notes or not column.heading else f"{column.heading.rstrip(':')}: "
    sheet.set_notes(f"{sheet.notes}\n{label}{text}")
    if label:
        sheet.replaces.append(label)


def _number(cell: str, field: str, sheet: Sheet) -> int:
    number = number_in(cell, field)
    if number is None:
        raise _no_number(cell, field, sheet)
    if not number.is_all:
        warning = _("{field} is {value}. Only {number} is kept.")
        label = label_of(field)
        sheet.warnings.append(warning.format(field=label, value=quoted(cell), number=number.value))
    return number.value


def _maximum(cell: str, meter: str, sheet: Sheet) -> int:
    number = number_in(cell, meter, is_maximum=True)
    if number is None:
        raise _no_number(cell, meter, sheet)
    if not number.is_all:
        warning = _("{meter} is {value}. Only the maximum, {maximum}, is kept.")
        label = label_of(meter)
        sheet.warnings.append(warning.format(meter=label, value=quoted(cell), maximum=number.value))
    return number.value


def _is_current(cell: str, column: Column) -> bool:
    """A cell such as `12/45` has the maximum too, whatever its heading."""
    return "/" not in cell and means_current(column.heading)


def _no_number(cell: str, field: str, sheet: Sheet) -> SheetError:
    cause = _("{field} is {value}. Write a whole number in plain digits, such as 12 or 1200.")
    return sheet.error(cause.format(field=label_of(field), value=quoted(cell)))


def _spelled_out_meter(line: str, sheet: Sheet) -> SheetMeter:
    """Reads `Heat = 6 up quiet strife`. What follows the sign is all optional."""
    name, _sign, rest = line.rpartition("=") if "=" in line else (line, "", "")
    words = re.findall(r"[^\s,]+", rest.casefold())
    maximum = " ".join(word for word in words if word not in METER_WAYS)
    label = _("the maximum of {meter}").format(meter=quoted(name.strip()))
    return SheetMeter(
        checked_name(name, f"{sheet.place}, {OTHER_METERS}"),
        None if is_nothing(maximum) else _number(maximum, label, sheet),
        counts="up" if "up" in words else "down",
        warns="quiet" not in words,
        role=next((word for word in words if word in METER_ROLES), ""),
        spelled_out=True,
    )


def _apply_rank(text: str, sheet: Sheet) -> None:
    """A rank gives turns and no other number: those in a roster are already final."""
    rank, turns = rank_named(text), sheet.traits.get("turns")
    if turns is not None:
        if rank and rank.turns != turns:
            warning = ngettext(
                "The rank {rank} has {count} turn, but the row says {turns}, which is kept.",
                "The rank {rank} has {count} turns, but the row says {turns}, which is kept.",
                rank.turns or 0,
            )
            sheet.warnings.append(warning.format(rank=quoted(text), count=rank.turns, turns=turns))
    elif rank:
        sheet.set_trait("turns", rank.turns)
    elif is_champion(text):
        cause = _("the rank {rank} needs its turns, as in “Champion (3)”.")
        raise sheet.error(cause.format(rank=quoted(text)))
    else:
        warning = _(
            "The rank {rank} is not soldier, elite, champion or companion, so it gives no turns."
        )
        sheet.warnings.append(warning.format(rank=quoted(text)))
