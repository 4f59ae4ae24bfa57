"""The cells of a roster that give a stat block, and whether a roster's columns are for one."""

from collections.abc import Iterator
from typing import Any

from django.core.exceptions import ValidationError

from conflicts.files.characters.games.fabula import columns as fabula
from conflicts.files.characters.games.registry import BLOCK_COLUMNS
from conflicts.files.characters.sheet import TRAIT_RANGES, Sheet, clean, squeezed

from .cells import is_nothing
from .headings import meanings
from .roster import Column

# So many cells of a column are enough for a guess.
SAMPLE = 50


def read_into(sheet: Sheet, field: str, cell: str) -> None:
    """Raises a `ValidationError` if the cell does not fit, and then changes nothing."""
    values = fabula.combined(sheet.details, _read(field, cell))
    for name, value in values.items():
        (sheet.traits if name in TRAIT_RANGES else sheet.details)[name] = value


def as_text(text: str) -> str:
    """For a download: text such as `?` would be taken for an empty cell."""
    return f"“{text}”" if is_nothing(text) else text


def from_text(cell: str) -> str:
    return cell[1:-1] if cell[1:-1] and cell == as_text(cell[1:-1]) else cell


def why_unsuited(field: str, column: Column) -> str:
    """Its first cell's fault, if no cell fits."""
    faults = list(_faults(field, column))
    return faults[0] if faults and all(faults) else ""


def has_stat_blocks(columns: list[Column]) -> bool:
    """Other games have a DEX and traits too, which belong in the notes."""
    headings = {squeezed(column.heading) for column in columns}
    if fabula.OWN_HEADINGS & headings:
        return True
    if fabula.OTHER_GAMES & headings:
        return False
    for column in columns:
        for meaning in meanings(column.heading):
            if meaning.field in BLOCK_COLUMNS and BLOCK_COLUMNS[meaning.field].tells:
                faults = list(_faults(meaning.field, column))
                if faults and not any(faults):
                    return True
    return False


def _faults(field: str, column: Column) -> Iterator[str]:
    for cell in [cell for cell in column.cells if not is_nothing(cell)][:SAMPLE]:
        try:
            _read(field, clean(cell))
        except ValidationError as error:
            yield " ".join(error.messages)
        else:
            yield ""


def _read(field: str, cell: str) -> dict[str, Any]:
    column = BLOCK_COLUMNS[field]
    # A spreadsheet keeps `+2` as text only after an apostrophe.
    return column.read(cell[1:] if cell.startswith(("'+", "'-")) else from_text(cell))
