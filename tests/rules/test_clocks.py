from conflicts.rules import clocks, conditions, momentum, pieces

from .stage import clock, live, objective, side

HEROES = side("Heroes", "Ines")


def test_a_tick_stops_at_either_end_and_a_full_clock_ends_nothing():
    stage = live(HEROES, clock("Tide", 4, filled=1))
    stage.do(clocks.tick, "Tide", 7)
    assert (stage.seen("Tide")["filled"], stage.seen("Tide")["full"]) == (4, True)
    stage.refuses("stands at 4 of 4", clocks.tick, "Tide", 1)
    stage.do(clocks.tick, "Tide", -9)
    stage.refuses("stands at 0 of 4", clocks.tick, "Tide", -1)
    assert stage.play.status == "live"


def test_a_countdown_of_four_fills_as_the_fourth_round_ends():
    stage = live(HEROES, clock("Tide", 4, each_round=1))
    stage.skip_to_round(4)
    assert stage.conflict.filled("Tide") == 3
    stage.finish_round()
    assert stage.conflict.is_full("Tide")


def test_a_paused_clock_moves_only_by_hand_in_plain_sight():
    stage = live(HEROES, clock("Tide", 8, each_round=2, shown="name"))
    stage.refuses("not paused", clocks.resume, "Tide")
    stage.do(clocks.pause, "Tide")
    stage.refuses("already paused", clocks.pause, "Tide")
    stage.do(clocks.tick, "Tide", 1)
    stage.finish_round()
    assert (stage.conflict.filled("Tide"), stage.seen("Tide")["paused"]) == (1, True)
    stage.do(clocks.resume, "Tide")
    stage.finish_round()
    assert stage.conflict.filled("Tide") == 3


def test_only_a_present_clock_ticks():
    stage = live(
        HEROES, clock("Tide", 4, each_round=1), clock("Fog", 4, each_round=1, waiting=True)
    )
    stage.do(pieces.exit, ["Tide"])
    stage.refuses("must enter first", clocks.tick, "Fog", 1)
    stage.finish_round()
    assert (stage.conflict.filled("Tide"), stage.conflict.filled("Fog")) == (0, 0)


def test_a_round_ends_with_objectives_then_clocks_then_conditions():
    stage = live(HEROES, clock("Tide", 4, each_round=1), objective("Dam", 1, settles="round-end"))
    stage.do(conditions.add_condition, "c", ["Ines"], "Soaked", "round-end")
    stage.do(momentum.adjust_momentum, "Dam/Everyone", 1)
    stage.finish_round()
    assert stage.log()[-4:] == [
        "Achieved: Dam.",
        "Tide: 1 section filled, now 1.",
        "Soaked ends for Ines.",
        "Round 2 begins.",
    ]
