"""The scenes that a table's phones show now, or may yet."""

from django.db.models import Q, Subquery
from django.db.models.fields.json import KT

from conflicts.models import Step, Table

from . import history


def scenes_ahead(table: Table) -> list[history.Snapshot]:
    """Returns the scene on show, and those that have neither ended nor been archived."""
    scenes = table.scenes.annotate(status=Subquery(Step.in_force().values(its=KT("play__status"))))
    unfinished = Q(status__isnull=True) | Q(status__in=["prep", "live"])
    ahead = scenes.filter(Q(pk=table.showing_id) | (unfinished & Q(archived=False)))
    return [history.load(pk) for pk in ahead.values_list("pk", flat=True)]
