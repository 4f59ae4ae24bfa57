"""What a seat does, and what it alone knows."""

import re

import pytest

from conflicts.models import Progress, Table
from conflicts.store.steps import read_afresh
from tests.games.five_rings.dojo import conditions, dojo, seat_both, value
from tests.live.test_twin_scenes import without_tokens
from tests.web.cast import HTMX


@pytest.fixture
def skirmish(run):
    gm = run(dojo({"stance": "fire"}, {"stance": "water"}, order="ranked"))
    gm.do("rank", **{gm[name]["key"]: 5 for name in ("Isao", "Reiko")})
    return gm, *seat_both(gm, at_once=False)


def accept(gm):
    (check,) = gm.board["sent_checks"]
    return gm.do(check["command"], **check["fields"])


def test_a_seat_chooses_its_stance_on_its_turn_before_it_acts(skirmish):
    gm, isao, _ = skirmish
    isao.refused(409, "set-stance", participant="Isao", stance="air")
    isao.do("take-turn", participant="Isao")
    isao.refused(403, "set-stance", participant="Reiko", stance="air")
    isao.do("set-stance", participant="Isao", stance="air")
    isao.do("set-stance", participant="Isao", stance="void")
    isao.do("calming-breath")
    isao.refused(409, "set-stance", participant="Isao", stance="air")
    assert gm["Isao"]["stance"] == "void"


def test_a_seat_rolls_rerolls_and_keeps_and_its_victim_resists(skirmish, will_show):
    gm, isao, reiko = skirmish
    isao.do("take-turn", participant="Isao")
    assert "skill" in isao.refused(400, "strike", target="Reiko", way="roll")
    will_show("ST - O", "SO")
    isao.do("strike", target="Reiko", skill=1, void_point=True, roll=True)
    for command, fields in [("strike", {"target": "Reiko", "success": True}), ("end-turn", {})]:
        isao.refused(409, command, **fields)
    reiko.refused(403, "keep-dice", participant="Isao")
    will_show("ET")
    isao.do("keep-dice", chosen=[1], reroll=True)
    assert "Keep from 1 to 3" in isao.refused(409, "keep-dice", chosen=[0, 1, 2, 3])
    will_show("-")
    isao.do("keep-dice", chosen=[1, 2, 3])
    isao.do("keep-dice", critical=True)
    isao.refused(409, "keep-dice", chosen=[0])
    accept(gm)
    assert [value(gm, meter) for meter in ("Reiko/Fatigue", "Isao/Void Points")] == [5, 0]

    assert reiko.board["seat"]["owes"]
    isao.refused(403, "resist", participant="Reiko")
    reiko.do("resist", participant="Reiko", kept_ring="S S")
    accept(gm)
    assert conditions(gm, "Reiko") == {"Lightly Wounded (Water)"}


def test_a_player_is_told_at_once_why_their_check_cannot_be(skirmish):
    gm, isao, _ = skirmish
    isao.do("take-turn", participant="Isao")
    gm.do("adjust-meter", meter="Isao/Strife", by=9)
    assert "Compromised" in isao.refused(409, "strike", target="Reiko", kept_ring="ST")
    assert "no critical strike" in isao.refused(409, "resist", participant="Isao")
    isao.do("unmask", participant="Isao")
    assert value(gm, "Isao/Strife") == 0


@pytest.mark.parametrize("numbers", [{"damage": 99}, {"target_number": 0}, {"base": 0}])
def test_a_players_own_numbers_always_go_to_the_gm(skirmish, numbers):
    gm, isao, _ = skirmish
    gm.arrange("checks-count")
    isao.do("take-turn", participant="Isao")
    isao.do("strike", target="Reiko", success=True, **numbers)
    assert (value(gm, "Reiko/Fatigue"), len(gm.board["sent_checks"])) == (0, 1)


def test_seats_check_their_initiative_together_and_once(skirmish, will_show):
    gm, isao, reiko = skirmish
    gm.arrange("checks-count")
    for phone, name in [(isao, "Isao"), (reiko, "Reiko")]:
        will_show("S O")
        phone.do("check-initiative", participant=name, skill=0, roll=True)
    isao.do("keep-dice", participant="Isao", chosen=[1])
    reiko.do("keep-dice", participant="Reiko", chosen=[0])
    assert (gm["Isao"]["initiative"], gm["Reiko"]["initiative"]) == (4, 5)
    isao.refused(409, "check-initiative", participant="Isao", success=True, bonus=5)


def test_a_round_of_a_duel_needs_no_tap_from_the_gm(run):
    gm = run(dojo(kind="duel"))
    isao, reiko = seat_both(gm)
    assert "above focus" in isao.refused(409, "bid", participant="Isao", amount=5)
    isao.refused(403, "bid", participant="Reiko", amount=0)
    isao.do("bid", participant="Isao", amount=1)
    reiko.do("bid", participant="Reiko", amount=0)
    isao.do("take-turn", participant="Isao")
    assert "choose a stance" in isao.refused(409, "strike", target="Reiko", success=True)
    isao.do("set-stance", participant="Isao", stance="air")
    isao.refused(409, "set-stance", participant="Isao", stance="fire")
    isao.do("predict", stance="fire")
    isao.do("end-turn")
    reiko.do("take-turn", participant="Reiko")
    reiko.do("set-stance", participant="Reiko", stance="fire")
    assert "was predicted" in reiko.refused(409, "set-stance", participant="Reiko", stance="fire")
    reiko.do("set-stance", participant="Reiko", stance="earth")
    reiko.do("strike", target="Isao", success=True, critical=True)
    reiko.refused(409, "end-turn")
    isao.do("resist", participant="Isao")
    assert reiko.do("end-turn")["round"] == 2


