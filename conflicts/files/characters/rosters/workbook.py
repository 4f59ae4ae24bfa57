"""Reads the rows of an xlsx workbook."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any

import openpyxl
from django.utils.translation import gettext as _

from conflicts.files.characters.sheet import FILE_SIZE, ROWS, quoted, too_many_rows
from conflicts.files.reading import MEGABYTE, FileError, located

from .roster import HEADING_ROWS, WIDTH, Row

SPREADSHEET_ROWS = 2**20
MERGED_DOWN = re.compile(rb'mergeCell ref="([A-Z]{1,3}([0-9]{1,7}):[A-Z]{1,3}(?!\2")[0-9]{1,7})"')
FORMULA = re.compile(rb"<(\w+:)?f[ >]")


def looks_like_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def workbook_rows(data: bytes, name: str) -> tuple[dict[str, list[Row]], list[str]]:
    """Returns the rows of each sheet that is not hidden or empty, by its place, and warnings."""
    try:
        archive = _unpacked(data, name)
        with warnings.catch_warnings(action="ignore"):
            sheets = _sheets(archive, name)
    except FileError:
        raise
    except Exception as error:  # A damaged workbook can raise nearly anything in openpyxl.
        raise FileError.at(
            name, _("this is not an xlsx workbook, or it is damaged. Save it again as xlsx or CSV.")
        ) from error
    if merged := MERGED_DOWN.search(archive):
        warning = _(
            "cells are merged across rows, as at {cells}. "
            "Their value is read for the first row only."
        )
        return sheets, [located(name, warning.format(cells=merged[1].decode()))]
    return sheets, []


def unpacked_size(data: bytes) -> int:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return sum(part.file_size for part in archive.infolist())


def _unpacked(data: bytes, name: str) -> bytes:
    """Returns the archive with nothing compressed, so that no part outgrows its stated size."""
    unpacked = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(unpacked, "w") as target:
        if all(part.endswith(".xlsx") for part in source.namelist()):
            cause = _("this is a zip of workbooks. Unpack it, and import them one at a time.")
            raise FileError.at(name, cause)
        if unpacked_size(data) > FILE_SIZE:
            cause = _(
                "it is too large when unpacked. "
                "The limit is {limit} MB a file. Save the roster as CSV."
            )
            raise FileError.at(name, cause.format(limit=FILE_SIZE // MEGABYTE))
        for part in source.infolist():
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile("No spreadsheet compresses this way.")
            with source.open(part) as content:
                target.writestr(part.filename, content.read(part.file_size))
    return unpacked.getvalue()


def _sheets(archive: bytes, name: str) -> dict[str, list[Row]]:
    def load(results: bool) -> list[Any]:
        book = openpyxl.load_workbook(io.BytesIO(archive), read_only=True, data_only=results)
        return [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]

    sheets, formula_sheets = load(results=True), []
    if FORMULA.search(archive):
        formula_sheets = load(results=False)
    found: dict[str, list[Row]] = {}
    rows_left = ROWS + HEADING_ROWS * len(sheets)
    for index, sheet in enumerate(sheets):
        place = name
        if len(sheets) > 1:
            place = _("{file}, sheet {title}").format(file=name, title=quoted(sheet.title))
        formulas = _cells(formula_sheets[index]) if formula_sheets else None
        for row in _rows(_cells(sheet), formulas):
            found.setdefault(place, []).append(row)
            if (rows_left := rows_left - 1) < 0:
                raise too_many_rows(name)
    return {place: _padded(rows) for place, rows in found.items()}


def _padded(rows: list[Row]) -> list[Row]:
    """Pads the rows to one width, since a workbook stores no empty cells at a row's end."""
    width = max(len(row.cells) for row in rows)
    return [Row(row.number, row.cells + [""] * (width - len(row.cells))) for row in rows]


def _cells(sheet: Any) -> Iterator[Any]:
    # The size that a sheet states is often wrong, either way.
    sheet.reset_dimensions()
    for number, cells in enumerate(sheet.iter_rows(), 1):
        if number > SPREADSHEET_ROWS:
            raise ValueError("No spreadsheet has such a row.")
        yield cells[:WIDTH]


def _rows(results: Iterator[Any], formulas: Iterator[Any] | None) -> Iterator[Row]:
    for number, cells in enumerate(results, 1):
        typed = next(formulas) if formulas else cells
        if cells and "".join(texts := list(map(_text, cells, typed))).strip():
            yield Row(number, texts)


def _text(cell: Any, typed: Any) -> str:
    if cell.value is None:
        # A formula that was never calculated must not pass for an empty cell.
        return str(typed.value or "") if cell.data_type == "n" else ""
    if isinstance(cell.value, float):
        return f"{cell.value:.15g}"
    return str(cell.value).replace("_x000D_\n", "\n")  # Excel's way to write a Windows line end.
