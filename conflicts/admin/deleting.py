"""Says in a few counts what goes with a deletion. Django would list every step of play."""

from collections.abc import Iterable
from typing import Any

from django.db.models import Model, QuerySet
from django.utils.text import capfirst, get_text_list
from django.utils.translation import gettext as _
from django.utils.translation import ngettext_lazy

from conflicts import models

# For each sort of row: what goes with it, and the path back to it.
DEPENDANTS: dict[type[Model], dict[type[Model], str]] = {
    models.Table: {
        models.Scene: "table",
        models.Step: "scene__table",
        models.Seat: "table",
    },
    models.Scene: {
        models.Side: "scene",
        models.Participant: "scene",
        models.Objective: "scene",
        models.Clock: "scene",
        models.Step: "scene",
    },
    models.Side: {models.Participant: "side"},
    models.Participant: {models.Meter: "participant"},
    models.Objective: {models.Track: "objective"},
}
COUNTED: dict[type[Model], Any] = {
    models.Scene: ngettext_lazy("{count:,} scene", "{count:,} scenes", "count"),
    models.Step: ngettext_lazy("{count:,} step of play", "{count:,} steps of play", "count"),
    models.Seat: ngettext_lazy("{count:,} seat", "{count:,} seats", "count"),
    models.Side: ngettext_lazy("{count:,} side", "{count:,} sides", "count"),
    models.Participant: ngettext_lazy("{count:,} participant", "{count:,} participants", "count"),
    models.Meter: ngettext_lazy("{count:,} meter", "{count:,} meters", "count"),
    models.Objective: ngettext_lazy("{count:,} objective", "{count:,} objectives", "count"),
    models.Track: ngettext_lazy("{count:,} track", "{count:,} tracks", "count"),
    models.Clock: ngettext_lazy("{count:,} clock", "{count:,} clocks", "count"),
}
NAMES_LISTED = 12


def goes_with(row: Model) -> list[str]:
    """Such as `2 sides (Heroes, Foes)` and `140 steps of play`."""
    found = (
        _counted(model._default_manager.filter(**{path: row}))
        for model, path in DEPENDANTS.get(type(row), {}).items()
    )
    return [phrase for phrase in found if phrase]


def deletion_summary(rows: Iterable[Any]) -> tuple[list[Any], dict[str, int], set[str], list[str]]:
    """What `ModelAdmin.get_deleted_objects` returns."""
    lines: list[Any] = []
    counts: dict[str, int] = {}
    for row in rows:
        lines.append(f"{capfirst(row._meta.verbose_name)}: {row}")
        if others := goes_with(row):
            lines.append(others)
        plural = row._meta.verbose_name_plural
        counts[plural] = counts.get(plural, 0) + 1
    return lines, counts, set(), []


def listed(phrases: list[str]) -> str:
    return str(get_text_list(list(phrases), _("and")))


def _counted(rows: QuerySet[Any]) -> str:
    if not (count := rows.count()):
        return ""
    phrase = COUNTED[rows.model].format(count=count)
    if rows.model is models.Step or count > NAMES_LISTED:
        return str(phrase)
    return f"{phrase} ({', '.join(map(str, rows))})"
