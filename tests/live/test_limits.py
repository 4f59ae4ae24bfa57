import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from threading import Event

import pytest
from websockets import ConnectionClosed, InvalidStatus

from conflicts.live import access, feeds, hub
from conflicts.live.sockets import ADMISSION_WORKERS
from conflicts.screens import presence
from conflicts.screens.frames import Dashboard, TableScreens
from tabletop import handler
from tabletop.handler import POLLS
from tabletop.server import MAX_FRAME_SIZE
from tests.serving.processes import PATIENCE, eventually

from .clients import read_until, stamp_of


def test_a_viewer_who_stops_reading_delays_nobody_and_skips_to_the_newest(
    monkeypatch, server, laptop, table, open_socket
):
    # Frames so large that one fills every buffer on the way.
    padding, html = " " * 2**23, TableScreens.html
    monkeypatch.setattr(TableScreens, "html", lambda *args: html(*args) + padding)
    narrow = socket.create_connection(("127.0.0.1", server.port))
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2**16)
    stalled = open_socket(table.get_absolute_url(), sock=narrow, max_size=None, max_queue=0)
    reader = open_socket(table.get_absolute_url(), max_size=None)

    for number in range(12):
        board = laptop.send("narrate", text=f"Arrow {number}.")
        read_until(reader, f"Arrow {number}.")

    frames = read_until(stalled, "Arrow 11.")
    # One that the client had read, one in the buffers, one being sent, and then the newest.
    assert len(frames) <= 4
    assert stamp_of(frames[-1])[1] == board["revision"]


def test_a_full_table_turns_viewers_away_but_not_its_gm(
    monkeypatch, scene, table, session, open_socket
):
    monkeypatch.setattr(feeds.TableFeed, "max_viewers", 2)
    first, _ = open_socket(table.get_absolute_url()), open_socket(table.get_absolute_url())

    with pytest.raises(InvalidStatus):
        open_socket(table.get_absolute_url())
    assert open_socket(scene.get_absolute_url(), session).recv(PATIENCE)

    first.close()
    eventually(lambda: sum(map(len, list(hub.hub.viewers.values()))) == 2)
    assert open_socket(table.get_absolute_url()).recv(PATIENCE)


def test_a_full_process_turns_viewers_away(monkeypatch, scene, table, session, open_socket):
    monkeypatch.setattr(hub, "MAX_SOCKETS", 1)
    open_socket(scene.get_absolute_url(), session)

    with pytest.raises(InvalidStatus):
        open_socket(table.get_absolute_url())


def test_what_a_viewer_sends_is_ignored_and_too_much_closes_the_socket(laptop, table, open_socket):
    phone = open_socket(table.get_absolute_url())
    phone.recv(PATIENCE)

    for noise in ("", "beat <b>", b"\xff", "x" * MAX_FRAME_SIZE):
        phone.send(noise)
    laptop.send("narrate", text="Arrows fall")
    assert "Arrows fall" in phone.recv(PATIENCE)

    phone.send("x" * (MAX_FRAME_SIZE + 1))
    with pytest.raises(ConnectionClosed, match="1009"):
        phone.recv(PATIENCE)


@pytest.mark.parametrize(("most", "patience"), [(16, 0.5), (1, None)], ids=["late", "surplus"])
def test_a_poll_that_finds_no_thread_is_refused_and_holds_up_no_command(
    monkeypatch, server, laptop, table, most, patience
):
    def poll():
        with closing(HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE)) as connection:
            connection.request(
                "GET",
                table.get_absolute_url(),
                headers={"HX-Request": "true", "X-Live-Poll": "true"},
            )
            return connection.getresponse().status

    monkeypatch.setattr(handler, "MOST_POLLS", most)
    monkeypatch.setattr(POLLS, "patience", patience)
    freed, polled = Event(), presence.polled
    monkeypatch.setattr(presence, "polled", lambda *args: freed.wait() and polled(*args))
    with ThreadPoolExecutor(6) as crowd:
        polls = [crowd.submit(poll) for _ in range(6)]
        try:
            eventually(lambda: sum(each.done() for each in polls) == 6 - POLLS.threads)
            laptop.send("narrate", text="Arrows fall")
        finally:
            freed.set()
    assert sorted(each.result() for each in polls) == [200, 503, 503, 503, 503, 503]


def test_a_crowd_that_connects_shares_one_look_at_its_link(monkeypatch, scene, table, open_socket):
    freed, looks, asked = Event(), [], []
    table_with, share = access.table_with, ADMISSION_WORKERS.share

    def look(*link):
        looks.append(link)
        return freed.wait() and table_with(*link)

    monkeypatch.setattr(access, "table_with", look)
    monkeypatch.setattr(ADMISSION_WORKERS, "share", lambda *job: asked.append(job) or share(*job))
    with ThreadPoolExecutor(8) as crowd:
        sockets = crowd.map(open_socket, [table.get_absolute_url()] * 8)
        try:
            eventually(lambda: len(asked) == 8)
        finally:
            freed.set()
        assert all("Captain" in each.recv(PATIENCE) for each in sockets)
    assert len(looks) == 1


def test_a_newcomer_costs_nothing_for_those_who_are_there(
    monkeypatch, no_checks, scene, table, open_socket
):
    for _ in range(3):
        open_socket(table.get_absolute_url()).recv(PATIENCE)
    drawn_for, frame = [], TableScreens.frame
    monkeypatch.setattr(TableScreens, "of", None)
    monkeypatch.setattr(TableScreens, "frame", lambda *args: drawn_for.append(args) or frame(*args))

    assert "Captain" in open_socket(table.get_absolute_url()).recv(PATIENCE)
    assert len(drawn_for) == 1


def test_phones_do_not_wait_for_a_dashboard_to_be_drawn(
    monkeypatch, no_checks, scene, table, session, laptop, open_socket
):
    phone = open_socket(table.get_absolute_url())
    dashboard = open_socket(scene.get_absolute_url(), session)
    assert phone.recv(PATIENCE)
    assert dashboard.recv(PATIENCE)
    freed, html = Event(), Dashboard.html
    monkeypatch.setattr(Dashboard, "html", lambda *args: freed.wait() and html(*args))

    try:
        laptop.send("narrate", text="Arrows fall")
        read_until(phone, "Arrows fall")
    finally:
        freed.set()
    read_until(dashboard, "Arrows fall")


def test_a_poll_leaves_no_connection_that_could_be_half_open_for_the_next(server, scene, table):
    def stays_open(headers):
        with closing(HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE)) as connection:
            connection.request("GET", table.get_absolute_url(), headers=headers)
            return not connection.getresponse().will_close

    assert stays_open({"HX-Request": "true"})
    assert not stays_open({"HX-Request": "true", "X-Live-Poll": "true"})
