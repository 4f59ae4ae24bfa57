"""Every command, by its name in the routes. Importing a module registers its forms."""

from importlib import import_module
from pkgutil import walk_packages

from conflicts.game_config import game_modules

from .base import COMMANDS, Command

__all__ = ["COMMANDS", "Command"]

for package in (import_module(__name__), *game_modules("commands").values()):
    for module in walk_packages(package.__path__, f"{package.__name__}."):
        import_module(module.name)
