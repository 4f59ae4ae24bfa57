"""Strikes, critical strikes and wounds."""

import pytest

from tests.games.five_rings.dojo import conditions, dojo, value

LIGHT, SEVERE = "Lightly Wounded (Fire)", "Severely Wounded (Fire)"


@pytest.fixture
def skirmish(run):
    def begin(ours=None, theirs=None, **fields):
        ours, theirs = {"actions": 9, **(ours or {})}, {"stance": "fire", **(theirs or {})}
        gm = run(dojo(ours, theirs, order="free", **fields))
        gm.do("take-turn", participant="Isao")
        return gm

    return begin


def cut(gm, severity):
    gm.do("strike", target="Reiko", damage=0, deadliness=severity, success=True, critical=True)


def wound(gm, *severities):
    for severity in severities:
        cut(gm, severity)
        gm.do("resist", participant="Reiko")


@pytest.mark.parametrize(
    ("fields", "fatigue"),
    [
        ({"success": True, "bonus": 2}, 3),
        ({"success": True, "damage": 1}, 0),
        ({"bonus": 2}, 0),
        ({"kept_ring": "S", "kept_skill": "E S"}, 2),
        ({"kept_ring": "S", "success": True}, 0),
    ],
)
def test_damage_is_the_weapons_plus_bonus_less_armour(skirmish, fields, fatigue):
    gm = skirmish(theirs={"armor": 3})
    gm.do("strike", target="Reiko", **fields)
    assert value(gm, "Reiko/Fatigue") == fatigue


@pytest.mark.parametrize(
    ("severities", "left", "rounds"),
    [
        ([2], {"Damaged armour"}, None),
        ([3], {LIGHT}, None),
        ([4], {LIGHT}, None),
        ([5], {SEVERE}, None),
        ([6], {SEVERE}, None),
        ([7], {"Bleeding"}, None),
        ([11], {"Bleeding"}, None),
        ([12], {SEVERE, "Bleeding", "Dying"}, 3),
        ([13], {SEVERE, "Bleeding", "Dying"}, 3),
        ([14], {SEVERE, "Bleeding", "Dying"}, 1),
        ([15, 12], {"Bleeding", "Dying"}, 1),
        ([3, 3], {SEVERE}, None),
        ([3, 5], {SEVERE}, None),
        ([5, 3], {"Bleeding"}, None),
    ],
)
def test_what_each_severity_leaves(skirmish, severities, left, rounds):
    gm = skirmish()
    wound(gm, *severities)
    assert (conditions(gm, "Reiko"), gm["Reiko"]["rounds_to_live"]) == (left, rounds)


def test_sixteen_kills(skirmish):
    gm = skirmish()
    wound(gm, 16)
    assert (gm["Reiko"]["presence"], gm.log[-1]) == ("out", "Reiko is killed.")
    assert gm["Reiko"]["gone"]


@pytest.mark.parametrize(
    ("rings", "fields", "ring"),
    [
        ({"air": 4, "earth": 3}, {}, "Air"),
        ({"air": 3, "earth": 3}, {}, "Earth"),
        ({}, {}, "Earth"),
        ({"air": 4}, {"stance": "void"}, "Void"),
    ],
)
def test_someone_with_no_stance_takes_one_to_resist(run, rings, fields, ring):
    gm = run(dojo(None, {"rings": rings}, order="free"))
    gm.do("take-turn", participant="Isao")
    cut(gm, 3)
    gm.do("resist", participant="Reiko", **fields)
    assert conditions(gm, "Reiko") == {f"Lightly Wounded ({ring})"}
    assert gm["Reiko"]["stance"] == ring.lower()


def test_someone_with_a_stance_resists_in_it(skirmish):
    gm = skirmish()
    cut(gm, 3)
    gm.do("resist", participant="Reiko", stance="air")
    assert conditions(gm, "Reiko") == {LIGHT}


def test_when_dying_runs_out_the_gm_is_offered_the_exit(skirmish):
    gm = skirmish()
    wound(gm, 14)
    assert "Take out for good" not in gm.page
    gm.do("end-round")
    assert 'name="for_good" value="true"' in gm.page


