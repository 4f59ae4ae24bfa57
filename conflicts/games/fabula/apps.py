from conflicts import game_config

from .rules.declaration import FABULA


class FabulaConfig(game_config.GameConfig):
    name = "conflicts.games.fabula"
    game = FABULA
