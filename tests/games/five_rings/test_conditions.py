"""What the game's conditions do, and Water's second action."""

import pytest

from tests.games.five_rings.dojo import conditions, dojo, seat_both, value


@pytest.fixture
def acting(run):
    def begin(*names, ours=None, theirs=None, **fields):
        appeal = {"name": "Her ear", "difficulty": 9, "kind": "appeal", "target": "Reiko"}
        fields |= {"objectives": [appeal]} if fields.get("kind") else {"order": "free"}
        gm = run(dojo({"actions": 9, **(ours or {})}, theirs, **fields))
        for name in names:
            gm.do("add-condition", participant="Isao", name=name)
        gm.do("take-turn", participant="Isao")
        return gm

    return begin


def needs(gm, command, **fields):
    keys = {name: gm[thing]["key"] for name, thing in fields.items()}
    preview = gm.client.get(f"{gm.route}forms/{command}/", {"preview": "", **keys}).text
    return int(preview.partition("Target number ")[2].partition("<")[0])


def next_turn(gm):
    gm.do("end-round")
    gm.do("take-turn", participant="Isao")


@pytest.mark.parametrize(
    ("name", "to_strike", "to_persuade"),
    [("Dazed", 4, 4), ("Silenced", 2, 5), ("Disoriented", 2, 2), ("Atordoado", 4, 4)],
)
def test_a_hindrance_raises_the_target_number_of_its_types(acting, name, to_strike, to_persuade):
    gm = acting(name, kind="intrigue")
    assert needs(gm, "strike", target="Reiko") == to_strike
    assert needs(gm, "roll-and-keep", aim="Her ear") == to_persuade


def test_each_ends_after_a_turn_without_its_types(acting):
    gm = acting("Dazed", "Disoriented", "Silenced", "Immobilized", kind="intrigue")
    gm.do("contribute", objective="Her ear")
    gm.do("calming-breath")
    next_turn(gm)
    assert conditions(gm, "Isao") == {"Dazed", "Disoriented", "Silenced"}
    gm.do("strike", target="Reiko")
    gm.do("end-round")
    assert conditions(gm, "Isao") == {"Dazed"}
    gm.do("pass", participant="Isao")
    assert conditions(gm, "Isao") == set()


def test_the_seat_of_the_immobilized_keeps_its_stance(acting):
    gm = acting("Immobilized", ours={"stance": "fire"})
    isao, _ = seat_both(gm)
    isao.refused(409, "set-stance", participant="Isao", stance="air")
    isao.do("set-stance", participant="Isao", stance="fire")
    gm.do("set-stance", participant="Isao", stance="air")
    assert gm["Isao"]["stance"] == "air"


def test_burning_follows_each_action_and_no_resistance(acting):
    gm = acting("Burning", ours={"armor": 5})
    gm.do("add-condition", participant="Reiko", name="Burning")
    gm.do("calming-breath")
    gm.do("strike", target="Reiko", success=True, critical=True, damage=0)
    gm.do("resist", participant="Reiko")
    meters = ("Isao/Strife", "Isao/Fatigue", "Reiko/Strife", "Reiko/Fatigue")
    assert [value(gm, meter) for meter in meters] == [6, 6, 0, 0]


def test_rage_counts_on_both_sides_and_ends_with_the_scene(acting):
    gm = acting("Enraged", "Burning")
    gm.do("add-condition", participant="Reiko", name="Enraged", secret=True)
    gm.do("strike", target="Reiko", success=True, critical=True)
    assert (gm["Reiko"]["severity"], gm.phone()["Reiko"]["severity"]) == (5 + 2 + 2, None)
    gm.do("end")
    assert conditions(gm, "Isao") == {"Burning"}


def test_intoxication_doubles_the_strife_of_the_rules_but_not_the_gms(acting):
    gm = acting("Intoxicated")
    gm.do("strike", target="Reiko", strife=3)
    gm.do("adjust-meter", meter="Isao/Strife", by=1)
    gm.do("calming-breath")
    assert value(gm, "Isao/Strife") == 6 + 1 - 2


def test_the_afflicted_have_a_vigilance_of_one(acting):
    gm = acting(kind="intrigue")
    gm.do("add-condition", participant="Reiko", name="Afflicted")
    assert needs(gm, "roll-and-keep", aim="Her ear") == 1


def test_armour_is_damaged_and_then_ruined(acting):
    gm, dealt = (
        acting(theirs={"armor": 4, "meters": [{"name": "Fatigue", "max": 40, "counts": "up"}]}),
        [],
    )
    for _ in range(4):
        gm.do("strike", target="Reiko", success=True, critical=True, deadliness=2)
        gm.do("resist", participant="Reiko", stance="air")
        dealt.append(value(gm, "Reiko/Fatigue") - sum(dealt))
    assert (dealt, conditions(gm, "Reiko")) == ([0, 2, 4, 4], {"Ruined armour"})


def test_the_unconscious_cannot_defend(acting):
    gm = acting(theirs={"armor": 3})
    gm.do("add-condition", participant="Reiko", name="Unconscious")
    gm.do("strike", target="Reiko", success=True, damage=3)
    assert gm["Reiko"]["severity"] is None
    gm.do("strike", target="Reiko", success=True)
    assert (gm["Reiko"]["severity"], value(gm, "Reiko/Fatigue")) == (15, 0)


def test_a_label_is_offered_until_the_scene_ends_and_recovery_comes_first(acting):
    gm = acting()
    assert 'value="scene-end" selected' in gm.client.get(f"{gm.route}forms/add-condition/").text
    gm.do("add-condition", participant="Isao", name="Exhausted", until="scene-end")
    gm.do("adjust-meter", meter=["Isao/Fatigue", "Reiko/Fatigue"], by=7)
    gm.do("end", recover=True)
    assert (value(gm, "Isao/Fatigue"), value(gm, "Reiko/Fatigue")) == (7, 4)


@pytest.mark.parametrize("order", [("calming-breath", "strike"), ("strike", "calming-breath")])
def test_water_gives_a_second_action_of_another_type_with_no_check(acting, order):
    gm = acting(ours={"actions": 1, "stance": "water"})
    fields = {"strike": {"target": "Reiko"}, "calming-breath": {}}
    first, second = order
    gm.do(first, **fields[first])
    gm.refused(409, first, **fields[first])
    offered = {"strike": "forms/strike/" in gm.page, "calming-breath": "calming-breath/" in gm.page}
    assert offered == {first: False, second: True}
    gm.do(second, **fields[second])
    for command in order:
        assert "no action left" in gm.refused(409, command, **fields[command])
    next_turn(gm)
    gm.do("set-stance", participant="Isao", stance="fire")
    gm.do(first, **fields[first])
    gm.refused(409, second, **fields[second])


def test_a_seat_cannot_change_stance_after_waters_action(acting):
    gm = acting(ours={"actions": 1, "stance": "water"})
    isao, _ = seat_both(gm)
    isao.do("calming-breath")
    isao.refused(409, "set-stance", participant="Isao", stance="fire")
    isao.do("strike", target="Reiko", success=True)
    assert value(gm, "Reiko/Fatigue") == 4
