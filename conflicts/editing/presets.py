"""Meters and conditions that the two games usually need. Any other name is as good."""

from typing import Any

METER_PRESETS: dict[str, list[dict[str, Any]]] = {
    "Fabula Ultima hero": [
        {"name": "HP", "max": 45, "counts": "down", "warns": True},
        {"name": "MP", "max": 45, "counts": "down", "warns": False},
        {"name": "IP", "max": 6, "counts": "down", "warns": False},
        {"name": "Fabula Points", "max": None, "counts": "up", "warns": False},
    ],
    "Fabula Ultima foe": [
        {"name": "HP", "max": 50, "counts": "down", "warns": True},
        {"name": "MP", "max": 45, "counts": "down", "warns": False},
    ],
    "Five Rings character": [
        {"name": "Fatigue", "max": 8, "counts": "up", "warns": True},
        {"name": "Strife", "max": 8, "counts": "up", "warns": True},
        {"name": "Void Points", "max": 2, "counts": "down", "warns": False},
    ],
}

CONDITIONS = [
    *("Dazed", "Enraged", "Guarding", "Poisoned", "Shaken", "Slow", "Weak"),
    *("Afflicted", "Bleeding", "Burning", "Compromised", "Disoriented", "Dying", "Exhausted"),
    *("Immobilized", "Incapacitated", "Intoxicated", "Prone", "Silenced", "Unconscious", "Wounded"),
]


def usual_meter(name: str) -> dict[str, Any]:
    """How a meter of this name is usually spelled and counted."""
    meters = (meter for preset in METER_PRESETS.values() for meter in preset)
    plain = {"name": name, "max": None, "counts": "down", "warns": True}
    return next((dict(meter) for meter in meters if meter["name"].lower() == name.lower()), plain)
