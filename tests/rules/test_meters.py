import pytest

from conflicts.rules import pieces, scene
from conflicts.rules.meters import adjust_meter

from .stage import live, meter, side

CAST = [side("Heroes", "Ines"), side("Foes", "Ogre")]


@pytest.mark.parametrize(
    ("fields", "by", "value", "critical"),
    [
        ({"max": 45}, -22, 23, False),
        ({"max": 45}, -23, 22, True),
        ({"max": 45}, -99, 0, True),
        ({"max": 45, "start": 5}, 99, 45, False),
        ({"max": 45, "warns": False}, -45, 0, False),
        ({"max": 6, "counts": "up"}, 6, 6, False),
        ({"max": 6, "counts": "up"}, 7, 7, True),
        ({}, 300, 300, False),
    ],
)
def test_a_meter_stays_in_its_range_and_knows_when_it_is_critical(fields, by, value, critical):
    stage = live(*CAST, meter("Ines", "Gauge", **fields))
    stage.do(adjust_meter, ["Ines/Gauge"], by)
    card = stage.seen("Ines/Gauge")
    assert (card["value"], card["critical"]) == (value, critical)


def test_one_amount_goes_once_to_each_meter_that_can_move():
    stage = live(*CAST, meter("Ines", "HP", max=9), meter("Ogre", "HP", max=9, start=1))
    stage.do(adjust_meter, ["Ines/HP", "Ogre/HP", "Ogre/HP"], 3)
    assert (stage.conflict.meter_value("Ines/HP"), stage.conflict.meter_value("Ogre/HP")) == (9, 4)
    stage.refuses("HP is at 9", adjust_meter, ["Ines/HP"], 3)
    stage.refuses("at least one", adjust_meter, [], 3)


def test_an_empty_meter_removes_nobody():
    stage = live(*CAST, meter("Ogre", "HP", max=9))
    stage.do(adjust_meter, ["Ogre/HP"], -9)
    assert stage.card("Ogre/HP")["empty"]
    assert stage.finish_round() == "H F"


def test_players_see_of_a_foe_only_whether_the_first_meter_is_critical():
    stage = live(*CAST, meter("Ogre", "HP", max=9, start=2), meter("Ogre", "MP", max=5))
    stage.do(pieces.change_side, "Ogre", "Heroes")
    assert stage.seen("Ogre")["meters"] == [
        {"key": "Ogre/HP", "name": "HP", "value": None, "max": None, "critical": True}
    ]
    stage.do(scene.reveal, "Ogre/MP", "all")
    assert stage.seen("Ogre/MP")["value"] == 5
