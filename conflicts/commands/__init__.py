"""Every command, by its name in the routes. Importing a module registers its forms."""

from importlib import import_module
from pkgutil import walk_packages

from .base import COMMANDS, Command

__all__ = ["COMMANDS", "Command"]

for module in walk_packages(__path__, f"{__name__}."):
    import_module(module.name)
