"""Initiative is focus until a check or the GM says otherwise."""

import pytest

from tests.games.five_rings.dojo import dojo, let_both_act, seat_both


@pytest.fixture
def skirmish(run):
    return run(dojo(None, {"focus": 6}, order="ranked"))


def test_it_is_focus_and_players_see_only_their_own(skirmish):
    gm, phone = skirmish, skirmish.phone()
    assert gm.board["may_act"] == [gm["Reiko"]["key"]]
    assert (phone["Isao"]["initiative"], phone["Reiko"]["initiative"]) == (4, None)
    gm.do("check-initiative", participant="Isao", success=True, bonus=1, strife=1, stance="fire")
    assert (phone["Isao"]["initiative"], phone["Isao"]["stance"]) == (7, "fire")


def test_a_number_that_the_gm_gave_stands_even_if_it_is_zero(run):
    assert run(dojo({"initiative": 0}, order="ranked"))["Isao"]["initiative"] == 0


def test_the_stance_of_the_check_counts_its_dice(skirmish):
    gm = skirmish
    gm.do("check-initiative", participant="Isao", stance="earth", skill=0, roll=True)
    (roll,) = gm.board["rolls"]
    assert (len(roll["offered"]), roll["keeps"], gm["Isao"]["stance"]) == (3, 3, "earth")


def test_seats_wait_for_every_seated_hero_and_the_gm_does_not(skirmish):
    gm = skirmish
    isao, reiko = seat_both(gm)
    reiko.do("check-initiative", participant="Reiko", stance="air")
    assert "initiative of: Isao" in reiko.refused(409, "take-turn", participant="Reiko")
    assert "you can go" not in reiko.page
    assert ("Play waits for you" in isao.page, "Play waits for you" in reiko.page) == (True, False)
    gm.do("take-turn", participant="Reiko")
    gm.do("end-turn")
    isao.do("take-turn", participant="Isao")
    assert "Initiative <b>4</b>" in isao.page


def test_nobody_waits_for_an_empty_seat(skirmish):
    let_both_act(skirmish)
    reiko = skirmish.phone("Reiko")
    reiko.do("check-initiative", participant="Reiko")
    assert reiko.do("take-turn", participant="Reiko")["acting"] == reiko["Reiko"]["key"]
