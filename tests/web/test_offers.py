"""The screens offer what can be done, and never preset what would do harm."""

import re

import pytest

from .cast import HTMX


def dialog(visitor, path):
    return visitor.client.get(f"{visitor.route}{path}", headers=HTMX).text


@pytest.fixture
def ogres_turn(run):
    scene = {
        "dice": "two-dice",
        "sides": [
            {"name": "Foes", "participants": ["Ogre"]},
            {"name": "Us", "participants": ["Pia"]},
        ],
        "objectives": [{"name": "Flee", "difficulty": 3, "tracks": ["Pia"]}],
        "clocks": [{"name": "Doom", "size": 4}],
    }
    gm = run(scene)
    gm.do("take-turn", participant="Ogre")
    return gm


def test_dice_go_to_the_rollers_objective_or_else_only_to_the_log(ogres_turn):
    def preset():
        return re.search(r"selected>([^<]+)", dialog(ogres_turn, "forms/two-dice-check/"))[1]

    assert preset() == "Nothing: only log it"
    ogres_turn.do("take-turn", participant="Pia")
    assert preset() == "Flee"


def test_a_check_is_offered_only_on_a_track_and_asks_for_no_useless_bonus(ogres_turn):
    assert "Report a result…" not in ogres_turn.page
    ogres_turn.do("take-turn", participant="Pia")
    assert "Report a result…" in ogres_turn.page
    assert "Bonus successes" not in dialog(ogres_turn, "forms/contribute/")
    ogres_turn.do("edit", thing="Flee", name="Flee", difficulty=3, bonus="each")
    assert "Bonus successes" in dialog(ogres_turn, "forms/contribute/")


def test_an_ended_scene_offers_nothing_to_add(fight):
    def offers():
        return fight.page + dialog(fight, "menu/") + dialog(fight, f"menu/{fight['Foes']['key']}/")

    assert "/add" in offers()
    fight.do("end")
    assert "/add" not in offers()


def test_a_tap_on_unseen_shows_the_alias_first(fight):
    fight.do(
        "add-participant",
        name="Hag",
        alias="Crone",
        shown="nothing",
        side="Foes",
        turns=1,
        actions=1,
    )
    for level in ("alias", "all"):
        assert re.findall(r'name="shown" value="(\w+)"', fight.page) == [level]
        fight.do("reveal", piece="Hag", shown=level)


def test_a_condition_opens_its_duration_and_can_be_removed(fight):
    fight.do("add-condition", participant="Aiko", name="Slow", until="round-end")
    path = f"menu/{fight['Aiko']['conditions'][0]['key']}/"
    assert path in fight.page
    assert "until the round ends" in dialog(fight, path)
    assert "remove-condition/" in dialog(fight, path)


@pytest.mark.parametrize(
    ("typed", "button", "value"),
    [
        ("+5", {}, 35),
        ("-5", {}, 25),
        ("+5", {"lose": True}, 35),
        ("−5", {"gain": True}, 25),
        ("5", {"lose": True}, 25),
        ("5", {"gain": True}, 35),
    ],
)
def test_a_typed_sign_wins(fight, typed, button, value):
    fight.do("adjust-meter", meter="Aiko/HP", by=-10)
    fight.do("adjust-meter", meter="Aiko/HP", by=typed, signed=True, **button)
    assert fight["Aiko/HP"]["value"] == value
