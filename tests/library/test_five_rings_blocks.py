"""Tests Five Rings stat blocks in rosters, and from Foundry's l5r5e."""

import pytest

from conflicts.files.characters.download import roster_workbook
from conflicts.games.five_rings.rules.sheet.weapons import write_weapons
from conflicts.models import Character
from tests.stats import blocks

from .files import (
    details_of,
    everything,
    library,
    load,
    maxima,
    numbers_of,
    read,
    read_one,
    workbook,
)

RINGS = {"air": 2, "earth": 3, "fire": 2, "water": 2, "void": 1}


def weapons(sheet):
    return write_weapons(details_of(sheet).get("weapons", ())).splitlines()


def item(kind, name, **system):
    return {"type": kind, "name": name, "system": system}


def armour(name, physical, equipped=True, **system):
    return item("armor", name, armor={"physical": physical}, equipped=equipped, **system)


def actor(*items, kind="character", **system):
    return {"name": "Reiko", "type": kind, "system": {"rings": RINGS} | system, "items": items}


def test_a_whole_stat_block_in_a_roster():
    batch = read(
        "Name;Air;Earth;Fire;Water;Void;Honour;Rank;Armour;Stance;Minion;Weapon 1;Weapon 2\n"
        "Reiko;2;3;2;2;1;37;4;3;Fire stance;x;Sword: 4/7, razor;Bow: 5/3"
    )
    (sheet,) = batch.sheets
    assert numbers_of(sheet) == RINGS | {"honor": 37, "school_rank": 4, "armor": 3}
    assert weapons(sheet) == ["Sword: 4/7, razor", "Bow: 5/3"]
    del sheet.values["five_rings_weapons"]
    assert details_of(sheet) == {"stance": "fire", "minion": True}
    assert (sheet.notes, sheet.warnings, batch.warnings) == ("", [], [])


LISTS = {
    "Name": "Reiko",
    "Void": 1,
    "Supernatural resistance": 2,
    "Squad": "yes",
    "Skills": "Martial Arts [Melee] 3, Tactics 2, social 0, falconry 1",
    "Weapons": "Sword: 4/5, skill melee, range 1, two-handed deadliness +2",
    "Technique 1": "Embers: attack, skill theology, fire, tn 3, damage 4, text: Hot, and bright.",
    "Technique 2": '"Wait: and see":',
    "Opportunities": "Rooted: earth, cost 1, repeats, gives (armor +1)",
    "Distinctions": 'Keen eyes\n"Tall, and ""proud"""\n"""Lucky"""',
    "Disadvantages": "?!",
    "Attitude": "Blunt: water +2, earth -2",
}


def test_skills_and_lists_in_a_roster():
    sheet = read_one(workbook(Foes=[list(LISTS), list(LISTS.values())]))
    details = details_of(sheet)
    assert numbers_of(sheet) == {"void": 1, "supernatural_armor": 2, "tactics": 2}
    assert details["skills"] == {"melee": 3, "social": 0, "falconry": 1}
    assert [each["name"] for each in details["techniques"]] == ["Embers", "Wait: and see"]
    names = [each["name"] for each in details["advantages"]]
    assert names == ["Keen eyes", 'Tall, and "proud"', '"Lucky"']
    assert details["demeanor"] == {"name": "Blunt", "water": 2, "earth": -2}
    assert (details["squad"], sheet.notes, sheet.warnings) == (True, "", [])


def test_the_preview_names_what_the_lists_hold(gm):
    (outcome,) = load(gm, workbook(Foes=[list(LISTS), list(LISTS.values())]))
    assert set(outcome.also_read) >= {
        "tactics 2",
        "supernatural armour 2",
        "squad",
        "skills: falconry 1, melee 3",
        "demeanor: Blunt: earth -2, water +2",
        "techniques: Embers, Wait: and see",
        "opportunities: Rooted",
    }


