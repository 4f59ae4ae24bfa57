"""Bids, predictions, the finishing blow and the score."""

import pytest

from conflicts.files.reading import FileError
from tests.games.five_rings.dojo import dojo, fighter, value


@pytest.fixture
def duel(run):
    return lambda *fighters, **fields: run(dojo(*fighters, kind="duel", game="", **fields))


def bid(gm, isao=0, reiko=0):
    gm.do("bid", participant="Isao", amount=isao)
    gm.do("bid", participant="Reiko", amount=reiko)


def begin(gm, name, stance="water"):
    gm.do("take-turn", participant=name)
    gm.do("set-stance", participant=name, stance=stance)


def finish_round(gm):
    number = gm.board["round"]
    while gm.board["round"] == number and not gm.board["duel"]["over"]:
        ready = gm.board["may_act"]
        gm.do("take-turn", participant=ready[0]) if ready else gm.do("end-turn")


def result(gm):
    duel, names = gm.board["duel"], {gm[name]["key"]: name for name in ("Isao", "Reiko")}
    return duel["over"], names.get(duel["winner"]), gm["Isao"]["score"], gm["Reiko"]["score"]


def with_third(**fields):
    scene = dojo(kind="duel")
    scene["sides"][1]["participants"].append(fighter("Ume", **fields))
    return scene


def on_one_side():
    return dojo(kind="duel", sides=[{"name": "All", "participants": [fighter("A"), fighter("B")]}])


@pytest.mark.parametrize(
    ("scene", "cause"),
    [
        (with_third(), "exactly two duellists, and this has 3"),
        (dojo({"turns": 0}, kind="duel"), "exactly two duellists, and this has 1"),
        (dojo({"rings": {"earth": 2}}, kind="duel"), "needs a focus"),
        (on_one_side(), "different sides"),
    ],
)
def test_a_duel_that_cannot_be_fought_is_refused_in_prep(make_scene, scene, cause):
    with pytest.raises(FileError, match=cause):
        make_scene(scene)


def test_a_third_may_look_on_or_take_a_place_but_not_join_in(run):
    gm = run(with_third(waiting=True))
    assert "exactly two" in gm.refused(409, "enter", piece="Ume")
    gm.do("bid", participant="Reiko", amount=2)
    gm.do("replace", participant="Reiko", by_participant="Ume")
    gm.do("bid", participant="Isao", amount=0)
    gm.do("bid", participant="Ume", amount=1)
    assert gm.board["may_act"] == [gm["Ume"]["key"]]


def test_a_bid_can_change_until_both_are_in_and_counts_for_one_round(duel):
    gm = duel()
    gm.do("bid", participant="Reiko", amount=4)
    assert "above focus" in gm.refused(409, "bid", participant="Reiko", amount=5)
    gm.do("bid", participant="Reiko", amount=1, round=1)
    gm.do("bid", participant="Isao", amount=0)
    assert (gm.board["may_act"], value(gm, "Reiko/Strife")) == ([gm["Reiko"]["key"]], 2)
    assert "have been shown" in gm.refused(409, "bid", participant="Isao", amount=2)
    finish_round(gm)
    assert "another round" in gm.refused(409, "bid", participant="Isao", amount=2, round=1)
    bid(gm)
    assert (gm.board["may_act"], value(gm, "Reiko/Strife")) == ([gm["Isao"]["key"]], 4)


@pytest.mark.parametrize("order", [("Isao", "Reiko"), ("Reiko", "Isao")])
def test_if_the_showing_is_undone_both_bid_again(duel, order):
    gm = duel()
    bid(gm, 3, 1)
    gm.do("undo")
    gm.do("set-stance", participant="Reiko", stance="air")
    gm.do("bid", participant=order[0], amount=2)
    assert gm["Isao"]["bid"] is gm["Reiko"]["bid"] is None
    gm.do("bid", participant=order[1], amount=2)
    assert gm["Isao"]["bid"] == gm["Reiko"]["bid"] == 2


@pytest.mark.parametrize("instead", [[], ["set-stance"], ["bid", "undo", "set-stance"]])
def test_no_run_of_undos_seals_a_bid_that_was_shown(duel, instead):
    fields = {
        "set-stance": {"participant": "Reiko", "stance": "air"},
        "bid": {"participant": "Reiko", "amount": 0},
        "undo": {},
    }
    gm = duel()
    gm.do("bid", participant="Isao", amount=3)
    for command in ("set-stance", "set-stance", "undo"):
        gm.do(command, **fields[command])
    assert gm["Isao"]["has_bid"]
    for command in ("bid", "undo", *instead, *["undo"] * (1 + bool(instead))):
        gm.do(command, **fields[command])
    assert gm.board["log"][-1]["text"] == "Isao seals a bid."
    assert not gm["Isao"]["has_bid"]


