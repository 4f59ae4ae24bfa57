import pytest

from conflicts.games.five_rings.rules.battle.armies import adjust_army, set_cover
from conflicts.games.five_rings.rules.battle.strategy import choose_objective
from conflicts.rules import objectives, pieces, saves, scene
from conflicts.rules.lens import PLAYERS
from conflicts.rules.momentum import adjust_momentum, contribute
from tests.rules.field import army, assault, battle, challenge
from tests.rules.stage import objective, side_track


def aim(kind, difficulty=None, name="Aim", side="North", **fields):
    return objective(name, difficulty, side_track(side), kind=kind, **fields)


def pursuing(*things):
    stage = battle(*things)
    stage.do(choose_objective, "Aim")
    stage.begin("Ines")
    return stage


@pytest.mark.parametrize(
    ("kind", "target", "difficulty", "momentum", "panic"),
    [
        ("grind-down", None, 7, 4 + 2, 10),
        ("capture", "Rook", 6, 2, 0),
        ("behead", "Rook", 5, 3, 10),
        ("behead", "Khan", 6, 3, 20),
        ("ambush", None, 4, 0, 5),
        ("seize-victory", None, 9, 4 + 2, 0),
    ],
)
def test_each_kinds_difficulty_momentum_and_panic(kind, target, difficulty, momentum, panic):
    stage = pursuing(aim(kind, target=target, requires=0))
    stage.do(adjust_army, "South", casualties=9)
    for leader in ("Khan", "Rook"):
        stage.do(assault, leader, success=True)
        stage.do(assault, leader, success=False)
    assert (stage.conflict.difficulty("Aim"), stage.momentum("Aim/North")) == (difficulty, momentum)
    stage.do(objectives.award, "Aim/North")
    assert (army(stage, "South").panic, army(stage, "North").objective) == (panic, None)
    assert stage.board()["battle"]["reminders"] == ["Aim: Ines earns 3 glory."]


def test_only_the_chosen_objective_gains_and_another_keeps_its_progress():
    stage = pursuing(aim("grind-down", 20), aim("grind-down", 20, "Other"))
    stage.do(assault, "Khan", True)
    stage.refuses("already begun a turn", choose_objective, "Other")
    stage.finish_round()
    stage.refuses("already chosen", choose_objective, "Aim")
    stage.do(choose_objective, "Other")
    stage.begin("Ines")
    stage.do(assault, "Rook", True)
    assert (stage.momentum("Aim/North"), stage.momentum("Other/North")) == (4, 2)


def test_an_army_can_choose_after_the_enemy_has_moved():
    stage = battle(aim("grind-down", side="South"))
    stage.begin("Ines")
    stage.do(choose_objective, "Aim")
    assert army(stage, "South").objective == "Aim"


def test_a_custom_objective_of_one_side_is_strategic_and_any_other_is_plain():
    stage = pursuing(aim("", 2), objective("Bridge", 2, "Ines"))
    stage.refuses("no momentum from ordinary checks", contribute, "Aim", success=True)
    stage.refuses("neither army", choose_objective, "Bridge")
    stage.do(contribute, "Bridge", success=True)
    stage.do(adjust_momentum, "Aim/North", 2)
    assert (stage.momentum("Bridge/Ines"), army(stage, "North").achieved) == (1, ("Aim",))


def test_an_achieved_objective_can_be_chosen_four_rounds_later_from_nothing():
    stage = pursuing(aim("grind-down", 4))
    stage.do(assault, "Khan", True)
    stage.skip_to_round(4)
    stage.refuses("again from round 5", choose_objective, "Aim")
    stage.finish_round()
    stage.do(choose_objective, "Aim")
    assert (stage.status("Aim"), stage.momentum("Aim/North")) == ("open", 0)


@pytest.mark.parametrize(
    ("command", "why"), [((objectives.fail, "Aim"), "failed"), ((pieces.exit, ["Aim"]), "in play")]
)
def test_an_objective_that_fails_or_is_put_away_is_no_longer_chosen(command, why):
    stage = pursuing(aim("grind-down"))
    stage.do(*command)
    stage.finish_round()
    assert (army(stage, "North").objective, army(stage, "South").panic) == (None, 0)
    stage.refuses(why, choose_objective, "Aim")


def test_capturing_is_as_hard_as_the_position_held_now_and_takes_it_away():
    stage = pursuing(aim("capture", target="Rook"))
    stage.do(set_cover, "Rook", 4)
    assert stage.conflict.difficulty("Aim") == 12
    stage.do(assault, "Rook", True, bonus=12)
    assert (stage.status("Aim"), stage.seen("Rook")["position"]) == ("achieved", None)


@pytest.mark.parametrize(
    ("action", "north", "south"),
    [
        ((assault, "Rook", True, 1), 0, 1),
        ((assault, "Rook", True, 2), 0, 0),
        ((assault, "Khan", False), 0, 1),
        ((challenge, "Khan", False, "wins"), 0, 1),
        ((challenge, "Khan", True, "declines"), 0, 1),
        ((challenge, "Khan", True, "wins"), 1, 1),
    ],
)
def test_an_ambush_feeds_on_weak_assaults_and_on_challenges(action, north, south):
    stage = pursuing(aim("ambush", 9), aim("ambush", 9, "Trap", "South"))
    stage.do(choose_objective, "Trap")
    stage.do(*action)
    assert (stage.momentum("Aim/North"), stage.momentum("Trap/South")) == (north, south)


def strike(stage):
    before = army(stage, "South").casualties
    stage.begin("Ines")
    stage.do(assault, "Rook", True, 1)
    stage.finish_round()
    return army(stage, "South").casualties - before


