import pytest

from conflicts.games.five_rings.rules import target_numbers
from conflicts.games.five_rings.rules.battle.actions import up_against
from conflicts.games.five_rings.rules.battle.armies import adjust_army, set_cover
from conflicts.rules import pieces, scene
from conflicts.rules.lens import PLAYERS
from tests.rules.field import NORTH, SOUTH, army, assault, battle, challenge, rally, reinforce
from tests.rules.stage import Stage, live, objective, prepare, side, side_track, who


@pytest.fixture
def stage():
    stage = battle()
    stage.begin("Ines")
    return stage


def test_a_battle_alternates_whatever_order_was_prepared():
    assert battle().may_act == ["Ines"]


@pytest.mark.parametrize(
    ("things", "problem"),
    [
        (side("West"), "needs two sides"),
        (side("North", commander="Ines"), "needs an army"),
        (side("North", commander="Khan", strength=1, discipline=1), "one of its own leaders"),
        (objective("Aim", 3, kind="ambush"), "needs one track"),
        (objective("Aim", 3, side_track("North"), kind="ambush", settles="each"), "at once"),
        (objective("Aim", 3, side_track("North"), kind="behead"), "enemy leader"),
        (objective("Aim", 3, side_track("North"), kind="behead", target="Ines"), "own side"),
        (objective("Aim", None, side_track("North"), kind="capture", target="Khan"), "difficulty"),
    ],
)
def test_faults_in_prep(things, problem):
    Stage(prepare(NORTH, SOUTH, things, kind="battle")).refuses(problem, scene.start)


def test_only_a_battle_has_armies():
    live(NORTH, SOUTH).refuses("Only a battle", adjust_army, "North", 1)


@pytest.mark.parametrize(
    ("target", "success", "bonus", "casualties"),
    [("Khan", True, 0, 4), ("Khan", True, 3, 7), ("Rook", True, 1, 3), ("Khan", False, 3, 0)],
)
def test_an_assault_is_command_and_bonus_less_cover(stage, target, success, bonus, casualties):
    stage.do(assault, target, success, bonus)
    assert (army(stage, "South").casualties, stage.play.actions_left) == (casualties, 8)


def test_cover_heals_nobody(stage):
    stage.do(adjust_army, "South", casualties=5)
    stage.edit("Ines", command=1)
    stage.do(assault, "Rook", True)
    assert army(stage, "South").casualties == 5
    assert stage.log()[-1] == "Attrition: command 1 + 0 bonus − cover 2 = 0."


@pytest.mark.parametrize("action", [assault, challenge])
def test_the_target_is_an_enemy_on_the_field(stage, action):
    stage.refuses("own side", action, "Ines")
    stage.do(pieces.exit, ["Rook"])
    stage.refuses("is out", action, "Rook")


@pytest.mark.parametrize(("success", "bonus", "panic"), [(False, 2, 5), (True, 2, 2), (True, 9, 0)])
def test_a_rally_removes_panic(stage, success, bonus, panic):
    stage.do(adjust_army, "North", panic=5)
    stage.do(rally, success, bonus)
    assert army(stage, "North").panic == panic


def test_reinforcing_lasts_until_the_leaders_next_turn_and_the_position_longer(stage):
    def defence():
        return stage.card("Ines")["number_to_assault"], stage.seen("Ines")["position"]

    stage.do(reinforce, False, 4, cover=4)
    assert defence() == (2, None)
    stage.do(reinforce, True, 3, cover=1)
    stage.do(reinforce, True)
    stage.finish_round()
    assert defence() == (4, "in woods")
    stage.begin("Ines")
    assert defence() == (2, "in woods")


@pytest.mark.parametrize("success", [True, False])
def test_cover_from_reinforcing_ends_when_that_leader_assaults(stage, success):
    stage.do(reinforce, True, cover=3)
    stage.begin("Khan")
    stage.do(assault, "Ines", True, 3)
    assert (army(stage, "North").casualties, stage.seen("Ines")["position"]) == (2, "in a fortress")
    stage.finish_round()
    stage.begin("Ines")
    stage.do(assault, "Khan", success)
    assert stage.seen("Ines")["position"] is None
    assert "Ines is now in the open." in stage.log(PLAYERS)


