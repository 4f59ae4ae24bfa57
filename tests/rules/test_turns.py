import pytest

from conflicts.rules import momentum, pieces, turns

from .stage import clock, live, objective, side, who

HEROES, FOES = side("Heroes", "Ines", "Joss"), side("Foes", "Imp", "Ogre", "Wasp")


@pytest.mark.parametrize(
    ("sides", "initiative", "expected"),
    [
        ([HEROES, FOES], None, "H F H F F"),
        ([HEROES, FOES], "Foes", "F H F H F"),
        ([HEROES, side("Foes", "Ogre")], None, "H F H"),
        ([HEROES, side("Foes", who("Hydra", turns=4))], None, "H F H F F F"),
        ([side("Heroes", "Ines", who("Cat", turns=0)), FOES], None, "H F F F"),
        ([side("Heroes"), FOES, side("Watch", "Guard")], None, "F W F F"),
        ([HEROES, FOES, side("Watch", "Guard")], "Watch", "W H F H F F"),
    ],
)
def test_sides_alternate_the_same_way_in_every_round(sides, initiative, expected):
    stage = live(*sides, initiative=initiative)
    assert " ".join(name[0] for name in stage.board()["rest_of_round"]) == expected
    assert [stage.finish_round(), stage.finish_round()] == [expected, expected]


def test_a_side_chooses_afresh_who_goes():
    stage = live(HEROES, FOES)
    stage.turns("Joss", "Wasp", "Ines", "Imp", "Ogre")
    assert stage.may_act == ["Ines", "Joss"]


def test_nobody_jumps_the_order_goes_twice_passes_or_cuts_the_round_short():
    stage = live(HEROES, FOES)
    stage.refuses("Next can go: Ines, Joss", turns.take_turn, "Imp")
    stage.refuses("Nobody may pass", turns.pass_turn, "Ines")
    stage.refuses("ends by itself", turns.end_round)
    stage.refuses("Nobody is acting", turns.end_turn)
    stage.turns("Ines", "Imp")
    stage.refuses("no turn left", turns.take_turn, "Ines")


def test_a_turn_is_spent_as_it_begins_and_one_tap_moves_on_within_the_round():
    stage = live(side("Heroes", "Ines"), side("Foes", "Ogre"))
    stage.begin("Ines")
    assert (stage.conflict.turns_left("Ines"), stage.board()["next_side"]) == (0, "Foes")
    stage.begin("Ogre")
    assert (stage.play.acting, stage.board()["next_side"], stage.may_act) == ("Ogre", None, [])
    stage.refuses("End this turn", turns.take_turn, "Ines")
    stage.do(turns.end_turn)
    assert (stage.play.round, stage.may_act) == (2, ["Ines"])


def test_a_granted_action_lasts_for_that_turn_only():
    stage = live(side("Heroes", who("Ines", turns=2, actions=2)), objective("Dig", 9))
    stage.begin("Ines")
    stage.do(turns.grant_action)
    assert stage.play.actions_left == 3
    stage.begin("Ines")
    stage.do(momentum.contribute, "Dig")
    stage.do(momentum.contribute, "Dig")
    stage.refuses("no action left", momentum.contribute, "Dig")


def test_play_goes_on_from_the_side_of_whoever_went_out_of_turn():
    stage = live(HEROES, FOES)
    stage.do(turns.take_turn, "Imp", out_of_turn=True)
    stage.refuses("no turn left", turns.take_turn, "Imp", out_of_turn=True)
    assert stage.finish_round() == "H F H F"


def test_turns_are_added_and_removed_for_one_round():
    stage = live(HEROES, FOES)
    stage.do(turns.adjust_turns, "Ines", 2)
    stage.do(turns.adjust_turns, "Imp", -1)
    stage.refuses("only 0 left", turns.adjust_turns, "Imp", -1)
    stage.refuses("change nothing", turns.adjust_turns, "Ogre", 0)
    assert [stage.finish_round(), stage.finish_round()] == ["H F H F H H", "H F H F F"]


def test_a_new_initiative_waits_for_the_next_round_once_someone_has_acted():
    stage = live(HEROES, FOES)
    stage.do(turns.set_initiative, "Foes")
    stage.turns("Imp", "Ines")
    stage.do(turns.set_initiative, "Heroes")
    assert [stage.finish_round(), stage.finish_round()] == ["F H F", "H F H F F"]