def test_an_ambush_doubles_attrition_before_cover_in_the_next_round_only():
    stage = battle(aim("ambush"))
    stage.do(objectives.award, "Aim/North")
    assert [strike(stage), strike(stage), strike(stage)] == [3, 8, 3]


def test_a_second_ambush_does_not_cut_the_first_short():
    stage = battle(aim("ambush"), aim("ambush", name="Other"))
    stage.do(objectives.award, "Aim/North")
    stage.finish_round()
    stage.do(objectives.award, "Other/North")
    assert [strike(stage), strike(stage), strike(stage)] == [8, 8, 3]


def test_victory_needs_other_objectives_repeats_included_and_drives_the_enemy_back():
    stage = battle(aim("seize-victory", 4, requires=2), aim("", 1, "Raid"))
    stage.do(objectives.award, "Raid/North")
    stage.skip_to_round(5)
    stage.refuses("1 so far", choose_objective, "Aim")
    stage.do(choose_objective, "Raid")
    stage.do(objectives.award, "Raid/North")
    stage.do(choose_objective, "Aim")
    stage.begin("Ines")
    stage.do(assault, "Khan", True)
    assert (stage.status("Aim"), army(stage, "South").state) == ("achieved", "fighting")
    stage.finish_round()
    assert (army(stage, "North").state, army(stage, "South").state) == ("fighting", "driven-back")


def test_an_objective_handed_to_the_enemy_gains_nothing_from_its_old_army():
    stage = pursuing(aim("grind-down", 9))
    stage.edit("Aim/North", side="South")
    stage.do(assault, "Khan", True)
    assert stage.momentum("Aim/North") == 0


def test_a_new_commander_changes_the_suggestion_and_a_missing_one_is_not_beheaded():
    stage = battle(aim("seize-victory"), aim("behead", 3, "Head", target="Khan"))
    stage.edit("South", commander="Rook")
    assert stage.conflict.difficulty("Aim") == 5
    stage.edit("South", commander=None)
    stage.edit("Head", target=None)
    stage.do(objectives.award, "Head/North")
    assert army(stage, "South").panic == 10


@pytest.mark.parametrize(("glory", "difficulty"), [(10, 12), (11, 3), (45, 6), (100, 12)])
def test_glory_above_ten_is_the_attribute_whose_rank_is_its_tens(glory, difficulty):
    stage = battle(aim("grind-down"))
    stage.edit("Khan", glory=glory)
    assert stage.card("Aim")["difficulty"] == difficulty


def test_the_gm_is_told_which_ranks_a_difficulty_lacks():
    stage = battle(aim("grind-down", side="South"))
    [choice] = stage.card("South")["army"]["choices"]
    assert choice["missing_ranks"] == "Too easy: Ines has no glory."
    stage.edit("Ines", glory=0)
    assert stage.card("South")["army"]["choices"][0]["missing_ranks"] is None


@pytest.mark.parametrize(
    ("things", "difficulty"),
    [
        (aim("grind-down"), None),
        (aim("behead", target="Rook"), None),
        (aim("ambush"), None),
        (aim("seize-victory"), None),
        (aim("grind-down", shown="all"), 7),
        (aim("grind-down", difficulty=9), 9),
        (aim("capture", target="Rook"), 6),
        (aim("grind-down", side="South"), 4),
    ],
)
def test_a_difficulty_from_a_foes_ranks_is_secret_until_the_gm_shows_it(things, difficulty):
    stage = battle(things)
    assert stage.seen("Aim")["difficulty"] == difficulty
    assert stage.seen("Aim")["tracks"][0]["momentum"] == 0


@pytest.mark.parametrize("shown", ["name", "nothing"])
@pytest.mark.parametrize(
    "things",
    [
        aim("grind-down", difficulty=50),
        aim("capture", difficulty=50, target="Rook"),
        aim("seize-victory", difficulty=50, requires=0),
    ],
)
def test_momentum_gives_away_no_casualties_of_a_hidden_army(things, shown):
    def assaulted(bonus):
        stage = battle(things)
        stage.do(scene.reveal, "South", shown)
        stage.do(choose_objective, "Aim")
        stage.begin("Ines")
        stage.do(assault, "Rook", True, bonus)
        return stage

    light, heavy = assaulted(0), assaulted(9)
    assert light.board(PLAYERS) == heavy.board(PLAYERS)
    heavy.do(scene.reveal, "South", "progress")
    assert heavy.seen("Aim/North")["momentum"] == 11


def test_an_ambush_does_not_tell_how_little_a_hidden_army_lost():
    stage = battle(aim("ambush", 5, side="South"))
    stage.do(scene.reveal, "South", "name")
    assert stage.seen("Aim/South")["momentum"] is None


@pytest.mark.parametrize(("commands", "difficulty"), [([], 47), ([scene.end], 6)])
def test_a_battle_that_ended_in_format_2_keeps_the_difficulty_of_its_glory(commands, difficulty):
    stage = battle(objective("Grind", None, side_track("North"), kind="grind-down"))
    stage.edit("Khan", glory=45)
    if not commands:
        stage.do(scene.end)
    stage.play = saves.load_play(saves.dump_play(stage.play) | {"format": 2})
    for command in commands:
        assert stage.card("Grind")["difficulty"] == 6
        stage.do(command)
    stage.do(scene.narrate, "The field is quiet.")
    stage.play = saves.load_play(saves.dump_play(stage.play))
    assert stage.card("Grind")["difficulty"] == difficulty
