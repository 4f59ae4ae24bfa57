"""Puts characters in a GM's library, all or none."""

from conflicts.editing.library import editing_library, save_characters
from conflicts.models import User

from .merging import Existing, Outcome, plan
from .sheet import Sheet


def save_sheets(sheets: list[Sheet], owner: User, existing: str = Existing.UPDATE) -> list[Outcome]:
    # Planned under the lock, so that an import sent twice at once finds its own characters.
    with editing_library(owner.pk):
        outcomes = plan(sheets, owner, existing)
        changed = [each for each in outcomes if each.is_new or each.is_updated]
        save_characters([(each.character, each.meters) for each in changed])
    return outcomes
