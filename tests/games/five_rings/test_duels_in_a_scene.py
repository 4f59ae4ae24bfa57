"""A duel that breaks out in another scene is played there, on the same cards."""

import json

import pytest

from tests.games.five_rings.dojo import conditions, dojo, fighter, seat_both, value
from tests.games.five_rings.test_duels import begin, bid
from tests.web.cast import HTMX

TURNS = ("round", "order", "acting", "actions_left", "may_act", "next_side", "rest_of_round")


def court(ours=None, theirs=None, **fields):
    scene = dojo(ours, theirs, **{"kind": "intrigue", **fields})
    scene["sides"][0]["participants"].append(fighter("Nami", honor=50))
    scene["sides"][1]["participants"] += [{"name": "Cook"}, fighter("Heir", waiting=True)]
    return scene | {"clocks": [{"name": "Dawn", "size": 6, "each_round": 1}]}


def challenge(gm, first="Isao", second="Reiko", **fields):
    return gm.do("begin-duel", participant=first, other=gm[second]["key"], **fields)


def play_a_round(gm):
    bid(gm)
    for name in ("Isao", "Reiko"):
        gm.do("take-turn", participant=name)
    return gm.do("end-turn")


def turns(gm):
    board = gm.board
    return [board[name] for name in TURNS], [each["turns_left"] for each in board["participants"]]


@pytest.mark.parametrize("order", ["free", "alternating", "ranked", "none"])
def test_the_scene_resumes_at_the_same_round_and_turn(run, order):
    gm = run(court(kind="", order=order))
    if order != "none":
        gm.do("take-turn", participant="Isao")
    before = turns(gm)
    assert gm.board["duel"] is None
    challenge(gm)
    assert (gm["Nami"]["turns_left"], gm.board["acting"]) == (0, None)
    gm.do("check-initiative", participant="Isao", success=True)
    board = play_a_round(gm)
    assert (board["round"], board["duel"]["round"], gm["Dawn"]["filled"]) == (1, 2, 0)
    assert "another round" in gm.refused(409, "bid", participant="Isao", amount=0, round=1)
    assert gm.do("end-duel")["duel"] is None
    assert (turns(gm), gm["Isao"]["initiative"]) == (before, 4)
    assert value(gm, "Isao/Strife") == 1 + 2
    assert gm.do("undo")["duel"]["round"] == 2


def test_whoever_is_killed_stays_dead_and_their_turn_ends(run):
    gm = run(court({"stance": "fire"}))
    gm.do("take-turn", participant="Reiko")
    challenge(gm, terms="death")
    assert gm["Isao"]["stance"] == "fire"
    bid(gm)
    begin(gm, "Isao")
    gm.do("strike", target="Reiko", success=True, critical=True, deadliness=16)
    board = gm.do("resist", participant="Reiko")
    assert (board["duel"]["winner"], board["over"]) == (gm["Isao"]["key"], False)
    assert "End the duel" in gm.page
    board = gm.do("end-duel")
    assert (board["acting"], gm["Reiko"]["presence"], gm["Reiko"]["gone"]) == (None, "out", True)


def test_a_second_duel_starts_afresh_and_two_of_a_side_may_fight_it(run):
    gm = run(court())
    challenge(gm)
    assert "End the duel of Isao, Reiko" in gm.refused(
        409, "begin-duel", participant="Nami", other=gm["Reiko"]["key"]
    )
    gm.do("concede", participant="Isao")
    gm.do("end-duel")
    duel = challenge(gm, "Isao", "Nami")["duel"]
    assert (duel["over"], duel["round"], duel["terms"]) == (False, 1, "To defeat")
    dialog = gm.client.get(f"{gm.route}forms/strike/?participant={gm['Isao']['key']}").text
    assert f'name="target" value="{gm["Nami"]["key"]}"' in " ".join(dialog.split())


def test_bad_pairs_and_bad_moments_are_refused(run):
    gm = run(court())
    assert "needs a duel" in gm.refused(409, "end-duel")
    for other, why in [("Isao", "two different"), ("Heir", "waiting"), ("Cook", "needs a focus")]:
        assert why in gm.refused(409, "begin-duel", participant="Isao", other=gm[other]["key"])
    gm.do("take-turn", participant="Isao")
    gm.do("roll-and-keep", clock="Dawn", ring=2, roll=True, target_number=2)
    assert "check of Isao" in gm.refused(
        409, "begin-duel", participant="Isao", other=gm["Reiko"]["key"]
    )


def test_whoever_has_no_focus_is_asked_for_one(run):
    gm = run(court())
    answer = gm.send("begin-duel", {}, participant="Isao", other=gm["Cook"]["key"])
    assert "Focus of Cook" in answer.text
    challenge(gm, "Isao", "Cook", other_focus=3)
    assert gm["Cook"]["duelling"]["highest_bid"] == 3


def test_the_duellists_conditions_follow_its_rounds_and_the_others_wait(run):
    gm = run(court())
    gm.do("add-condition", participant=["Isao", "Nami"], name="Winded", until="round-end")
    challenge(gm, terms="sparring")
    bid(gm)
    begin(gm, "Isao")
    gm.do("strike", target="Reiko", success=True, critical=True, damage=0, deadliness=12)
    gm.do("resist", participant="Reiko")
    gm.do("end-round", skip=True)
    assert (conditions(gm, "Isao"), conditions(gm, "Nami")) == (set(), {"Winded"})
    gm.do("end-duel")
    assert gm["Reiko"]["rounds_to_live"] == 2


