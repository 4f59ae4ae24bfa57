import gzip
import re
import socket
import sqlite3
from contextlib import closing
from queue import Queue

import pytest
from django.core.management import CommandError
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from conflicts.models import Evening, Scene, User
from conflicts.views.sign_in_links import holder_of
from tabletop import script, server

from .processes import PATIENCE, Installation, Visitor


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    with Installation(tmp_path_factory.mktemp("laptop")).play(from_nothing=True) as server:
        yield server


def test_the_script_plays_when_given_no_arguments(monkeypatch):
    calls = []
    monkeypatch.setenv("DJANGO_SETTINGS_MODULE", "another.project")
    monkeypatch.setattr("sys.argv", ["tabletop"])
    monkeypatch.setattr(script, "execute_from_command_line", calls.append)
    script.main()
    assert calls == [["tabletop", "play"]]


def test_only_the_first_run_makes_a_gm_and_samples(play):
    play("--no-browser")
    gm = User.objects.get()
    assert gm.is_superuser
    assert not gm.has_usable_password()
    assert Scene.objects.for_gm(gm).count() >= 3
    Scene.objects.all().delete()
    play("--no-browser")
    assert (User.objects.count(), Scene.objects.count()) == (1, 0)


def test_the_browser_opens_on_the_printed_link(play, gm, monkeypatch):
    opened = Queue()
    monkeypatch.setenv("BROWSER", "any")
    monkeypatch.setattr("webbrowser.open", opened.put)
    output = play()
    url = opened.get(timeout=PATIENCE)
    assert url in output
    assert holder_of(url.split("/")[-2]) == gm


def test_a_service_can_keep_the_links_out_of_its_log(play, table):
    output = play("--verbosity", "0")
    assert "/sign-in/" not in output
    assert table.code not in output


def test_a_busy_port_gets_a_plain_message(play):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        with pytest.raises(CommandError, match=f"Port {port} is in use.*--port {port + 1}"):
            play("--port", str(port))
    assert not User.objects.exists()


@pytest.mark.parametrize(
    ("option", "value", "message"),
    [
        ("--port", "70000", "no port 70000"),
        ("--workers", "0", "1 or more"),
        ("--workers", "2", "REDIS_URL"),
    ],
)
def test_bad_options_are_refused(play, option, value, message):
    with pytest.raises(CommandError, match=message):
        play(option, value)


@pytest.mark.slow
def test_the_printed_links_work(running):
    gm = Visitor(running).sign_in()
    assert b"My table" in gm.open("/").body
    assert Visitor(running).board(running.printed(r"/t/\w+/")) == {"scene": None}
    assert {cookie.name for cookie in gm.cookies} == {"tabletop_session", "tabletop_csrf"}


@pytest.mark.slow
def test_static_files_are_hashed_compressed_and_cached_for_good(running):
    visitor = Visitor(running)
    page = visitor.open("/admin/login/").body.decode()
    path = re.search(r"/static/tabletop\.[0-9a-f]{12}\.css", page)[0]
    response = visitor.open(path, **{"Accept-Encoding": "gzip"})
    assert "immutable" in response.headers["Cache-Control"]
    assert b"body" in gzip.decompress(response.body)


@pytest.mark.slow
def test_the_admins_styles_still_import_djangos_once_they_are_hashed_and_minified(tmp_path):
    with Installation(tmp_path).play() as server:
        gm = Visitor(server)
        gm.sign_in()
        sheet = gm.page(re.search(r"/static/admin-django\.\w+\.css", gm.page("/admin/"))[0])
        imported = re.findall(r'@import url\("([^"]+)"\) ?layer\(django\)', sheet)
        assert len(imported) == sheet.count("@import") > 0
        assert {gm.open(f"/static/{path}").status for path in imported} == {200}


@pytest.mark.slow
def test_pages_and_sockets_refuse_another_sites_name(running):
    path = running.printed(r"/t/\w+/")
    assert Visitor(running).open(path, Host="other.example").status == 400

    def socket_named(host):
        line = socket.create_connection(("127.0.0.1", running.port))
        return connect(f"ws://{host}/ws{path}", sock=line, origin=f"http://{host}")

    with socket_named("localhost") as phone:
        assert phone.recv(PATIENCE)
    with pytest.raises(InvalidStatus, match="403"), socket_named("other.example"):
        pass


@pytest.mark.slow
def test_sockets_are_uncompressed_and_take_only_small_frames(running):
    path = running.printed(r"/t/\w+/")
    with connect(f"ws://127.0.0.1:{running.port}/ws{path}", proxy=None) as phone:
        assert "Sec-WebSocket-Extensions" not in phone.response.headers
        phone.send("x" * (server.MAX_FRAME_SIZE + 1))
        with pytest.raises(ConnectionClosed, match="1009"):
            list(phone)


@pytest.mark.slow
def test_an_upgrade_keeps_a_copy_and_ctrl_c_is_clean(laptop):
    laptop.run("migrate", "conflicts")
    with laptop.play() as running:
        path = running.printed(r"/t/\w+/")
        assert Visitor(running).open(f"{path}no/such/page/").status == 404
        assert Visitor(running).open(f"{path}claim/", {}).status == 403
    assert running.process.returncode == 0
    assert running.output.endswith("Everything is saved.\n")
    assert "Traceback" not in running.output
    assert running.output.count(path) == 1
    assert "/t/[hidden]/claim/" in running.output

    [copy] = (laptop.data / "backups").glob("before-*")
    assert str(copy) in running.output
    with closing(sqlite3.connect(copy)) as before:
        apps = {app for (app,) in before.execute("SELECT app FROM django_migrations")}
    assert apps == {"auth", "conflicts", "contenttypes"}


def test_an_earlier_releases_evenings_get_their_recaps_at_the_start(play, make_scene, gm_client):
    scene = make_scene({"sides": [{"name": "Heroes", "participants": ["Aiko"]}]})
    gm_client.post(f"{scene.get_absolute_url()}start/")
    gm_client.post(f"/tables/{scene.table_id}/evenings/end/")
    stored = Evening.objects.get().recaps
    Evening.objects.update(recaps=None)
    play("--no-browser")
    assert Evening.objects.get().recaps == stored is not None
