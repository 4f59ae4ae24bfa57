"""Play format 2 stored each field of a waiting check as text. This reads them as values.

The names here are what that format holds, so they never change.
"""

import re
from typing import Any

FLAGS = {"true": True, "false": False}


def upgraded_play(saved: Any) -> Any:
    """Upgrades every check in it, whether it waits for the GM or among a game's dice."""
    if not isinstance(saved, dict):
        return saved
    if saved.keys() != {"command", "fields"}:
        return {name: upgraded_play(part) for name, part in saved.items()}
    command, fields = saved["command"], saved["fields"]
    return saved | {"fields": {name: _value(command, name, fields[name]) for name in fields}}


def _value(command: str, name: str, text: str) -> Any:
    if name in ("kept_ring", "kept_skill") or (command, name) == ("attack", "target"):
        return text.split()
    return int(text) if re.fullmatch(r"-?[0-9]+", text) else FLAGS.get(text, text)
