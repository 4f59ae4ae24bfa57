"""The usual meters that the games declare, as the fields of rows in the reader's language."""

from collections.abc import Iterable, Mapping
from typing import Any

from conflicts.models.traits import role_named
from conflicts.rules.games.registry import METER_ROLES, PRESETS
from conflicts.rules.stat_block import MeterRole
from conflicts.screens.wording import say


def meter_for(role: MeterRole, maximum: int | None = None) -> dict[str, Any]:
    counting = {"counts": role.counts, "warns": role.warns}
    return {"name": say(role.name), "role": role.slug, "max": maximum, **counting}


def usual_meter(name: str) -> dict[str, Any]:
    """How a meter of this name is usually spelled and counted."""
    role = METER_ROLES.get(role_named(name))
    return meter_for(role) if role else {"name": name, "max": None, "counts": "down", "warns": True}


def preset_labels() -> dict[str, str]:
    return {slug: say(preset.label) for slug, preset in PRESETS.items()}


def missing_meters(
    preset: str, meters: Iterable[Any], stats: Mapping[str, Any] | None = None
) -> list[dict[str, Any]]:
    """Those of the preset whose role none of the `meters` has, as large as `stats` make them."""
    taken = {role for meter in meters for role in (meter.role, role_named(meter.name))}
    usual = PRESETS[preset].meters if preset in PRESETS else ()
    return [
        meter_for(role, (role.derive and role.derive(stats or {})) or maximum)
        for role, maximum in usual
        if role.slug not in taken
    ]
