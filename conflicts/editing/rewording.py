"""Puts other words on all of an unplayed table's rows at once. It locks and publishes by itself."""

from collections.abc import Callable, Mapping
from typing import Any

from django.db.models import Model, Q

from conflicts import models
from conflicts.rules.registry import STAT_FIELDS
from conflicts.rules.stat_block import Detail, by_key
from conflicts.store import steps, tables

from . import library
from .changing import change

Say = Callable[[str], str]

TEXTS = ("name", "alias", "notes", "outcome", "effect")
PROSE = [key for key, each in STAT_FIELDS.items() if isinstance(each, Detail) and each.has_prose]
WAYS_TO_THE_TABLE: dict[type[Model], str] = {
    models.Character: "table",
    models.CharacterMeter: "character__table",
    models.Lasting: "table",
    models.Scene: "table",
    models.Side: "scene__table",
    models.Participant: "scene__table",
    models.Meter: "participant__scene__table",
    models.Objective: "scene__table",
    models.Track: "objective__scene__table",
    models.Clock: "scene__table",
}


def reworded(fields: Mapping[str, Any], say: Say) -> dict[str, Any]:
    """Those of the fields that hold free text, with each text as `say` gives it."""
    fields = {**fields, **by_key(fields.get("stat_blocks", {}))}
    given = ((name, fields[name]) for name in (*TEXTS, *PROSE) if fields.get(name))
    return {
        name: say(value) if isinstance(value, str) else [v | reworded(v, say) for v in value]
        for name, value in given
    }


def reword_table(table: models.Table, say: Say) -> None:
    """Its party and its scenes. Ids, keys and links stay, so open phones keep their seats."""
    with library.locked(table.owner_id):
        for model, way in WAYS_TO_THE_TABLE.items():
            rows = Q(**{way: table})
            if model in (
                models.Character,
                models.CharacterMeter,
            ):  # Recurring foes are in no party.
                rows |= Q(**{way.replace("table", "lasting__table"): table})
            for row in model._default_manager.filter(rows):
                change(row, **reworded(vars(row), say))
        steps.read_afresh(table.scenes.values_list("pk", flat=True))
        tables.table_changed(table.pk)
