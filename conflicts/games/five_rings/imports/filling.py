"""Puts a tool's numbers and lists on a sheet, and warns of those that it cannot hold."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from conflicts.files.characters.document import Fields, listed
from conflicts.files.characters.sheet import Sheet, quoted
from conflicts.rules import limits
from conflicts.rules.events import Refusal
from conflicts.rules.stat_block import Detail, Stat
from conflicts.screens.wording import say

Entry = TypeVar("Entry")


def set_number(sheet: Sheet, stat: Stat, number: int | None) -> None:
    """Sets a number, or only warns if it is odd, which is no reason to refuse the character."""
    if number is None or stat.lowest <= number <= stat.highest:
        sheet.set_number(stat.key, number)
    else:
        warning = _("{field} is {value:,}, not from {low:,} to {high:,}, and is left out.")
        values = {"value": number, "low": stat.lowest, "high": stat.highest}
        sheet.warnings.append(warning.format(field=capfirst(say(stat.label)), **values))


def set_list(
    actor: Fields,
    sheet: Sheet,
    detail: Detail,
    entries: Iterable[Entry],
    stored: Callable[[list[Entry]], list[dict[str, Any]]],
) -> list[str]:
    """Gives a list the entries that `stored` accepts, and returns their names.

    An update will only add to the library's list, which holds what the GM has typed.
    """
    label, kept = say(detail.label), []
    for entry in entries:
        try:
            stored([entry])
        except Refusal as refusal:
            warn_of_refusal(actor, detail, refusal)
        else:
            kept.append(entry)
    if rest := kept[limits.ATTACKS :]:
        names = listed([stored([each])[0]["name"] for each in rest])
        warning = _("Only the first {most} {list} are kept. These are left out: {names}.")
        sheet.warnings.append(warning.format(most=limits.ATTACKS, list=label, names=names))
    if kept:
        sheet.values[detail.key] = stored(kept[: limits.ATTACKS])
        sheet.adds_to[detail.key] = []
    return [each["name"] for each in sheet.values.get(detail.key, ())]


def warn_of_refusal(actor: Fields, detail: Detail, refusal: Refusal) -> None:
    warning = _("One of their {list} is left out. {why}")
    actor.warn(warning.format(list=say(detail.label), why=say(refusal.why)))


def name_of(item: Fields) -> str:
    return cut(item, item.prose("name"), limits.NAME_LENGTH) or _("Unnamed")


def cut(item: Fields, text: str, most: int) -> str:
    if len(text) <= most:
        return text
    item.warn(_("{text} is cut to {most} characters.").format(text=quoted(text), most=most))
    return text[: most - 1] + "…"
