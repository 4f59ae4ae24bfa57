"""Techniques, guarding, modifiers and demeanors."""

import pytest

from .dojo import conditions, value
from .road import own, road, seat, turn


@pytest.fixture
def fight(run):
    return turn(run(road()), "Reiko")


def use(fight, name, **fields):
    return fight.do("technique", technique=own(fight, "Reiko", name), **fields)


def test_each_target_gets_the_results_and_the_hardest_sets_the_number(fight):
    fight.do("set-stance", participant="Reiko", stance="fire")
    fight.do("set-stance", participant="Ronin", stance="air")
    targets = ["Bandit 2", "Ronin"]
    use(fight, "Embers", target=targets, kept_ring="S S S")
    assert fight.log[-1] == "Reiko tries Embers, and fails."
    use(fight, "Embers", target=targets, success=True, bonus=1)
    assert [value(fight, f"{name}/Fatigue") for name in targets] == [5, 4]
    assert conditions(fight, "Ronin") == conditions(fight, "Bandit 2") == {"Burning"}


def test_damage_that_cannot_be_defended_is_a_critical_strike(fight):
    fight.do("set-stance", participant="Reiko", stance="fire")
    fight.do("adjust-meter", meter="Ronin/Fatigue", by=13)
    use(fight, "Embers", target="Ronin", success=True)
    assert (value(fight, "Ronin/Fatigue"), fight["Ronin"]["severity"]) == (13, 4)


def test_healing_adds_the_bonus_and_goes_to_its_user_unless_aimed(fight):
    fight.do("adjust-meter", meter="Reiko/Fatigue", by=7)
    fight.do("add-condition", participant="Reiko", name="Bleeding")
    use(fight, "Soothe", success=True, bonus=2)
    assert (value(fight, "Reiko/Fatigue"), conditions(fight, "Reiko")) == (2, set())


@pytest.mark.parametrize(
    ("name", "fields", "cause"),
    [
        ("Embers", {"target": "Ronin"}, "needs Fire stance"),
        ("Needle", {}, "Choose a target"),
        ("Soothe", {"target": ["Isao", "Reiko"]}, "at most 1 target."),
        ("Veil", {"spend": "steady"}, "no opportunities"),
    ],
)
def test_impossible_techniques(fight, name, fields, cause):
    assert cause in fight.refused(409, "technique", technique=own(fight, "Reiko", name), **fields)


def test_one_with_no_check_is_waters_second_action_from_a_phone_too(run):
    fight = turn(run(road({"actions": 1})), "Reiko")
    reiko = seat(fight)
    reiko.do("strike", target="Ronin", success=False)
    reiko.do("technique", technique=own(fight, "Reiko", "Veil"))
    assert conditions(fight, "Reiko") == {"Veil"}
    reiko.refused(409, "technique", technique=own(fight, "Reiko", "Veil"))


def test_what_is_given_changes_strikes_by_and_on_its_bearer(fight):
    use(fight, "Veil")
    fight.do("strike", target="Ronin", success=True)
    fight.do("add-condition", participant="Ronin", name="Blessed", modifiers="tn -1, armor +1")
    fight.do("strike", target="Ronin", success=True)
    turn(fight, "Ronin").do("strike", target="Reiko", kept_ring="S S")
    assert (value(fight, "Ronin/Fatigue"), value(fight, "Reiko/Fatigue")) == (3 + 2, 3)


def test_two_guards_add_up_and_each_ends_with_its_own_guards_turn(fight):
    fight.do("guard", target="Isao", success=True, bonus=3)
    turn(fight, "Isao").do("guard", target="Isao", success=True)
    turn(fight, "Ronin").do("strike", target="Isao", roll=True)
    assert fight.board["rolls"][0]["target_number"] == 2 + 2 + 1
    fight.do("drop-roll")
    fight.do("end-round")
    turn(turn(fight, "Reiko"), "Ronin").do("strike", target="Isao", roll=True)
    assert fight.board["rolls"][0]["target_number"] == 2 + 1


def test_a_demeanor_and_a_vigilance_count_and_stay_secret(fight, will_show):
    reiko, needle = seat(fight), own(fight, "Reiko", "Needle")
    fields = {"technique": needle, "target": ["Bandit 1", "Ronin"]}
    will_show("S S S", "S")
    reiko.do("technique", skill=1, roll=True, **fields)
    assert fight.board["rolls"][0]["target_number"] == 3 + 2
    assert reiko.board["seat"]["rolls"][0]["target_number"] is None
    preview = f"{reiko.route}forms/technique/?technique={needle}&target={fight['Ronin']['key']}"
    assert "demeanor" not in reiko.client.get(preview).text.split("Spend opportunities")[0]
    reiko.do("keep-dice", best=True)
    assert not any("against" in line for line in reiko.log)
    assert reiko["Ronin"]["techniques"] == []
    assert "Hidden palm" not in reiko.page


def test_discerning_tells_a_demeanor_to_the_winner_alone(run):
    goal = {
        "name": "Read him",
        "kind": "discern",
        "target": "Ronin",
        "tracks": [{"members": ["Reiko"]}],
    }
    fight = turn(run(road(kind="intrigue", objectives=[goal])), "Reiko")
    assert (
        next(each for each in fight.board["intrigue"]["audiences"] if each["name"] == "Ronin")[
            "target_number"
        ]
        == 5
    )
    reiko = seat(fight)
    fight.do("award", track="Read him/Reiko")
    assert "The demeanor of Ronin: Blunt, −1 for Earth, +2 for Water." in reiko.log
    assert "Blunt" not in fight.phone().page
