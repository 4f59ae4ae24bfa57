"""Stances, strife and wounds in every sort of check."""

import pytest

from tests.games.five_rings.dojo import dojo, fighter, value
from tests.web.cast import HTMX

TASK = {"objectives": [{"name": "Dam", "difficulty": 30, "bonus": "each"}]}


def momentum(gm, objective="Dam"):
    return gm[objective]["tracks"][0]["momentum"]


def forecast(visitor, command, **fields):
    keys = {name: visitor[thing]["key"] for name, thing in fields.items() if name != "base"}
    form = f"{visitor.route}forms/{command}/"
    return visitor.client.get(form, fields | keys | {"preview": ""}, headers=HTMX).text


@pytest.fixture
def task(run):
    return run(dojo(order="none", **TASK))


@pytest.fixture
def court(run):
    appeal = {"name": "Plead", "kind": "appeal", "target": "Reiko", "difficulty": 20}
    gm = run(dojo({"stance": "earth"}, {"vigilance": 3}, kind="intrigue", objectives=[appeal]))
    gm.do("take-turn", participant="Isao")
    return gm


@pytest.mark.parametrize(
    ("stance", "success", "gained", "strife"),
    [("fire", True, 4, 2), ("fire", False, 0, 2), ("void", True, 2, 0), ("water", True, 2, 2)],
)
def test_what_kept_strife_does_in_each_stance(task, stance, success, gained, strife):
    task.do("set-stance", participant="Isao", stance=stance)
    task.do("contribute", participant="Isao", objective="Dam", success=success, bonus=1, strife=2)
    assert (momentum(task), value(task, "Isao/Strife")) == (gained, strife)


def test_a_scene_that_only_borrows_the_dice_has_no_stances(run):
    gm = run(dojo({"stance": "void"}, game="", order="none", **TASK))
    gm.do("roll-and-keep", participant="Isao", objective="Dam", ring=2, kept_ring="ST ST")
    assert (momentum(gm), value(gm, "Isao/Strife")) == (1, 2)
    assert "Five Rings" in gm.refused(409, "set-stance", participant="Isao", stance="air")


def test_the_stance_sets_how_many_dice_are_kept_and_a_void_point_adds_one(task):
    task.do("set-stance", participant="Isao", stance="water")
    three = {"participant": "Isao", "objective": "Dam", "kept_ring": "S S S"}
    assert "only 2 were rolled" in task.refused(400, "roll-and-keep", **three)
    task.do("roll-and-keep", **three, void_point=True)
    assert (momentum(task), value(task, "Isao/Void Points")) == (2, 0)
    assert "no Void point" in task.refused(409, "roll-and-keep", **three, void_point=True)


@pytest.mark.parametrize(
    ("wound", "number"),
    [
        ("Lightly Wounded (Earth)", 3),
        ("severely wounded (earth)", 5),
        ("Severely Wounded (Fire)", 2),
        ("Lightly Wounded", 2),
    ],
)
def test_a_wound_counts_in_its_own_ring_unless_the_gm_gives_the_number(task, wound, number):
    task.do("set-stance", participant="Isao", stance="earth")
    task.do("add-condition", participant="Isao", name=wound)
    check = {"participant": "Isao", "aim": "nothing", "kept_ring": "S"}
    assert f"against {number}," in task.do("roll-and-keep", **check)["log"][-1]["text"]
    assert "against 1," in task.do("roll-and-keep", **check, target_number=1)["log"][-1]["text"]


def test_changes_are_added_before_the_number_is_held_to_one(court):
    court.do("adjust-meter", meter="Reiko/Strife", by=9)
    assert court["Plead"]["persuasion"]["eased"] == 1
    court.do("add-condition", participant="Isao", name="Lightly Wounded (Earth)")
    court.do("set-stance", participant="Reiko", stance="air")
    persuasion = court["Plead"]["persuasion"]
    assert (persuasion["target_number"], persuasion["eased"]) == (3, 2)
    shown = forecast(court, "roll-and-keep", aim="Plead")
    assert "Target number 3" in shown
    assert "vigilance 1 while Compromised, +1 for the target’s Air stance, +1 for Lightly" in shown


