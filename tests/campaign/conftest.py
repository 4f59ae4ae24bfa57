import pytest

from .tables import Campaign


@pytest.fixture
def campaign(gm_client, table):
    return Campaign(gm_client, table)
