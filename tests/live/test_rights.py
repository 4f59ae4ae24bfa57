import pytest
from django.conf import settings
from django.test import Client
from websockets import ConnectionClosed, InvalidStatus

from conflicts.live.access import is_our_origin
from conflicts.live.viewers import BLANK, SHUT_OUT
from conflicts.models import Table, User
from conflicts.models.base import digest, new_code
from conflicts.store.tables import table_changed
from tests.serving.processes import PATIENCE

from .clients import SKIRMISH, read_until


def assert_refused(open_socket, *args, **options):
    with pytest.raises(InvalidStatus, match="403"):
        open_socket(*args, **options)


def assert_shut_out(socket):
    read_until(socket, BLANK.html)
    with pytest.raises(ConnectionClosed) as closed:
        socket.recv(PATIENCE)
    assert closed.value.rcvd.code == SHUT_OUT


def test_only_its_own_gm_opens_a_dashboards_socket(scene, colleague, open_socket):
    other = Client()
    other.force_login(colleague, backend="django.contrib.auth.backends.ModelBackend")

    for session in (None, "madeupsessionkey", other.cookies[settings.SESSION_COOKIE_NAME].value):
        assert_refused(open_socket, scene.get_absolute_url(), session)


def test_a_token_opens_its_own_tables_scenes_until_it_is_revoked(
    quick_checks, scene, table, make_scene, open_socket
):
    elsewhere = make_scene(SKIRMISH, Table.objects.create(owner=table.owner, name="Sundays"))
    table_changed(table.pk, token_digest=digest("sesame"))
    token = {"Authorization": "Bearer sesame"}

    assert_refused(open_socket, elsewhere.get_absolute_url(), headers=token)
    assert_refused(open_socket, scene.get_absolute_url(), headers={"Authorization": "Bearer no"})
    bot = open_socket(scene.get_absolute_url(), headers=token)
    assert "Troll" in bot.recv(PATIENCE)

    table_changed(table.pk, token_digest="")
    assert_shut_out(bot)


def test_a_wrong_address_is_refused_without_an_error(table, session, open_socket, caplog):
    paths = ["/t/nope/", "/t/%00/", f"/t/{table.watch_code}/", f"/watch/{table.code}/", "/what/"]
    for path in [*paths, "/scenes/0/", f"/scenes/{10**30}/"]:
        assert_refused(open_socket, path, session)
    assert "Traceback" not in caplog.text


def test_another_sites_page_is_refused(server, scene, table, session, open_socket):
    for path in (scene.get_absolute_url(), table.get_absolute_url()):
        assert_refused(open_socket, path, session, origin="http://other.example")
        assert open_socket(path, session, origin=f"http://127.0.0.1:{server.port}").recv(PATIENCE)


@pytest.mark.parametrize(
    ("origin", "secure", "ours"),
    [
        (None, False, True),
        ("http://laptop.local:8000", False, True),
        ("https://laptop.local:8000", True, True),
        ("https://club.example", False, True),
        ("http://laptop.local:8000", True, False),
        ("http://laptop.local:8001", False, False),
        ("http://laptop.local:8000.other.example", False, False),
        ("null", False, False),
        ("", False, False),
    ],
)
def test_an_origin_is_ours_only_if_it_matches_in_full(settings, origin, secure, ours):
    settings.TABLETOP_URL = "https://club.example"
    assert is_our_origin(origin, "Laptop.local:8000", secure) is ours


@pytest.mark.parametrize("renewed", ["code", "watch_code"])
def test_a_new_link_shuts_out_the_old_one_alone(no_checks, laptop, table, open_socket, renewed):
    sockets = {
        "code": open_socket(table.get_absolute_url()),
        "watch_code": open_socket(f"/watch/{table.watch_code}/"),
    }
    for socket in sockets.values():
        socket.recv(PATIENCE)

    table_changed(table.pk, **{renewed: new_code()})

    assert_shut_out(sockets.pop(renewed))
    laptop.send("narrate", text="Arrows fall")
    read_until(*sockets.values(), "Arrows fall")


def test_nothing_played_after_a_revocation_is_sent(no_checks, laptop, table, open_socket):
    phone = open_socket(table.get_absolute_url())
    phone.recv(PATIENCE)

    Table.objects.update(code=new_code())
    laptop.send("narrate", text="Arrows fall")

    assert phone.recv(PATIENCE) == BLANK.html


LOSSES = {
    "signing out": lambda client, scene, colleague: client.logout(),
    "a new password": lambda client, scene, colleague: User.objects.update(password="other"),
    "a closed account": lambda client, scene, colleague: User.objects.update(is_active=False),
    "a new owner": lambda client, scene, colleague: Table.objects.update(owner=colleague),
    "a deleted scene": lambda client, scene, colleague: scene.delete(),
}


@pytest.mark.parametrize("loss", LOSSES)
def test_a_dashboard_is_shut_out_by(
    quick_checks, scene, gm_client, colleague, session, open_socket, loss
):
    dashboard = open_socket(scene.get_absolute_url(), session)
    dashboard.recv(PATIENCE)

    LOSSES[loss](gm_client, scene, colleague)

    assert_shut_out(dashboard)


def test_phones_outlast_their_scene_but_not_their_table(quick_checks, scene, table, open_socket):
    phone = open_socket(table.get_absolute_url())
    phone.recv(PATIENCE)

    scene.delete()
    frame = phone.recv(PATIENCE)
    assert frame != BLANK.html
    assert "Captain" not in frame

    table.delete()
    assert_shut_out(phone)
