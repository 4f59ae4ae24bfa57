"""Old play meets today's prep."""

from conflicts.rules import clocks, momentum
from conflicts.rules.lens import PLAYERS
from conflicts.rules.meters import adjust_meter

from .stage import clock, live, meter, objective, side, track, who

CAST = [side("Heroes", "Ines"), side("Foes", "Ogre")]


def test_a_lowered_difficulty_is_reached_and_a_raised_one_takes_nothing_back():
    stage = live(*CAST, objective("Dam", 5, track("Ines", start=3)))
    stage.edit("Dam", difficulty=3)
    assert stage.status("Dam") == "achieved"
    stage.edit("Dam", difficulty=9)
    assert stage.status("Dam") == "achieved"


def test_a_shrunk_clock_is_full_and_erases_from_its_new_size():
    stage = live(*CAST, clock("Tide", 8))
    stage.do(clocks.tick, "Tide", 6)
    stage.edit("Tide", size=4)
    assert (stage.seen("Tide")["filled"], stage.seen("Tide")["full"]) == (4, True)
    stage.do(clocks.tick, "Tide", -1)
    assert stage.conflict.filled("Tide") == 3


def test_a_meter_can_be_added_and_keeps_its_damage_under_a_lowered_maximum():
    stage = live(*CAST)
    stage.add(meter("Ines", "HP", max=30))
    stage.do(adjust_meter, ["Ines/HP"], -5)
    stage.edit("Ines/HP", max=10)
    assert stage.conflict.meter_value("Ines/HP") == 5


def test_a_piece_added_later_waits():
    stage = live(*CAST)
    stage.add(who("Imp", "Foes"), clock("Tide", 4))
    assert stage.board(PLAYERS) == live(*CAST).board(PLAYERS)


def test_taking_away_the_last_turn_ends_the_round():
    stage = live(*CAST)
    stage.turns("Ines")
    stage.edit("Ogre", turns=0)
    assert stage.play.round == 2


def test_a_track_handed_to_another_keeps_its_momentum():
    stage = live(*CAST, objective("Dam", 5, "Ogre"))
    stage.do(momentum.adjust_momentum, "Dam/Ogre", 2)
    stage.edit("Dam/Ogre", members=("Ines",))
    stage.begin("Ines")
    stage.do(momentum.contribute, "Dam", success=True)
    assert stage.log()[-1] == "Ines succeeds: +1 toward Dam (Ines: 3)."


def test_a_second_track_makes_a_race():
    stage = live(*CAST, objective("Dam", 2, "Ines"))
    stage.add(objective("Dam", 2, "Ines", "Ogre"))
    stage.do(momentum.adjust_momentum, "Dam/Ines", 2)
    assert stage.status("Dam") == "open"


def test_a_tie_ends_when_it_is_no_longer_a_race():
    lanes = [track("Ines", start=2), track("Ogre", start=2)]
    stage = live(*CAST, objective("Dam", 2, *lanes))
    stage.finish_round()
    stage.edit("Dam", settles="each", difficulty=5)
    assert stage.status("Dam") == "open"


def test_a_new_name_reaches_the_old_log_and_the_track():
    stage = live(*CAST, objective("Dam", 5, "Ines"))
    stage.begin("Ines")
    stage.edit("Ines", name="Inès")
    assert (stage.log()[-1], stage.seen("Dam/Ines")["name"]) == ("Inès takes a turn.", "Inès")


def test_erasing_an_alias_that_is_in_use_gives_no_name_away():
    stage = live(side("Foes", who("Duke", alias="A mask", shown="alias")))
    stage.edit("Duke", alias="")
    assert stage.seen("Duke")["name"] == "Someone"
