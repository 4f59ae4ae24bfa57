"""Reads a roster's rows as characters, and warns of whatever its layout leaves unread."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from conflicts.files.characters.sheet import ROWS, Batch, normalized, quoted, row_of, too_many_rows
from conflicts.files.reading import FileError, located, whole_number

from .headings import meanings
from .roster import HEADING_ROWS, NAME, REPEATABLE, UNREAD, WIDTH, Column, Roster, Row
from .row_reader import RowReader

TOTALS = {"total", "totals", "grandtotal", "sum", "totale", "totais", "totales", "summe", "gesamt"}
MISTAKES_SHOWN = 10


def read_roster(roster: Roster) -> Batch:
    """Reads every row, and raises all the mistakes at once, up to a screenful."""
    layout, body = roster.layout, roster.body()
    if len(body) > ROWS or len(roster.rows) > HEADING_ROWS + ROWS:
        raise too_many_rows(roster.place)
    if not any(layout.fields):
        remarks = layout.remarks or [_("no column is chosen, so it is not read.")]
        return Batch(warnings=[located(roster.place, remark) for remark in remarks])
    columns = roster.columns()
    _check_layout(roster, columns)
    warnings = [*layout.remarks, *_unread(roster, columns)]
    if _ends_in_total(body, layout.fields.index(NAME)):
        total = body.pop().number
        warnings.append(_("row {number} is a total, and is not read.").format(number=total))

    reader = RowReader(layout, columns)
    sheets, skipped, mistakes = [], [], []
    for row in body:
        place = row_of(roster.place, row.number)
        try:
            if reader.finds_nothing_in(row):
                skipped.append(row.number)
            else:
                _check_width(row, roster.headings, place)
                sheets.append(reader.read(row, place))
        except FileError as mistake:
            mistakes.append(str(mistake))
    if mistakes:
        raise _all_of(mistakes, roster.place)
    if skipped:
        warnings.append(_skipped(skipped))
    return Batch(sheets, [located(roster.place, warning) for warning in warnings])


def _check_layout(roster: Roster, columns: list[Column]) -> None:
    number = roster.layout.heading_row
    place = row_of(roster.place, number) if number else roster.place
    if NAME not in roster.layout.fields:
        raise FileError.at(place, _("choose the column that holds the names."))
    firsts: dict[str, Column] = {}
    for column in columns:
        field = roster.layout.field_of(column)
        if (first := firsts.setdefault(field, column)) is not column and field not in REPEATABLE:
            cause = _("two columns give the {field}, {one} and {other}. Rename or remove one.")
            raise FileError.at(
                place, cause.format(field=field, one=first.position, other=column.position)
            )


def _check_width(row: Row, headings: Row, place: str) -> None:
    if headings.cells and (beyond := "".join(row.cells[min(len(headings.cells), WIDTH) :]).strip()):
        cause = _(
            "there are more cells than headings, with {cells} left over. "
            "Put quotes round a cell that holds a comma or a semicolon."
        )
        raise FileError.at(place, cause.format(cells=quoted(beyond)))


def _ends_in_total(body: list[Row], names: int) -> bool:
    """Returns whether the last row is named as a total, and does hold the sum of some column."""
    if len(body) < 3 or normalized(body[-1].cell(names)) not in TOTALS:
        return False
    return any(
        total == sum(whole_number(row.cell(index)) or 0 for row in body[:-1])
        for index, total in enumerate(map(whole_number, body[-1].cells[:WIDTH]))
        if total
    )


def _unread(roster: Roster, columns: list[Column]) -> list[str]:
    warnings = []
    unread = [each for each in columns if each.cells and roster.layout.field_of(each) == UNREAD]
    if unknown := [str(column) for column in unread if not meanings(column.heading)]:
        warning = _("these columns are not known, and not read: {columns}.")
        warnings.append(warning.format(columns=", ".join(unknown)))
    if left_out := [str(column) for column in unread if meanings(column.heading)]:
        warnings.append(
            _("these columns are left out: {columns}.").format(columns=", ".join(left_out))
        )
    if roster.rows[0].number < roster.layout.heading_row:
        warning = _("what is above the headings in row {number} is not read.")
        warnings.append(warning.format(number=roster.layout.heading_row))
    return warnings


def _skipped(numbers: list[int]) -> str:
    shown = ", ".join(map(str, numbers[:MISTAKES_SHOWN]))
    return ngettext(
        "{count:,} row has nothing in the columns that are read, and is skipped: {rows}.",
        "{count:,} rows have nothing in the columns that are read, and are skipped: {rows}.",
        len(numbers),
    ).format(count=len(numbers), rows=f"{shown}…" if numbers[MISTAKES_SHOWN:] else shown)


def _all_of(mistakes: list[str], place: str) -> FileError:
    shown = mistakes[:MISTAKES_SHOWN]
    if more := len(mistakes) - len(shown):
        rest = ngettext("and {count:,} more.", "and {count:,} more.", more)
        shown.append(located(place, rest.format(count=more)))
    return FileError("\n".join(shown))
