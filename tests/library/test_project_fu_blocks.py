"""Tests stat blocks from Foundry's Project FU."""

import pytest

from .files import attacks, defences, details_of, fu_actor, maxima, read_one
from .test_foundry import effect


def values(**fields):
    return {name: {"value": value} for name, value in fields.items()}


def weapon(name, sort="basic", **fields):
    dice = {"attributes": values(primary="dex", secondary="mig")}
    usual = values(accuracy=1, damage=5, type="melee", damageType="fire")
    return {"_id": name, "name": name, "type": sort, "system": dice | usual | fields}


def spell(**fields):
    damage = {"value": 15} | values(hasDamage=True, type="ice")
    roll = {"attributes": values(primary="ins", secondary="wlp"), "damage": damage}
    return {
        "name": "Hail",
        "type": "spell",
        "system": values(hasRoll=True) | {"rollInfo": roll} | fields,
    }


def test_a_foes_block():
    sheet = read_one(
        fu_actor(
            affinities={"fire": {"base": -1}, "ice": {"base": "3"}, "air": {"base": 0}},
            immunities={"slow": {"base": True}, "weak": {"base": False}},
            description="<p>Slow.</p><p>Very <em>cross</em>.</p>",
            items=[{"type": "spell", "name": "Mend"}],
            **values(rank="elite", species="demon", traits="Sly"),
        )
    )
    assert details_of(sheet) == {
        **{"rank": "elite", "species": "demon", "traits": "Sly", "immunities": ["slow"]},
        "affinities": {"fire": "vulnerable", "ice": "absorbs"},
        "abilities": [{"name": "Mend"}],
    }
    assert list(filter(None, sheet.facts.values())) == ["Slow. Very cross."]


def test_each_attack_has_the_stored_bonuses_that_are_for_it():
    bonuses = {
        "accuracy": {"all": 1, "accuracyCheck": 2, "accuracyRanged": 4, "bow": 8, "magicCheck": 16},
        "damage": {"all": 100, "melee": 200, "bow": 400, "fire": 800, "spell": 1600},
    }
    items = [
        weapon("Bow", "weapon", defense="mdef", **values(type="ranged", category="bow")),
        weapon("Unarmed Strike", "weapon", fuid="unarmed-strike"),
        weapon("Claw", rollInfo={"useWeapon": values(hrZero=True)}),
        weapon("Glare", hasDamage=False, description=f"Gives @EFFECT[{'x' * 2000}]{{Dread}}."),
        spell(cost={"amount": "10", "perTarget": True}, targeting={"rule": "multiple", "max": 3}),
    ]
    sheet = read_one(fu_actor(bonuses=bonuses, items=items))
    assert attacks(sheet) == [
        "Claw: DEX+MIG+4, 1105 fire",
        "Glare: DEX+MIG+4, no damage, effect: Gives Dread.",
        "Bow: DEX+MIG+16, HR+1305 fire, mdef, ranged",
        "Hail: INS+WLP+17, HR+1715 ice, mdef, 3 targets, 10 MP each",
    ]
    assert sheet.warnings == ["These play only in part. Check each against its text: Glare."]


def test_an_older_spell():
    older = spell(**values(mpCost="5 × T", target="Up to two creatures"))
    expected = "Hail: INS+WLP, HR+15 ice, mdef, 2 targets, 5 MP each"
    assert attacks(read_one(fu_actor(items=[older]))) == [expected]


def test_a_hero_with_a_transforming_weapon():
    form = {"attributes": {"primary": "dex", "secondary": "ins"}, "damage": {"value": 7}}
    second = form | {"name": "Gun", "type": "ranged", "accuracy": 2}
    system = {"isTransforming": True, "primaryForm": form | {"def": 2}, "secondaryForm": second}
    sheet = read_one(
        fu_actor(
            "character",
            items=[{"_id": "w", "name": "Blade", "type": "customWeapon", "system": system}],
            equipped={"mainHand": "w", "offHand": "w"},
            resources=values(fp=3),
        )
    )
    assert attacks(sheet) == [
        "Blade: DEX+INS, HR+7 physical",
        "Gun: DEX+INS+2, HR+7 physical, ranged",
    ]
    assert defences(sheet) == ("+2", "")
    assert maxima(sheet)["Fabula Points"] is None


@pytest.mark.parametrize(
    ("key", "mode", "value", "expected"),
    [("value", 4, 12, "12"), ("value", 4, 7, ""), ("value", 5, 7, "7"), ("value", 2, 1, "+1"),
     ("bonus", 2, -1, "-1")],
)  # fmt: skip
def test_an_effect_on_a_defence(key, mode, value, expected):
    sheet = read_one(fu_actor(effects=[effect(f"system.derived.def.{key}", mode, value)]))
    assert (defences(sheet), sheet.warnings) == ((expected, ""), [])


