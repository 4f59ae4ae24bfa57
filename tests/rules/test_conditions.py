import pytest

from conflicts.rules import conditions, limits, pieces, scene, turns
from conflicts.rules.conditions import add_condition, remove_condition
from conflicts.rules.lens import PLAYERS

from .stage import live, side, who

CAST = [side("Heroes", "Ines"), side("Foes", "Ogre", who("Moth", waiting=True))]


def names(stage):
    return [each.name for each in stage.play.conditions]


def test_a_condition_lasts_until_it_is_removed():
    stage = live(*CAST)
    stage.do(add_condition, "c", ["Ines"], "Cursed")
    stage.skip_to_round(3)
    assert names(stage) == ["Cursed"]
    stage.do(remove_condition, "c")
    stage.refuses("already ended", remove_condition, "c")


def test_conditions_wait_for_their_anchors_next_turn_not_the_present_one():
    stage = live(*CAST)
    stage.begin("Ines")
    stage.do(add_condition, "a", ["Ines"], "Braced", "turn-start")
    stage.do(add_condition, "b", ["Ogre"], "Marked", "turn-end", anchor="Ines")
    stage.finish_round()
    assert names(stage) == ["Braced", "Marked"]
    stage.begin("Ines")
    assert names(stage) == ["Marked"]
    stage.begin("Ogre")
    assert names(stage) == []


def test_conditions_end_with_the_round_or_the_scene():
    stage = live(*CAST)
    for until in ("", "round-end", "scene-end"):
        stage.do(add_condition, f"c-{until}", ["Ines"], until or "lasting", until)
    stage.finish_round()
    assert names(stage) == ["lasting", "scene-end"]
    stage.do(scene.end)
    assert names(stage) == ["lasting"]


def test_the_same_name_again_replaces_it():
    stage = live(*CAST)
    stage.do(add_condition, "a", ["Ines"], "Slow", "round-end")
    stage.do(add_condition, "b", ["Ines"], "slow")
    stage.do(add_condition, "c", ["Ogre"], "Slow")
    stage.finish_round()
    assert [each.key for each in stage.play.conditions] == ["b", "c"]


@pytest.mark.parametrize("until", ["turn-start", "turn-end"])
class TestWaitingForATurn:
    def test_of_someone_absent_ends_with_the_round(self, until):
        stage = live(*CAST)
        stage.do(add_condition, "c", ["Ines"], "Held", until, anchor="Ogre")
        stage.do(pieces.exit, ["Ogre"])
        assert names(stage) == ["Held"]
        stage.finish_round()
        assert names(stage) == []

    def test_that_is_passed_ends_with_the_pass(self, until):
        stage = live(*CAST, order="free")
        stage.do(add_condition, "c", ["Ines"], "Held", until)
        stage.do(turns.pass_turn, "Ines")
        assert names(stage) == []

    @pytest.mark.parametrize("order", ["free", "none"])
    def test_ends_when_the_round_is_called(self, until, order):
        stage = live(*CAST, order=order)
        stage.do(add_condition, "c", ["Ines"], "Held", until)
        stage.do(turns.end_round)
        assert names(stage) == []

    def test_of_a_boss_waits_for_their_next_form(self, until):
        stage = live(*CAST)
        stage.turns("Ines")
        stage.begin("Ogre")
        stage.do(add_condition, "c", ["Ines"], "Held", until, anchor="Ogre")
        stage.do(pieces.replace, "Ogre", "Moth")
        stage.finish_round()
        assert names(stage) == ["Held"]
        stage.finish_round()
        assert names(stage) == []


def test_a_secret_condition_comes_and_goes_unseen():
    stage = live(*CAST)
    stage.do(add_condition, "c", ["Ines"], "Poisoned", "round-end", secret=True)
    assert stage.card("Ines")["conditions"][0]["name"] == "Poisoned"
    assert "Poisoned" not in str(stage.board(PLAYERS))
    stage.finish_round()
    assert "Poisoned" not in str(stage.board(PLAYERS))


def test_the_end_of_a_scene_clears_all_that_wait_for_anything():
    stage = live(side("Heroes", "Aiko"))
    for until in ("", "turn-start", "turn-end", "round-end", "scene-end"):
        stage.do(conditions.add_condition, f"key {until}", ["Aiko"], until or "Cursed", until)
    stage.do(scene.end)
    assert [each.name for each in stage.play.conditions] == ["Cursed"]


def test_a_participant_has_a_limit_of_conditions():
    stage = live(side("Heroes", "Aiko"))
    for number in range(limits.CONDITIONS):
        stage.do(conditions.add_condition, f"key {number}", ["Aiko"], f"Hex {number}")
    stage.do(conditions.add_condition, "again", ["Aiko"], "Hex 0")
    stage.refuses("The limit is 30", conditions.add_condition, "more", ["Aiko"], "One more")
