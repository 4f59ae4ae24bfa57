import pytest

from conflicts.files.characters.sheet import SheetMeter

from .files import (
    besides_the_block,
    defences,
    details_of,
    maxima,
    newer_foe,
    numbers_of,
    older_foe,
    read_one,
)


@pytest.mark.parametrize("foe", [older_foe, newer_foe])
@pytest.mark.parametrize(
    ("rank", "turns", "hp", "mp", "initiative"),
    [
        (None, 1, 70, 40, 7),
        ("soldier", 1, 70, 40, 7),
        ("groupvehicle", 1, 70, 40, 0),
        ("Elite", 2, 140, 40, 9),
        ("champion1", 1, 70, 80, 8),
        ("CHAMPION6", 6, 420, 80, 13),
        ("companion", 0, 12, 40, 7),
    ],
)
def test_ranks(foe, rank, turns, hp, mp, initiative):
    sheet = read_one(foe(rank=rank))
    assert besides_the_block(sheet) == {"turns": turns, "initiative": initiative}
    assert maxima(sheet) == {"HP": hp, "MP": mp}
    assert sheet.warnings == []


@pytest.mark.parametrize(
    "bonuses",
    [
        older_foe(extra={"hp": "10", "mp": 20.0, "init": "True", "extrainit": 1}),
        newer_foe(
            resources={"hp": {"bonus": 10}, "mp": {"bonus": "20"}},
            features={"init": {"enabled": True}},
            derived={"init": {"bonus": 1}},
        ),
    ],
)
def test_bonuses_count_before_the_rank(bonuses):
    sheet = read_one(bonuses | {"rank": "champion2", "armor": {"init": -3}})
    assert maxima(sheet) == {"HP": 160, "MP": 120}
    assert numbers_of(sheet)["initiative"] == 7 + 4 + 1 - 3 + 2


def test_the_word_false_is_false():
    assert numbers_of(read_one(older_foe(extra={"init": "false"})))["initiative"] == 7


def test_a_companion_grows_with_its_hero():
    foe = older_foe(rank="companion", companionlvl="3", companionpclvl=15, extra={"hp": 10})
    assert maxima(read_one(foe))["HP"] == 3 * 10 + 7 + 10


@pytest.mark.parametrize(("villain", "points"), [("minor", 5), ("Major", 10), ("supreme", 15)])
def test_only_hp_warns_and_ultima_points_start_full(villain, points):
    assert read_one(older_foe(villain=villain)).meters == [
        SheetMeter("HP", 70, "down", warns=True, role="hit-points"),
        SheetMeter("MP", 40, "down", warns=False, role="mind-points"),
        SheetMeter("Ultima Points", points, "down", warns=False, role="ultima-points"),
    ]


def test_a_hero_has_the_stored_maxima():
    stats = {"hp": {"max": 65, "current": 3}, "mp": {"max": "40"}, "ip": {"max": 6}}
    sheet = read_one({"name": "Aiko", "lvl": 5, "stats": stats})
    assert maxima(sheet) == {"HP": 65, "MP": 40, "IP": 6}


def test_a_group_vehicle_has_only_its_armours_initiative():
    vehicle = older_foe(rank="groupvehicle", armor={"init": -2}, extra={"init": True})
    assert numbers_of(read_one(vehicle))["initiative"] == -2


def test_a_companions_levels_of_zero_are_the_usual_ones():
    assert (
        maxima(read_one(older_foe(rank="companion", companionlvl=0, companionpclvl=0)))["HP"] == 12
    )


@pytest.mark.parametrize(
    ("foe", "expected"),
    [
        (older_foe(extra={"def": 14, "defOverride": True, "mDef": 2}), ("14", "+2")),
        (
            older_foe(extra={"def": 1, "defOverride": False, "mDef": "9", "mDefOverride": "true"}),
            ("+3", "9"),
        ),
        (
            newer_foe(
                derived={
                    "def": {"bonus": 1, "override": 14},
                    "mdef": {"bonus": 1, "override": None},
                }
            ),
            ("14", "+1"),
        ),
        (newer_foe(derived={"mdef": {"override": 0}}), ("+2", "0")),
    ],
)
def test_an_override_is_the_whole_defence(foe, expected):
    assert defences(read_one(foe | {"shield": {"def": 2, "defbonus": 0}})) == expected


def test_older_files_call_air_wind():
    foe = older_foe(affinities={"wind": "im", "air": "no"})
    assert details_of(read_one(foe))["affinities"] == {"air": "immune"}


def test_a_bare_ampersand_survives_in_html():
    foe = older_foe(description="R&D <b>at</b> B&Q")
    assert read_one(foe).facts["Description"] == "R&D at B&Q"


@pytest.mark.parametrize(
    "markup", ["<" * 100 + "b>" * 100, "<a " * 6000 + ">"], ids=["deep", "open"]
)
def test_html_that_django_refuses_is_left_out_with_a_warning(markup):
    sheet = read_one(older_foe(description=markup))
    assert sheet.facts["Description"] == ""
    assert sheet.warnings == ["description is not readable HTML, and is left out."]


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ({"lvl": "high"}, "lvl is “high”"),
        ({"lvl": float("nan")}, "lvl is “NaN”"),
        ({"extra": {"hp": 2.5}}, "extra.hp is “2.5”"),
        ({"rank": "warlord"}, "“warlord” is not known"),
        ({"attributes": {}}, "HP cannot be worked out"),
    ],
)
def test_what_cannot_be_worked_out_is_left_empty_with_a_warning(fault, cause):
    sheet = read_one(older_foe(**fault))
    assert "HP" not in maxima(sheet)
    assert cause in " ".join(sheet.warnings)


def test_a_terminals_colour_codes_leave_nothing_in_a_name():
    assert read_one(older_foe(name="\x1b[1;32mBog Ogre\x1b[0m")).name == "Bog Ogre"
