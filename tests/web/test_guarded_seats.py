"""A seat that has been held, or has a secret, needs the GM's yes."""

import pytest
from django.test import Client

from conflicts.models import Seat

from .cast import JSON, GameMaster

HEROES = {"name": "Heroes", "participants": ["Aiko", "Bren"]}
PLOT = {"name": "Steal the seal", "difficulty": 4, "private": True, "tracks": ["Aiko"]}
REFUSED = "The GM did not hand over the seat of Aiko."


@pytest.fixture
def gm(run):
    gm = run({"sides": [HEROES]})
    gm.arrange("recruit")
    return gm


def asks_for(gm, name):
    """Returns a new phone whose claim has only gone to the GM."""
    phone = gm.phone()
    assert "GM has been asked" in phone.refused(409, "claim", character=gm.character(name))
    assert "seat" not in phone.board
    return phone


def answer(gm, verdict, name):
    asker = Seat.objects.get(character__name=name).wanted_by
    gm.arrange(verdict, character=gm.character(name), phone=asker)


def test_a_seat_that_was_left_is_open_only_to_the_phone_that_left_it(gm):
    first, aiko = gm.phone("Aiko"), gm.character("Aiko")
    first.do("leave", character=aiko)
    assert "seat" in first.do("claim", character=aiko)
    first.do("leave", character=aiko)
    second = asks_for(gm, "Aiko")
    assert "A phone asks for <b>Aiko</b>" in gm.page
    assert "grant-seat/" in gm.client.get(f"/tables/{gm.table.pk}/join/").text
    answer(gm, "grant-seat", "Aiko")
    assert "seat" in second.board
    second.do("leave", character=aiko)
    first.refused(409, "claim", character=aiko)


@pytest.mark.parametrize("freeing", ["free-seat", "free-seats"])
def test_a_freed_seat_is_open_to_nobody(gm, freeing):
    impostor, aiko = gm.phone("Aiko"), gm.character("Aiko")
    gm.arrange(freeing, character=aiko)
    impostor.refused(409, "claim", character=aiko)
    asks_for(gm, "Aiko")


def test_a_visitor_with_no_cookie_does_not_hold_an_empty_seat(gm):
    gm.arrange("portraits-on")
    phone, aiko = gm.phone("Aiko"), gm.character("Aiko")
    phone.do("leave", character=aiko)
    assert "seat" not in Client().get(phone.route, headers=JSON).json()
    assert Client().get(f"{phone.route}portrait/{aiko}/").status_code == 403


@pytest.mark.parametrize("is_started", [True, False], ids=["on show", "prepared"])
def test_a_private_objective_guards_its_seat_alone(gm, make_scene, is_started):
    later = GameMaster(gm.client, make_scene({"sides": [HEROES], "objectives": [PLOT]}))
    if is_started:
        later.do("start")
    assert "I am Aiko" in gm.phone().page  # as for any other, so the list betrays nothing
    phone = asks_for(gm, "Aiko")
    assert ("Asked the GM for Aiko" in phone.page, "Steal" in phone.page) == (True, False)
    assert "seat" in gm.phone("Bren").board
    answer(gm, "grant-seat", "Aiko")
    assert ("Steal" in phone.page) == is_started


def test_the_secret_of_a_scene_that_is_over_guards_nothing(gm, run):
    run({"sides": [HEROES], "objectives": [PLOT]}).do("end")
    run({"sides": [HEROES]})
    assert "seat" in gm.phone("Aiko").board


@pytest.mark.parametrize(
    "secret",
    [{"alias": "A pilgrim"}, {"meters": [{"name": "Taint", "max": 5, "shown": "nothing"}]}],
    ids=["disguise", "hidden meter"],
)
def test_what_is_hidden_of_a_hero_guards_their_seat(gm, run, secret):
    run({"sides": [{"name": "Heroes", "participants": [{"name": "Aiko"} | secret]}]})
    asks_for(gm, "Aiko")


@pytest.mark.parametrize(("request_", "name"), [("leave", "Aiko"), ("claim", "Bren")])
def test_a_refusal_goes_when_it_is_closed_or_another_seat_is_taken(gm, request_, name):
    holder, asker = gm.phone("Aiko"), gm.phone()
    asker.do("ask", character=gm.character("Aiko"))
    answer(gm, "deny-seat", "Aiko")
    assert REFUSED in asker.page
    asker.do(request_, character=gm.character(name))
    assert (REFUSED in asker.page, "seat" in holder.board) == (False, True)
