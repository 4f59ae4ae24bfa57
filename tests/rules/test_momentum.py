import pytest

from conflicts.rules import momentum, pieces

from .stage import live, objective, side, side_track, track, who

HEROES = side("Heroes", who("Ines", actions=9), "Joss", who("Kit", waiting=True))
FOES = side("Foes", "Ogre")


@pytest.mark.parametrize(
    ("bonus", "check", "gain"),
    [
        ("", {"success": True, "bonus": 5}, 1),
        ("per-two", {"success": True, "bonus": 1}, 1),
        ("per-two", {"success": True, "bonus": 5}, 3),
        ("each", {"success": True, "bonus": 5}, 6),
        ("each", {"success": True, "bonus": 5, "points": 2}, 2),
        ("each", {"success": True, "points": 0}, 0),
        ("each", {"bonus": 5, "points": 2}, 0),
    ],
)
def test_what_a_check_adds(bonus, check, gain):
    stage = live(HEROES, objective("Dam", 20, track("Ines", start=2), bonus=bonus))
    stage.begin("Ines")
    stage.do(momentum.contribute, "Dam", **check)
    assert (stage.momentum("Dam/Ines"), stage.play.actions_left) == (2 + gain, 8)


def test_only_whoever_is_acting_contributes_and_only_from_a_track():
    stage = live(HEROES, FOES, objective("Dam", 5, "Joss"), objective("Raft", 5, waiting=True))
    stage.refuses("Nobody is acting", momentum.contribute, "Dam")
    stage.begin("Ines")
    stage.refuses("Only Ines", momentum.contribute, "Dam", participant="Joss")
    stage.refuses("on no track", momentum.contribute, "Dam")
    stage.refuses("must enter first", momentum.contribute, "Raft")


def test_a_side_pools_with_its_later_arrivals_but_being_named_comes_first():
    stage = live(HEROES, objective("Dam", 9, side_track("Heroes"), "Joss"))
    stage.do(pieces.enter, ["Kit"])
    for name in ("Ines", "Joss", "Kit"):
        stage.begin(name)
        stage.do(momentum.contribute, "Dam", success=True)
    assert (stage.momentum("Dam/Heroes"), stage.momentum("Dam/Joss")) == (2, 1)


def test_the_gms_hand_stops_at_zero_and_not_at_the_difficulty():
    stage = live(HEROES, objective("Dam", 3))
    stage.do(momentum.adjust_momentum, "Dam/Everyone", 2)
    stage.refuses("change nothing", momentum.adjust_momentum, "Dam/Everyone", 0)
    stage.do(momentum.adjust_momentum, "Dam/Everyone", -7)
    assert stage.log()[-1] == "Dam: −2 momentum (Everyone: 0)."
    stage.refuses("change nothing", momentum.adjust_momentum, "Dam/Everyone", -1)
    stage.do(momentum.adjust_momentum, "Dam/Everyone", 8)
    assert stage.momentum("Dam/Everyone") == 8


def test_a_track_with_no_name_goes_by_whoever_is_on_it():
    pair = track("Pair", members=("Ines", "Joss"))
    rest = track("Rest", members=(), everyone=True)
    stage = live(HEROES, FOES, objective("Dam", 3, pair, side_track("Foes"), rest))
    names = [lane["name"] for lane in stage.card("Dam")["tracks"]]
    assert names == ["Ines, Joss", "Foes", "Everyone"]
