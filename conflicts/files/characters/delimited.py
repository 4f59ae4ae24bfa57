"""The rows of a CSV or TSV file, or of text pasted from a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Any

from django.utils.translation import gettext as _

from conflicts.files.reading import FileError

from .columns import HEADING_ROWS, Row, likeness_to_headings
from .sheet import ROWS, row_of

# With only a name column the first wins, so that “Bren, the Bold” stays one name.
DELIMITERS = "\t;,|"
OPENING = 100_000


def delimited_rows(text: str, name: str) -> list[Row]:
    """Reading stops soon after the limit of rows, which is for the caller to refuse."""
    delimiter = max(DELIMITERS, key=lambda sign: _fit(text[:OPENING], sign))
    try:
        return _strict_rows(text, name, delimiter)
    except FileError:
        # Typed by hand, there may be spaces after a closing quote.
        with suppress(FileError):
            return _strict_rows(re.sub(f'" +(?=[{delimiter}\n]|$)', '"', text), name, delimiter)
        # A spreadsheet copies the cell `"Mad" Meg` as it stands.
        if delimiter == "\t":
            rows = _strict_rows(text, name, delimiter, quoting=csv.QUOTE_NONE)
            if not any(cell.count('"') % 2 for row in rows for cell in row.cells):
                return rows
        raise


def _fit(text: str, delimiter: str) -> int:
    try:
        rows = islice(_rows(text, "", delimiter), HEADING_ROWS)
        return max(map(likeness_to_headings, rows), default=0)
    except FileError:
        return 0


def _strict_rows(text: str, name: str, delimiter: str, **dialect: Any) -> list[Row]:
    rows = _rows(text, name, delimiter, strict=True, **dialect)
    return list(islice(rows, HEADING_ROWS + ROWS + 1))


def _rows(text: str, name: str, delimiter: str, **dialect: Any) -> Iterator[Row]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, **dialect)
    number = 0
    try:
        for number, cells in enumerate(reader, 1):
            if "".join(cells).strip():
                yield Row(number, cells)
    except csv.Error:
        raise FileError.at(
            row_of(name, number + 1),
            _("a quotation mark is out of place or never closed, or a cell is far too long."),
        ) from None
