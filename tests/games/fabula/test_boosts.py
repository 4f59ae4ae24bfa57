"""What can change a roll: bonds, rerolls, stepping in, helpers and the target's own dice."""

import pytest

from tests.games.fabula.pyre import preview, turn_of
from tests.games.fabula.quarry import conditions, value

DIRK = {"attack": "Kip/Dirk", "target": "Pikeman 1"}
TAUNT = {"attack": "Dorn/Taunt", "target": "Ash Duke"}


def test_a_bond_on_waiting_dice_is_paid_for_once_as_they_land(pyre, seat, will_roll):
    kip = seat("Kip")
    turn_of(pyre, "Kip")
    will_roll(3, 2)
    kip.do("attack", **DIRK, roll=True)
    for bond in ("Kip/Lio", "", "Kip/Lio"):
        kip.do("invoke-bond", participant="Kip", bond=bond)
    kip.refused(409, "invoke-bond", participant="Kip", bond="Dorn/Lio")
    assert value(pyre, "Kip/Fabula Points") == 3
    pyre.do("end-turn")
    assert (value(pyre, "Kip/Fabula Points"), value(pyre, "Pikeman 1/HP")) == (2, 41)


def test_a_bond_mends_no_fumble_and_needs_a_point(pyre):
    turn_of(pyre, "Kip")
    pyre.do("attack", **DIRK, first=1, second=1, accuracy=9, bond="Kip/Lio")
    assert value(pyre, "Pikeman 1/HP") == 50
    why = pyre.refused(409, "attack", **DIRK, first=3, second=2, bond="Kip/Lio", rerolls=3)
    assert why == "That costs 4 Fabula Points, and Kip has 3."


def test_typed_dice_can_be_rerolled_at_an_allys_cost(pyre):
    turn_of(pyre, "Kip")
    pyre.refused(409, "attack", **DIRK, first=6, second=2, rerolls=1, paid_by="Ash Duke")
    pyre.do("attack", **DIRK, first=6, second=2, rerolls=2, paid_by="Lio")
    assert (value(pyre, "Lio/Fabula Points"), value(pyre, "Kip/Fabula Points")) == (1, 3)


def test_an_ally_pays_for_a_reroll_and_only_the_gm_grants_one(pyre, seat, will_roll):
    lio, kip = seat("Lio"), seat("Kip")
    turn_of(pyre, "Kip")
    will_roll(3, 2, 4, 5)
    kip.do("attack", **DIRK, roll=True)
    assert "Pay for a reroll of Kip" in lio.page
    reroll = {"participant": "Kip", "which": "first"}
    kip.refused(403, "reroll", **reroll, paid_by="Lio")
    kip.refused(403, "reroll", **reroll, free=True)
    lio.refused(403, "reroll", **reroll)
    lio.do("reroll", **reroll, paid_by="Lio")
    assert pyre.do("reroll", **reroll, free=True)["thrown"][0]["faces"] == [5, 2]
    assert (value(pyre, "Lio/Fabula Points"), value(pyre, "Kip/Fabula Points")) == (2, 3)


def test_an_ally_steps_in_with_the_same_dice(pyre, seat, will_roll):
    dorn = seat("Dorn")
    turn_of(pyre, "Ash Duke")
    will_roll(7, 6)
    pyre.do("attack", attack="Ash Duke/Sabre", target="Senna", roll=True)
    assert "Sabre" not in str(dorn.board)
    place = {"attacker": "Ash Duke", "target": "Senna"}
    dorn.refused(403, "step-in", participant="Kip", **place)
    pyre.refused(409, "step-in", participant="Pikeman 1", **place)
    dorn.do("step-in", participant="Dorn", **place)
    pyre.refused(409, "step-in", participant="Kip", **place)
    pyre.do("keep-roll", participant="Ash Duke")
    assert (value(pyre, "Senna/HP"), value(pyre, "Dorn/HP")) == (40, 52)


