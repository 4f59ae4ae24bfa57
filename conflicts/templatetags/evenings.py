"""What other pages show of a table's evenings."""

from typing import Any

from django import template

from conflicts.store import evenings

register = template.Library()

LATEST = 3


@register.simple_tag
def evenings_at(table_id: int) -> dict[str, Any]:
    """The evening in progress, if there is anything to end, and the latest that have ended."""
    *ended, tonight = evenings.spans(table_id)
    return {
        "tonight": tonight.evening if tonight.has_play() else None,
        "latest": [span.evening for span in reversed(ended[-LATEST:])],
    }
