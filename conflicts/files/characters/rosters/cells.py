"""The number in a cell, as people write one."""

import re
from typing import NamedTuple

from conflicts.files.characters.sheet import clean
from conflicts.files.reading import whole_number

from .headings import meanings

NOTHING = {"", "-", "--", "–", "—", "?", "n/a", "n/d", "na", "none", "null"}
DICE = re.compile(r"[0-9]*[dw][0-9]+(?: ?[-+−–] ?[0-9]+)?", re.IGNORECASE)
ASIDE = re.compile(r"([^(\[]+)[(\[]([^()\[\]]*)[)\]]")
UNIT = re.compile(r"(.*[0-9]) ?([^\W\d][^0-9]*)")
WORD = re.compile(r"[^\W\d_]{2,}")
LONGEST = 200


class Number(NamedTuple):
    value: int
    is_all: bool = True  # whether the cell says no more than this, or than its dice


def is_nothing(cell: str) -> bool:
    return _plain(cell).casefold() in NOTHING


def number_in(cell: str, field: str, *, is_maximum: bool = False) -> Number | None:
    """The 45 in `45`, `45 HP`, `45 (6d10+12)` or `6d10+12 (45)`, and for a maximum in `12/45`."""
    text, is_all = _plain(cell), True
    if len(text) > LONGEST:
        return None
    if aside := ASIDE.fullmatch(text):
        text, remark = aside[1].strip(), aside[2].strip()
        if DICE.fullmatch(text):
            text, remark = remark, text
        is_all = bool(DICE.fullmatch(remark))
    if (unit := UNIT.fullmatch(text)) and any(each.field == field for each in meanings(unit[2])):
        text = unit[1]
    now, _slash, most = map(whole_number, text.partition("/"))
    if is_maximum and now is not None and most is not None and now <= most:
        return Number(most, is_all and now == most)
    value = whole_number(text)
    return None if value is None else Number(value, is_all)


def words_in(cell: str, field: str) -> int:
    """How many words a cell has, if it gives no number."""
    return 0 if number_in(cell, field, is_maximum=True) else len(WORD.findall(cell[:LONGEST]))


def _plain(cell: str) -> str:
    # A spreadsheet marks a number that is kept as text with an apostrophe.
    return clean(cell).removeprefix("'")
