"""Criticals and fumbles leave opportunities, which wait until they are spent."""

from tests.games.fabula.pyre import turn_of
from tests.games.fabula.quarry import conditions

PLAIN = {"difficulty": 10, "aim": "nothing"}


def roll(gm, face):
    return gm.do("two-dice-check", first=face, second=face, **PLAIN)


def test_they_queue_and_outlast_the_turn(pyre):
    turn_of(pyre, "Senna")
    pyre.do("attack", attack="Senna/Sleet", target=["Ash Duke", "Pikeman 1"], first=7, second=7)
    roll(pyre, 1)
    pyre.do("exit", piece="Pikeman 1")
    waiting = pyre.do("end-round")["opportunities"]
    assert [(each["statuses"], each["is_fumble"]) for each in waiting] == [
        ("Slow", False),
        ("", True),
    ]
    pyre.refused(409, "spend-opportunity", opportunity=2, choice="own")
    pyre.do("spend-opportunity", choice="own")
    assert (conditions(pyre, "Ash Duke"), conditions(pyre, "Pikeman 1")) == (["Slow"], [])
    pyre.refused(409, "spend-opportunity", opportunity=1, choice="nothing")
    assert pyre.do("spend-opportunity", choice="nothing")["opportunities"] == []


def test_a_critical_that_was_spent_on_its_clock_leaves_none(pyre):
    turn_of(pyre, "Lio")
    check = {"first": 6, "second": 6, "difficulty": 10, "clock": "The roof burns"}
    assert pyre.do("two-dice-check", **check, spend_critical=True)["opportunities"] == []
    pyre.do("two-dice-check", **check)
    pyre.refused(400, "spend-opportunity", choice="progress")
    pyre.do("spend-opportunity", choice="progress", clock="The roof burns", erase=True)
    assert pyre["The roof burns"]["filled"] == 2


def test_an_advantage_counts_for_one_check_of_any_sort(pyre):
    turn_of(pyre, "Lio")
    roll(pyre, 6)
    pyre.do("spend-opportunity", choice="advantage", target="Lio")
    pyre.do("use", ability="Lio/Mend")
    pyre.do("study", target="Ash Duke", total=9)
    assert (pyre["Ash Duke"]["studied"], conditions(pyre, "Lio")) == (13, [])


def test_a_scan_shows_a_vulnerability_and_then_traits(pyre):
    turn_of(pyre, "Lio")
    phone = pyre.phone()
    for affinities, traits in (({"ice": "vulnerable"}, None), ({"ice": "vulnerable"}, "vain")):
        roll(pyre, 6)
        pyre.do("spend-opportunity", choice="scan", target="Ash Duke")
        stats = phone["Ash Duke"]["stats"]
        assert (stats["affinities"], stats["traits"], stats["def"]) == (affinities, traits, None)


def test_a_seat_spends_its_own_and_a_foes_fumble_and_no_other(pyre, seat):
    lio, kip = seat("Lio"), seat("Kip")
    turn_of(pyre, "Ash Duke")
    roll(pyre, 6)
    turn_of(pyre, "Lio")
    roll(pyre, 1)
    lio.refused(409, "spend-opportunity", choice="nothing")
    roll(pyre, 6)
    kip.refused(409, "spend-opportunity", opportunity=3, choice="nothing")
    lio.do("spend-opportunity", choice="story", text="<b>A {door} opens.</b>")
    assert kip.log[-1] == "<b>A {door} opens.</b>"
    assert "<b>A {door}" not in kip.page
    turn_of(pyre, "Pikeman 1")
    roll(pyre, 1)
    kip.do("spend-opportunity", choice="afflict", target="Pikeman 1", status="dazed")
    assert conditions(pyre, "Pikeman 1") == ["Dazed"]
    assert [each["number"] for each in pyre.board["opportunities"]] == [1, 2]


def test_one_goes_with_its_roller(pyre):
    turn_of(pyre, "Pikeman 1")
    roll(pyre, 6)
    assert pyre.do("remove", thing="Pikeman 1")["opportunities"] == []
