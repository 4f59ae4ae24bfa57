"""Tests stat blocks on the entry line."""

import pytest
from django.core.exceptions import ValidationError

from conflicts.commands.entry_line import parse
from conflicts.models import Character
from conflicts.store.loading import load_prep
from tests.stats import keyed, stats_of
from tests.web.cast import FIGHT, GameMaster

LINE = "Imp x2 hp30 dex8 ins6 def9 mdef8 resists fire vulnerable ice"
IMP = {"dex": 8, "ins": 6, "defence": 9, "magic_defence": 8}
IMP |= {"affinities": {"fire": "resists", "ice": "vulnerable"}}


@pytest.fixture
def scene(make_scene):
    return make_scene(f"{FIGHT}\ngame: fabula")


@pytest.fixture
def fight(gm_client, scene):
    return GameMaster(gm_client, scene)


def stats(scene, name):
    return next(
        stats_of(one) for one in load_prep(scene.pk).participants.values() if one.name == name
    )


def test_a_line_gives_a_stat_block_and_one_more_brings_it(fight, scene):
    fight.do("start")
    fight.do("add", line=LINE)
    fight.do("add", line="Imp")
    assert stats(scene, "Imp 2") == stats(scene, "Imp 3") == IMP


def test_what_is_typed_is_laid_over_a_library_copy(fight, scene, gm):
    kept = {"attacks": [{"name": "Jab"}], "species": "demon"}
    Character.objects.create(owner=gm, name="Imp", **keyed(**IMP, **kept))
    fight.do("add", line="imp def+2 absorbs fire immune slow")
    assert stats(scene, "Imp") == kept | {
        **{"dex": 8, "ins": 6, "def_bonus": 2, "magic_defence": 8, "immunities": ["slow"]},
        "affinities": {"fire": "absorbs", "ice": "vulnerable"},
    }


def test_the_preview_shows_it(fight, gm_client):
    shown = gm_client.get(f"{fight.route}preview/", {"line": LINE}).text
    for words in "DEX d8", "Defence 9", "Magic defence 8", "vulnerable ice, resists fire":
        assert words in shown


@pytest.mark.parametrize(
    "line",
    [
        "Imp DEX d8 Ins:6 def=9 MDEF 8 resists fire, vulnerable to ice",
        "Imp weak ice x2 resist fire dex8 ins6 secret def9 mdef8",
    ],
)
def test_other_ways_to_type_it(line):
    (entry,) = parse(line, game="fabula")
    assert (entry.name, {name: it for name, it in entry.traits.items() if it}) == (
        "Imp",
        keyed(**IMP),
    )


def test_a_comma_between_types_adds_nobody():
    imp, wolf = parse("Imp immune fire, ice, poisoned, Ice wolf", game="fabula")
    assert imp.traits == keyed(
        affinities={"fire": "immune", "ice": "immune"}, immunities=["poisoned"]
    )
    assert wolf.name == "Ice wolf"


@pytest.mark.parametrize("game", ["", "fabula"])
@pytest.mark.parametrize(
    "name",
    ["MiG 29", "Soviet MiG 29", "Dex 8", "Agent Dex 2", "Mos Def 2", "She Who Absorbs Light",
     "The vulnerable child", "Old weak man", "Goblins 8", "The Immune"],
)  # fmt: skip
def test_a_name_stays_a_name(name, game):
    assert [(entry.name, entry.traits) for entry in parse(name, game=game)] == [(name, {})]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Imp dex7", "Imp: DEX is a die, so it is 6, 8, 10 or 12, and not 7."),
        ("Imp MIG 20", "and not 20"),
        ("Imp dex8 dex10", "dex is given twice"),
        ("Imp dexx8", "is unclear"),
        ("Imp defence 9", "is unclear"),
        ("Imp def10000", "9999"),
        ("Imp resists water", "“water” is not one of physical"),
        ("Imp resists fire absorbs fire", "only one affinity to fire"),
        ("Alarm clock 6 dex8", "only a participant"),
    ],
)
def test_a_slip_adds_nothing(fight, line, cause):
    assert cause in fight.refused(400, "add", line=line)


@pytest.mark.parametrize("game", ["", "five-rings"])
@pytest.mark.parametrize("line", ["Imp dex8", "Imp hp30 def9", "Imp resists fire"])
def test_a_scene_of_another_game_says_to_set_it(line, game):
    with pytest.raises(ValidationError, match="Set the scene’s game"):
        parse(line, game=game)
