"""Every command, by its name in the routes. Importing a module registers its forms."""

from . import (  # noqa: F401
    adding,
    battle,
    checks,
    editing,
    effects,
    entry,
    goals,
    pieces,
    roll_and_keep,
    scene,
    turns,
    two_dice,
)
from .base import COMMANDS, Command

__all__ = ["COMMANDS", "Command"]
