"""A seat that has been held, or has a secret, needs the GM's yes."""

import pytest
from django.test import Client

from conflicts.models import Seat
from conflicts.store.seat_secrets import has_a_secret
from tests.games.five_rings.dojo import dojo

from .cast import JSON, GameMaster

HEROES = {"name": "Heroes", "participants": ["Aiko", "Bren"]}
PLOT = {"name": "Steal the seal", "difficulty": 4, "private": True, "tracks": ["Aiko"]}
REFUSED = "The GM did not hand over the seat of Aiko."


@pytest.fixture
def master(run):
    master = run({"sides": [HEROES]})
    master.arrange("recruit")
    return master


def asks_for(master, name):
    """Returns a new phone whose claim has only gone to the GM."""
    phone = master.phone()
    assert "GM has been asked" in phone.refused(409, "claim", character=master.character(name))
    assert "seat" not in phone.board
    return phone


def is_open(master, name):
    return master.phone().send("claim", character=master.character(name)).status_code == 200


def answer(master, verdict, name):
    asker = Seat.objects.get(character__name=name).wanted_by
    master.arrange(verdict, character=master.character(name), phone=asker)


def test_a_seat_that_was_left_is_open_only_to_the_phone_that_left_it(master):
    first, aiko = master.phone("Aiko"), master.character("Aiko")
    first.do("leave", character=aiko)
    assert "seat" in first.do("claim", character=aiko)
    first.do("leave", character=aiko)
    second = asks_for(master, "Aiko")
    assert "A phone asks for <b>Aiko</b>" in master.page
    assert "grant-seat/" in master.client.get(f"/tables/{master.table.pk}/join/").text
    answer(master, "grant-seat", "Aiko")
    assert "seat" in second.board
    second.do("leave", character=aiko)
    first.refused(409, "claim", character=aiko)


@pytest.mark.parametrize("freeing", ["free-seat", "free-seats"])
def test_a_freed_seat_is_open_to_nobody(master, freeing):
    impostor, aiko = master.phone("Aiko"), master.character("Aiko")
    master.arrange(freeing, character=aiko)
    impostor.refused(409, "claim", character=aiko)
    asks_for(master, "Aiko")


def test_a_visitor_with_no_cookie_does_not_hold_an_empty_seat(master):
    master.arrange("portraits-on")
    phone, aiko = master.phone("Aiko"), master.character("Aiko")
    phone.do("leave", character=aiko)
    assert "seat" not in Client().get(phone.route, headers=JSON).json()
    assert Client().get(f"{phone.route}portrait/{aiko}/").status_code == 403


@pytest.mark.parametrize("is_started", [True, False], ids=["on show", "prepared"])
def test_a_private_objective_guards_its_seat_alone(master, make_scene, is_started):
    later = GameMaster(master.client, make_scene({"sides": [HEROES], "objectives": [PLOT]}))
    if is_started:
        later.do("start")
    assert "I am Aiko" in master.phone().page  # as for any other, so the list betrays nothing
    phone = asks_for(master, "Aiko")
    assert ("Asked the GM for Aiko" in phone.page, "Steal" in phone.page) == (True, False)
    assert is_open(master, "Bren")
    answer(master, "grant-seat", "Aiko")
    assert ("Steal" in phone.page) == is_started


def test_the_secret_of_a_scene_that_is_over_guards_nothing(master, run):
    run({"sides": [HEROES], "objectives": [PLOT]}).do("end")
    run({"sides": [HEROES]})
    assert is_open(master, "Aiko")


@pytest.mark.parametrize(
    "secret",
    [{"alias": "A pilgrim"}, {"meters": [{"name": "Taint", "max": 5, "shown": "nothing"}]}],
    ids=["disguise", "hidden meter"],
)
def test_what_is_hidden_of_a_hero_guards_their_seat(master, run, secret):
    run({"sides": [{"name": "Heroes", "participants": [{"name": "Aiko"} | secret]}]})
    asks_for(master, "Aiko")


def test_a_bid_that_the_gm_sealed_guards_a_seat(run):
    master = run(dojo(kind="duel"))
    master.arrange("recruit")
    isao = master.table.party.get()
    assert not has_a_secret(master.table, isao)
    master.do("bid", participant="Isao", amount=0)
    asks_for(master, "Isao")


@pytest.mark.parametrize(("request_", "name"), [("leave", "Aiko"), ("claim", "Bren")])
def test_a_refusal_goes_when_it_is_closed_or_another_seat_is_taken(master, request_, name):
    holder, asker = master.phone("Aiko"), master.phone()
    asker.do("ask", character=master.character("Aiko"))
    answer(master, "deny-seat", "Aiko")
    assert REFUSED in asker.page
    asker.do(request_, character=master.character(name))
    assert (REFUSED in asker.page, "seat" in holder.board) == (False, True)
