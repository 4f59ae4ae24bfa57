import asyncio
from threading import Event

import pytest
from channels.layers import InMemoryChannelLayer
from django.db import OperationalError

from conflicts.live import feeds
from conflicts.live.hub import hub
from conflicts.models import Character, Seat, Table
from conflicts.models.base import digest
from conflicts.screens import presence
from conflicts.screens.frames import Dashboard, TableScreens
from conflicts.store import publishing
from tests.serving.processes import PATIENCE, eventually
from tests.web.cast import HTMX

from .clients import SKIRMISH, Remote, read_until, stamp_of, wait_for_checks


@pytest.fixture
def link(table):
    return table.get_absolute_url()


def test_each_audience_gets_its_own_frame_on_connecting(scene, table, link, session, open_socket):
    dashboard = open_socket(scene.get_absolute_url(), session).recv(PATIENCE)
    phone = open_socket(link).recv(PATIENCE)
    big_screen = open_socket(f"/watch/{table.watch_code}/").recv(PATIENCE)

    assert "Troll" in dashboard
    for frame in (phone, big_screen):
        assert "Captain" in frame
        assert "Troll" not in frame
    assert table.code not in big_screen


def test_a_published_command_reaches_every_screen(no_checks, laptop, link, session, open_socket):
    screens = [open_socket(link), open_socket(link), open_socket(laptop.path, session)]
    for screen in screens:
        screen.recv(PATIENCE)

    board = laptop.send("narrate", text="Arrows fall")

    for screen in screens:
        assert stamp_of(read_until(screen, "Arrows fall")[-1])[1] == board["revision"]


def test_a_plain_client_gets_one_frame_a_change_and_nothing_else(
    quick_checks, laptop, link, open_socket
):
    plain, page = open_socket(link), open_socket(link)
    table, scene = stamp_of(plain.recv(PATIENCE))

    for step in (1, 2, 3):
        wait_for_checks(page)
        laptop.send("narrate", text=f"Arrow {step}")
        assert stamp_of(plain.recv(PATIENCE)) == (table, scene + step)


def test_a_page_is_not_sent_the_frame_that_it_was_loaded_with(laptop, link, client, open_socket):
    address = "{}?stamp={}.{}".format(link, *stamp_of(client.get(link).text))
    prompt = open_socket(address)
    assert prompt.recv(PATIENCE) == "beat 0"

    laptop.send("narrate", text="Arrows fall")

    read_until(prompt, "Arrows fall")
    assert "Arrows fall" in open_socket(address).recv(PATIENCE)


def test_phones_follow_the_table_to_its_next_scene(
    no_checks, server, scene, link, make_scene, session, open_socket
):
    phone = open_socket(link)
    before = stamp_of(phone.recv(PATIENCE))
    chase = make_scene(SKIRMISH | {"name": "The chase"})
    laptop = Remote(server.port, chase.get_absolute_url(), session)

    laptop.send("start")
    assert stamp_of(read_until(phone, "The chase")[-1]) > before
    laptop.send("narrate", text="Hooves behind you")
    read_until(phone, "Hooves behind you")


def test_a_lost_message_is_made_up_for(monkeypatch, laptop, link, session, open_socket):
    screens = [open_socket(link), open_socket(laptop.path, session)]
    for screen in screens:
        wait_for_checks(screen, 1)
    monkeypatch.setattr(publishing, "_publish_on_commit", lambda group: None)

    board = laptop.send("narrate", text="Nobody was told")

    for screen in screens:
        assert stamp_of(read_until(screen, "Nobody was told")[-1])[1] == board["revision"]


def test_a_channel_layer_that_hangs_stops_no_command(monkeypatch, laptop, link, open_socket):
    phone = open_socket(link)
    monkeypatch.setattr(publishing, "PATIENCE", 0.01)
    monkeypatch.setattr(InMemoryChannelLayer, "group_send", lambda *args: asyncio.Future())

    laptop.send("narrate", text="Arrows fall")

    read_until(phone, "Arrows fall")


