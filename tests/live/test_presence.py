import pytest
from websockets import ConnectionClosed

from conflicts.live import viewers
from conflicts.models.base import digest
from conflicts.screens import presence
from conflicts.screens.frames import Dashboard
from conflicts.screens.presence import Presence
from tests.serving import processes
from tests.serving.processes import PATIENCE, eventually

from .clients import read_until, stamp_of, wait_for_checks


@pytest.fixture(autouse=True)
def own_reports():
    presence.here.clear()
    yield
    presence.here.clear()
    presence.elsewhere.clear()


def test_a_phone_counts_once_and_other_screens_never(
    quick_checks, scene, table, session, open_socket
):
    link = table.get_absolute_url()
    open_socket(scene.get_absolute_url(), session, phone="laptop")
    open_socket(f"/watch/{table.watch_code}/", phone="television")
    aiko, aiko_again, bren = [open_socket(link, phone=name) for name in ("aiko", "aiko", "bren")]
    open_socket(link)
    wait_for_checks(aiko)
    assert presence.at(table.pk) == Presence(frozenset(map(digest, ["aiko", "bren"])), unnamed=1)

    aiko_again.close()
    bren.close()

    eventually(lambda: presence.at(table.pk).digests == {digest("aiko")})
    assert presence.at(table.pk).phones == 2


def test_a_page_that_falls_silent_stops_counting(
    monkeypatch, quick_checks, scene, table, open_socket
):
    phone = open_socket(table.get_absolute_url(), phone="aiko")
    wait_for_checks(phone)
    assert presence.at(table.pk).phones == 1

    monkeypatch.setattr(viewers, "SILENCE", 3)

    with pytest.raises(ConnectionClosed, match=str(viewers.SILENT)):
        read_until(phone, "Nothing holds this")
    eventually(lambda: presence.at(table.pk).phones == 0)


def test_a_crowd_reaches_the_dashboard_in_a_few_frames(
    monkeypatch, scene, table, session, open_socket
):
    dashboard = open_socket(scene.get_absolute_url(), session)
    empty = dashboard.recv(PATIENCE)
    rendered, html = [], Dashboard.html
    monkeypatch.setattr(Dashboard, "html", lambda self: rendered.append(self) or html(self))

    for number in range(40):
        open_socket(table.get_absolute_url(), phone=f"phone{number}")

    assert stamp_of(read_until(dashboard, "40 phones")[-1]) == stamp_of(empty)
    assert len(rendered) < 20


def test_a_polling_phone_counts_until_it_stops(monkeypatch):
    presence.polled(1, "aiko")
    presence.polled(1, "")
    presence.here.add(1, "sockets", Presence(frozenset(["aiko", "bren"])))
    assert (presence.at(1).phones, presence.at(2).phones) == (2, 0)

    later = presence.time.time() + presence.LIFETIME - 1
    monkeypatch.setattr(presence.time, "time", lambda: later)
    presence.polled(1, "aiko")
    later += 2

    assert presence.at(1).digests == {"aiko"}


@pytest.mark.slow
def test_workers_share_their_phones_through_redis(settings, tmp_path):
    with processes.redis(tmp_path) as redis:
        settings.REDIS_URL = f"redis://127.0.0.1:{redis.port}"
        other_worker = processes.Installation(tmp_path / "club", REDIS_URL=settings.REDIS_URL)
        report = (
            f"import {presence.__name__} as p; p.LIFETIME = 600; p.polled(1, 'aiko'); p.share()"
        )
        other_worker.run("shell", "-c", report)
        presence.polled(1, "bren")
        presence.share()
        assert presence.at(1).digests == {"aiko", "bren"}

    presence.elsewhere.clear()  # as when their reports lapse
    presence.share()
    assert presence.at(1).digests == {"bren"}
