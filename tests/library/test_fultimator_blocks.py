"""Tests stat blocks from Fultimator. The ogre is level 10, so it has +1 to hit."""

import pytest

from .files import attacks, defences, details_of, maxima, newer_foe, numbers_of, older_foe, read_one

CLUB = {"name": "Club", "attr1": "dexterity", "attr2": "might", "type": "physical"}
BOW = {"name": "Bow", "att1": "dexterity", "att2": "insight", "prec": 1, "damage": 8}
BOW |= {"range": "distance", "type": "wind"}
HEX = {"name": "Hex", "type": "offensive", "attr1": "insight", "attr2": "will", "mp": "10"}


def newer(name, hit, damage, **more):
    accuracy = {"attr1": "dexterity", "attr2": "willpower", "value": hit}
    return {"name": name, "accuracy": accuracy, "damage": {"value": damage, "type": "ice"}} | more


def test_a_foes_block_is_no_longer_in_its_notes():
    sheet = read_one(
        older_foe(
            rank="champion2",
            traits="<b>Slow</b> &amp; cross",
            affinities={"fire": "vu", "ice": "RS", "dark": "ab", "air": "no"},
            immunities={"weak": "true", "slow": False},
            spells=[{"name": "Mend"}],
        )
    )
    assert [numbers_of(sheet)[die] for die in ("dex", "ins", "mig", "wlp")] == [8, 6, 10, 6]
    assert details_of(sheet) == {
        **{"rank": "champion (2)", "species": "monster", "traits": "Slow & cross"},
        "affinities": {"fire": "vulnerable", "ice": "resists", "dark": "absorbs"},
        "immunities": ["weak"],
        "abilities": [{"name": "Mend"}],
    }
    assert (numbers_of(sheet)["level"], any(sheet.facts.values())) == (10, False)


@pytest.mark.parametrize(
    ("foe", "expected"),
    [
        (older_foe(armor={"def": 11, "mdefbonus": 1}, shield={"defbonus": 2}), ("11+2", "+1")),
        (older_foe(armor={"def": 0, "defbonus": 1}, sheild={"mdefbonus": 2}), ("+1", "+2")),
        (newer_foe(schemaVersion=15, armor={"def": 1, "defbonus": 1, "mdef": 2}), ("+1", "+2")),
    ],
)
def test_a_defence_keeps_its_die_apart_from_its_bonus(foe, expected):
    assert defences(read_one(foe)) == expected


@pytest.mark.parametrize(
    ("foe", "attack", "expected"),
    [
        ({"lvl": 5}, {}, "DEX+MIG, HR+5 physical"),
        ({"lvl": 45}, {}, "DEX+MIG+4, HR+15 physical"),
        ({"extra": {"precision": True}}, {"extraDamage": True}, "DEX+MIG+4, HR+10 physical"),
        ({}, {"flathit": "2", "flatdmg": "-1"}, "DEX+MIG+3, HR+4 physical"),
        ({"rank": "companion", "companionlvl": 3}, {}, "DEX+MIG+4, HR+5 physical"),
        ({"rank": "groupvehicle"}, {"type": "lightning"}, "DEX+MIG+1, HR+10 bolt"),
        ({}, {"type": "nodmg", "range": "distance"}, "DEX+MIG+1, no damage, ranged"),
        ({}, {"weapon": BOW}, "DEX+INS+2, HR+8 air, ranged"),
        (
            {},
            {"special": ["Has **multi (2)**.", "Hurts."]},
            "DEX+MIG+1, HR+5 physical, 2 targets, effect: Has multi (2). Hurts.",
        ),
    ],
)
def test_an_older_attack(foe, attack, expected):
    sheet = read_one(older_foe(attacks=[CLUB | attack], **foe))
    assert (attacks(sheet), sheet.warnings) == ([f"Club: {expected}"], [])


def test_newer_attacks_and_spells():
    cost = {"resource": "mp", "amount": 10, "perTarget": False}
    sheet = read_one(
        newer_foe(
            lvl=20,
            features={"magic": {"enabled": True}},
            attacks=[newer("Claw", 1, 5)],
            weaponattacks=[newer("Dart", 0, 0, range="ranged") | {"flathit": 9}],
            spells=[newer("Hail", 1, 15, isOffensive=True, cost=cost, maxTargets=3)],
        )
    )
    assert attacks(sheet) == [
        "Claw: DEX+WLP+3, HR+10 ice",
        "Dart: DEX+WLP+2, HR+5 ice, ranged",
        "Hail: DEX+WLP+6, HR+15 ice, mdef, 3 targets, 10 MP",
    ]


def test_an_older_spell_is_read_from_its_words():
    text = "Each suffers 【HR + 15】 dark damage."
    spell = HEX | {"mp": "10 × T", "target": "Up to three creatures", "effect": text}
    sheet = read_one(older_foe(spells=[spell]))
    expected = f"Hex: INS+WLP+1, HR+15 dark, mdef, 3 targets, 10 MP each, effect: {text}"
    assert (attacks(sheet), sheet.warnings) == ([expected], [])


