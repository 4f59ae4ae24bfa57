import random

import pytest

from conflicts.commands import dice
from tests.web.cast import GameMaster

from .quarry import QUARRY


@pytest.fixture
def quarry(gm_client, make_scene):
    """Wren is acting."""
    gm = GameMaster(gm_client, make_scene(QUARRY))
    gm.do("start")
    gm.do("take-turn", participant="Wren")
    return gm


@pytest.fixture
def wren(quarry):
    quarry.arrange("recruit")
    quarry.arrange("players-act")
    return quarry.phone("Wren")


@pytest.fixture
def will_roll(monkeypatch):
    """Loads the server's dice, and gives the list of the sizes that are then rolled."""

    def load(*faces):
        faces, sizes = list(faces), []

        class Loaded(random.Random):
            def randint(self, low, high):
                sizes.append(high)
                return faces.pop(0)

        monkeypatch.setattr(dice, "source", Loaded())
        return sizes

    return load
