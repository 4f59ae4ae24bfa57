"""Holds a spreadsheet's rows, and which field of a character each column gives."""

from dataclasses import dataclass, field
from typing import NamedTuple

from django.utils.translation import gettext as _
from openpyxl.utils import get_column_letter

from conflicts.files.characters.registry import BLOCK_COLUMNS, PLAIN_NUMBERS, USUAL_METERS
from conflicts.files.characters.sheet import quoted

UNREAD, NAME, NOTES = "", "name", "notes"
OTHER_METERS = "other meters"  # a meter a line
OWN_METER = "own meter"  # one meter, which is named after the column
NUMBERS = [*USUAL_METERS, *PLAIN_NUMBERS]
REPEATABLE = {UNREAD, NOTES, OWN_METER, *(f for f, each in BLOCK_COLUMNS.items() if each.repeats)}

# How many rows are searched for the headings, and how many columns are read.
HEADING_ROWS = 50
WIDTH = 200


class Row(NamedTuple):
    """Holds a row that is not blank, with the number that a spreadsheet shows beside it."""

    number: int
    cells: list[str]

    def cell(self, index: int) -> str:
        return self.cells[index] if index < len(self.cells) else ""


NO_HEADINGS = Row(0, [])


@dataclass
class Column:
    index: int
    heading: str
    cells: list[str]  # those that are not blank

    @property
    def position(self) -> str:
        return _("column {letter}").format(letter=get_column_letter(self.index + 1))

    def __str__(self) -> str:
        return quoted(self.heading) if self.heading else self.position


@dataclass
class Layout:
    """A layout is guessed at first. In the preview the GM can choose another."""

    heading_row: int = NO_HEADINGS.number
    fields: list[str] = field(default_factory=list)  # a column each
    # What the GM should know about a guess.
    remarks: list[str] = field(default_factory=list, compare=False)

    def field_of(self, column: Column) -> str:
        return self.fields[column.index] if column.index < len(self.fields) else UNREAD


@dataclass
class Roster:
    place: str
    rows: list[Row]
    layout: Layout = field(default_factory=Layout)

    @property
    def headings(self) -> Row:
        return next((r for r in self.rows if r.number == self.layout.heading_row), NO_HEADINGS)

    @property
    def width(self) -> int:
        return min(WIDTH, max(len(row.cells) for row in self.rows))

    def body(self) -> list[Row]:
        """Returns the rows below the headings, but for those that repeat them."""
        headings = self.headings
        repeatable = sum(map(bool, headings.cells)) > 1
        return [
            row
            for row in self.rows
            if row.number > headings.number and not (repeatable and row.cells == headings.cells)
        ]

    def columns(self) -> list[Column]:
        headings, body = self.headings, self.body()
        return [
            Column(
                index,
                headings.cell(index).strip(),
                [cell for row in body if (cell := row.cell(index).strip())],
            )
            for index in range(self.width)
        ]