def test_a_skills_cell_cannot_contradict_a_column():
    ann, bo = read("name;Void;Tactics;Skills\nAnn;1;2;tactics 2\nBo;1;2;tactics 3, melee 1").sheets
    assert (details_of(ann), ann.warnings) == ({}, [])
    assert (numbers_of(bo)["tactics"], bo.notes) == (2, "Skills: tactics 3, melee 1")
    assert "contradicts" in bo.warnings[0]


@pytest.mark.parametrize("cell", ["2 3 2 2 1", "2/3/2/2/1", "Void 1, air 2 Earth:3 Fire2 Water 2"])
def test_the_rings_in_one_cell(cell):
    assert numbers_of(read_one(f"name;rings\nReiko;{cell}")) == RINGS


@pytest.mark.parametrize(
    ("heading", "good", "bad", "cause"),
    [
        ("Fire", "2", "11", "from 1 to 10"),
        ("Rings", "Air 2", "2 3 2", "nor five numbers"),
        ("Rings", "Air 2", "Air 2, Air 3", "nor five numbers"),
        ("Stance", "Air", "low", "is not Air, Earth"),
        ("Minion", "no", "maybe", "is not yes or no"),
        ("Weapons", "Fan: 1/2", "Sword, bow", "is not like “Sword: 4/7, razor”"),
        ("Skills", "melee 2", "Good with a sword", "a skill and then its rank"),
        ("Techniques", "Shout: scheme", "Embers, Soothe", "is not like “Embers: attack"),
        ("Techniques", "Shout: scheme", "Embers: burns them all", "is unclear"),
        ("Opportunities", "Rooted: cost 1", "Stands firm", "is not like “Rooted: earth"),
        ("Advantages", "Keen eyes", "Keen eyes, Tall", "One name a line"),
        ("Adversities", "Slow", "Slow, sore", "One name a line"),
        ("Demeanour", "Blunt", "Blunt: hates poets", "is unclear"),
        ("Squad", "yes", "The third", "is not yes or no"),
    ],
)
def test_a_cell_that_does_not_fit_goes_into_the_notes(heading, good, bad, cause):
    first, second = read(f"name;Void;{heading}\nAnn;1;{good}\nBo;1;{bad}").sheets
    assert (first.warnings, second.notes) == ([], f"{heading}: {bad}")
    assert cause in second.warnings[0]


def test_other_games_keep_their_headings():
    assert read_one("name,STR,Armor,Honor\nOrc,16,4,2").notes == "Armor: 4\nHonor: 2"
    assert read_one("name,STR,Skills\nOrc,16,Stealth 2").notes == "Skills: Stealth 2"
    imp = read_one("name;MIG;Fire;Weapons;Rank\nImp;d8;RS;Jab: HR;Elite")
    assert (numbers_of(imp), set(details_of(imp))) == (
        {"mig": 8, "turns": 2},
        {"affinities", "attacks", "rank"},
    )


def test_a_rosters_rings_give_meters_that_follow_them(gm):
    load(gm, "name,earth,fire,water\nReiko,3,2,1")
    assert library(gm) == [("Reiko", {"Fatigue": 10, "Strife": 8})]
    (outcome,) = load(gm, "name,earth,composure\nReiko,4,8")
    assert outcome.changes == ["Earth 3 → 4", "Fatigue 10 → 12"]
    assert library(gm) == [("Reiko", {"Fatigue": 12, "Strife": 8})]


def test_a_download_of_both_games_imports_as_the_same(gm, colleague):
    load(
        gm, actor(item("weapon", "Fan"), armour("Robe", 1), kind="npc", type="minion", stance="air")
    )
    load(gm, "name;MIG;Fire;Attacks;Rank;Skills\nImp;d8;RS;Jab: HR;3;Mend: heals 40")
    load(gm, workbook(Foes=[list(LISTS), ["Sora", *list(LISTS.values())[1:]]]))
    load(colleague, roster_workbook(Character.objects.for_gm(gm)))
    assert everything(colleague) == everything(gm)


