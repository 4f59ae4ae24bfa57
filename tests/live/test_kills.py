"""The server is killed, with no warning, while commands pour in."""

import os
import random
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from http.client import HTTPException
from itertools import count
from urllib.parse import quote

import pytest
from django.conf import settings
from django.db import connection

from conflicts.models import Clock, Step
from conflicts.store import history
from tests.serving.processes import PATIENCE, eventually

from .clients import Remote

KILLS = 50

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not hasattr(os, "fork"), reason="This system cannot fork."),
]


def url_of_test_database():
    named = {name: quote(str(value)) for name, value in connection.settings_dict.items()}
    if connection.vendor == "sqlite":
        return "sqlite:///{NAME}".format(**named)
    return "postgres://{USER}:{PASSWORD}@{HOST}:{PORT}/{NAME}".format(**named)


@pytest.fixture
def one_life(transactional_db):
    """Starts the server, gives its port, and kills it as the block ends."""
    env = os.environ | {
        "DJANGO_SETTINGS_MODULE": "tabletop.settings",
        "TABLETOP_DATA_DIR": str(settings.DATA_DIR),
        "DATABASE_URL": url_of_test_database(),
    }
    command = [sys.executable, "-m", "tests.live.mortal"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, env=env, cwd=settings.BASE_DIR, **pipes) as parent:

        @contextmanager
        def live():
            print(file=parent.stdin, flush=True)
            life, port = map(int, parent.stdout.readline().split())
            try:
                yield port
            finally:
                os.kill(life, signal.SIGKILL)
                assert parent.stdout.readline() == "gone\n"

        yield live


def add_clocks(laptop, names, acknowledged):
    """Adding a clock writes three rows: the clock, the step that brings it in, and the cursor."""
    with suppress(OSError, HTTPException, ValueError):
        for name in names:
            laptop.send("add-clock", name=name, size=4, each_round=0, shown="all")
            acknowledged.add(name)


def test_every_acknowledged_command_outlives_a_kill_and_none_is_half_saved(
    one_life, make_scene, gm_client, session
):
    def kill_during_commands(scene):
        acknowledged, names = set(), map(str, count())
        connection.close()  # An open one would spare SQLite its recovery.
        with ThreadPoolExecutor() as pool:
            with one_life() as port:
                laptop = Remote(port, scene.get_absolute_url(), session)
                senders = [pool.submit(add_clocks, laptop, names, acknowledged) for _ in range(3)]
                eventually(lambda: acknowledged or senders[0].done())
                time.sleep(chance.uniform(0, 0.1))
            for sender in senders:
                sender.result(PATIENCE)
        assert acknowledged
        return acknowledged

    chance, acknowledged = random.Random(6), {}
    for _ in range(KILLS):
        scene = make_scene({"sides": [{"name": "Heroes", "participants": ["Aiko"]}]})
        gm_client.post(f"{scene.get_absolute_url()}start/")
        acknowledged[scene] = kill_during_commands(scene)

    for scene, names in acknowledged.items():
        now = history.load(scene.pk)
        clocks = dict(Clock.objects.filter(scene=scene).values_list("key", "name"))
        steps = Step.objects.filter(scene=scene).order_by("number")
        assert names <= set(clocks.values())
        assert all(map(now.conflict.is_present, clocks))
        assert now.cursor == 1 + len(clocks)
        assert [step.number for step in steps] == list(range(1, now.cursor + 1))
