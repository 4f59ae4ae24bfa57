import pytest

from tests.games.fabula.quarry import QUARRY
from tests.web.cast import GameMaster


@pytest.fixture
def quarry(gm_client, make_scene):
    """Starts the fight, and begins Wren's turn."""
    gm = GameMaster(gm_client, make_scene(QUARRY))
    gm.do("start")
    gm.do("take-turn", participant="Wren")
    return gm


@pytest.fixture
def wren(quarry):
    quarry.arrange("recruit")
    quarry.arrange("players-act")
    return quarry.phone("Wren")
