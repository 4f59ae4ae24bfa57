import segno
from django.utils import timezone

from conflicts.models import Progress, Scene, Table
from tabletop import greeting

HALVES = {"█": (0, 0), "▀": (0, 1), "▄": (1, 0), " ": (1, 1)}


def for_players(gm, encoding="utf-8"):
    return greeting.for_players(gm, 8000, colour=False, encoding=encoding)


def test_the_qr_code_holds_the_players_address(adapters, gm, table):
    adapters(wlan0="192.168.1.20")
    url = f"http://192.168.1.20:8000/t/{table.code}/"
    _, address, drawing = for_players(gm).split("\n\n")
    assert address.strip() == url
    lines = [line[2:] for line in drawing.splitlines()]
    dark = [tuple(HALVES[block][half] for block in line) for line in lines for half in (0, 1)]
    assert dark[:-1] == list(segno.make_qr(url).matrix_iter(border=2))


def test_a_terminal_without_blocks_gets_the_address_alone(adapters, gm, table):
    adapters(wlan0="192.168.1.20")
    assert for_players(gm, "cp1252").endswith(f"/t/{table.code}/")


def test_it_says_when_there_is_no_network(adapters, gm, table):
    assert "on no network" in for_players(gm)


def test_it_shows_the_table_that_was_played_last(adapters, gm, table):
    adapters(wlan0="192.168.1.20")
    fridays = Table.objects.create(owner=gm, name="Fridays")
    scene = Scene.objects.create(table=fridays, name="Ambush")
    assert table.code in for_players(gm)
    Progress.objects.filter(scene=scene).update(played_at=timezone.now())
    assert fridays.code in for_players(gm)
