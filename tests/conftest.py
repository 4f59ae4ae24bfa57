import gc
import json
import random
import threading

import pytest
import uvicorn
from django.test import Client
from django.utils import translation

from conflicts.commands import dice
from conflicts.files.scenes import import_scene
from conflicts.games.five_rings.commands import ring_check
from conflicts.games.five_rings.rules.dice import FACES
from conflicts.models import Table, User
from conflicts.screens import presence
from tabletop import server as serving
from tests.serving.processes import eventually

# It presses a button that is gone. `test_stored_duels.py` checks the same results without it.
RETIRED = {"test_the_duel_from_cards_goes_back_to_them"}


def names_its_tests(config):
    return config.args_source is pytest.Config.ArgsSource.ARGS


def pytest_configure(config):
    # At Python's default of 700, a tenth of the run goes on looking for garbage.
    gc.set_threshold(100_000)
    # Plain `pytest` is the quick run. A path or a `-m` gets just what it asks for.
    if not names_its_tests(config) and not config.option.markexpr:
        config.option.markexpr = "not slow"


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Nothing in that folder is ever edited, so its tests are marked and retired from here."""
    items[:] = [item for item in items if item.name not in RETIRED]
    for item in items:
        if item.path.parent.name == "saves":
            item.add_marker(pytest.mark.slow)


def pytest_xdist_auto_num_workers(config):
    """A file or two are done sooner without workers, and can be debugged."""
    return 0 if names_its_tests(config) else None


@pytest.fixture(scope="session", autouse=True)
def _hide_database_url():
    """A process that a test starts must never open the database that this variable names.

    The settings are too early for this: workers, which start after them, would fall back to SQLite.
    """
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("DATABASE_URL", raising=False)
        yield


@pytest.fixture(autouse=True)
def _in_english():
    """The test client leaves its last request's language active."""
    yield
    translation.deactivate()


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


@pytest.fixture
def port(transactional_db):
    """Of the real server, in a thread, on the test database."""
    listener = serving.bind("127.0.0.1", 0)
    running = uvicorn.Server(serving.config())
    thread = threading.Thread(target=running.run, kwargs={"sockets": [listener]})
    thread.start()
    eventually(lambda: running.started or not thread.is_alive())
    yield listener.getsockname()[1]
    running.should_exit = True
    thread.join()
    presence.here.clear()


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


@pytest.fixture
def will_show(monkeypatch):
    """Sets the faces of the next ring and skill dice."""
    due = []
    monkeypatch.setattr(ring_check, "draw", lambda wanted: due.pop(0)[:wanted])

    def show(ring="", skill=""):
        faces = {"ring": ring, "skill": skill}
        words = ((kind, word.strip("-")) for kind in faces for word in faces[kind].split())
        due.append([FACES[kind].index(face) for kind, face in words])

    return show
