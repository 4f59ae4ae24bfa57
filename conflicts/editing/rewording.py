"""Puts other words on all of an unplayed table's rows at once. It locks and publishes by itself."""

from collections.abc import Callable, Mapping
from typing import Any

from django.db.models import Model, Q

from conflicts import models
from conflicts.models.base import Owned
from conflicts.rules.registry import STAT_FIELDS
from conflicts.rules.stat_block import Detail, by_key
from conflicts.store import steps, tables

from . import library
from .changing import change
from .writing_out import MODELS

Say = Callable[[str], str]

TEXTS = ("name", "alias", "notes", "outcome", "effect", "text")
PROSE = [key for key, each in STAT_FIELDS.items() if isinstance(each, Detail) and each.has_prose]


def reworded(fields: Mapping[str, Any], say: Say) -> dict[str, Any]:
    """Returns the fields that hold free text, with each text as `say` gives it."""
    fields = {**fields, **by_key(fields.get("stat_blocks", {}))}
    given = ((name, fields[name]) for name in (*TEXTS, *PROSE) if fields.get(name))
    return {
        name: say(value) if isinstance(value, str) else [v | reworded(v, say) for v in value]
        for name, value in given
    }


def reword_table(table: models.Table, say: Say) -> None:
    """Rewords a table's party and scenes. Keys and links stay, so open phones keep their seats."""
    with library.locked(table.owner_id):
        cast = models.Character.objects.filter(Q(table=table) | Q(lasting__table=table))
        rows: list[Model] = [*cast, *models.CharacterMeter.objects.filter(character__in=cast)]
        owned: list[type[Owned]] = [models.Lasting, models.Scene, *MODELS.values()]
        for model in owned:
            rows += model.objects.filter(**{model.owner_path.removesuffix("__owner"): table})
        for row in rows:
            change(row, **reworded(vars(row), say))
        steps.read_afresh(table.scenes.values_list("pk", flat=True))
        tables.table_changed(table.pk)
