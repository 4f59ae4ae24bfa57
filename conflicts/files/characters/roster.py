"""A spreadsheet's rows as characters."""

import re

from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from openpyxl.utils import get_column_letter

from conflicts.files.reading import FileError, located, whole_number

from .columns import HEADING_ROWS, NAME, NOTES, OTHER_METERS, RANK, WIDTH, Row, column_of
from .games.fabula.arithmetic import rank_named
from .sheet import (
    ROWS,
    TRAIT_RANGES,
    USUAL_METERS,
    Batch,
    Sheet,
    SheetMeter,
    checked_name,
    clean,
    quoted,
    row_of,
    squeezed,
    too_many_rows,
)

NOTHING = {"", "-", "--", "–", "—", "n/a", "na", "none", "null"}
TOTALS = {"total", "totals", "grandtotal", "sum"}
MISTAKES_SHOWN = 10
METER_WAYS = {"up", "quiet"}


def read_roster(rows: list[Row], headings: Row, name: str) -> Batch:
    """Reads the rows below the headings. Every mistake is told at once, up to a screenful."""
    body = [row for row in rows if row.number > headings.number and not _repeats(row, headings)]
    if len(body) > ROWS or len(rows) > HEADING_ROWS + ROWS:
        raise too_many_rows(name)
    columns = _columns(headings, name)
    batch = Batch(warnings=_unread(rows, body, headings, name))
    if _ends_in_total(body, columns.index(NAME)):
        warning = _("row {number} is a total, and is not read.").format(number=body.pop().number)
        batch.warnings.append(located(name, warning))
    mistakes = []
    for row in body:
        try:
            batch.sheets.append(_character(row, columns, row_of(name, row.number)))
        except FileError as mistake:
            mistakes.append(str(mistake))
    if more := len(mistakes[MISTAKES_SHOWN:]):
        rest = ngettext("and {count:,} more.", "and {count:,} more.", more).format(count=more)
        mistakes[MISTAKES_SHOWN:] = [located(name, rest)]
    if mistakes:
        raise FileError("\n".join(mistakes))
    return batch


def _repeats(row: Row, headings: Row) -> bool:
    return row.cells == headings.cells and sum(map(bool, row.cells)) > 1


def _ends_in_total(body: list[Row], names: int) -> bool:
    """Whether the last row is named as a total, and does hold the sum of some column."""
    if len(body) < 3 or squeezed(body[-1].cell(names)) not in TOTALS:
        return False
    return any(
        total == sum(whole_number(row.cell(index)) or 0 for row in body[:-1])
        for index, total in enumerate(map(whole_number, body[-1].cells[:WIDTH]))
        if total
    )


def _columns(headings: Row, name: str) -> list[str | None]:
    columns = [column_of(cell) for cell in headings.cells[:WIDTH]]
    for index, column in enumerate(columns):
        if column and column in columns[:index]:
            cause = _("two columns give the {field}, {one} and {other}. Rename or remove one.")
            raise FileError.at(
                row_of(name, headings.number),
                cause.format(
                    field=column, one=_letter(columns.index(column)), other=_letter(index)
                ),
            )
    return columns


def _unread(rows: list[Row], body: list[Row], headings: Row, name: str) -> list[str]:
    warnings = []
    unknown = [
        quoted(heading) if heading.strip() else _letter(index)
        for index, heading in enumerate(headings.cells[:WIDTH])
        if not column_of(heading) and any(row.cell(index).strip() for row in body)
    ]
    if unknown:
        warnings.append(
            _("these columns are not known, and not read: {columns}.").format(
                columns=", ".join(unknown)
            )
        )
    if rows[0] is not headings:
        warnings.append(
            _("what is above the headings in row {number} is not read.").format(
                number=headings.number
            )
        )
    return [located(name, warning) for warning in warnings]


def _letter(index: int) -> str:
    return _("column {letter}").format(letter=get_column_letter(index + 1))


def _character(row: Row, columns: list[str | None], place: str) -> Sheet:
    if beyond := "".join(row.cells[len(columns) :]).strip():
        raise FileError.at(
            place,
            _(
                "there are more cells than headings, with {cells} left over. "
                "Put quotes round a cell that holds a comma or a semicolon."
            ).format(cells=quoted(beyond)),
        )
    cells = {column: row.cell(index) for index, column in enumerate(columns) if column}
    sheet = Sheet(cells[NAME], place)
    sheet.set_notes(cells.get(NOTES, ""))
    for trait in TRAIT_RANGES:
        sheet.set_trait(trait, _number(cells.get(trait, ""), trait, sheet))
    for meter, role in USUAL_METERS.items():
        sheet.add_usual_meter(role, _maximum(cells.get(meter, ""), meter, sheet))
    for line in clean(cells.get(OTHER_METERS, "")).split("\n"):
        if line.strip():
            sheet.add_meter(_other_meter(line, sheet))
    _apply_rank(clean(cells.get(RANK, "")), sheet)
    return sheet


def _number(text: str, label: str, sheet: Sheet) -> int | None:
    # A spreadsheet marks a number that is kept as text with an apostrophe.
    text = clean(text).removeprefix("'")
    if text.casefold() in NOTHING:
        return None
    number = whole_number(text)
    if number is None:
        cause = _("{field} is {value}. Write a whole number in plain digits, such as 12 or 1200.")
        raise sheet.error(cause.format(field=label, value=quoted(text)))
    return number


def _maximum(text: str, meter: str, sheet: Sheet) -> int | None:
    """A number, or the second of two as in `40/40`."""
    now, _slash, maximum = map(whole_number, text.partition("/"))
    if now is None or maximum is None or now > maximum:
        return _number(text, meter, sheet)
    if now != maximum:
        warning = _("{meter} is {value}. Only the maximum, {maximum}, is kept.")
        sheet.warnings.append(warning.format(meter=meter, value=quoted(text), maximum=maximum))
    return maximum


def _other_meter(line: str, sheet: Sheet) -> SheetMeter:
    """Reads `Heat = 6 up quiet`. What follows the sign is all optional."""
    name, _sign, rest = line.rpartition("=") if "=" in line else (line, "", "")
    words = re.findall(r"[^\s,]+", rest.casefold())
    maximum = " ".join(word for word in words if word not in METER_WAYS)
    return SheetMeter(
        checked_name(name, f"{sheet.place}, {OTHER_METERS}"),
        _number(maximum, _("the maximum of {meter}").format(meter=quoted(name.strip())), sheet),
        counts="up" if "up" in words else "down",
        warns="quiet" not in words,
        spelled_out=True,
    )


def _apply_rank(text: str, sheet: Sheet) -> None:
    """A rank gives turns and nothing else: the numbers in a roster are already final."""
    if text.casefold() in NOTHING:
        return
    rank, turns = rank_named(text), sheet.traits.get("turns")
    if turns is not None:
        if rank and rank.turns != turns:
            sheet.warnings.append(
                ngettext(
                    "The rank {rank} has {count} turn, but the row says {turns}, which is kept.",
                    "The rank {rank} has {count} turns, but the row says {turns}, which is kept.",
                    rank.turns or 0,
                ).format(rank=quoted(text), count=rank.turns, turns=turns)
            )
    elif rank:
        sheet.set_trait("turns", rank.turns)
    elif squeezed(text).startswith("champion"):
        cause = _("the rank {rank} needs its turns, as in “Champion (3)”.")
        raise sheet.error(cause.format(rank=quoted(text)))
    else:
        warning = _(
            "The rank {rank} is not soldier, elite, champion or companion, so it gives no turns."
        )
        sheet.warnings.append(warning.format(rank=quoted(text)))
