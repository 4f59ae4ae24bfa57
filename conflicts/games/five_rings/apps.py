from conflicts import game_config

from .rules.declaration import FIVE_RINGS


class FiveRingsConfig(game_config.GameConfig):
    name = "conflicts.games.five_rings"
    game = FIVE_RINGS
