"""A weapon, which a stat block stores as a mapping of these fields."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Weapon:
    name: str = ""
    damage: int | None = None
    deadliness: int | None = None
    razor: bool = False
