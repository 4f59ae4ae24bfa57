import pytest

from tests.web.cast import GameMaster


@pytest.fixture
def run(gm_client, make_scene):
    """Imports a scene and starts it."""

    def start(scene, **where):
        gm = GameMaster(gm_client, make_scene(scene, **where))
        gm.do("start")
        return gm

    return start
