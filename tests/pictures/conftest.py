import pytest

from tests.campaign.tables import Campaign
from tests.web.cast import GameMaster

CAMP = """
name: The camp
sides:
  - name: Heroes
    participants: [{name: Aiko, focus: 3}, Bren]
  - name: Foes
    participants: [{name: Ogre, focus: 2}, Goblin 1, Goblin 2]
"""


@pytest.fixture
def camp(gm_client, make_scene):
    """Starts the scene, and makes Aiko and Bren the table's party."""
    master = GameMaster(gm_client, make_scene(CAMP))
    master.do("start")
    master.arrange("recruit")
    return master


@pytest.fixture
def campaign(gm_client, table):
    return Campaign(gm_client, table)
