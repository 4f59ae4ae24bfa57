from conflicts import game_config

from .rules import LANTERNS


class LanternsConfig(game_config.GameConfig):
    name = "tests.third_game.lanterns"
    game = LANTERNS
