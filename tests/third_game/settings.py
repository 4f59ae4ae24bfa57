"""Installs the third game, with the one line that any game needs."""

from tests.settings import *  # noqa: F403
from tests.settings import INSTALLED_APPS

INSTALLED_APPS += ["tests.third_game.lanterns"]