def test_a_position_that_the_gm_gave_outlasts_an_assault(stage):
    stage.do(reinforce, True, cover=3)
    stage.do(set_cover, "Ines", 4)
    stage.do(assault, "Khan", True)
    assert stage.seen("Ines")["position"] == "in a castle"


def test_a_next_form_leaves_the_cover_that_the_last_one_dug(stage):
    stage.add(who("Heir", "North", command=1, waiting=True))
    stage.do(reinforce, True, cover=3)
    stage.do(pieces.replace, "Ines", "Heir")
    stage.finish_round()
    stage.begin("Heir")
    stage.do(assault, "Khan", True)
    assert stage.seen("Heir")["position"] is None


@pytest.mark.parametrize(("action", "number"), [("challenge", 2), ("assault", 3)])
def test_air_stance_makes_a_leader_harder_to_challenge_or_assault(stage, action, number):
    stage.edit("Khan", stance="air")
    against = up_against(stage.conflict, action, "Khan")
    assert target_numbers.total(stage.conflict, "Ines", against) == number


@pytest.mark.parametrize(
    ("success", "answer", "panic"),
    [
        (False, "loses", (0, 0)),
        (True, "declines", (0, 3)),
        (True, "loses", (0, 5)),
        (True, "wins", (5, 0)),
    ],
)
def test_a_challenge(stage, success, answer, panic):
    stage.do(challenge, "Khan", success, answer)
    assert (army(stage, "North").panic, army(stage, "South").panic) == panic


@pytest.mark.parametrize(
    ("casualties", "panic", "state"),
    [(30, 20, "fighting"), (31, 0, "routed"), (0, 21, "broken"), (31, 21, "routed")],
)
def test_an_army_is_judged_afresh_at_each_rounds_end(stage, casualties, panic, state):
    stage.do(adjust_army, "South", casualties, panic)
    assert army(stage, "South").state == "fighting"
    stage.finish_round()
    assert (army(stage, "South").state, stage.board()["over"]) == (state, state != "fighting")
    stage.do(adjust_army, "South", -99, -99)
    stage.refuses("change nothing", adjust_army, "South", -1, -1)
    stage.finish_round()
    assert army(stage, "South").state == "fighting"


@pytest.mark.parametrize(
    ("shown", "casualties", "strength"),
    [("all", 4, 30), ("progress", 4, None), ("name", None, None)],
)
def test_an_army_has_a_clocks_levels_of_secrecy(stage, shown, casualties, strength):
    stage.do(scene.reveal, "South", shown)
    stage.do(assault, "Khan", True)
    seen = stage.seen("South")["army"]
    assert (seen["casualties"], seen["strength"]) == (casualties, strength)
    assert ("4" in str(stage.log(PLAYERS))) == bool(casualties)


def test_a_hidden_army_breaks_unseen(stage):
    stage.do(scene.reveal, "South", "nothing")
    stage.do(adjust_army, "South", panic=21)
    stage.finish_round()
    assert stage.seen("South")["army"] is None
    assert "broken" not in str(stage.board(PLAYERS))


def test_the_gm_is_reminded_of_weariness_and_of_a_fallen_commander(stage):
    stage.skip_to_round(6)
    assert stage.board()["battle"]["reminders"] == []
    stage.finish_round()
    stage.do(pieces.exit, ["Khan"])
    fallen, weary = stage.board()["battle"]["reminders"]
    assert "South takes 10 panic" in fallen
    assert "against 4" in weary


def test_a_side_added_in_play_takes_turns_and_never_breaks(stage):
    stage.add(side("West", "Bandit"))
    stage.do(pieces.enter, ["Bandit"])
    stage.do(assault, "Bandit", True)
    assert stage.finish_round() == "S W"
    assert (army(stage, "West").casualties, army(stage, "West").state) == (4, "fighting")
