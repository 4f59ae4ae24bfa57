from contextlib import ExitStack
from types import SimpleNamespace

import pytest
from django.conf import settings
from websockets.sync.client import connect

from conflicts.live import hub
from conflicts.store.seats import PHONE_COOKIE
from tests.serving.processes import PATIENCE

from .clients import SKIRMISH, Remote


@pytest.fixture
def server(port):
    return SimpleNamespace(port=port)


@pytest.fixture
def session(gm_client):
    return gm_client.cookies[settings.SESSION_COOKIE_NAME].value


@pytest.fixture
def scene(make_scene, gm_client):
    """Starts a scene, which puts it on show at the table."""
    scene = make_scene(SKIRMISH)
    gm_client.post(f"{scene.get_absolute_url()}start/")
    return scene


@pytest.fixture
def laptop(server, scene, session):
    return Remote(server.port, scene.get_absolute_url(), session)


@pytest.fixture
def open_socket(server):
    """Opens the socket of the page at `path`."""
    with ExitStack() as sockets:

        def open_one(path, session=None, phone=None, headers=(), **options):
            cookies = {settings.SESSION_COOKIE_NAME: session, PHONE_COOKIE: phone}
            jar = "; ".join(f"{name}={value}" for name, value in cookies.items() if value)
            socket = connect(
                f"ws://127.0.0.1:{server.port}/ws{path}",
                additional_headers={"Cookie": jar, **dict(headers)},
                proxy=None,
                open_timeout=PATIENCE,
                close_timeout=0.1,
                **options,
            )
            return sockets.enter_context(socket)

        yield open_one


@pytest.fixture
def no_checks(monkeypatch):
    """Leaves the hubs only what is published."""
    monkeypatch.setattr(hub, "CHECK_EVERY", 3600)


@pytest.fixture
def quick_checks(monkeypatch):
    monkeypatch.setattr(hub, "CHECK_EVERY", 0.02)
