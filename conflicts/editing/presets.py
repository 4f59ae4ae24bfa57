"""The usual meters that the games declare, as the fields of rows in the reader's language."""

from typing import Any

from conflicts.models.traits import role_named
from conflicts.rules.games.registry import METER_ROLES, PRESETS
from conflicts.rules.stat_block import MeterRole
from conflicts.screens.wording import say


def meter_for(role: MeterRole, maximum: int | None = None) -> dict[str, Any]:
    return {"name": say(role.name), "max": maximum, "counts": role.counts, "warns": role.warns}


def usual_meter(name: str) -> dict[str, Any]:
    """How a meter of this name is usually spelled and counted."""
    role = METER_ROLES.get(role_named(name))
    return meter_for(role) if role else {"name": name, "max": None, "counts": "down", "warns": True}


METER_PRESETS: dict[str, list[dict[str, Any]]] = {
    str(preset.label): [
        {"name": str(role.name), "max": most, "counts": role.counts, "warns": role.warns}
        for role, most in preset.meters
    ]
    for preset in PRESETS.values()
}
