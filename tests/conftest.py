import json

import pytest
from django.test import Client

from conflicts.files.scenes import import_scene
from conflicts.models import Table, User


@pytest.fixture
def gm(db):
    return User.objects.create_user("gm", is_staff=True)


@pytest.fixture
def colleague(db):
    """Another GM on the same server."""
    return User.objects.create_user("colleague", is_staff=True)


@pytest.fixture
def table(gm):
    return Table.objects.create(owner=gm, name="Thursday table")


@pytest.fixture
def gm_client(gm):
    client = Client()
    client.force_login(gm, backend="django.contrib.auth.backends.ModelBackend")
    return client


@pytest.fixture
def make_scene(table):
    """Imports a scene file, given as YAML or as a dict, which may leave out the name."""

    def make(scene, table=table):
        text = scene if isinstance(scene, str) else json.dumps({"name": "A scene", **scene})
        return import_scene(text.encode(), "scene.yaml", table)

    return make