def test_removing_the_last_turn_ends_the_round_even_if_nobody_acted():
    stage = live(side("Heroes", "Ines"))
    stage.do(turns.adjust_turns, "Ines", -1)
    assert stage.play.round == 2


def test_a_round_with_nobody_to_play_it_waits():
    stage = live(side("Heroes", "Ines", who("Cat", turns=0)), clock("Tide", 4, each_round=1))
    stage.do(pieces.exit, ["Ines"])
    assert (stage.play.round, stage.conflict.filled("Tide")) == (1, 0)
    stage.do(pieces.enter, ["Ines"])
    assert stage.may_act == ["Ines"]


def test_in_free_order_anyone_goes_and_a_pass_ends_nobody_elses_turn():
    stage = live(HEROES, FOES, order="free")
    stage.turns("Imp")
    stage.begin("Ogre")
    stage.do(turns.pass_turn, "Ines")
    assert (stage.play.acting, stage.may_act) == ("Ogre", ["Joss", "Wasp"])
    assert stage.board()["next_side"] is None
    stage.do(turns.end_round)
    assert (stage.play.round, stage.play.acting, len(stage.may_act)) == (2, None, 5)


def test_with_no_order_checks_name_anyone_and_only_the_gm_ends_a_round():
    stage = live(HEROES, objective("Map", 9), order="none")
    stage.refuses("no turns", turns.take_turn, "Ines")
    stage.refuses("no turns", turns.adjust_turns, "Ines", 1)
    stage.refuses("no turns", turns.grant_action)
    stage.refuses("say who", momentum.contribute, "Map", success=True)
    for _ in range(3):
        stage.do(momentum.contribute, "Map", success=True, participant="Joss")
    assert (stage.momentum("Map/Everyone"), stage.play.round, stage.may_act) == (3, 1, [])
    stage.do(turns.end_round)
    assert (stage.play.round, stage.conflict.turns_left("Ines")) == (2, 0)


def ranked():
    heroes = side("Heroes", who("Ines", initiative=4), "Joss")
    foes = side("Foes", who("Hydra", initiative=8, turns=3), who("Wasp", initiative=4))
    return live(heroes, foes, order="ranked")


def test_ranked_order_goes_by_initiative_then_as_listed_with_later_turns_last():
    stage = ranked()
    assert stage.board()["ranking"] == ["Hydra", "Ines", "Wasp", "Joss"]
    assert " ".join(name[0] for name in stage.board()["rest_of_round"]) == "F H F H F F"
    stage.refuses("Next can go: Hydra", turns.take_turn, "Ines")
    stage.refuses("Nobody may pass", turns.pass_turn, "Hydra")
    stage.do(turns.set_initiative, "Heroes")
    assert stage.finish_round() == "F H F H F F"


def test_a_new_rank_counts_at_once_and_gives_no_second_turn():
    stage = ranked()
    stage.turns("Hydra", "Ines")
    stage.do(turns.set_ranks, {"Ines": 30, "Joss": 20})
    stage.refuses("change nothing", turns.set_ranks, {"Joss": 20})
    assert stage.finish_round() == "H F F F"


def test_a_ranked_round_can_be_skipped_but_no_alternating_one():
    stage = live(side("Heroes", "Aiko", "Bren"), order="ranked")
    stage.refuses("ends by itself", turns.end_round)
    stage.do(turns.end_round, skip=True)
    assert (stage.play.round, stage.may_act) == (2, ["Aiko"])
    live(side("Heroes", "Aiko")).refuses("ends by itself", turns.end_round, skip=True)


def test_a_tie_in_ranked_order_can_be_reordered_for_good():
    stage = live(side("Heroes", "Aiko", "Bren", "Cato", who("Dov", initiative=1)), order="ranked")
    stage.refuses("not tied", turns.go_before, "Cato", "Dov")
    stage.do(turns.go_before, "Cato", "Aiko")
    stage.skip_to_round(2)
    assert stage.board()["ranking"] == ["Dov", "Cato", "Aiko", "Bren"]
