"""The sheet makes a check's pool, and advantages and disadvantages reroll it."""

import pytest

from .dojo import conditions, value
from .road import pool_of, road, seat, turn


@pytest.mark.parametrize(
    ("name", "command", "fields", "pool"),
    [
        ("Reiko", "strike", {"target": "Ronin"}, (3, 3, 3)),
        ("Reiko", "strike", {"target": "Ronin", "skill": 1, "void_point": True}, (4, 1, 4)),
        ("Reiko", "guard", {"target": "Isao"}, (3, 2, 3)),
        ("Reiko", "roll-and-keep", {"aim": "nothing", "skill_name": "theology"}, (3, 2, 3)),
        ("Ronin", "maneuver", {"by": 2}, (3, 3, 3)),
        ("Ronin", "guard", {"target": "Ronin"}, (3, 3, 3)),
    ],
)
def test_the_sheet_makes_the_pool(run, name, command, fields, pool):
    gm = turn(run(road()), name)
    gm.do(command, roll=True, **fields)
    assert pool_of(gm) == pool


def test_kept_dice_are_held_to_the_sheet_and_believed_without_one(run):
    gm = turn(run(road()), "Isao")
    two = {"kept_skill": "S S"}
    assert "only 1 was rolled" in gm.refused(400, "strike", target="Ronin", damage=1, **two)
    gm.do("guard", target="Isao", **two)
    assert conditions(gm, "Isao") == {"Guarded"}


def test_a_missing_rank_is_asked_once_and_a_scripts_is_not_kept(run):
    gm = turn(run(road()), "Reiko")
    dialog = {"by": 2, "way": "roll", "remembers": True}
    assert "skill dice" in gm.refused(400, "maneuver", **dialog)
    gm.do("maneuver", by=2, skill=4, roll=True)
    gm.do("drop-roll")
    gm.do("maneuver", skill=1, **dialog)
    gm.do("drop-roll")
    gm.do("maneuver", **dialog)
    assert pool_of(gm) == (3, 1, 3)


def test_undo_forgets_a_rank_that_was_a_slip_and_redo_brings_it_back(run):
    gm = turn(run(road()), "Reiko")
    dialog = {"by": 2, "way": "roll", "remembers": True}
    gm.do("maneuver", skill=4, **dialog)
    gm.do("undo")
    assert "skill dice" in gm.refused(400, "maneuver", **dialog)
    gm.do("redo")
    assert gm.scene.participants.get(name="Reiko").five_rings_skills["fitness"] == 4
    gm.do("undo")
    gm.do("maneuver", skill=1, **dialog)
    gm.do("drop-roll")
    gm.do("maneuver", **dialog)
    assert pool_of(gm) == (3, 1, 3)


def test_a_players_new_rank_waits_for_the_gm(run, will_show):
    gm = turn(run(road()), "Reiko")
    reiko = seat(gm)
    will_show("S S -", "- -")
    reiko.do("maneuver", by=2, skill=2, way="roll", remembers=True)
    reiko.do("keep-dice", best=True)
    [sent] = gm.board["sent_checks"]
    assert "fitness" not in gm.scene.participants.get(name="Reiko").five_rings_skills
    gm.do("maneuver", **sent["fields"])
    assert gm.scene.participants.get(name="Reiko").five_rings_skills["fitness"] == 2
    gm.do("undo")
    assert "fitness" not in gm.scene.participants.get(name="Reiko").five_rings_skills


def test_each_helper_joins_the_next_check_by_their_own_skill(run):
    gm = turn(run(road()), "Isao")
    gm.do("assist", target="Reiko")
    assert "themselves" in gm.refused(409, "assist", target="Isao")
    turn(gm, "Ronin").do("assist", target="Reiko")
    turn(gm, "Reiko").do("guard", target="Reiko", roll=True)
    assert pool_of(gm) == (3 + 1, 2 + 1, 3 + 2)  # Only the ronin knows tactics.
    gm.do("drop-roll")
    gm.do("strike", target="Ronin", success=False)
    gm.do("strike", target="Ronin", roll=True)
    assert pool_of(gm) == (3, 3, 3)


def test_a_label_named_assisted_helps_nobody_and_stays(run):
    gm = turn(run(road()), "Reiko")
    gm.do("add-condition", participant="Reiko", name="Assisted")
    gm.do("strike", target="Ronin", roll=True)
    assert pool_of(gm) == (3, 3, 3)
    gm.do("keep-dice", best=True)
    assert conditions(gm, "Reiko") == {"Assisted"}


def faces(gm):
    return [die["face"] for die in gm.board["rolls"][0]["offered"]]


def trait(gm, sort):
    [key] = gm.board["rolls"][0][sort]
    return key


def test_an_advantage_rerolls_up_to_two_dice_once(run, will_show):
    gm = turn(run(road()), "Reiko")
    will_show("- - O", "- - -")
    gm.do("strike", target="Ronin", roll=True)
    quick = trait(gm, "advantages")
    for chosen in ([], [0, 1, 3]):
        will_show()
        assert "one or two" in gm.refused(409, "keep-dice", trait=quick, chosen=chosen)
    will_show("S", "S")
    gm.do("keep-dice", trait=quick, chosen=[0, 3])
    assert faces(gm) == ["S", "", "O", "S", "", ""]
    will_show()
    assert "has been used" in gm.refused(409, "keep-dice", trait=quick, chosen=[1])


@pytest.mark.parametrize(("again", "points"), [("- -", 2), ("S -", 1)])
def test_a_disadvantage_takes_the_worst_successes_and_pays_for_a_failure(
    run, will_show, again, points
):
    gm = turn(run(road()), "Reiko")
    will_show("ST ST -", "SO - -")
    gm.do("strike", target="Ronin", roll=True)
    lame = trait(gm, "disadvantages")
    will_show()
    assert "show a success" in gm.refused(409, "keep-dice", trait=lame, chosen=[0, 2])
    will_show(again)
    gm.do("keep-dice", trait=lame)
    assert faces(gm)[3] == "SO"
    gm.do("keep-dice", best=True)
    assert value(gm, "Reiko/Void Points") == points


def test_the_best_dice_leave_out_needless_strife(run, will_show):
    gm = turn(run(road()), "Reiko")
    will_show("OT - O", "ST S -")
    gm.do("strike", target="Ronin", roll=True)
    assert [die["is_best"] for die in gm.board["rolls"][0]["offered"]] == [0, 0, 1, 1, 1, 0]
    gm.do("keep-dice", best=True, spend="steady")
    assert (value(gm, "Ronin/Fatigue"), value(gm, "Reiko/Strife")) == (1, 0)


@pytest.mark.parametrize("is_bought", [False, True])
def test_help_for_any_of_a_squad_joins_the_squads_check(run, is_bought):
    gm = turn(run(road()), "Ronin")
    if is_bought:
        gm.do("guard", target="Ronin", success=False, spend="assist", other=gm["Bandit 2"]["key"])
    else:
        gm.do("assist", target="Bandit 2")
    assert (conditions(gm, "Bandit 1"), conditions(gm, "Bandit 2")) == ({"Assisted"}, set())
