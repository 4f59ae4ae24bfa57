"""What the games' writers share."""

from collections.abc import Iterable, Mapping
from typing import Any


def in_order(values: Mapping[str, Any], names: Iterable[str]) -> dict[str, Any]:
    """PostgreSQL keeps no order. Lists are copied, since YAML writes a shared one as an alias."""
    given = ((name, values[name]) for name in names if name in values)
    return {name: [*value] if isinstance(value, list) else value for name, value in given}
