from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _

from .game_config import game_modules


class ConflictsConfig(AppConfig):
    name = "conflicts"
    verbose_name = _("Prep")

    def ready(self) -> None:
        # These import the models, so they cannot be imported any sooner.
        from .commands import core, registry

        registry.load(core.COMMANDS, game_modules("commands"))
