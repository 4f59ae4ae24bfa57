import pytest

from conflicts.files.characters.sheet import SheetMeter

from .files import fu_actor, maxima, read_one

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
    assert (sheet.traits["turns"], maxima(sheet)) == (turns, {"HP": hp, "MP": mp})
    assert sheet.warnings == []


@pytest.mark.parametrize(
    "system",
    [
        {"rank": {"value": "companion"}},
        {"isCompanion": {"value": True}},
        {"rank": {"value": "custom"}},
    ],
)
def test_a_companion_or_a_custom_rank_has_no_turns_and_unknown_hp(system):
    sheet = read_one(fu_actor(**system))
    assert (sheet.traits["turns"], maxima(sheet)) == (0, {"MP": 40})
    assert "HP cannot be worked out" in sheet.warnings[-1]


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
        ([effect(HP, 5, "30", disabled="true")], 70),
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
        fu_actor(effects=[effect("system.resources.hp.bonus", 2, "10")]),
        fu_actor(items=[{"type": "rule", "effects": [effect(HP, 2, "10")]}]),
    ],
)
def test_any_other_effect_on_a_meter_is_a_warning(actor):
    sheet = read_one(actor)
    (warning,) = sheet.warnings
    assert maxima(sheet)["HP"] == 70
    assert "“Hex”" in warning


def test_facts_of_a_project_fu_foe():
    facts = read_one(
        fu_actor(
            effects=[effect("system.derived.def.value", 4, "12")],
            items=[{"type": "basic", "name": "Club"}, {"type": "spell", "name": "Mire"}],
            affinities={"fire": {"base": -1}, "ice": {"base": "3"}, "air": {"base": 0}},
            description="<p>Slow.</p><p>Very <em>cross</em>.</p>",
        )
    ).facts
    assert facts["Defences"] == "DEF 12, M.DEF 6"
    assert facts["Affinities"] == "vulnerable to fire; absorbs ice"
    assert (facts["Attacks"], facts["Spells"]) == ("Club", "Mire")
    assert facts["Description"] == "Slow. Very cross."


def test_an_l5r5e_hero_is_worked_out_from_their_rings():
    system = {"rings": RINGS, "endurance": 99, "social": {"status": 35}}
    sheet = read_one({"name": "Aiko", "type": "character", "system": system})
    assert sheet.traits == {"focus": 4, "vigilance": 4, "status": 35}
    assert sheet.meters == [
        SheetMeter("Fatigue", 6, "up", role="fatigue"),
        SheetMeter("Strife", 12, "up", role="strife"),
    ]


def test_an_l5r5e_npc_has_its_stored_values_and_not_the_stale_ones():
    stored = {"endurance": 14, "composure": "9", "focus": 5, "vigilance": 2}
    system = {"rings": RINGS, "fatigue": {"max": 1}, "strife": {"max": 1}} | stored
    sheet = read_one({"name": "Ronin", "type": "NPC", "system": system})
    assert sheet.traits == {"focus": 5, "vigilance": 2}
    assert maxima(sheet) == {"Fatigue": 14, "Strife": 9}


def test_an_army_says_where_it_belongs():
    sheet = read_one({"name": "Levy", "type": "army", "system": {}})
    assert sheet.meters == []
    assert "to a side" in sheet.warnings[0]
