import pytest

from conflicts.files.characters.formats import read_files
from conflicts.files.characters.sheet import SheetMeter
from conflicts.files.reading import FileError

from .files import (
    as_bytes,
    besides_the_block,
    defences,
    fu_actor,
    maxima,
    numbers_of,
    read,
    read_one,
)

HP = "system.resources.hp.max"
RINGS = {"air": 3, "earth": "2", "fire": 1, "water": 4, "void": 1}


def effect(key, mode, value, **fields):
    return {"name": "Hex", "changes": [{"key": key, "mode": mode, "value": value}]} | fields


@pytest.mark.parametrize(
    ("system", "turns", "hp", "mp"),
    [
        ({"rank": {"value": "soldier", "replacedSoldiers": 4}}, 1, 70, 40),
        ({"rank": {"value": "Elite", "replacedSoldiers": 4}}, 2, 140, 40),
        ({"rank": {"value": "champion", "replacedSoldiers": "3"}}, 3, 210, 80),
        ({"rank": {"value": "elite"}, "bonuses": {"turns": 1}}, 3, 140, 40),
        ({"isElite": {"value": "false"}, "isChampion": {"value": 1}}, 1, 70, 40),
        ({"isElite": {"value": True}, "resources": {"hp": {"bonus": 5}}}, 2, 150, 40),
        ({"isChampion": {"value": 4}}, 4, 280, 80),
    ],
)
def test_ranks_of_project_fu(system, turns, hp, mp):
    sheet = read_one(fu_actor(**system))
    assert (numbers_of(sheet)["turns"], maxima(sheet)) == (turns, {"HP": hp, "MP": mp})
    assert sheet.warnings == []


@pytest.mark.parametrize(
    "system",
    [
        {"rank": {"value": "companion"}},
        {"isCompanion": {"value": True}},
    ],
)
def test_a_companion_has_no_turns_or_initiative_and_unknown_hp(system):
    sheet = read_one(fu_actor(**system))
    assert (besides_the_block(sheet), maxima(sheet)) == ({"turns": 0, "initiative": 0}, {"MP": 40})
    assert "HP cannot be worked out" in sheet.warnings[-1]


def test_a_custom_rank_has_its_bonuses_alone():
    sheet = read_one(
        fu_actor(
            rank={"value": "custom"},
            resources={"hp": {"bonus": 33}, "mp": {"bonus": 12}},
            derived={"def": {"bonus": 9}, "mdef": {"bonus": 7}, "init": {"bonus": 4}},
        )
    )
    assert besides_the_block(sheet) == {"turns": 0, "initiative": 4}
    assert maxima(sheet) == {"HP": 33, "MP": 12}
    assert (defences(sheet), sheet.warnings) == (("9", "7"), [])


def gear(key, sort, defence, magic, initiative=0, **more):
    numbers = {"def": {"value": defence}, "mdef": {"value": magic}, "init": {"value": initiative}}
    return {"_id": key, "type": sort, "system": numbers | more}


GEAR = [
    gear(
        "robe",
        "armor",
        1,
        2,
        -2,
        attributes={"primary": {"value": "dex"}, "secondary": {"value": "mig"}},
    ),
    gear("plate", "armor", 11, 0, -3, **{"def": {"attribute": "", "value": 11}}),
    gear("buckler", "shield", 2, 0, isEquipped={"value": True}),
    gear("ring", "accessory", 0, 1, 4),
]


@pytest.mark.parametrize(
    ("equipped", "expected", "initiative"),
    [
        ({}, ("", ""), 7),
        ({"armor": "robe"}, ("+1", "10+2"), 5),
        ({"armor": "plate", "offHand": "buckler", "accessory": "ring"}, ("11+2", "+1"), 8),
        (None, ("+2", ""), 7),
    ],
    ids=["nothing", "light armour", "martial armour", "marked on the item"],
)
def test_equipped_gear_counts(equipped, expected, initiative):
    sheet = read_one(fu_actor(items=GEAR, equipped=equipped, useEquipment={"value": False}))
    assert (defences(sheet), numbers_of(sheet)["initiative"]) == (expected, initiative)


def test_an_effect_changes_initiative():
    actor = fu_actor(effects=[effect("system.derived.init.value", 2, "4")])
    assert numbers_of(read_one(actor))["initiative"] == 11