def test_a_hub_that_hangs_stops_no_command(monkeypatch, laptop, link, open_socket):
    phone, freed, catch_up = open_socket(link), Event(), feeds.TableFeed.catch_up
    phone.recv(PATIENCE)
    monkeypatch.setattr(feeds.TableFeed, "catch_up", lambda feed: freed.wait() and catch_up(feed))

    try:
        laptop.send("narrate", text="Arrows fall")
    finally:
        freed.set()

    read_until(phone, "Arrows fall")


def test_a_frame_is_rendered_once_an_audience(monkeypatch, laptop, table, link, open_socket):
    aiko = Character.objects.create(owner=table.owner, table=table, name="Aiko")
    Seat.objects.create(table=table, character=aiko, phone=digest("phone0"))
    phones = [open_socket(link, phone=f"phone{number}") for number in range(8)]
    for phone in phones:
        phone.recv(PATIENCE)
    rendered, html = [], TableScreens.html
    monkeypatch.setattr(TableScreens, "html", lambda *args: rendered.append(args) or html(*args))

    laptop.send("narrate", text="Arrows fall")

    seated, *watching = [read_until(phone, "Arrows fall")[-1] for phone in phones]
    assert len(rendered) == 2
    assert len(set(watching)) == 1
    assert seated not in watching


def test_a_hub_that_cannot_read_stops_its_heartbeat_then_recovers(
    monkeypatch, quick_checks, caplog, laptop, link, open_socket
):
    def fail(watched):
        failures.append(watched)
        raise OperationalError("disk I/O error")

    phone, failures = open_socket(link), []
    wait_for_checks(phone)
    with monkeypatch.context() as patch:
        patch.setattr(feeds.TableFeed, "read", fail)
        eventually(lambda: failures)
        phone.send("beat 99")
        laptop.send("narrate", text="Arrows fall")
        seen = len(failures)
        eventually(lambda: len(failures) > seen + 5)

    assert "beat 99" not in read_until(phone, "Arrows fall")
    assert caplog.text.count("Cannot bring the screens") == 1


def test_a_feed_ends_with_its_last_viewer(scene, link, open_socket):
    phone = open_socket(link)
    phone.recv(PATIENCE)
    assert len(hub.feeds) == 1

    phone.close()

    eventually(lambda: not hub.feeds)
    assert "Captain" in open_socket(link).recv(PATIENCE)


def test_a_poll_and_an_answer_are_the_frame_that_the_hub_drew(
    monkeypatch, laptop, link, session, gm_client, open_socket
):
    drawn = []
    for sort in (TableScreens, Dashboard):
        monkeypatch.setattr(
            sort, "html", lambda *args, html=sort.html: drawn.append(args) or html(*args)
        )
    frames = [open_socket(link, phone="watcher").recv(PATIENCE)]
    eventually(lambda: presence.at(Table.objects.get().pk).phones)
    frames.append(open_socket(laptop.path, session).recv(PATIENCE))

    polls = [gm_client.get(path, headers=HTMX).text for path in (link, laptop.path)]

    assert (polls, len(drawn)) == (frames, 2)


def test_a_page_with_a_socket_gets_no_second_frame_as_its_answer(scene, gm_client):
    def answer(**headers):
        path = f"{scene.get_absolute_url()}narrate/"
        return gm_client.post(path, {"text": "Arrows fall"}, headers=HTMX | headers)

    assert (answer(**{"X-Live-Socket": "open"}).status_code, answer().status_code) == (204, 200)


def test_one_table_that_cannot_be_drawn_stops_no_other(
    monkeypatch, quick_checks, laptop, table, link, open_socket
):
    broken, catch_up = (
        Table.objects.create(owner=table.owner, name="Broken"),
        feeds.TableFeed.catch_up,
    )
    monkeypatch.setattr(
        feeds.TableFeed, "catch_up", lambda feed: 1 / (feed.pk - broken.pk) and catch_up(feed)
    )
    open_socket(broken.get_absolute_url())
    phone = open_socket(link)

    wait_for_checks(phone)
    laptop.send("narrate", text="Arrows fall")

    read_until(phone, "Arrows fall")