def test_starting_compromised_gives_no_blow_but_unmasking_does_and_costs_two(duel):
    gm = duel({"meters": [{"name": "Strife", "max": 4, "counts": "up", "start": 5}]})
    assert (gm["Isao"]["has_bid"], gm["Reiko"]["may_finish"]) == (True, False)
    assert "bids 0" in gm.refused(409, "bid", participant="Isao", amount=1)
    gm.do("unmask", participant="Isao")
    assert "finishing blow" in gm.refused(409, "bid", participant="Reiko", amount=1)
    gm.do("forgo", participant="Reiko")
    gm.do("adjust-meter", meter="Isao/Strife", by=9)
    assert (gm["Reiko"]["may_finish"], gm["Isao"]["score"]) == (False, -2)


def test_when_both_are_owed_a_blow_the_lower_honor_goes_first(duel):
    gm = duel({"honor": 60}, {"stance": "earth"}, terms="death")
    gm.do("adjust-meter", meter=["Isao/Strife", "Reiko/Strife"], by=9)
    gm.refused(409, "finishing-blow", participant="Isao")
    gm.do("finishing-blow", participant="Reiko", success=True, bonus=1)
    assert (gm["Isao"]["severity"], value(gm, "Isao/Fatigue")) == (11, 0)
    assert "must resist" in gm.refused(409, "finishing-blow", participant="Isao")
    gm.do("resist", participant="Isao")
    gm.do("finishing-blow", participant="Isao", success=True, bonus=6)
    gm.do("resist", participant="Reiko")
    assert result(gm) == (True, "Isao", 6 + 16 + 14, 3 + 11)
    assert "add 5" in gm.board["duel"]["margin"]


def test_the_unconscious_bid_nothing_and_forgo_their_blow(duel):
    gm = duel(terms="death")
    gm.do("add-condition", participant="Reiko", name="Unconscious")
    gm.do("adjust-meter", meter="Isao/Strife", by=9)
    assert "Reiko forgoes the finishing blow." in gm.log
    assert (gm["Reiko"]["bid"], gm.board["may_act"]) == (0, [gm["Isao"]["key"]])


@pytest.mark.parametrize(
    ("terms", "damage", "severity", "is_met"),
    [
        ("first-strike", 9, None, False),
        ("first-strike", 0, 1, True),
        ("first-blood", 0, 5, False),
        ("first-blood", 0, 6, True),
        ("sparring", 8, 13, False),
        ("sparring", 9, None, True),
        ("defeat", 9, None, False),
        ("defeat", 9, 1, True),
        ("defeat", 0, 13, True),
        ("death", 9, 12, False),
        ("death", 0, 13, True),
    ],
)
def test_terms_are_judged_after_resisting_at_the_rounds_end(duel, terms, damage, severity, is_met):
    gm = duel(terms=terms)
    bid(gm)
    begin(gm, "Isao")
    critical = {"critical": True, "deadliness": severity} if severity else {}
    gm.do("strike", target="Reiko", success=True, damage=damage, **critical)
    if severity:
        gm.do("resist", participant="Reiko", success=True)
    assert not gm.board["duel"]["over"]
    assert gm.phone()["Isao"]["score"] is None
    finish_round(gm)
    score = 6 * is_met + 3 + damage + (severity or 1) - 1
    assert result(gm) == (is_met, "Isao" if is_met else None, score, 0)
    assert value(gm, "Isao/Strife") == (1 if is_met else 3)


def test_equal_scores_draw(duel):
    gm = duel(terms="first-strike")
    bid(gm)
    for name, foe, damage in [("Isao", "Reiko", 1), ("Reiko", "Isao", 4)]:
        begin(gm, name)
        gm.do("strike", target=foe, success=True, damage=damage, critical=True)
        gm.do("resist", participant=foe)
    gm.do("end-turn")
    assert result(gm) == (True, None, 15, 15)
    assert "The duel is over" in gm.refused(409, "take-turn", participant="Isao")
    assert gm.board["over"]


def test_whoever_is_out_loses_whatever_the_score(duel):
    gm = duel()
    bid(gm)
    begin(gm, "Isao")
    gm.do("strike", target="Reiko", success=True)
    gm.do("exit", piece="Isao")
    assert result(gm) == (True, "Reiko", 7, 0)


def test_a_wrong_prediction_is_spent_and_an_unused_one_lapses(duel):
    gm = duel()
    bid(gm)
    begin(gm, "Isao")
    assert "Void" in gm.refused(409, "predict", stance="void")
    gm.do("predict", stance="fire")
    begin(gm, "Reiko", "air")
    gm.do("set-stance", participant="Reiko", stance="fire")
    assert (gm["Reiko"]["stance"], value(gm, "Reiko/Strife")) == ("fire", 1)
    gm.do("predict", stance="earth")
    gm.do("end-turn")
    bid(gm, 0, 1)
    gm.do("take-turn", participant="Reiko")
    assert gm["Reiko"]["duelling"]["prediction"] == "earth"
    begin(gm, "Isao", "earth")
    assert gm["Isao"]["stance"] == "earth"


def test_whoever_looked_on_has_their_turn_again_in_the_next_scene(run):
    run(with_third(turns=0, lasting=True))
    later = run(
        {
            "name": "Later",
            "sides": [{"name": "All", "participants": [{"name": "Ume", "lasting": True}]}],
        }
    )
    assert later["Ume"]["turns_left"] == 1
