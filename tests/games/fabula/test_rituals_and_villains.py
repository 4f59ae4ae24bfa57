"""A ritual from its clock to its roll, and a villain's recovery and next form."""

import pytest

from tests.games.fabula.pyre import preview, turn_of
from tests.games.fabula.quarry import conditions, value


@pytest.mark.parametrize(
    ("potency", "area", "size", "cost", "difficulty"),
    [
        ("minor", "large", 4, 60, 7),
        ("medium", "small", 6, 60, 10),
        ("extreme", "individual", 8, 50, 16),
    ],
)
def test_a_ritual(pyre, potency, area, size, cost, difficulty):
    turn_of(pyre, "Lio")
    assert f"costs {cost} MP" in preview(pyre, "begin-ritual", potency=potency, area=area)
    assert pyre.do("begin-ritual", name="Seal", potency=potency, area=area)["actions_left"] == 8
    pyre.do("tick", clock="Seal", by=size - 1)
    assert "not full yet" in pyre.refused(409, "cast-ritual", clock="Seal", first=6, second=4)
    pyre.do("tick", clock="Seal", by=1)
    pyre.do("cast-ritual", clock="Seal", first=6, second=4)
    verdict = "a success" if difficulty <= 10 else "a failure"
    assert f"Lio casts Seal: 6 + 4 = 10 against {difficulty}, {verdict}." in pyre.phone().log
    assert (value(pyre, "Lio/MP"), pyre["Lio"]["rituals"]) == (70 - cost, [])


def test_only_its_caster_casts_it_and_only_with_the_points(pyre):
    turn_of(pyre, "Lio")
    pyre.do("begin-ritual", name="Seal", potency="minor", area="huge")
    pyre.do("tick", clock="Seal", by=4)
    assert "costs 80 MP" in pyre.refused(409, "cast-ritual", clock="Seal", first=6, second=4)
    turn_of(pyre, "Senna")
    assert "no ritual of Senna" in pyre.refused(409, "cast-ritual", clock="Seal", first=6, second=4)


def test_beginning_one_is_a_single_step_and_needs_an_action(pyre):
    ritual = {"name": "Seal", "potency": "minor", "area": "small"}
    pyre.refused(409, "begin-ritual", **ritual)
    turn_of(pyre, "Lio")
    pyre.do("begin-ritual", **ritual)
    board = pyre.do("undo")
    assert (board["actions_left"], len(board["clocks"])) == (9, 1)


def test_a_seats_ritual_waits_for_the_gm(pyre, seat):
    lio = seat("Lio")
    pyre.arrange("checks-count")
    turn_of(pyre, "Lio")
    lio.do("begin-ritual", name="Seal", potency="major", area="small")
    assert "A clock of 6. Casting costs 80 MP, against 13." in pyre.page
    board = pyre.do("begin-ritual", **pyre.board["sent_checks"][0]["fields"])
    assert (board["sent_checks"], lio["Seal"]["size"]) == ([], 6)


def test_a_recovery_needs_an_ultima_point(pyre):
    pyre.do("add-status", participant=["Ash Duke", "Pikeman 1"], status="slow")
    pyre.do("adjust-meter", meter="Ash Duke/MP", by=-55)
    turn_of(pyre, "Ash Duke")
    pyre.do("villain-recovery")
    assert (conditions(pyre, "Ash Duke"), value(pyre, "Ash Duke/MP")) == ([], 55)
    turn_of(pyre, "Pikeman 1")
    assert "no Ultima Point" in pyre.refused(409, "villain-recovery")


def test_the_gm_is_reminded_once_of_a_crisis(pyre):
    assert pyre.do("adjust-meter", meter="Ash Duke/HP", by=-69)["crises"] == []
    (crisis,) = pyre.do("adjust-meter", meter="Ash Duke/HP", by=-1)["crises"]
    assert crisis["next_form"] == pyre["Cinder Drake"]["key"]
    assert "sheds" not in str(pyre.phone().board)
    pyre.do("note-crisis", participant="Ash Duke")
    pyre.do("adjust-meter", meter="Ash Duke/HP", by=30)
    assert pyre.do("adjust-meter", meter="Ash Duke/HP", by=-40)["crises"] == []


def test_a_next_form_with_no_meter_for_them_still_has_the_points_that_are_left(pyre):
    pyre.do("adjust-meter", meter="Ash Duke/Ultima Points", by=-2)
    turn_of(pyre, "Ash Duke")
    pyre.do("use", ability="Ash Duke/Cinder skin")
    pyre.do("replace", participant="Ash Duke", by_participant="Cinder Drake")
    assert value(pyre, "Cinder Drake/Ultima Points") == 3
    assert conditions(pyre, "Cinder Drake") == ["Cinder skin"]
    pyre.do("undo")
    assert (pyre["Ash Duke"]["presence"], len(pyre["Cinder Drake"]["meters"])) == ("present", 1)