def test_critical_strikes_queue_and_everything_waits_for_them(skirmish):
    gm = skirmish()
    gm.do("adjust-meter", meter="Reiko/Fatigue", by=9)
    gm.do("strike", target="Reiko", success=True, critical=True)
    for command, fields in [
        ("end-turn", {}),
        ("end-round", {}),
        ("pass", {"participant": "Reiko"}),
        ("take-turn", {"participant": "Reiko", "out_of_turn": True}),
        ("calming-breath", {}),
    ]:
        assert "Reiko must resist" in gm.refused(409, command, **fields)
    gm.do("resist", participant="Reiko", success=True, bonus=1, strife=1)
    assert conditions(gm, "Reiko") == {"Unconscious", "Damaged armour"}
    assert gm["Reiko"]["severity"] == 5
    gm.do("resist", participant="Reiko", kept_ring="S S")
    assert (value(gm, "Reiko/Fatigue"), gm["Reiko"]["severity"]) == (9, None)
    gm.do("strike", target="Reiko", success=True)
    assert gm["Reiko"]["severity"] == 15


@pytest.mark.parametrize(
    ("command", "fields"),
    [("exit", {"piece": "Reiko"}), ("withdraw", {"piece": "Isao"}), ("end", {})],
)
def test_leaving_drops_a_resistance(skirmish, command, fields):
    gm = skirmish()
    cut(gm, 5)
    gm.do(command, **fields)
    assert gm["Reiko"]["severity"] is None


def test_a_minion_takes_a_critical_strike_as_fatigue_and_is_offered_the_exit(skirmish):
    gm = skirmish(theirs={"minion": True})
    gm.do("strike", target="Reiko", success=True, critical=True)
    assert (value(gm, "Reiko/Fatigue"), gm["Reiko"]["severity"]) == (9, None)
    assert "Take Reiko out" in gm.page


def test_bleeding_costs_fatigue_in_void_too_and_then_a_critical_strike(skirmish):
    gm = skirmish({"stance": "void"})
    gm.do("add-condition", participant="Isao", name="Bleeding")
    gm.do("adjust-meter", meter="Isao/Fatigue", by=7)
    gm.do("strike", target="Reiko", strife=2)
    assert (value(gm, "Isao/Fatigue"), value(gm, "Isao/Strife")) == (9, 0)
    assert "cannot strike" in gm.refused(409, "strike", target="Reiko")
    gm.do("roll-and-keep", aim="nothing", kept_ring="ST")
    assert (value(gm, "Isao/Fatigue"), gm["Isao"]["severity"]) == (9, 9)


@pytest.mark.parametrize(
    ("status", "fields", "cause"),
    [
        (409, {"target": "Isao"}, "themselves"),
        (409, {"weapon": "Reiko/Sword"}, "does not have that weapon"),
        (400, {"weapon": "Spoon"}, "no such weapon"),
        (
            409,
            {"kept_ring": "S O", "kept_skill": "S", "critical": True},
            "takes 2 opportunities, and the check has 1",
        ),
        (400, {"strife": -1}, "strife"),
    ],
)
def test_impossible_strikes(skirmish, status, fields, cause):
    assert cause in skirmish().refused(status, "strike", **{"target": "Reiko"} | fields)


def test_players_see_the_partys_weapons_alone(skirmish):
    phone = skirmish().phone()
    assert [each["name"] for each in phone["Isao"]["weapons"]] == ["Sword"]
    assert phone["Reiko"]["weapons"] == []


def test_wounds_and_the_count_of_the_dying_last_into_the_next_scene(skirmish, run):
    gm = skirmish()
    gm.do("make-lasting", piece="Reiko")
    wound(gm, 12)
    gm.do("end-round")
    gm.do("end")
    later = run(dojo(theirs={"lasting": True}, name="Later"))
    assert conditions(later, "Reiko") == {SEVERE, "Bleeding", "Dying"}
    assert later["Reiko"]["rounds_to_live"] == 2


def test_a_lasting_foe_from_a_skirmish_shows_strife_and_not_fatigue_at_court(skirmish, run):
    skirmish().do("make-lasting", piece="Reiko")
    later = run(dojo(theirs={"lasting": True}, name="Later", kind="intrigue"))
    assert [each["name"] for each in later.phone()["Reiko"]["meters"]] == ["Strife"]