@pytest.mark.parametrize(
    ("fields", "warning"),
    [
        ({"spells": [HEX]}, "gives no damage for “Hex”"),
        ({"spells": [HEX | {"effect": "Loses HR + 20 teeth."}]}, "gives no damage"),
        ({"spells": [HEX | {"mp": "half"}]}, "costs “half”"),
        ({"spells": [HEX | {"target": "Special"}]}, "how many targets “Hex” has"),
        ({"attacks": [CLUB | {"attr1": "luck"}]}, "which dice “Club” rolls"),
        ({"attacks": [CLUB | {"type": "water"}]}, "“water” damage, which is not known"),
        ({"attacks": [CLUB | {"flatdmg": "lots"}]}, "The numbers of “Club” cannot be worked out"),
        ({"attacks": [CLUB | {"flatdmg": 10_000}]}, "One of their attacks is left out. Club"),
        ({"attacks": [CLUB] * 41}, "Only the first 40"),
        ({"attributes": {"dexterity": 20}}, "DEX is 20, not d6"),
        ({"extra": {"def": 10_000}}, "Defence cannot be worked out"),
        ({"affinities": {"fire": "hot"}}, "The affinity to fire is “hot”"),
        ({"traits": "a" * 600}, "is cut to 500"),
        ({"bonuses": {"damage": {"fire": 5}}}, "“bonuses.damage.fire” is not applied"),
    ],
)
def test_what_cannot_be_worked_out_is_a_warning(fields, warning):
    assert warning in " ".join(read_one(older_foe(**fields)).warnings)


def hero(*skills, spells=(), **fields):
    learnt = [{"specialSkill": skill, "currentLvl": 2} for skill in skills]
    stats = {name: {"max": 9} for name in ("hp", "mp", "ip")}
    classes = [{"skills": learnt, "spells": list(spells)}]
    return read_one(older_foe(dataType="pc", stats=stats, classes=classes, **fields))


def worn(**fields):
    return [{"isEquipped": True} | fields]


@pytest.mark.parametrize(
    ("gear", "expected"),
    [
        ({"armor": worn(**{"def": 1, "mdef": 2}), "shields": [{"def": 2}]}, ("+3", "+2")),
        ({"armor": worn(martial=True, **{"def": 11}), "modifiers": {"mdef": 1}}, ("11", "+1")),
        ({"shields": worn(**{"def": 1}), "accessories": worn(mDefModifier=1)}, ("+1", "+1")),
    ],
    ids=["light armour", "martial armour", "shield"],
)
def test_a_hero_dodges_without_a_shield_or_martial_armour(gear, expected):
    assert defences(hero("Dodge", **gear)) == expected


def test_an_older_heros_attacks_have_their_gear_and_skills():
    blade = {"name": "Blade", "accuracyCheck": {"att1": "might", "att2": "might"}}
    blade |= {"category": "weapon_category_heavy", "secondWeaponName": "Gun"}
    blade |= {"secondSelectedRange": "weapon_range_ranged", "secondSelectedType": "fire"}
    blade["secondSelectedAccuracyCheck"] = {"att1": "dexterity", "att2": "insight"}
    blade["customizations"] = [
        {"name": f"weapon_customization_{it}"} for it in ("powerful", "transforming")
    ]
    blade["secondCurrentCustomizations"] = [{"name": "weapon_customization_accurate"}]
    sheet = hero(
        "Ranged Weapon Mastery",
        weapons=[BOW],
        customWeapons=worn(**blade),
        accessories=worn(precModifier=1, damageMeleeModifier=2, magicModifier=3),
        spells=[HEX | {"damage": 10}],
    )
    assert attacks(sheet) == [
        "Blade: MIG+MIG+1, HR+14 physical",
        "Gun: DEX+INS+5, HR+5 fire, ranged",
        "Bow: DEX+INS+4, HR+8 air, ranged",
        "Hex: INS+WLP+3, HR+10 physical, mdef, 10 MP",
    ]


def test_a_newer_hero_has_slots_and_fabula_points():
    shields = [{"name": "Lid", "def": n, "modifiers": {"accuracy": 1}} for n in (1, 2, 4)]
    slots = {
        "mainHand": {"source": "shields", "name": "Lid", "index": 1},
        "offHand": {"source": "shields", "name": "Lid", "index": 2},
    }
    sheet = hero(
        "Dual Shieldbearer",
        "Defensive Mastery",
        equipment=[{"shields": shields}],
        equippedSlots=slots,
        info={"fabulapoints": 0, "theme": "Duty"},
    )
    assert defences(sheet) == ("+6", "")
    assert attacks(sheet) == ["Twin Shields: MIG+MIG+2, HR+7 physical"]
    assert maxima(sheet) == {"HP": 9, "MP": 9, "IP": 9, "Fabula Points": None}
    assert (details_of(sheet)["traits"], sheet.facts["Fabula Points"]) == ("Duty", "0")


@pytest.mark.parametrize(("level", "warnings"), [(19, 0), (40, 1)])
def test_the_preview_says_that_level_adds_nothing_to_a_spell(level, warnings):
    sheet = read_one(older_foe(lvl=level, spells=[HEX | {"effect": "HR + 15 fire damage."}]))
    assert "HR+15 fire" in attacks(sheet)[0]
    assert ["Project FU would add 10" in each for each in sheet.warnings] == [True] * warnings