def test_the_effects_of_skills_and_of_equipped_gear_count():
    def item(key, sort, *effects):
        return {"_id": key, "type": sort, "effects": list(effects)}

    ring = item(
        "ring",
        "accessory",
        effect("system.affinities.fire", 0, "upgrade"),
        effect("system.affinities.ice", 0, "upgrade"),
        effect("system.affinities.dark.current", 4, 2),
        effect("system.immunities.weak.base", 5, True),
        effect("system.immunities.slow.base", 5, "true"),
        effect("system.overrides.damageType.attack.normal", 5, "bolt"),
    )
    skill = item(
        "skill",
        "skill",
        effect("system.bonuses.damage.bolt", 2, 3),
        effect("system.bonuses.damage.all", 2, 50, transfer=False),
    )
    spare = item("spare", "accessory", effect("system.affinities.air", 0, "upgrade"))
    sheet = read_one(
        fu_actor(
            items=[ring, skill, spare, weapon("Claw")],
            equipped={"accessory": "ring"},
            affinities={"ice": {"base": -1}},
        )
    )
    assert details_of(sheet)["affinities"] == {"fire": "resists", "dark": "immune"}
    assert details_of(sheet)["immunities"] == ["slow", "weak"]
    assert (attacks(sheet), sheet.warnings) == (["Claw: DEX+MIG+1, HR+8 bolt"], [])


@pytest.mark.parametrize(
    "change",
    [
        effect("system.bonuses.damage.all", 2, "@level"),
        effect("system.bonuses.damage.undead", 2, 5),
        effect("system.bonuses.damage.all", 2, 5, statuses=["guard"]),
        effect("system.bonuses.damage.all", 2, 5, system={"duration": {"event": "endOfTurn"}}),
        effect(
            "system.bonuses.damage.all",
            2,
            5,
            system={"predicate": {"crisisInteraction": "inactive"}},
        ),
    ],
    ids=["formula", "species", "status", "passing", "out of crisis"],
)
def test_an_effect_that_does_not_always_hold_is_a_warning(change):
    sheet = read_one(fu_actor(effects=[change], items=[weapon("Claw")]))
    (warning,) = sheet.warnings
    assert attacks(sheet) == ["Claw: DEX+MIG+1, HR+5 fire"]
    assert "“Hex”" in warning


@pytest.mark.parametrize(
    ("traits", "terms", "warning"),
    [
        (["MindPointLoss"], "HR+15 ice, takes MP", ""),
        (["ignore-resistances"], "HR+15 ice, ignores resistance", ""),
        (["IgnoreImmunities", "IgnoreResistances"], "HR+15 ice, ignores immunity", ""),
        (["IgnoreImmunities"], "HR+15 ice, ignores immunity", "more than it does"),
        (["IgnoreAffinities"], "HR+15 ice, ignores absorption", "vulnerability still counts"),
        (["HighRollZero"], "15 ice", ""),
        (["non-lethal"], "HR+15 ice", "“non-lethal” of “Hail” is not applied"),
    ],
)
def test_a_trait_is_applied_or_warned_of(traits, terms, warning):
    sheet = read_one(fu_actor(items=[spell(traits=traits)]))
    assert attacks(sheet) == [f"Hail: INS+WLP, {terms}, mdef"]
    assert [warning in each for each in sheet.warnings] == [True] * bool(warning)


@pytest.mark.parametrize(
    "older",
    [
        {"affinities": {"phys": {"base": 1}, "ice": {"base": -1}}},
        {"affinities": {"physical": {"base": 1}, "phys": {"base": 3}, "ice": {"base": -1}}},
        {"resistances": {"phys": "RS", "ice": "VU", "air": "NA"}},
        {"resistances": values(phys="rs", ice="Vulnerable", air="")},
    ],
)
def test_older_affinities(older):
    sheet = read_one(fu_actor(**older))
    assert details_of(sheet)["affinities"] == {"physical": "resists", "ice": "vulnerable"}
    assert not sheet.warnings


def test_an_older_affinity_that_is_unclear_is_warned_of():
    (warning,) = read_one(fu_actor(resistances={"fire": "a bit"})).warnings
    assert "The affinity to fire is “a bit”" in warning


def test_a_melee_weapon_against_magic_defence_stays_melee():
    sheet = read_one(fu_actor(items=[weapon("Touch", defense="mdef")]))
    assert attacks(sheet) == ["Touch: DEX+MIG+1, HR+5 fire, mdef, melee"]
