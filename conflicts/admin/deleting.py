"""Says in a few counts what goes with a deletion. Django would list every step of play."""

from collections.abc import Iterable
from typing import Any

from django.db.models import Model, QuerySet
from django.utils.text import capfirst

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
    models.Side: {models.Participant: "side", models.Track: "side"},
    models.Participant: {models.Meter: "participant"},
    models.Objective: {models.Track: "objective"},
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
    listed: list[Any] = []
    counts: dict[str, int] = {}
    for row in rows:
        listed.append(f"{capfirst(row._meta.verbose_name)}: {row}")
        if others := goes_with(row):
            listed.append(others)
        plural = row._meta.verbose_name_plural
        counts[plural] = counts.get(plural, 0) + 1
    return listed, counts, set(), []


def _counted(rows: QuerySet[Any]) -> str:
    count, about = rows.count(), rows.model._meta
    if not count:
        return ""
    phrase = f"{count:,} {about.verbose_name if count == 1 else about.verbose_name_plural}"
    if rows.model is models.Step or count > NAMES_LISTED:
        return phrase
    return f"{phrase} ({', '.join(map(str, rows))})"