def test_a_foe_steps_in_front_of_a_check_that_a_player_sent(pyre, seat):
    turn_of(pyre, "Kip")
    seat("Kip").do("attack", **DIRK, first=6, second=5)
    pyre.do("step-in", participant="Pikeman 2", attacker="Kip", target="Pikeman 1")
    pyre.do("attack", **pyre.board["sent_checks"][0]["fields"])
    assert (value(pyre, "Pikeman 1/HP"), value(pyre, "Pikeman 2/HP")) == (50, 38)


@pytest.mark.parametrize(
    ("ours", "theirs", "wins"),
    [
        ((7, 4), (6, 4), True),
        ((6, 4), (7, 4), False),
        ((6, 6), (10, 8), True),
        ((10, 8), (6, 6), False),
        ((1, 2), (1, 1), True),
    ],
)
def test_an_opposed_check(pyre, ours, theirs, wins):
    turn_of(pyre, "Dorn")
    dice = dict(zip(("first", "second", "their_first", "their_second"), ours + theirs, strict=True))
    pyre.do("attack", **TAUNT, **dice)
    assert conditions(pyre, "Ash Duke") == ["Enraged"] * wins


def test_a_draw_is_rolled_again(pyre, will_roll):
    turn_of(pyre, "Dorn")
    pyre.refused(400, "attack", **TAUNT, first=5, second=4)
    why = pyre.refused(409, "attack", **TAUNT, first=5, second=4, their_first=6, their_second=3)
    assert why == "A draw. Both roll again."
    sizes = will_roll(5, 4, 6, 3, 9, 2, 4, 3)
    (dice,) = pyre.do("attack", **TAUNT, roll=True)["thrown"]
    assert (dice["faces"], sizes) == ([9, 2], [10, 8] * 4)
    pyre.do("end-turn")
    assert conditions(pyre, "Ash Duke") == ["Enraged"]


def test_a_player_cannot_roll_for_a_foe(pyre, seat):
    dorn = seat("Dorn")
    pyre.arrange("checks-count")
    turn_of(pyre, "Dorn")
    dorn.do("attack", **TAUNT, first=5, second=4, their_first=1, their_second=2)
    assert (conditions(pyre, "Ash Duke"), len(pyre.board["sent_checks"])) == ([], 1)


def test_helpers_add_one_each_and_the_best_of_their_bonds(pyre):
    turn_of(pyre, "Lio")
    check = {"first": 2, "second": 3, "difficulty": 10, "aim": "nothing"}
    pyre.do("two-dice-check", **check, helper=["Dorn", "Kip", "Senna"])
    assert pyre.log[-1] == "Lio rolls 2 + 3 + 6 = 11 against 10: a success."
    pyre.refused(409, "two-dice-check", **check, helper="Lio")


def test_the_app_rolls_for_each_helper(pyre, will_roll):
    turn_of(pyre, "Lio")
    sizes = will_roll(2, 3, 4, 5, 8, 2)
    attributes = {"first_attribute": "dex", "second_attribute": "mig"}
    pyre.do(
        "two-dice-check",
        difficulty=8,
        aim="nothing",
        helper=["Dorn", "Kip"],
        roll=True,
        **attributes,
    )
    pyre.do("keep-roll", participant="Lio")
    assert sizes == [6, 6, 6, 10, 10, 8]
    assert pyre.log[-1] == "Lio rolls 2 + 3 + 3 = 8 against 8: a success."


@pytest.mark.parametrize(("second", "filled"), [(8, 0), (7, 1), (5, 2), (3, 2), (2, 3)])
def test_a_threat_fills_on_a_failure(pyre, second, filled):
    turn_of(pyre, "Lio")
    check = {"first": 2, "second": second, "difficulty": 10, "threat": True}
    pyre.refused(400, "two-dice-check", aim="nothing", **check)
    told = preview(pyre, "two-dice-check", clock="The roof burns", **check)
    pyre.do("two-dice-check", clock="The roof burns", **check)
    assert pyre["The roof burns"]["filled"] == filled
    assert (f"{filled} section" in told) == bool(filled)
