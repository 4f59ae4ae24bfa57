"""A roster's columns: the headings that people give them, and the row that holds those."""

from collections.abc import Iterable
from typing import NamedTuple

from .sheet import TRAIT_RANGES, USUAL_METERS, squeezed

NAME, RANK, OTHER_METERS, NOTES = "name", "rank", "other meters", "notes"
COLUMNS = [NAME, *USUAL_METERS, *TRAIT_RANGES, OTHER_METERS, NOTES]
OTHER_HEADINGS = {
    NAME: ["names", "character name", "NPC name"],
    RANK: [],
    "HP": ["hit points", "max HP", "HP max", "maximum HP"],
    "MP": ["mind points", "max MP", "MP max", "maximum MP"],
    "IP": ["inventory points"],
    "Ultima Points": ["ultima"],
    "Fatigue": ["endurance"],
    "Strife": ["composure"],
    "turns": ["turns per round"],
    "initiative": ["init"],
    NOTES: ["note"],
}
BY_HEADING = {
    squeezed(heading): column
    for column in [*COLUMNS, RANK]
    for heading in [column, *OTHER_HEADINGS.get(column, [])]
}

# How many rows are searched for the headings, and how many columns are read.
HEADING_ROWS = 50
WIDTH = 200


class Row(NamedTuple):
    """A row that is not blank, with the number that a spreadsheet shows beside it."""

    number: int
    cells: list[str]

    def cell(self, index: int) -> str:
        return self.cells[index] if index < len(self.cells) else ""


def column_of(heading: str) -> str | None:
    return BY_HEADING.get(squeezed(heading))


def likeness_to_headings(row: Row) -> int:
    """How many columns a row names, if the name is one of them."""
    columns = {column_of(cell) for cell in row.cells[:WIDTH]} - {None}
    return len(columns) if NAME in columns else 0


def find_headings(rows: Iterable[Row]) -> Row | None:
    """The likeliest row, since a title above it may say “Name” too."""
    best = max(rows, key=likeness_to_headings, default=None)
    return best if best and likeness_to_headings(best) else None
