"""Tests the stat block on the entry line."""

import pytest
from django.core.exceptions import ValidationError

from conflicts.commands.entry_line import parse
from tests.library.files import maxima_of
from tests.stats import keyed
from tests.web.cast import FIGHT, GameMaster

RINGS = {"air": 2, "earth": 3, "fire": 2, "water": 2, "void": 1}


@pytest.fixture
def fight(gm_client, make_scene):
    return GameMaster(gm_client, make_scene(f"{FIGHT}\ngame: five-rings"))


@pytest.mark.parametrize(
    ("line", "traits"),
    [
        ("Reiko air 2 earth 3 fire 2 water 2 void 1 honor 37", RINGS | {"honor": 37}),
        ("Reiko Air 2, Earth 3, Fire:2 water2 (void 1)", RINGS),
        ("Reiko rings 2 3 2 2 1 x2 minion secret", RINGS | {"minion": True}),
        ("Reiko rings 2/3/2/2/1 2 turns", RINGS | {"turns": 2}),
        ("Reiko armour 3 honour 0 school rank 4", {"armor": 3, "honor": 0, "school_rank": 4}),
        ("Reiko fire stance, minion", {"stance": "fire", "minion": True}),
        ("Reiko stance Void void 2 void points 1", {"stance": "void", "void": 2}),
    ],
)
def test_a_line(line, traits):
    (entry,) = parse(line, game="five-rings")
    assert (entry.name, entry.traits) == ("Reiko", keyed(**traits))


@pytest.mark.parametrize(
    "name",
    ["Goblin Minion", "Spirit of Fire 2", "Keeper of the Void", "Water Dragon", "Forest fire",
     "Bandit archer 2", "Seven Rings", "Air 2", "Guard 2"],
)  # fmt: skip
def test_a_name_stays_a_name(name):
    _first, entry = parse(f"Reiko, {name} x2", game="five-rings")
    assert (entry.name, entry.traits) == (name, {})


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Reiko rings 2 3 2", "needs five numbers"),
        ("Reiko air 2 air 3", "air is given twice"),
        ("Reiko rings 2 3 2 2 1 void 2", "void is given twice"),
        *(
            (f"Reiko {slip}", "is unclear")
            for slip in (
                *("ait 2", "fier 2 water 2", "Eart 3 Fire 2", "air earth 3", "2 air", "2 3 2 2 1"),
                *("ring 2 3 2 2 1", "air 2 sword", "honr 37", "minoin", "stance wood", "air 2.5"),
                *("minion Guard air 2", "fire stanse"),
            )
        ),
    ],
)
def test_a_slip_is_no_name(line, cause):
    with pytest.raises(ValidationError, match=cause):
        parse(line, game="five-rings")


@pytest.mark.parametrize("game", ["", "fabula"])
def test_in_another_game(game):
    assert [each.name for each in parse("Camp fire 2, Oni minion", game=game)] == [
        "Camp fire 2",
        "Oni minion",
    ]
    for line in "Reiko air 2 earth 3", "Reiko rings 2 3 2 2 1":
        with pytest.raises(ValidationError, match="is for Legend of the Five Rings"):
            parse(line, game=game)


def test_rings_give_meters_and_one_more_follows_its_own(fight):
    fight.do("start")
    fight.do("add", line="Guard rings 2 3 2 2 1 composure 7 minion")
    fight.do("add", line="Guard earth 4")
    fight.do("add", line="Guard earth 5 fatigue 12")
    guards = fight.scene.participants.filter(stat_blocks__five_rings__minion=True)
    assert [maxima_of(each) for each in guards] == [
        {"Strife": 7, "Fatigue": most} for most in (10, 12, 12)
    ]
    assert "less than or equal to 10" in fight.refused(400, "add", line="Oni fire 11")


def test_the_preview_shows_it(fight, gm_client):
    line = "Reiko rings 2 3 2 2 1 armor 3 air stance minion"
    shown = gm_client.get(f"{fight.route}preview/", {"line": line}).text
    for words in "Fatigue 10", "Earth 3", "armour 3", "focus 4", "Air stance", "minion":
        assert words in shown