def test_a_player_is_told_the_changes_but_never_the_vigilance(court):
    court.arrange("recruit")
    court.arrange("players-act")
    court.do("set-stance", participant="Reiko", stance="air")
    shown = forecast(court.phone("Isao"), "roll-and-keep", aim="Plead")
    assert "The GM has the target number" in shown
    assert "+1 for the target’s Air stance" in shown
    assert "vigilance" not in shown


def test_in_an_intrigue_players_see_whether_a_foe_is_compromised_and_not_their_fatigue(court):
    court.do("adjust-meter", meter=["Reiko/Strife", "Reiko/Fatigue"], by=9)
    phone = court.phone()
    assert [(each["name"], each["critical"]) for each in phone["Reiko"]["meters"]] == [
        ("Strife", True)
    ]
    assert "Reiko is Compromised." in phone.log
    assert "Incapacitated" not in phone.page


def test_the_compromised_keep_no_strife_and_may_keep_nothing(task):
    check = {"participant": "Isao", "objective": "Dam"}
    assert "at least one" in task.refused(400, "roll-and-keep", **check)
    task.do("adjust-meter", meter="Isao/Strife", by=9)
    assert "Compromised" in task.refused(409, "contribute", **check, strife=1)
    assert "Compromised" in task.refused(409, "roll-and-keep", **check, kept_ring="S OT")
    task.do("roll-and-keep", **check)
    assert "Isao keeps no dice" in task.log[-2]


def test_the_incapacitated_are_warned_and_the_unconscious_refused(task):
    task.do("adjust-meter", meter="Isao/Fatigue", by=9)
    assert "Incapacitated" in forecast(task, "roll-and-keep", participant="Isao")
    task.do("contribute", participant="Isao", objective="Dam", success=True)
    assert task.log[-1] == "Isao made that check while Incapacitated."
    task.do("add-condition", participant="Isao", name="Unconscious")
    assert "only resist" in task.refused(409, "contribute", participant="Isao", objective="Dam")


@pytest.mark.parametrize(
    ("rank", "kept", "casualties"), [(1, "ST ST", 0), (1, "ST ET S", 4), (4, "ST ET S", 0)]
)
def test_an_assault_takes_dice_against_air_and_with_fire(run, rank, kept, casualties):
    scene = dojo({"stance": "fire", "command": 2}, {"stance": "air", "school_rank": rank})
    for side in scene["sides"]:
        commander = side["participants"][0]["name"]
        side |= {"commander": commander, "army": {"strength": 50, "discipline": 30}}
    gm = run(scene | {"kind": "battle", "game": ""})
    gm.do("take-turn", participant="Isao")
    gm.do("assault", target="Reiko", kept_ring=kept)
    assert (gm["West"]["army"]["casualties"], value(gm, "Isao/Strife")) == (casualties, 2)


def test_initiative_comes_from_focus_or_vigilance_and_a_tie_goes_to_the_lower_honor(run):
    gm = run(dojo({"honor": 50}, order="ranked"))
    assert gm.board["may_act"] == [gm["Reiko"]["key"]]
    gm.do("check-initiative", participant="Isao", kept_ring="S S")
    gm.do("check-initiative", participant="Reiko", surprised=True, bonus=3)
    assert (gm["Isao"]["initiative"], gm["Reiko"]["initiative"]) == (6, 2)


def test_the_exhausted_do_not_recover_and_sleep_heals_the_party_alone(run):
    scene = dojo()
    scene["sides"][0]["participants"].append(fighter("Nami"))
    gm = run(scene)
    gm.do("adjust-meter", meter=["Isao/Fatigue", "Nami/Fatigue", "Reiko/Fatigue"], by=11)
    gm.do("add-condition", participant="Nami", name="Exhausted", until="scene-end")

    def fatigue():
        return [value(gm, f"{name}/Fatigue") for name in ("Isao", "Nami", "Reiko")]

    gm.do("rest")
    assert fatigue() == [7, 7, 11]
    gm.do("end")
    assert fatigue() == [7, 7, 11]
    gm.do("undo")
    gm.do("end", recover=True)
    assert fatigue() == [4, 7, 4]
