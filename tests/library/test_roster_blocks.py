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


def test_the_longest_attacks_come_back_from_a_download(gm, colleague):
    longest = read_attacks(f"Jab: HR, effect: {'o' * 2000}\n" * 40)
    imp = Character.objects.create(owner=gm, name="Imp", fabula_attacks=longest)
    load(colleague, roster_workbook([imp]))
    assert everything(colleague) == everything(gm)
