import pytest

from .cast import FIGHT, GameMaster


@pytest.fixture
def run(gm_client, make_scene):
    """Imports a scene and starts it."""

    def start(scene=FIGHT, **where):
        gm = GameMaster(gm_client, make_scene(scene, **where))
        gm.do("start")
        return gm

    return start


@pytest.fixture
def fight(run):
    return run()