def test_rolled_dice_wait_while_their_roller_resists(run, will_show):
    gm = run(dojo(kind="duel", terms="death"))
    isao, reiko = seat_both(gm)
    for name in ("Isao", "Reiko"):
        gm.do("bid", participant=name, amount=0)
    isao.do("take-turn", participant="Isao")
    isao.do("set-stance", participant="Isao", stance="water")
    will_show("S S")
    isao.do("strike", target="Reiko", roll=True)
    gm.do("adjust-meter", meter="Isao/Strife", by=9)
    reiko.do("finishing-blow", participant="Reiko", success=True)
    will_show("S O")
    isao.do("resist", participant="Isao", roll=True)
    isao.do("keep-dice", chosen=[0])
    isao.do("keep-dice", chosen=[0, 1])
    assert (conditions(gm, "Isao"), value(gm, "Reiko/Fatigue")) == ({"Bleeding"}, 4)


def test_the_dice_of_a_blow_that_is_dropped_go_with_it(run, will_show):
    gm = run(dojo({"stance": "air"}, kind="duel"))
    gm.do("adjust-meter", meter="Reiko/Strife", by=9)
    will_show("S S")
    assert gm.do("finishing-blow", participant="Isao", roll=True)["rolls"]
    assert gm.do("withdraw", piece="Reiko")["rolls"] == []


def test_a_sent_check_is_not_taken_for_a_resistance(run):
    gm = run(dojo(order="none"))
    isao, _ = seat_both(gm, at_once=False)
    isao.do("strike", participant="Isao", target="Reiko", success=True)
    gm.do("strike", participant="Reiko", target="Isao", success=True, critical=True)
    gm.do("resist", participant="Isao")
    assert list(isao.board["seat"]["fates"].values()) == ["skipped"]


def test_a_foes_bleeding_does_not_tell_their_fatigue_nor_a_refusal_their_strife(run):
    gm = run(dojo(order="none"))
    gm.arrange("recruit")
    gm.arrange("players-act")
    isao = gm.phone("Isao")
    gm.do("adjust-meter", meter="Reiko/Fatigue", by=13)
    gm.do("add-condition", participant="Reiko", name="Bleeding", secret=True)
    gm.do("roll-and-keep", participant="Reiko", aim="nothing", kept_ring="ST")
    assert (gm["Reiko"]["severity"], isao["Reiko"]["severity"]) == (13, None)
    probe = {"participant": "Reiko", "way": "dice"}
    calm = isao.send("resist", **probe).json()
    gm.do("adjust-meter", meter="Reiko/Strife", by=9)
    assert isao.send("resist", **probe).json() == calm
    gm.do("resist", participant="Reiko")
    assert not [line for line in isao.log if "13" in line or "bleeds" in line]


def twin_duel(run, gm_user, amount, stance):
    """Every screen after each of Isao's secrets: his own, and then all the others."""
    table = Table.objects.create(owner=gm_user, name="Ferry")
    gm = run(dojo(kind="duel"), table=table)
    isao, reiko = seat_both(gm)
    own, others = [], []

    def look():
        pages = [gm.route, f"{gm.route}recap/", f"{gm.route}menu/{gm['Isao']['key']}/"]
        seen = [gm.client.get(page, headers=HTMX).text for page in pages]
        for page in (reiko.route, f"{reiko.route}recap/", f"/watch/{table.watch_code}/"):
            seen.append(reiko.client.get(page, headers=HTMX).text)
        text = "".join([*seen, str(gm.board), str(reiko.board), str(gm.phone().board)])
        others.append(without_tokens(re.sub(r'(/scenes/|/tables/|table=|stamp=")[\d.]+', "", text)))
        own.append(without_tokens(str(isao.board["seat"])))

    isao.do("bid", participant="Isao", amount=amount)
    look()
    gm.do("undo")
    look()
    gm.do("redo")
    Progress.objects.update(rewound_at=None)
    read_afresh([gm.scene.pk])
    isao.do("bid", participant="Isao", amount=0)
    reiko.do("bid", participant="Reiko", amount=0)
    isao.do("take-turn", participant="Isao")
    isao.do("set-stance", participant="Isao", stance="void")
    isao.do("predict", stance=stance)
    look()
    gm.do("take-turn", participant="Reiko")
    reiko.do("set-stance", participant="Reiko", stance="water")
    look()
    table.party.all().delete()
    return own, others


def test_a_sealed_bid_and_a_prediction_leave_no_trace_on_any_other_screen(run, gm):
    first, second = twin_duel(run, gm, 1, "fire"), twin_duel(run, gm, 3, "air")
    assert first[1] == second[1]
    assert [one != other for one, other in zip(first[0], second[0], strict=True)] == [
        True,
        False,
        True,
        False,
    ]
