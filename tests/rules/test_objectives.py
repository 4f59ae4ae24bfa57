import pytest

from conflicts.rules import momentum, objectives, pieces
from conflicts.rules.momentum import adjust_momentum

from .stage import live, objective, side

CAST = [side("Heroes", "Ines"), side("Foes", "Ogre")]


def race(ines=0, ogre=0, **fields):
    stage = live(*CAST, objective("Cup", 3, "Ines", "Ogre", **fields))
    for lane, by in {"Cup/Ines": ines, "Cup/Ogre": ogre}.items():
        if by:
            stage.do(adjust_momentum, lane, by)
    return stage


def test_one_track_is_achieved_the_moment_it_arrives_and_then_takes_no_more():
    stage = live(*CAST, objective("Dam", 3))
    stage.do(adjust_momentum, "Dam/Everyone", 2)
    assert stage.status("Dam") == "open"
    stage.do(adjust_momentum, "Dam/Everyone", 1)
    assert (stage.status("Dam"), stage.winner("Dam")) == ("achieved", "Dam/Everyone")
    stage.refuses("Reopen it", adjust_momentum, "Dam/Everyone", 1)


@pytest.mark.parametrize(
    ("ines", "ogre", "status", "winner"),
    [
        (2, 2, "open", None),
        (3, 2, "achieved", "Cup/Ines"),
        (3, 4, "achieved", "Cup/Ogre"),
        (4, 4, "tied", None),
    ],
)
def test_a_race_is_judged_at_the_rounds_end(ines, ogre, status, winner):
    stage = race(ines, ogre)
    assert stage.status("Cup") == "open"
    stage.finish_round()
    assert (stage.status("Cup"), stage.winner("Cup")) == (status, winner)


@pytest.mark.parametrize(("by", "status"), [(-1, "open"), (1, "tied")])
def test_a_tie_is_judged_afresh_each_round(by, status):
    stage = race(3, 3)
    stage.finish_round()
    stage.do(adjust_momentum, "Cup/Ines", by)
    stage.do(adjust_momentum, "Cup/Ogre", by)
    assert stage.status("Cup") == "tied"
    stage.finish_round()
    assert stage.status("Cup") == status


def test_a_tie_stays_open_to_contributions():
    stage = race(3, 3)
    stage.finish_round()
    stage.begin("Ines")
    stage.do(momentum.contribute, "Cup", success=True)
    stage.finish_round()
    assert stage.winner("Cup") == "Cup/Ines"


def test_a_race_that_settles_at_once_goes_to_the_first_there():
    assert race(2, 3, settles="at-once").winner("Cup") == "Cup/Ogre"


def test_one_track_can_wait_for_the_rounds_end():
    stage = live(*CAST, objective("Dam", 1, settles="round-end"))
    stage.do(adjust_momentum, "Dam/Everyone", 1)
    assert stage.status("Dam") == "open"
    stage.finish_round()
    assert stage.status("Dam") == "achieved"


def test_when_each_must_arrive_done_follows_the_momentum_and_nobody_wins():
    stage = race(3, settles="each", shown="name")
    assert stage.seen("Cup/Ines")["done"]
    stage.begin("Ines")
    stage.refuses("already made it", momentum.contribute, "Cup", success=True)
    stage.do(adjust_momentum, "Cup/Ines", -1)
    stage.do(adjust_momentum, "Cup/Ogre", 3)
    assert (stage.seen("Cup/Ines")["done"], stage.status("Cup")) == (False, "open")
    stage.do(momentum.contribute, "Cup", success=True)
    assert (stage.status("Cup"), stage.winner("Cup")) == ("achieved", None)


def test_the_gm_can_award_a_tie_and_fail_only_what_is_open():
    stage = race(3, 3)
    stage.finish_round()
    stage.do(objectives.award, "Cup/Ogre")
    assert stage.winner("Cup") == "Cup/Ogre"
    stage.refuses("closed, as achieved", objectives.fail, "Cup")
    stage.do(objectives.reopen, "Cup")
    stage.refuses("already open", objectives.reopen, "Cup")
    stage.do(objectives.fail, "Cup")
    stage.refuses("closed, as failed", objectives.award, "Cup/Ines")


@pytest.mark.parametrize("what_next", ["momentum changes", "the round ends"])
def test_a_reopened_objective_keeps_its_momentum_and_is_not_judged_until(what_next):
    stage = race(4, settles="at-once")
    stage.do(objectives.reopen, "Cup")
    stage.turns("Ines")
    assert (stage.status("Cup"), stage.momentum("Cup/Ines")) == ("open", 4)
    if what_next == "the round ends":
        stage.finish_round()
    else:
        stage.do(adjust_momentum, "Cup/Ines", -1)
    assert stage.status("Cup") == "achieved"


def test_an_objective_that_is_put_away_is_not_judged():
    stage = race(3)
    stage.do(pieces.exit, ["Cup"])
    stage.finish_round()
    assert stage.status("Cup") == "open"
