"""Weapons as a person types them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from conflicts.games.five_rings.rules.sheet.weapons import Weapon, read_weapons, write_weapons
from conflicts.rules.events import Refusal
from tests.prep.stat_blocks import weapon_lists


@pytest.mark.parametrize(
    ("line", "weapon"),
    [
        ("Sword: 4/7, razor", Weapon("Sword", 4, 7, True)),
        (" Long  sword :4 / 7 Razor-Edged", Weapon("Long sword", 4, 7, True)),
        ("Staff: Deadliness 2; damage 6", Weapon("Staff", 6, 2)),
        ("Claws: 0/?", Weapon("Claws", 0)),
        ("Fan", Weapon("Fan")),
        ('"Oath: kept": 1/2', Weapon("Oath: kept", 1, 2)),
    ],
)
def test_a_line(line, weapon):
    assert [Weapon(**each) for each in read_weapons(line)] == [weapon]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Sword 4/7", "with a colon after its name"),
        ("Sword, Bow", "one weapon a line"),
        ("Sword: 4", "“4” is unclear"),
        ("Sword: 4/7, sharp", "“sharp” is unclear"),
        ("Sword: 4/7, damage 5", "contradicts"),
        ("Sword: -1/7", "go from 0 to 9999"),
        (": 4/7", "Begin each weapon with a name"),
        ("Sword\n" * 41, "The limit is 40 weapons"),
    ],
)
def test_a_mistake_is_named(text, cause):
    with pytest.raises(Refusal) as refused:
        read_weapons(text)
    assert cause in str(refused.value.why)


def test_namesakes_are_numbered():
    assert read_weapons("Knife\n\nknife") == [{"name": "Knife"}, {"name": "knife 2"}]


@settings(derandomize=True, deadline=None, database=None)
@given(weapon_lists(st.text(max_size=8)))
def test_what_is_written_reads_back(weapons):
    assert read_weapons(write_weapons(weapons)) == weapons
