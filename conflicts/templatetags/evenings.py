"""Gives templates a table's evenings, and the words of their recaps."""

from typing import Any

from django import template

from conflicts.screens.recaps.charts import STATUSES
from conflicts.store import evenings

register = template.Library()

LATEST = 3


@register.simple_tag
def evenings_at(table_id: int) -> dict[str, Any]:
    """Returns the evening in progress, if there is anything to end, and the latest ended ones."""
    *ended, tonight = evenings.spans(table_id)
    return {
        "tonight": tonight.evening if tonight.has_play() else None,
        "latest": [span.evening for span in reversed(ended[-LATEST:])],
    }


@register.filter
def status_label(status: str) -> str:
    return str(STATUSES[status])
