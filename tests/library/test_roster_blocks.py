"""Tests stat blocks in rosters, and other games' columns that only look like them."""

import pytest

from conflicts.files.characters.download import roster_workbook
from conflicts.games.fabula.rules.notation.abilities import read_attacks
from conflicts.models import Character

from .files import attacks, defences, details_of, everything, load, numbers_of, read, read_one


def test_a_whole_stat_block():
    batch = read(
        "Name;Rank;Species;Traits;DEX;Insight;MIG;Will;Def;M.Def;Weak to;Immune;Fire;Ice;"
        "Attack 1;Attack 2\n"
        "Imp;Elite;demon;Sly, small;d10;8;D6;1d8;11;+2;light, air;poison, poisoned;AB;-;"
        "Jab: DEX+MIG, HR+5;Spark: INS+WLP, HR+10 bolt, mdef"
    )
    (sheet,) = batch.sheets
    assert [numbers_of(sheet)[name] for name in ("dex", "ins", "mig", "wlp", "turns")] == [
        10,
        8,
        6,
        8,
        2,
    ]
    assert defences(sheet) == ("11", "+2")
    assert attacks(sheet) == ["Jab: DEX+MIG, HR+5 physical", "Spark: INS+WLP, HR+10 bolt, mdef"]
    del sheet.values["fabula_attacks"]
    assert details_of(sheet) == {
        **{"rank": "Elite", "species": "demon", "traits": "Sly, small", "immunities": ["poisoned"]},
        "affinities": {
            "air": "vulnerable",
            "light": "vulnerable",
            "poison": "immune",
            "fire": "absorbs",
        },
    }
    assert (sheet.notes, sheet.warnings, batch.warnings) == ("", [], [])


@pytest.mark.parametrize(
    ("cell", "expected"),
    [("9", "9"), ("+9", "+9"), ("2", "+2"), ("'+ 2", "+2"), ("-1", "-1"), ("DEX + 1", "+1"),
     ("DEX", ""), ("10.0", "10")],
)  # fmt: skip
def test_a_defence_or_its_bonus(cell, expected):
    sheet = read_one(f"name,Defense\nImp,{cell}")
    assert (defences(sheet), sheet.notes) == ((expected, ""), "")


@pytest.mark.parametrize(
    ("heading", "good", "bad", "cause"),
    [
        ("DEX", "d8", "d7", "“d7” is not d6, d8, d10 or d12"),
        ("Def", "9", "high", "“high” is not a whole number"),
        ("Resists", "fire", "water", "“water” is not one of"),
        ("Attacks", "Jab: HR", "Jab: DEX+STR", "“str” is not one of"),
        ("Attacks", "Jab: HR", "Bites", "“Bites” has no numbers"),
        ("Abilities", "Mend: heals 5", "Fears the dark", "has no colon"),
        ("Passives", "Hide: def +1", "Hide: thick", "“thick” is unclear"),
        ("Bonds", "Bram: 2", "Bram: 7", "goes from 1 to 3"),
        ("Level", "5", "100", "from 1 to 99"),
        ("Traits", "Sly", "o" * 501, "at most 500"),
    ],
    ids=lambda value: value[:12],
)
def test_a_cell_that_does_not_fit_goes_into_the_notes(heading, good, bad, cause):
    imp, bat = read(f"name,MIG,{heading}\nImp,8,{good}\nBat,6,{bad}").sheets
    assert (imp.notes, imp.warnings) == ("", [])
    assert (numbers_of(bat), details_of(bat), bat.notes) == ({"mig": 6}, {}, f"{heading}: {bad}")
    assert cause in bat.warnings[0]


@pytest.mark.parametrize(
    "roster",
    [
        "name,DEX,Traits,Resistances\nOrc,12,Rude,fire\nElf,14,,",
        "name,DEX,Traits,Resistances,STR\nOrc,12,Rude,fire,16",
    ],
)
def test_another_games_columns_go_into_the_notes(roster):
    batch = read(roster)
    orc = batch.sheets[0]
    assert (numbers_of(orc), details_of(orc)) == ({}, {})
    assert orc.notes == "DEX: 12\nTraits: Rude\nResistances: fire"
    assert "“DEX” is not read as part of a stat block" in batch.warnings[0]


@pytest.mark.parametrize(
    "roster",
    [
        "Species,HP\nImp,9",
        "name,species,hp\n,Demons,\nImp,,9",
        "name,DEX,Dexterity,Def,Def\nImp,8,8,9,9",
        "Creature,Kind,A,B\nImp,monster,fire,ice",
    ],
)
def test_the_new_headings_stop_no_roster(roster):
    assert read_one(roster).name == "Imp"


def test_a_column_with_no_cell_that_fits_says_why():
    assert read("name,MIG\nImp,d7").warnings[0].endswith("notes. “d7” is not d6, d8, d10 or d12.")


def test_what_goes_under_a_heading_leaves_the_gms_notes(gm):
    Character.objects.create(owner=gm, name="Orc", notes="Owes Aiko.")
    load(gm, "name,DEX\nOrc,14")
    load(gm, "name,DEX\nOrc,15")
    assert Character.objects.get().notes == "Owes Aiko.\nDEX: 15"
    assert load(gm, "name,DEX\nOrc,15")[0].changes == []


def test_abilities_passives_bonds_and_a_level():
    batch = read(
        "Name;Lvl;MIG;Abilities;Ability 2;Passives;Bonds;At Crisis\n"
        "Mira;12;8;Mend: heals 40, 10 MP;Hum: text: Soothes.;Hide: damage taken -2;"
        '"Bram: 2\nOda";Runs'
    )
    (sheet,) = batch.sheets
    assert details_of(sheet) == {
        "abilities": [{"name": "Mend", "heals": 40, "mp": 10}, {"name": "Hum", "text": "Soothes."}],
        "passives": [{"name": "Hide", "damage_taken": -2}],
        "bonds": [{"name": "Bram", "strength": 2}, {"name": "Oda"}],
        "at_crisis": "Runs",
    }
    assert (numbers_of(sheet)["level"], sheet.warnings, batch.warnings) == (12, [], [])


def test_a_spell_that_only_helps_is_an_ability():
    sheet = read_one('name,MIG,Spells\nMira,8,"Mend: heals 40\nZap: INS+WLP, HR+5 bolt"')
    assert attacks(sheet) == ["Zap: INS+WLP, HR+5 bolt"]
    assert details_of(sheet)["abilities"] == [{"name": "Mend", "heals": 40}]


def test_a_download_brings_every_list_back(gm, colleague):
    mira = Character.objects.create(
        owner=gm,
        name="Mira",
        fabula_level=12,
        fabula_attacks=read_attacks("Balm: no damage, heals 5"),
        fabula_abilities=[{"name": "Hum"}, {"name": "Ward", "gives": {"def_bonus": 1}}],
        fabula_passives=[{"name": "Stout"}],
        fabula_bonds=[{"name": "Bram", "strength": 3}],
    )
    load(colleague, roster_workbook([mira]))
    assert everything(colleague) == everything(gm)


def test_the_longest_attacks_come_back_from_a_download(gm, colleague):
    longest = read_attacks(f"Jab: HR, effect: {'o' * 2000}\n" * 40)
    imp = Character.objects.create(owner=gm, name="Imp", fabula_attacks=longest)
    load(colleague, roster_workbook([imp]))
    assert everything(colleague) == everything(gm)