def test_a_folder_among_actors_is_skipped_with_a_warning():
    folder = {"name": "Swamp", "type": "Actor", "sorting": "m"}
    for batch in (
        read([folder, fu_actor()]),
        read_files([("folder", as_bytes(folder)), ("ogre", as_bytes(fu_actor()))]),
    ):
        assert [sheet.name for sheet in batch.sheets] == ["Bog Ogre"]
        assert "“Swamp” is a folder" in batch.warnings[0]
    with pytest.raises(FileError, match=r"is a folder.*\nfoes: there are no characters"):
        read(folder)


def test_a_hero_has_the_benefits_of_their_classes():
    def job(**benefits):
        resources = {name: {"value": value} for name, value in benefits.items()}
        return {"type": "class", "system": {"benefits": {"resources": resources}}}

    classes = [job(hp=True, mp=False), job(hp="true", ip=True), job(hp="false", mp=True)]
    sheet = read_one(fu_actor("character", items=classes))
    assert maxima(sheet) == {"HP": 70, "MP": 45, "IP": 8}


@pytest.mark.parametrize(
    ("effects", "hp"),
    [
        ([effect(HP, 5, "30")], 30),
        ([effect(HP, "2", "+15"), effect(HP, 2, -5)], 80),
        ([effect(HP, 5, "30"), effect(HP, 2, "15")], 30),
        ([effect("system.resources.hp.bonus", 2, "2*@system.level.value")], 90),
        ([effect(HP, 5, "30", disabled="true")], 70),
        ([{"system": {"changes": [{"key": HP, "type": "add", "value": 15}]}}], 85),
        ([{"system": {"changes": [{"key": HP, "type": "override", "value": "9"}]}}], 9),
    ],
)
def test_effects_add_and_then_override(effects, hp):
    sheet = read_one(fu_actor(effects=effects))
    assert (maxima(sheet)["HP"], sheet.warnings) == (hp, [])


@pytest.mark.parametrize(
    "actor",
    [
        fu_actor(effects=[effect(HP, 1, "2")]),
        fu_actor(effects=[effect(HP, 2, "@level")]),
        fu_actor(effects=[effect("system.attributes.mig.base", 2, "2")]),
        fu_actor(
            effects=[{"name": "Hex", "changes": [{"key": HP, "type": "multiply", "value": 2}]}]
        ),
        fu_actor(effects=[effect("system.resources.hp.bonus", 2, "$mig")]),
    ],
)
def test_any_other_effect_on_a_meter_is_a_warning(actor):
    sheet = read_one(actor)
    (warning,) = sheet.warnings
    assert maxima(sheet)["HP"] == 70
    assert "“Hex”" in warning


def test_an_l5r5e_hero_is_worked_out_from_their_rings():
    system = {"rings": RINGS, "endurance": 99, "social": {"status": 35}}
    sheet = read_one({"name": "Aiko", "type": "character", "system": system})
    assert numbers_of(sheet) == RINGS | {"earth": 2, "focus": None, "vigilance": None, "status": 35}
    assert sheet.meters == [
        SheetMeter("Fatigue", 6, "up", role="fatigue"),
        SheetMeter("Strife", 12, "up", role="strife"),
        SheetMeter("Void Points", 1, warns=False, role="void-points"),
    ]


def test_effects_change_an_l5r5e_heros_values_and_those_on_items_warn():
    def modifier(name, amount, **fields):
        return effect(f"system.modifiers.character.{name}", 2, amount, **fields)

    hero = {"name": "Aiko", "type": "character", "system": {"rings": RINGS}}
    effects = [
        modifier("endurance", "2"),
        modifier("focus", -1),
        modifier("focus", 5, disabled=True),
    ]
    sheet = read_one(
        hero | {"effects": effects, "items": [{"effects": [modifier("composure", 2)]}]}
    )
    assert (maxima(sheet), numbers_of(sheet)["focus"]) == (
        {"Fatigue": 8, "Strife": 12, "Void Points": 1},
        3,
    )
    (warning,) = sheet.warnings
    assert "“Hex”" in warning


def test_an_l5r5e_npc_has_its_stored_values_and_not_the_stale_ones():
    stored = {"endurance": 14, "composure": "9", "focus": 5, "vigilance": 2}
    system = {"rings": RINGS, "fatigue": {"max": 1}, "strife": {"max": 1}} | stored
    sheet = read_one({"name": "Ronin", "type": "NPC", "system": system})
    assert numbers_of(sheet) == RINGS | {"earth": 2, "focus": 5, "vigilance": 2}
    assert maxima(sheet) == {"Fatigue": 14, "Strife": 9, "Void Points": 1}


def test_an_army_says_where_it_belongs():
    sheet = read_one({"name": "Levy", "type": "army", "system": {}})
    assert sheet.meters == []
    assert "to a side" in sheet.warnings[0]
