import segno

from conflicts import samples
from conflicts.models import Scene, Table
from conflicts.rules.scene import start
from conflicts.store import steps
from tabletop import greeting

HALVES = {"█": (0, 0), "▀": (0, 1), "▄": (1, 0), " ": (1, 1)}


def for_players(gm, encoding="utf-8"):
    return greeting.for_players(gm, 8000, colour=False, encoding=encoding)


def play_at(table):
    steps.perform(Scene.objects.create(table=table, name="Ambush", order="none").pk, start)


def test_the_qr_code_holds_the_players_address(adapters, gm, table):
    adapters(wlan0="192.168.1.20")
    url = f"http://192.168.1.20:8000/t/{table.code}/"
    _, address, drawing = for_players(gm).split("\n\n")
    assert address.strip() == url
    assert is_the_code_of(url, [line[2:] for line in drawing.splitlines()])


def is_the_code_of(url, lines):
    dark = [tuple(HALVES[block][half] for block in line) for line in lines for half in (0, 1)]
    return dark[:-1] == list(segno.make_qr(url).matrix_iter(border=2))


def test_a_newcomer_gets_a_named_code_for_each_table_until_their_own_is_played(adapters, gm):
    adapters(wlan0="192.168.1.20")
    samples.set_up(gm)
    own, theirs = gm.tables.all()
    play_at(theirs)
    _, first, _, second, drawing = for_players(gm).split("\n\n")
    names, *lines = drawing.splitlines()
    assert (own.code in first, theirs.code in second) == (True, True)
    assert max(map(len, lines)) <= 80
    for table, url in ((own, first), (theirs, second)):
        left = names.index(table.name)
        assert is_the_code_of(url.strip(), [line[left : left + 33] for line in lines])

    play_at(own)
    play_at(theirs)
    assert (own.code in for_players(gm), theirs.code in for_players(gm)) == (True, False)


def test_two_long_codes_go_one_under_the_other():
    urls = {name: f"https://tabletop.{'long' * 9}.example/t/{name}/" for name in ("ours", "theirs")}
    for name, drawing in zip(
        urls, greeting.qr_codes(urls, colour=False).split("\n\n"), strict=True
    ):
        label, *lines = drawing.splitlines()
        assert label.strip() == name
        assert is_the_code_of(urls[name], [line[2:] for line in lines])


def test_a_terminal_without_blocks_gets_the_address_alone(adapters, gm, table):
    adapters(wlan0="192.168.1.20")
    assert for_players(gm, "cp1252").endswith(f"/t/{table.code}/")


def test_it_says_when_there_is_no_network(adapters, gm, table):
    assert "on no network" in for_players(gm)


def test_it_shows_the_table_that_was_played_last(adapters, gm, table):
    adapters(wlan0="192.168.1.20")
    fridays = Table.objects.create(owner=gm, name="Fridays")
    assert table.code in for_players(gm)
    play_at(fridays)
    assert fridays.code in for_players(gm)
