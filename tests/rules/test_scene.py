import pytest

from conflicts.rules import clocks, momentum, objectives, scene, turns
from conflicts.rules.lens import PLAYERS
from conflicts.rules.problems import problems

from .stage import Stage, clock, live, objective, prepare, side, side_track, track, who

HEROES, FOES = side("Heroes", "Ines"), side("Foes", "Ogre")


def test_a_scene_in_prep_takes_no_command_and_shows_players_nothing():
    stage = Stage(prepare(HEROES))
    stage.refuses("Start it first", turns.take_turn, "Ines")
    stage.refuses("Start it first", scene.narrate, "Too soon.")
    assert (stage.board()["round"], stage.may_act) == (0, [])
    assert stage.board(PLAYERS) == {"scene": None}


def test_starting_brings_in_all_but_those_who_wait():
    stage = live(side("Heroes", "Ines", who("Joss", waiting=True)), clock("Tide", 4, waiting=True))
    assert stage.play.presence == {"Ines": "present"}
    stage.refuses("already started", scene.start)


def test_starting_can_name_who_takes_the_initiative():
    stage = Stage(prepare(HEROES, FOES, initiative="Heroes"))
    stage.do(scene.start, "Foes")
    assert stage.finish_round() == "F H"


def test_the_party_is_the_marked_side_or_else_the_first():
    assert prepare(FOES, HEROES).party == "Foes"
    assert prepare(FOES, side("Heroes", party=True)).party == "Heroes"


def test_ending_judges_races_but_ticks_no_clock():
    stage = live(HEROES, FOES, objective("Key", 1, "Ines", "Ogre"), clock("Tide", 4, each_round=1))
    stage.begin("Ines")
    stage.do(momentum.contribute, "Key", success=True)
    stage.do(scene.end)
    assert stage.winner("Key") == "Key/Ines"
    assert (stage.play.acting, stage.may_act, stage.conflict.filled("Tide")) == (None, [], 0)


def test_after_the_end_the_gm_can_only_narrate_and_reveal():
    stage = live(HEROES, clock("Tide", 4, shown="nothing"))
    stage.do(scene.end)
    stage.refuses("has ended", clocks.tick, "Tide", 1)
    stage.do(scene.reveal, "Tide", "all")
    stage.do(scene.narrate, "The {sea} comes in.")
    assert stage.seen("Tide")["size"] == 4
    assert stage.log(PLAYERS)[-1] == "The {sea} comes in."


def test_an_outcome_is_handed_to_the_gm_until_it_is_sent_or_dismissed():
    stage = live(
        HEROES, objective("Key", 1, outcome="It turns."), clock("Tide", 2, outcome="Flood.")
    )
    stage.do(objectives.award, "Key/Everyone")
    stage.do(clocks.tick, "Tide", 2)
    assert [each["text"] for each in stage.board()["outcomes"]] == ["It turns.", "Flood."]
    assert "It turns" not in str(stage.board(PLAYERS))
    stage.do(scene.narrate, "It turns, at last.", "Key")
    stage.do(scene.dismiss, "Tide")
    assert stage.board()["outcomes"] == []
    assert stage.log(PLAYERS)[-1] == "It turns, at last."


@pytest.mark.parametrize(
    ("things", "problem"),
    [
        (objective("Key"), "needs a difficulty"),
        (objective("Key", 2)[:1], "needs a track"),
        (objective("Key", 2, "Ines", track("Pair", members=("Ines", "Ogre"))), "on two tracks"),
        (objective("Key", 2, side_track("Foes"), kind="ambush"), "scene of the kind battle"),
        (who("Mask", "Foes", shown="alias"), "has none"),
    ],
)
def test_a_faulty_scene_says_why_it_cannot_start(things, problem):
    prep = prepare(HEROES, FOES, things)
    assert len(problems(prep)) == 1
    Stage(prep).refuses(problem, scene.start)
