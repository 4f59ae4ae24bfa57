import json
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from threading import Event

import psutil
import pytest
from redis import Redis
from websockets.sync.client import connect

from .processes import PATIENCE, Installation, Visitor, eventually

pytestmark = pytest.mark.slow

SCENE = {
    "name": "Fire at the mill",
    "sides": [{"name": "Heroes", "participants": ["Aiko", "Bren"]}],
}


def start_scene(installation, gm):
    (file := installation.folder / "scene.json").write_text(json.dumps(SCENE))
    path = installation.run("import_scene", file).strip()
    return path, gm.board(f"{path}start/", {})


def wait_for(phone, text):
    eventually(lambda: text in phone.recv(PATIENCE))


def test_a_command_on_one_worker_reaches_a_phone_on_another(club, redis):
    def narrate(text):
        """Workers also poll the database, so the frame alone would not show that Redis works."""
        with Redis("127.0.0.1", redis.port) as client:
            eventually(lambda: client.pubsub_channels("*__group__*"))
            client.config_resetstat()
            gm.board(f"{scene}narrate/", {"text": text})
            wait_for(phone, text)
            eventually(lambda: "cmdstat_publish" in client.info("commandstats"))

    with club.play() as first, club.play("--verbosity", "0") as second:
        gm = Visitor(first).sign_in()
        scene, board = start_scene(club, gm)
        with connect(f"ws://127.0.0.1:{second.port}/ws{board['table_url']}", proxy=None) as phone:
            wait_for(phone, "Fire at the mill")
            narrate("Smoke rises")

            redis.stop()
            assert json.loads(gm.open("/health/").body) == {"database": True, "redis": False}
            gm.board(f"{scene}narrate/", {"text": "Nobody publishes this"})
            wait_for(phone, "Nobody publishes this")

            redis.start()
            narrate("The roof falls")
            assert gm.open("/health/").status == 200


def test_play_runs_and_stops_several_workers(club):
    with club.play("--workers", "2") as server:
        assert Visitor(server).sign_in().board("/health/") == {"database": True, "redis": True}
        children = psutil.Process(server.process.pid).children()
        workers = [child for child in children if "--multiprocessing-fork" in child.cmdline()]
        assert len(workers) == 2
    assert server.process.returncode == 0
    assert not any(worker.is_running() for worker in workers)


def test_a_game_moves_to_postgresql_and_back_while_it_is_played(laptop, club, tmp_path):
    def narrate_until(done, gm):
        for number in count():
            gm.board(f"{scene}narrate/", {"text": f"Beat {number}"})
            if done.is_set():
                return

    def back_up_during_play(installation, gm):
        done = Event()
        with ThreadPoolExecutor() as pool:
            playing = pool.submit(narrate_until, done, gm)
            try:
                installation.run("backup", file)
            finally:
                done.set()
            playing.result()

    def check_history(gm):
        latest = gm.board(scene)["log"][-1]
        assert latest["text"].startswith("Beat")
        assert gm.board(f"{scene}undo/", {})["log"][-1] != latest
        assert gm.board(f"{scene}redo/", {})["log"][-1] == latest

    file = tmp_path / "game.zip"
    with laptop.play() as server:
        gm = Visitor(server).sign_in()
        scene, _ = start_scene(laptop, gm)
        back_up_during_play(laptop, gm)

    club.run("restore", file)
    with club.play() as server:
        gm = Visitor(server).sign_in()
        check_history(gm)
        back_up_during_play(club, gm)
        assert start_scene(club, gm)[0] != scene

    laptop.run("restore", file, "--force")
    with laptop.play() as server:
        check_history(Visitor(server).sign_in())


@pytest.fixture
def hosted(tmp_path):
    return Installation(tmp_path, TABLETOP_URL="https://club.example")


def test_the_deployment_check_is_clean(hosted):
    assert "no issues (0 silenced)" in hosted.run("check", "--deploy", "--fail-level", "WARNING")


def test_behind_a_proxy_each_client_is_throttled_by_its_own_address(hosted, settings):
    def try_password(forwarded_for):
        token = "t" * 32
        headers = {
            "Host": "club.example",
            "Origin": "https://club.example",
            "X-Forwarded-Proto": "https",
            "X-Forwarded-For": forwarded_for,
            "Cookie": f"{settings.CSRF_COOKIE_NAME}={token}",
        }
        form = {"username": "gm", "password": "a guess", "csrfmiddlewaretoken": token}
        return Visitor(server).open("/admin/login/", form, **headers)

    with hosted.play() as server:
        assert Visitor(server).open("/health/").status == 200
        # The proxy appends the address that it saw to whatever the client claimed.
        claims = range(settings.AXES_FAILURE_LIMIT)
        answers = [try_password(f"10.0.0.{claim}, 192.0.2.66") for claim in claims]
        assert [answer.status for answer in answers[-2:]] == [200, 429]
        other = try_password("192.0.2.20")
        assert other.status == 200
        assert "Secure" in other.headers["Set-Cookie"]
