"""Tests the spells, skills and bonds of Foundry's Project FU. Every item here is made up."""

import base64
import json

import pytest

from .files import defences, details_of, fu_actor, lines, maxima, read_one, shortfalls
from .test_foundry import effect
from .test_project_fu_blocks import spell, values, weapon

LINK = "Compendium.projectfu.skills.Item.abc"
WARD = effect("system.derived.def.value", 4, "&step(12,13,14)", transfer=False)


def item(sort, *borne, **system):
    usual = {"level": {"value": 3}} if sort == "skill" else {}
    return {"name": "Knack", "type": sort, "system": usual | system, "effects": list(borne)}


def hero(*items, **system):
    return read_one(fu_actor("character", items=items, **system))


def resource(amount, meter="hp"):
    return {"resource": {"enabled": True, "amount": amount, "type": meter}}


def button(spelt_out):
    return f"@EFFECT[{base64.b64encode(json.dumps(spelt_out).encode()).decode()}]"


@pytest.mark.parametrize(
    ("knack", "terms"),
    [
        (
            item(
                "spell",
                cost={"amount": "10", "perTarget": True},
                targeting={"rule": "multiple", "max": 3},
                **resource("&step(40,50,60)"),
            ),
            "3 targets, 10 MP each, heals 50",
        ),
        (
            item("skill", cost={"resource": "hp", "amount": "$sl"}, **resource("$sl*5", "mp")),
            "costs 3 HP, restores 15",
        ),
        (item("spell", WARD), "gives (def at least 13)"),
        (item("spell", description=button(WARD)), "gives (def at least 13)"),
        (
            item("spell", description="@EFFECT[mig-up e:sot i:1 t:source]"),
            "gives (raises mig), until turn start",
        ),
        (
            item("spell", description="<p>Sparks fly.</p><p><b>Target:</b> @WEAPON[ice air]</p>"),
            "choices air ice, gives (deals chosen)",
        ),
        (item("rule", description="@TYPE[affinity ice immunity e:eos]"), "gives (immune ice)"),
        (item("skill", description="You gain: @GAIN[&amp;sl('none')+minor hp]{Some}"), "heals 20"),
        (
            item(
                "miscAbility", description="One enemy takes @DMG[$cl/2 fire] and is @EFFECT[weak]."
            ),
            "10 fire, inflicts weak",
        ),
        (item("consumable", ipCost={"value": 1}, **resource("9")), "1 IP, heals 9"),
    ],
)
def test_an_ability(knack, terms):
    sheet = hero(knack, level={"value": 20})
    assert (lines(sheet, "abilities"), sheet.warnings) == ([f"Knack: {terms}"], [])
    assert defences(sheet) == ("", "")


@pytest.mark.parametrize(
    ("fields", "terms", "warnings"),
    [
        ({"traits": ["absorb-half"]}, ", drains", []),
        ({"effects": {"entries": ["slow", "weak"]}}, ", inflicts slow weak", []),
        (
            {"effects": {"entries": ["weak", "slow"], "prompt": True}},
            ", inflicts chosen, choices slow weak",
            [],
        ),
        ({"opportunity": "@EFFECT[dazed]"}, ", opportunity dazed", []),
        (
            {
                "description": "Opportunity: they are @EFFECT[slow].",
                "effects": {"entries": ["slow"]},
            },
            ", opportunity slow",
            [],
        ),
        (
            {"description": "If wet, they are slow.", "effects": {"entries": ["slow"]}},
            "",
            ["in part"],
        ),
        ({"effects": {"entries": [LINK]}}, "", ["in part"]),
        ({"description": "You recover: @GAIN[5 hp]"}, "", ["in part"]),
        ({"description": "@EFFECT[slow] or @EFFECT[weak]"}, "", ["in part"]),
    ],
)
def test_the_results_of_an_offensive_spell(fields, terms, warnings):
    sheet = hero(spell(**fields))
    assert lines(sheet, "attacks") == [f"Hail: INS+WLP, HR+15 ice, mdef{terms}"]
    assert shortfalls(sheet) == warnings


def test_a_loss_of_mind_points_has_no_bonus_to_damage():
    sap = spell(traits=["absorb-half"], **resource("-($hr+20)", "mp"))
    del sap["system"]["rollInfo"]["damage"]
    sheet = hero(sap, bonuses={"damage": {"all": 5}})
    assert lines(sheet, "attacks") == ["Hail: INS+WLP, HR+20 untyped, takes MP, mdef, drains"]


def test_a_linked_effect_is_read_from_the_description():
    words = "Each target has Resistance to dark."
    shade = item("spell", description=words, effects={"entries": [LINK]})
    shade["system"] |= values(duration="scene")
    sheet = hero(shade)
    assert (lines(sheet, "abilities"), sheet.warnings) == (["Knack: gives (resists dark)"], [])


def test_an_opposed_skill():
    words = "You may spend 5 MP to perform an opposed 【MIG + WLP】 check against one enemy. "
    sheet = hero(item("skill", description=words + "On a hit, they lose 【SL × 2】 MP."))
    assert lines(sheet, "attacks") == ["Knack: MIG+WLP, 6 untyped, takes MP, opposed, 5 MP"]
    assert sheet.warnings == []


