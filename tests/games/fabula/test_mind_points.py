"""An attack may cost every MP that is left, and no more."""

import pytest

from tests.games.fabula.quarry import value

CINDERS = {"attack": "Wren/Cinders", "target": ["Mole 1", "Mole 2"], "first": 7, "second": 3}


@pytest.fixture(params=["the GM", "a phone"])
def attacker(request, quarry):
    if request.param == "the GM":
        return quarry
    phone = request.getfixturevalue("wren")
    quarry.arrange("checks-count")
    return phone


def test_an_attack_may_spend_exactly_the_last_mind_points(quarry, attacker):
    quarry.do("adjust-meter", meter="Wren/MP", by=-15)
    attacker.do("attack", **CINDERS)
    assert (value(quarry, "Wren/MP"), value(quarry, "Mole 1/HP")) == (0, 16)


def test_an_attack_is_refused_when_it_is_one_mind_point_short(quarry, attacker):
    quarry.do("adjust-meter", meter="Wren/MP", by=-16)
    assert "That costs 20 MP, and Wren has 19." in attacker.refused(409, "attack", **CINDERS)
