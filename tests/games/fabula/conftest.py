import pytest
import yaml

from tests.games.fabula.pyre import PYRE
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


@pytest.fixture
def pyre(gm_client, make_scene):
    """Starts a fight in free order, in which everyone has actions to spare."""
    scene = yaml.safe_load(PYRE) | {"order": "free"}
    for side in scene["sides"]:
        for participant in side["participants"]:
            participant["actions"] = 9
    gm = GameMaster(gm_client, make_scene(scene))
    gm.do("start")
    return gm


@pytest.fixture
def seat(pyre):
    """Gives the phone of one hero."""
    pyre.arrange("recruit")
    pyre.arrange("players-act")
    return pyre.phone
