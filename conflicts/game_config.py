"""A game joins the core as a Django app, whose configuration declares it."""

from importlib import import_module
from pathlib import Path
from types import ModuleType

from django.apps import AppConfig, apps
from django.utils.module_loading import module_has_submodule

from conflicts.rules import registry
from conflicts.rules.game import Game


class GameConfig(AppConfig):
    """A game's app names its declaration in `game`."""

    game: Game

    def __init__(self, app_name: str, app_module: ModuleType) -> None:
        super().__init__(app_name, app_module)
        # Earlier than `ready`, so that every game is known when the models are imported.
        registry.register(self.game)


def game_apps() -> list[GameConfig]:
    """Returns the games' apps, in the order of `INSTALLED_APPS`."""
    return [app for app in apps.get_app_configs() if isinstance(app, GameConfig)]


def game_modules(name: str) -> dict[str, ModuleType]:
    """Imports the module of this name from each game that has one, by the game's code."""
    return {
        app.game.code: import_module(f"{app.name}.{name}")
        for app in game_apps()
        if module_has_submodule(app.module, name)
    }


def game_folders(name: str) -> list[Path]:
    """Returns where each game would keep its folder of this name."""
    return [Path(app.path) / name for app in game_apps()]
