"""Says in a few counts what goes with a deletion. Django would list every step of play."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from django.db.models import Model, QuerySet
from django.http import HttpRequest
from django.utils.text import capfirst, get_text_list
from django.utils.translation import gettext as _
from django.utils.translation import ngettext_lazy

from conflicts import models

from .base import OwnedAdmin

# For each sort of row: what goes with it, and the path back to it.
DEPENDANTS: dict[type[Model], dict[type[Model], str]] = {
    models.Table: {models.Scene: "table", models.Step: "scene__table", models.Seat: "table"},
    models.Scene: dict.fromkeys(
        [models.Side, models.Participant, models.Objective, models.Clock, models.Step], "scene"
    ),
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


class DeletesOneByOne(OwnedAdmin):
    """Asks before deleting with a few counts, and then calls `delete_model` for each row."""

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        lines: list[Any] = []
        for row in objs:
            lines.append(f"{capfirst(row._meta.verbose_name)}: {row}")
            if others := list(_dependants(row)):
                lines.append(others)
        return lines, dict(Counter(row._meta.verbose_name_plural for row in objs)), set(), []

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> None:
        for row in queryset:
            self.delete_model(request, row)


def deleted_with(row: Model) -> str:
    """Returns words such as `2 sides (Heroes, Foes) and 140 steps of play`, or none."""
    return str(get_text_list(list(_dependants(row)), _("and")))


def _dependants(row: Model) -> Iterator[str]:
    for model, path in DEPENDANTS.get(type(row), {}).items():
        rows = model._default_manager.filter(**{path: row})
        if count := rows.count():
            phrase = str(COUNTED[model].format(count=count))
            is_named = model is not models.Step and count <= NAMES_LISTED
            yield f"{phrase} ({', '.join(map(str, rows))})" if is_named else phrase