def test_a_replacement_takes_over_the_duel_and_the_scenes_turn(run):
    gm = run(court())
    gm.do("take-turn", participant="Reiko")
    challenge(gm)
    board = gm.do("replace", participant="Reiko", by_participant="Heir")
    assert board["duel"]["duellists"] == [gm["Isao"]["key"], gm["Heir"]["key"]]
    assert (gm.do("end-duel")["acting"], gm["Heir"]["turns_left"]) == (gm["Heir"]["key"], 0)


def test_ending_the_scene_ends_the_duel(run):
    gm = run(court())
    gm.do("take-turn", participant="Nami")
    challenge(gm)
    board = gm.do("end")
    assert (board["duel"], board["acting"], board["order"]) == (None, None, "free")


def test_a_scene_that_began_as_a_duel_can_go_on_without_it(run):
    scene = dojo(kind="duel")
    scene["sides"][1]["participants"].append(fighter("Ume", honor=50, waiting=True))
    gm = run(scene)
    assert play_a_round(gm)["duel"]["round"] == gm.board["round"] == 2
    assert gm.do("end-duel")["duel"] is None
    gm.do("enter", piece="Ume")
    gm.do("take-turn", participant="Isao")
    assert challenge(gm, "Isao", "Ume")["duel"]["round"] == 1


def test_players_see_its_dice_and_learn_no_secret(run):
    gm = run(court(None, {"alias": "The stranger", "weapons": ["Moonblade: 4/7"]}))
    phone = gm.phone()
    challenge(gm)
    bid(gm)
    begin(gm, "Isao")
    gm.do("strike", target="Reiko", kept_ring="S S", damage=9)
    assert "kept" in [entry["kind"] for entry in phone.board["log"]]
    assert "Duel, round 1" in phone.page
    for secret in ("Reiko", "Moonblade"):
        assert secret not in json.dumps(phone.board) + phone.page
    gm.do("end-duel")
    assert "The stranger is Incapacitated." in phone.log


def test_once_the_showing_is_undone_every_screen_asks_for_both_bids(run):
    gm = run(court())
    isao, reiko = seat_both(gm)
    challenge(gm)
    isao.do("bid", participant="Isao", amount=3)
    reiko.do("bid", participant="Reiko", amount=1)
    gm.do("undo")
    for screen in (gm, isao, reiko):
        assert [screen[name]["has_bid"] for name in ("Isao", "Reiko")] == [False, False]
    assert isao.board["seat"]["owes"]
    assert "is sealed" not in isao.client.get(isao.route, headers=HTMX).text
    gm.do("redo")
    assert gm["Isao"]["bid"] == 3


@pytest.fixture
def on_edge(run):
    """Isao is acting, and one more strife would leave him Compromised."""
    gm = run(court() | {"objectives": [{"name": "Shame her", "difficulty": 9}]})
    gm.do("adjust-meter", meter=["Isao/Strife", "Reiko/Strife"], by=7)
    challenge(gm)
    bid(gm)
    begin(gm, "Isao", "fire")
    return gm


@pytest.mark.parametrize("answer", ["forgo", "finishing-blow"])
def test_an_interrupted_strike_goes_on_after_the_blow(on_edge, answer):
    gm = on_edge
    gm.do("strike", target="Reiko", success=True, strife=1)
    assert (gm["Reiko"]["may_finish"], value(gm, "Reiko/Fatigue")) == (True, 0)
    gm.do(answer, participant="Reiko")
    assert value(gm, "Reiko/Fatigue") == 4 + 1


def test_any_check_is_interrupted_and_waits_for_the_resistance_too(on_edge):
    gm = on_edge
    gm.do("contribute", objective="Shame her", success=True, strife=1)
    gm.do("finishing-blow", participant="Reiko", success=True, deadliness=2)
    assert gm["Shame her"]["tracks"][0]["momentum"] == 0
    gm.do("resist", participant="Isao")
    assert gm["Shame her"]["tracks"][0]["momentum"] == 1


def test_a_blow_can_itself_be_interrupted(on_edge):
    gm = on_edge
    gm.do("strike", target="Reiko", success=True, strife=1)
    gm.do("finishing-blow", participant="Reiko", success=True, strife=1, deadliness=2)
    assert (gm["Isao"]["may_finish"], gm["Isao"]["severity"]) == (True, None)
    gm.do("forgo", participant="Isao")
    assert (gm["Isao"]["severity"], value(gm, "Reiko/Fatigue")) == (4, 0)
    gm.do("resist", participant="Isao")
    assert value(gm, "Reiko/Fatigue") == 5


@pytest.mark.parametrize(
    ("command", "fields"),
    [
        ("adjust-meter", {"meter": "Isao/Fatigue", "by": 9}),
        ("add-condition", {"participant": "Isao", "name": "Unconscious"}),
        ("fail", {"objective": "Shame her"}),
    ],
)
def test_an_interrupted_check_is_lost_if_it_cannot_go_on(on_edge, command, fields):
    gm = on_edge
    gm.do("contribute", objective="Shame her", success=True, strife=1)
    gm.do(command, **fields)
    gm.do("forgo", participant="Reiko")
    assert gm["Shame her"]["tracks"][0]["momentum"] == 0
    assert gm.log[-1] == "The check that Isao had begun comes to nothing."
