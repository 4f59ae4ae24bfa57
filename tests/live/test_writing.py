"""Commands that collide, and a database that cannot take them."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from threading import Barrier

import psutil
import pytest
from django.db import connection

from conflicts.store import history
from tests.serving.processes import Installation, Visitor

JSON = {"Accept": "application/json"}
HTMX = {"HX-Request": "true"}


def at_once(laptop, command, **fields):
    def send(_):
        start.wait()
        return laptop.attempt(command, **fields)[0]

    start = Barrier(20)
    with ThreadPoolExecutor(20) as pool:
        return Counter(pool.map(send, range(20)))


def test_of_twenty_commands_on_one_revision_exactly_one_is_accepted(laptop, scene):
    before = history.load(scene.pk)

    statuses = at_once(laptop, "narrate", text="Me first", revision=before.revision)

    assert statuses == {200: 1, 409: 19}
    assert history.load(scene.pk).cursor == before.cursor + 1


def test_twenty_commands_without_a_revision_all_count(laptop, scene):
    before = history.load(scene.pk)

    assert at_once(laptop, "narrate", text="Me too") == {200: 20}
    assert history.load(scene.pk).cursor == before.cursor + 20


@contextmanager
def full_disk():
    if connection.vendor != "sqlite":
        pytest.skip("Only SQLite can be told that its disk is full.")
    with connection.cursor() as cursor:
        cursor.execute("VACUUM")
        cursor.execute("PRAGMA max_page_count = 1")
    try:
        yield
    finally:
        connection.close()


@contextmanager
def locked_database():
    """Another program holds the write lock, for longer than this connection will wait."""
    impatience, lock = {
        "sqlite": ("PRAGMA busy_timeout = 10", "BEGIN IMMEDIATE"),
        "postgresql": ("SET lock_timeout = 10", "BEGIN; LOCK conflicts_progress IN EXCLUSIVE MODE"),
    }[connection.vendor]
    other = connection.copy()
    connection.cursor().execute(impatience)
    other.cursor().execute(lock)
    try:
        yield
    finally:
        other.cursor().execute("ROLLBACK")
        other.close()
        if connection.vendor == "postgresql":
            connection.cursor().execute("RESET lock_timeout")
        connection.close()


@pytest.mark.parametrize("trouble", [full_disk, locked_database])
def test_a_command_that_cannot_be_saved_says_so_and_breaks_nothing(
    transactional_db, scene, gm_client, trouble
):
    def narrate(headers):
        return gm_client.post(f"{path}narrate/", {"text": "A long tale. " * 1000}, headers=headers)

    path = scene.get_absolute_url()
    before = gm_client.get(path, headers=JSON).json()

    with trouble():
        for_a_script, for_the_page = narrate(JSON), narrate(HTMX)
        assert gm_client.get(path, headers=JSON).json() == before

    assert (for_a_script.status_code, for_the_page.status_code) == (503, 503)
    assert for_a_script.json()["refused"] in for_the_page.text
    assert narrate(JSON).json()["revision"] == before["revision"] + 1


@pytest.mark.slow
@pytest.mark.skipif(not hasattr(psutil, "RLIMIT_FSIZE"), reason="Needs a limit on file size.")
def test_a_disk_too_full_even_to_open_the_database_gets_a_message(tmp_path):
    with Installation(tmp_path).play() as server:
        gm = Visitor(server).sign_in()
        before = gm.board("/scenes/1/start/", {})
        process = psutil.Process(server.process.pid)
        usual = process.rlimit(psutil.RLIMIT_FSIZE)

        process.rlimit(psutil.RLIMIT_FSIZE, (1024, usual[1]))
        answer = gm.open("/scenes/1/narrate/", {"text": "Arrows fall"}, **JSON)
        process.rlimit(psutil.RLIMIT_FSIZE, usual)

        assert answer.status == 503
        assert b"disk is full" in answer.body
        assert gm.board("/scenes/1/") == before
