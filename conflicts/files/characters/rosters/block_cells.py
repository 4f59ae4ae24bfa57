"""The cells of a roster that give a stat block, and whether a roster's columns are for one."""

from collections.abc import Iterator, Mapping
from typing import Any

from django.core.exceptions import ValidationError

from conflicts.files.characters.registry import BLOCK_COLUMNS, ROSTERS
from conflicts.files.characters.sheet import TRAIT_RANGES, Sheet, clean, squeezed
from conflicts.files.characters.vocabulary import RosterGame
from conflicts.models.details import read_detail
from conflicts.rules.words import ENGLISH

from .cells import is_nothing
from .headings import meanings
from .roster import Column

# So many cells of a column are enough for a guess.
SAMPLE = 50
# None of the games heads a column so.
OTHER_GAMES = {"str", "strength", "con", "constitution", "wis", "wisdom", "cha", "charisma"}


def read_into(sheet: Sheet, field: str, cell: str) -> None:
    """Raises a `ValidationError` if the cell does not fit, and then changes nothing."""
    values = _combined(sheet.details, _read(field, cell))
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


def columns_in_use(columns: list[Column]) -> set[str]:
    """The stat block's columns, of each game that the roster is for."""
    return {field for game in ROSTERS.values() if _is_for(game, columns) for field in game.columns}


def _is_for(game: RosterGame, columns: list[Column]) -> bool:
    """Other games have a DEX and armour too, which belong in the notes."""
    headings = {squeezed(column.heading) for column in columns}
    if game.own_headings & headings:
        return True
    if OTHER_GAMES & headings:
        return False
    for column in columns:
        for meaning in meanings(column.heading):
            if meaning.field in game.columns and game.columns[meaning.field].tells:
                faults = list(_faults(meaning.field, column))
                if faults and not any(faults):
                    return True
    return False


def _combined(before: Mapping[str, Any], values: dict[str, Any]) -> dict[str, Any]:
    """What one more cell of a row says, with what its other cells have said."""
    for detail in (detail for game in ROSTERS.values() for detail in game.adds_up):
        if before.get(detail.name) and detail.name in values:
            both = (detail.write(each[detail.name] or {}, ENGLISH) for each in (before, values))
            values = values | {detail.name: read_detail(detail, "\n".join(both), ENGLISH)}
    return values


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