def test_an_l5r5e_hero():
    edge = [{"id": "L5RCorePro000001", "name": "Tranchant"}]
    in_hand = {"equipped": True, "readied": True, "properties": edge}
    sheet = read_one(
        actor(
            item("weapon", "Bow", damage=5, deadliness=3, readied=True),
            item("weapon", "Knife", damage="2", deadliness="4", equipped=True),
            item("weapon", "Sword", damage=4, deadliness=5, **in_hand),
            armour("Plate", 5, equipped=False),
            armour("Coat", "3"),
            stance="Earth",
            social={"honor": 37},
            identity={"school_rank": 2},
        )
    )
    numbers = {"honor": 37, "school_rank": 2, "armor": 3, "focus": None, "vigilance": None}
    numbers["supernatural_armor"] = None
    assert (numbers_of(sheet), details_of(sheet)["stance"]) == (RINGS | numbers, "earth")
    assert weapons(sheet) == ["Sword: 4/5, razor", "Knife: 2/4", "Bow: 5/3"]
    assert sheet.warnings == []


@pytest.mark.parametrize(("sort", "minion"), [("minion", True), ("adversary", None)])
def test_an_l5r5e_npc(sort, minion):
    own = {"endurance": 6, "composure": 5, "focus": 4, "vigilance": 1}
    sheet = read_one(actor(kind="npc", type=sort, conflict_rank={"martial": 4}, **own))
    assert (details_of(sheet)["minion"], numbers_of(sheet)["school_rank"]) == (minion, 4)
    assert (numbers_of(sheet)["focus"], numbers_of(sheet)["vigilance"]) == (None, 1)
    assert maxima(sheet) == {"Fatigue": 6, "Strife": 5, "Void Points": 1}


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (actor(armour("Coat", 3, equipped=False)), "“Coat” is not equipped"),
        (actor(armour("Coat", 3), armour("Robe", 1)), "Only the best counts"),
        (actor(armour("Coat", 3, properties=[{"name": "Damaged"}])), "as if it were whole"),
        (actor(item("weapon", "Claw", damage="3+Earth", deadliness=2)), "“Claw” has no plain"),
        (actor(item("weapon", "Claw", damage=-1, deadliness=2)), "weapons is left out"),
        (actor(*[item("weapon", "Dart", damage=1, deadliness=2)] * 41), "first 40 weapons"),
        (actor(rings=RINGS | {"void": 0}), "Void is 0, not from 1 to 10"),
        (actor(stance="wood"), "The stance is “wood”"),
        (actor(kind="npc"), "left to their rings"),
    ],
)
def test_what_is_doubtful_in_l5r5e_warns(file, cause):
    assert cause in " ".join(read_one(file).warnings)


def test_importing_again_keeps_what_the_file_does_not_give(gm):
    load(gm, actor(armour("Coat", 3), item("weapon", "Fan", damage=1, deadliness=2)))
    Character.objects.update(
        stat_blocks=blocks({"honor": 50, "focus": 4}, Character.objects.get().stat_blocks),
        notes="Mine\n• Rings: air 1",
    )
    again = actor(armour("Coat", 3, equipped=False), rings=RINGS | {"fire": 3})
    (outcome,) = load(gm, again)
    reiko = Character.objects.get()
    assert (
        reiko.five_rings_honor,
        reiko.five_rings_armor,
        reiko.five_rings_focus,
        reiko.five_rings_weapons[0]["name"],
    ) == (
        50,
        None,
        None,
        "Fan",
    )
    assert (reiko.notes, library(gm)[0][1]["Fatigue"]) == ("Mine\n\n• Armour: Coat", 12)
    assert {"Fire 3", "focus 5"} <= set(outcome.also_read)
    assert load(gm, again)[0].changes == []


def test_a_ring_from_a_column_in_scientific_format():
    assert numbers_of(read_one("name;Void;Air\nAnn;1;2E+00")) == {"void": 1, "air": 2}
