"""Play format 2 kept a waiting check's fields as text. Such a check still opens, and lands."""

import pytest

from conflicts.models import Step
from conflicts.rules import saves
from conflicts.store.steps import read_afresh
from tests.games.fabula.quarry import QUARRY
from tests.games.five_rings.dojo import dojo

NO_AIM = {"objective": None, "clock": None, "erase": False, "target": None}


def store(gm, **play):
    step = Step.objects.filter(scene=gm.scene).latest("number")
    step.play |= {"format": 2, **play}
    step.save()
    read_afresh([gm.scene.pk])


def accept(gm):
    [sent] = gm.board["sent_checks"]
    assert gm.do(sent["command"], **sent["fields"])["sent_checks"] == []


@pytest.fixture
def quarry(run):
    gm = run(QUARRY)
    gm.do("take-turn", participant="Wren")
    return gm


@pytest.fixture
def cinders(quarry):
    return {
        "participant": quarry["Wren"]["key"],
        "attack": quarry["Wren/Cinders"]["key"],
        "target": f"{quarry['Mole 1']['key']} {quarry['Mole 2']['key']}",
        "accuracy": "-1",
        "ranged": "false",
        "roll": "false",
    }


def test_each_field_is_read_as_a_value():
    fields = {"target": "bc df", "first": "6", "damage": "-2", "ranged": "false", "type": "fire"}
    play = saves.load_play({"format": 2, "sent": {"gh": {"command": "attack", "fields": fields}}})
    values = {"target": ["bc", "df"], "first": 6, "damage": -2, "ranged": False, "type": "fire"}
    assert play.sent["gh"].fields == values
    assert saves.load_play(saves.dump_play(play)) == play


def test_an_attack_that_a_player_sent(quarry, cinders):
    check = {"command": "attack", "fields": cinders | {"first": "6", "second": "4"}}
    store(quarry, sent={cinders["participant"]: check})
    assert "an attack, first die 6, second die 4, accuracy -1, melee." in quarry.page
    accept(quarry)
    assert [quarry[f"Mole {number}/HP"]["value"] for number in (1, 2)] == [18, 18]


def test_an_attack_whose_dice_are_on_the_table(quarry, cinders):
    check = {"command": "attack", "fields": cinders}
    thrown = {"check": check, "aim": NO_AIM, "sizes": [10, 8], "faces": [6, 4]}
    store(quarry, thrown={cinders["participant"]: thrown})
    assert "Total 9" in quarry.page
    quarry.do("end-turn")
    assert [quarry[f"Mole {number}/HP"]["value"] for number in (1, 2)] == [18, 18]


@pytest.fixture
def skirmish(run):
    gm = run(dojo({"stance": "earth"}, {"stance": "water"}, order="free"))
    gm.do("take-turn", participant="Isao")
    return gm


@pytest.fixture
def strike(skirmish):
    keys = {"participant": skirmish["Isao"]["key"], "target": skirmish["Reiko"]["key"]}
    return keys | {"void_point": "false", "critical": "false", "target_number": "1"}


def test_a_strike_that_a_player_sent(skirmish, strike):
    check = {"command": "strike", "fields": strike | {"kept_ring": "S S blank"}}
    store(skirmish, sent={strike["participant"]: check})
    assert "Strike, Reiko, against 1, keeping success, success, blank." in skirmish.page
    accept(skirmish)
    assert skirmish["Reiko/Fatigue"]["value"] == 5


def test_a_strike_whose_dice_wait_to_be_kept(skirmish, strike):
    check, offered = {"command": "strike", "fields": strike}, [{"kind": "ring", "face": "S"}] * 3
    roll = {"check": check, "aim": NO_AIM, "keeps": 3, "offered": offered, "against": None}
    store(skirmish, rolls={strike["participant"]: roll})
    assert skirmish.board["rolls"][0]["target_number"] == 1
    skirmish.do("keep-dice", chosen=[0, 1])
    assert skirmish["Reiko/Fatigue"]["value"] == 5