@pytest.mark.parametrize(
    "system",
    [
        resource("-(@target.level.value)"),
        resource("5") | {"description": "Pick an option: nap, or sing."},
        {"hasRoll": {"value": True}, "defense": "def", "useWeapon": {"accuracy": True}},
    ],
)
def test_what_has_no_place_keeps_its_cost(system):
    sheet = hero(item("skill", cost={"amount": 5}, **system))
    assert (lines(sheet, "abilities"), shortfalls(sheet)) == (["Knack: 5 MP"], ["by hand"])


def test_a_cost_in_fabula_points_is_warned_of():
    sheet = hero(item("skill", cost={"resource": "fp", "amount": 1}))
    assert "“Knack” costs “1 FP”" in sheet.warnings[0]


def test_an_item_that_everyone_has_is_not_listed_again():
    sheet = hero(item("consumable", ipCost={"value": 3}, **resource("50")))
    assert (lines(sheet, "abilities"), sheet.warnings) == ([], [])


@pytest.mark.parametrize(("level", "hp", "passives"), [(3, 69, ["Knack:"]), (0, 60, [])])
def test_a_skill_raises_a_maximum(level, hp, passives):
    sheet = hero(
        item("skill", effect("system.resources.hp.bonus", 2, "3*$sl"), **values(level=level))
    )
    assert (maxima(sheet)["HP"], lines(sheet, "passives"), sheet.warnings) == (hp, passives, [])


@pytest.mark.parametrize(
    ("change", "terms"),
    [
        (
            effect("system.bonuses.accuracy.accuracyMelee", 2, "@system.level.value"),
            ["accuracy +3, only melee"],
        ),
        (effect("system.bonuses.incomingDamage.all", 2, "-$sl"), ["damage taken -3"]),
        (effect("system.attributes.dex", 0, "upgrade"), ["raises dex"]),
        (
            effect(
                "system.affinities.dark",
                0,
                "upgrade",
                flags={"projectfu": {"CrisisInteraction": "active"}},
            ),
            ["resists dark, in crisis"],
        ),
        (
            effect(
                "system.bonuses.accuracy.accuracyCheck",
                2,
                "2",
                system={"predicate": {"crisisInteraction": "active"}},
            ),
            ["accuracy +2, only melee, in crisis", "accuracy +2, only ranged, in crisis"],
        ),
    ],
)
def test_a_passive_counts_nowhere_else(change, terms):
    sheet = hero(item("skill", change), weapon("Claw"))
    assert [each.partition(": ")[2] for each in lines(sheet, "passives")] == terms
    assert lines(sheet, "attacks") == ["Claw: DEX+MIG+1, HR+5 fire"]
    assert ("affinities" in details_of(sheet), sheet.warnings) == (False, [])


@pytest.mark.parametrize(("hand", "defence", "warnings"), [("", "+3", 0), ("lid", "", 1)])
def test_a_skill_that_needs_light_gear(hand, defence, warnings):
    words = "While you have no shield and no martial armour equipped, you have +3 Defence."
    nimble = item("skill", effect("system.derived.def.bonus", 2, "$sl"), description=words)
    sheet = hero(nimble, {"_id": "lid", "type": "shield"}, equipped={"offHand": hand})
    assert (defences(sheet)[0], lines(sheet, "passives")) == (defence, ["Knack:"])
    assert len(sheet.warnings) == warnings


def test_a_weapons_effect_on_itself():
    own = effect("system.damage.value", 2, '2*&sl("knack")', transfer=False)
    sheet = hero(weapon("Claw") | {"effects": [own]}, item("skill", fuid="knack"))
    assert lines(sheet, "attacks") == ["Claw: DEX+MIG+1, HR+11 fire"]


def test_a_foe_that_flies_and_takes_less_damage():
    foe = fu_actor(items=[item("rule", fuid="flying")], bonuses={"incomingDamage": {"all": -2}})
    assert lines(read_one(foe), "passives") == ["Damage taken: damage taken -2", "Knack: flying"]


BRAM = {"name": "Bram", "admInf": "Admiration", "loyMis": "", "affHat": "Hatred"}


@pytest.mark.parametrize(
    ("system", "strength", "warnings"),
    [
        ({"bonds": [BRAM]}, 2, []),
        ({"resources": {"bonds": [BRAM | {"bonus": 1}]}}, 3, []),
        ({"resources": {"bond2": BRAM}}, 2, []),
        (
            {"bonds": [BRAM], "bonuses": {"bondStrength": 2}},
            3,
            ["The bond with “Bram” has strength 4. Here it has 3."],
        ),
    ],
)
def test_a_bond(system, strength, warnings):
    sheet = hero(**system)
    assert (lines(sheet, "bonds"), sheet.warnings) == ([f"Bram: {strength}"], warnings)


def test_many_warnings_hide_no_names():
    sheet = hero(*(item("rule", cost={"amount": f"lots {n}"}) for n in range(30)))
    assert shortfalls(sheet)[-2:] == ["There are more warnings than these.", "by hand"]
