"""Squads, the range strip, and the foes' initiative."""

import pytest

from .dojo import conditions
from .road import pool_of, road, seat, turn


def may_act(gm):
    names = {each["key"]: each["name"] for each in gm.board["participants"]}
    return [names[key] for key in gm.board["may_act"]]


def test_a_squad_has_one_turn_whoever_leads_it(run):
    gm = run(road())
    assert "Bandit 1 acts for that squad" in gm.refused(409, "take-turn", participant="Bandit 2")
    turn(gm, "Bandit 1", "earth")
    gm.do("exit", piece="Bandit 1")
    assert may_act(gm) == ["Reiko", "Isao", "Ronin"]
    assert (gm["Bandit 3"]["stance"], gm["Bandit 1"]["squad"]) == ("earth", gm["Bandit 2"]["key"])
    gm.do("end-round")
    assert may_act(gm)[-1] == "Bandit 2"
    gm.do("change-side", participant="Bandit 3", side="Heroes")
    assert may_act(gm)[-2:] == ["Bandit 2", "Bandit 3"]


@pytest.mark.parametrize(("count", "helpers"), [(3, 1), (9, 5)])
def test_those_who_can_help_do_so_up_to_six_in_all(run, count, helpers):
    gm = turn(run(road(bandits={"count": count})), "Bandit 1", "earth")
    gm.do("adjust-meter", meter="Bandit 2/Fatigue", by=9)
    gm.do("strike", target="Reiko", roll=True)
    assert pool_of(gm) == (2, 1 + helpers, 2 + helpers)


def test_the_squads_turn_ends_each_members_conditions(run):
    gm = run(road())
    gm.do("add-condition", participant="Bandit 3", name="Dazed")
    gm.do("add-condition", participant="Bandit 2", name="Muddy", until="turn-end")
    turn(turn(gm, "Bandit 1"), "Reiko")
    assert conditions(gm, "Bandit 2") == conditions(gm, "Bandit 3") == set()


def test_one_of_a_squad_duels_alone(run):
    gm = run(road())
    gm.do("begin-duel", participant="Reiko", other="Bandit 2")
    gm.do("bid", participant="Reiko", amount=0)
    gm.do("bid", participant="Bandit 2", amount=0)
    turn(turn(gm, "Reiko"), "Bandit 2", "earth").do("strike", target="Reiko", roll=True)
    assert pool_of(gm) == (2, 1, 2)


def test_the_entry_line_makes_a_squad(run):
    gm = run(road())
    gm.do("add", line="Wolf x2 rings 1 1 1 1 1 squad minion", side="Foes")
    assert gm["Wolf 2"]["squad"] == gm["Wolf 1"]["key"]


def test_one_step_rolls_for_all_foes_and_undo_takes_it_back(run, will_show):
    gm = run(road(order="ranked"))
    will_show("S ST - S - - S - -")  # A skill die shows an opportunity for a ring die's success.
    before = gm.board["ranking"]
    gm.do("roll-initiative")
    ranks = [gm[name]["initiative"] for name in ("Reiko", "Ronin", "Bandit 1", "Bandit 3")]
    assert (ranks, gm["Bandit 2"]["stance"]) == ([5, 5 + 1, 2 + 1, 2 + 1], "earth")
    assert gm["Ronin/Strife"]["value"] == 0
    will_show()
    assert "No foe" in gm.refused(409, "roll-initiative")
    assert gm.do("undo")["ranking"] == before


def test_range_is_off_until_someone_is_placed_and_a_squad_moves_as_one(run):
    gm = turn(run(road()), "Reiko")
    assert 'class="bands"' not in gm.page
    gm.do("place", participant="Reiko", band=0)
    gm.do("place", participant=["Bandit 2", "Ronin"], band=12)
    assert (gm.phone()["Bandit 3"]["band"], gm["Isao"]["band"]) == (12, None)
    dialog = gm.client.get(f"{gm.route}forms/strike/").text
    assert (dialog.count("range 6"), dialog.count("data-far")) == (4, 4)
    gm.do("strike", target="Ronin", success=True)
    gm.refused(400, "place", participant="Reiko", band=13)
    gm.do("place", participant=["Reiko", "Ronin", "Bandit 1"])
    assert 'class="bands"' not in gm.phone().page


@pytest.mark.parametrize(
    ("fields", "band"),
    [
        ({"by": -1}, 4),
        ({"by": 2, "success": True}, 7),
        ({"by": -4, "success": True, "bonus": 3}, 2),
        ({"by": 3, "kept_ring": "S"}, 6),
    ],
)
def test_a_maneuver_goes_as_far_as_it_earns(run, fields, band):
    gm = turn(run(road()), "Isao")
    gm.do("place", participant="Isao", band=5)
    gm.do("maneuver", **fields)
    assert (gm["Isao"]["band"], gm.board["actions_left"]) == (band, 8)


def test_impossible_maneuvers(run):
    gm = turn(run(road()), "Isao")
    gm.do("place", participant="Isao", band=0)
    assert "make a check" in gm.refused(409, "maneuver", by=2)
    assert "from 0 to 12" in gm.refused(409, "maneuver", by=-1)
    gm.do("add-condition", participant="Isao", name="Immobilized")
    assert "cannot move" in gm.refused(409, "maneuver", by=1)


def test_a_seat_steps_one_band_in_its_turn_and_moves_nobody_else(run):
    gm = run(road())
    gm.do("place", participant=["Reiko", "Ronin"], band=5)
    reiko = seat(gm)
    reiko.refused(409, "place", participant="Reiko", band=6)
    turn(gm, "Reiko")
    reiko.refused(403, "place", participant="Ronin", band=6)
    reiko.refused(409, "place", participant="Reiko", band=7)
    reiko.refused(409, "place", participant="Reiko")
    reiko.do("place", participant="Reiko", band=6)
    reiko.refused(409, "place", participant="Reiko", band=7)
    reiko.do("set-stance", participant="Reiko", stance="air")
    reiko.do("maneuver", by=1)
    assert gm["Reiko"]["band"] == 7
