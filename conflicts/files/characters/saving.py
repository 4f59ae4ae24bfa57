"""Puts characters in a GM's library, all or none."""

from collections.abc import Container
from typing import Any

from conflicts.editing.library import editing_library, save_characters
from conflicts.editing.parties import move_to_party
from conflicts.models import Character, CharacterMeter, Lasting, Table, User

from .merging import Existing, Outcome, plan
from .sheet import Sheet


class NotPreviewed(Exception):
    """The import would change someone whom the GM was not shown."""


def save_sheets(
    sheets: list[Sheet],
    owner: User,
    existing: str = Existing.UPDATE,
    table: Table | None = None,
    previewed: Container[int] | None = None,
) -> list[Outcome]:
    """Saves them, in the party of `table` if given. Only the `previewed` ids may be updated."""
    # Planned before the lock is taken, since on SQLite every table's play waits for that.
    planned_from = _rows_of(owner)
    outcomes = plan(sheets, owner, existing, table)
    with editing_library(owner.pk):
        if _rows_of(owner) != planned_from:  # as when one import is sent twice at once
            outcomes = plan(sheets, owner, existing, table)
        updated = (each.character.pk for each in outcomes if each.is_updated)
        if previewed is not None and not all(pk in previewed for pk in updated):
            raise NotPreviewed
        changed = [each for each in outcomes if each.is_new or each.is_updated]
        save_characters([(each.character, each.meters) for each in changed])
        if table:
            saved = Character.objects.filter(pk__in=[each.character.pk for each in outcomes])
            move_to_party(owner.pk, saved, table)
    return outcomes


def _rows_of(owner: User) -> list[list[Any]]:
    """Returns all that a plan depends on, which is far quicker to read than to plan from."""
    tables = (model.objects.for_gm(owner) for model in (Character, CharacterMeter, Lasting))
    return [list(rows.order_by("pk").values_list()) for rows in tables]
