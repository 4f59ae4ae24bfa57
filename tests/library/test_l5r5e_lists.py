"""Tests the skills, gear, techniques and traits of Foundry's l5r5e. Every item here is made up."""

import pytest

from conflicts.files.characters.download import roster_workbook
from conflicts.games.five_rings.rules import stat_block
from conflicts.games.five_rings.rules.sheet.skills import BY_GROUP, GROUPS
from conflicts.models import Character
from conflicts.rules.stat_block import with_values
from conflicts.rules.words import ENGLISH

from .files import details_of, everything, load, numbers_of, read_one
from .test_five_rings_blocks import actor, item, weapons

UNTRAINED = dict.fromkeys(GROUPS, 0)
NO_RESULTS, DOUBTFUL, UNREAD = "The file has no results", "Check the type", "stay in the notes"


def ranks(**own):
    return {group: {s: own.get(s, 0) for s in skills} for group, skills in BY_GROUP.items()}


def technique(text="", name="Feint", **system):
    usual = {"ring": "void", "skill": "", "difficulty": "", "technique_type": "kata"}
    return item("technique", name, description=text, **usual | system)


def activation(words):
    return f"<p><em>An old trick.</em></p><p><b>Activation:</b> {words}</p><p>Effects: A check.</p>"


def sword(name="Sword", **system):
    return item("weapon", name, **{"damage": "4", "deadliness": "5"} | system)


def trait(kind, name):
    return item("peculiarity", name, peculiarity_type=kind)


def warns(sheet, cause):
    return cause in " ".join(sheet.warnings)


def type_in(**texts):
    """Gives the one character in the library some lists, as a GM would type them."""
    details = {getattr(stat_block, name.upper()): text for name, text in texts.items()}
    values = [(detail, detail.read(text, ENGLISH)) for detail, text in details.items()]
    Character.objects.update(stat_blocks=with_values(Character.objects.get().stat_blocks, values))


def typed(detail):
    return detail.write(detail.given_in(Character.objects.get().stat_blocks), ENGLISH).splitlines()


def test_a_heros_skills_are_kept_briefly():
    sheet = read_one(actor(skills=ranks(melee=3, theology="1", tactics=2)))
    assert details_of(sheet)["skills"] == UNTRAINED | {"melee": 3, "theology": 1}
    assert (numbers_of(sheet)["tactics"], numbers_of(sheet)["command"]) == (2, None)
    assert (stat_block.COMMAND.value_in(sheet.stat_blocks), sheet.warnings) == (0, [])


def test_an_npcs_groups_give_tactics():
    sheet = read_one(actor(kind="npc", skills=UNTRAINED | {"martial": 3}))
    assert details_of(sheet)["skills"] == UNTRAINED | {"martial": 3}
    assert stat_block.TACTICS.value_in(sheet.stat_blocks) == 3


@pytest.mark.parametrize(("rank", "cause"), [("many", "not a whole number"), (11, "from 0 to 10")])
def test_a_bad_rank_does_not_become_0(rank, cause):
    sheet = read_one(actor(skills=ranks(melee=rank)))
    skills = details_of(sheet)["skills"]
    assert (skills.keys() & {"melee", "martial"}, skills["fitness"]) == (set(), 0)
    assert warns(sheet, cause)


@pytest.mark.parametrize(
    ("system", "terms", "unread"),
    [
        ({"skill": "ranged", "range": "2–5", "grip_1": "N/A"}, ", skill ranged, range 2-5", ""),
        ({"range": 0, "grip_1": "-", "grip_2": "N/A"}, ", range 0", ""),
        (
            {"grip_2": "Damage +2, Deadliness +1"},
            ", two-handed damage +2, two-handed deadliness +1",
            "",
        ),
        ({"grip_2": "Deadliness +1, Snaring"}, ", two-handed deadliness +1", "“Snaring”"),
        ({"grip_2": "(stab): Damage +1, Deadliness +2"}, "", "“(stab)"),
        ({"grip_2": "Damage 6"}, "", "“Damage 6”"),
        ({"grip_1": "Range 1"}, "", "“Range 1”"),
        ({"range": "1-9"}, "", "“1-9”"),
        ({"skill": "juggling"}, "", "“juggling”"),
    ],
)
def test_a_weapons_skill_range_and_grips(system, terms, unread):
    sheet = read_one(actor(sword(**system)))
    assert weapons(sheet) == [f"Sword: 4/5{terms}"]
    assert warns(sheet, f"“Sword”: {unread}") if unread else not sheet.warnings


def test_supernatural_resistance():
    robe = item("armor", "Robe", armor={"physical": 1, "supernatural": "3"}, equipped=True)
    numbers = numbers_of(read_one(actor(robe)))
    assert (numbers["armor"], numbers["supernatural_armor"]) == (1, 3)


def test_only_distinctions_and_adversities_reroll():
    kinds = {"distinction": "Tall", "adversity": "Lame", "passion": "Kites", "anxiety": "Geese"}
    sheet = read_one(actor(*(trait(*each) for each in kinds.items())))
    assert details_of(sheet) == {
        "advantages": [{"name": "Tall"}],
        "disadvantages": [{"name": "Lame"}],
    }
    assert sheet.facts["Passions and anxieties"] == "Kites, Geese"


@pytest.mark.parametrize(
    ("name", "fire", "demeanor"),
    [("Blunt", "-2", {"name": "Blunt", "fire": -2}), ("", 2, {"fire": 2}), ("", 0, None)],
)
def test_a_demeanor(name, fire, demeanor):
    npc = actor(kind="npc", attitude=name, rings_affinities={"fire": fire, "air": 0})
    assert details_of(read_one(npc)).get("demeanor") == demeanor


def test_an_impossible_demeanor_warns():
    sheet = read_one(actor(kind="npc", rings_affinities={"fire": 20}))
    assert "demeanor" not in details_of(sheet)
    assert warns(sheet, "from -10 to 10")


CHECK = {"skill": "melee", "difficulty": "2"}
ROLLED = "skill melee, target number 2"


@pytest.mark.parametrize(
    ("words", "system", "terms", "is_doubtful"),
    [
        ("As an Attack action, roll a check.", CHECK, f"attack, {ROLLED}", False),
        ("As an Attack action, roll a (Void) check.", CHECK, f"attack, void, {ROLLED}", False),
        ("As a Scheme action, roll.", CHECK | {"ring": "air"}, f"scheme, air, {ROLLED}", False),
        (
            "As an Attack action, roll a (air or fire) check.",
            CHECK | {"ring": "air"},
            f"attack, {ROLLED}",
            True,
        ),
        ("As an Attack or Scheme action, roll a check.", CHECK, ROLLED, True),
        (
            "Once a day, as a Movement and Support action, hop.",
            {"ring": "air"},
            "movement, support",
            False,
        ),
        ("", CHECK, ROLLED, True),
        ("", CHECK | {"ring": "fire"}, f"fire, {ROLLED}", True),
        ("", CHECK | {"skill": "melee,unarmed"}, "skill unarmed, target number 2", True),
        ("", CHECK | {"skill": "martial"}, "skill unarmed, target number 2", True),
        (
            "",
            CHECK | {"difficulty": "@T:vigilance|max"},
            "skill melee, target number vigilance",
            True,
        ),
    ],
)
def test_a_technique_that_is_an_action(words, system, terms, is_doubtful):
    text = words and activation(words)
    sheet = read_one(actor(technique(text, **system), skills=ranks(unarmed=2)))
    line = stat_block.TECHNIQUES.write(details_of(sheet)["techniques"], ENGLISH)
    text = words and f", text: An old trick. Activation: {words} Effects: A check."
    assert (line, sheet.facts["Techniques"]) == (f"Feint: {terms}{text}", "")
    assert (warns(sheet, NO_RESULTS), warns(sheet, DOUBTFUL)) == (True, is_doubtful)


@pytest.mark.parametrize(
    ("words", "system", "is_unread"),
    [
        ("", {"ring": "fire"}, False),
        ("", CHECK | {"technique_type": "ritual"}, False),
        ("", CHECK | {"technique_type": "school_ability"}, False),
        ("When you take an Attack action, spend (op).", {}, False),
        ("After a foe falls, roll a check.", CHECK, False),
        ("As a downtime activity, roll a check.", CHECK, False),
        ("As an Attack action, roll a TN 2 check.", {}, True),
        ("", {"skill": "melee"}, True),
        ("", CHECK | {"skill": "juggling"}, True),
        ("", CHECK | {"difficulty": "@S:vigilance"}, True),
        ("", CHECK | {"difficulty": "@T:vigilance|min"}, True),
    ],
)
def test_a_technique_that_stays_in_the_notes(words, system, is_unread):
    sheet = read_one(actor(technique(words and activation(words), **system)))
    assert (details_of(sheet), sheet.facts["Techniques"]) == ({}, "Feint")
    assert warns(sheet, UNREAD) if is_unread else not sheet.warnings


def test_a_titles_techniques_count():
    sheet = read_one(actor(item("title", "Warden", items=[technique(**CHECK)])))
    assert details_of(sheet)["techniques"][0]["name"] == "Feint"


def test_techniques_beyond_the_limits():
    many = (technique("ho " * 900 * (n == 0), f"Cut {n}", **CHECK) for n in range(41))
    sheet = read_one(actor(*many))
    assert (len(details_of(sheet)["techniques"]), sheet.facts["Techniques"]) == (40, "Cut 40")
    assert warns(sheet, "is cut to 2000")
    assert warns(sheet, "left out: Cut 40")


def test_an_update_keeps_what_the_gm_has_typed(gm):
    load(gm, actor())
    own = ["Feint: attack, skill melee, target number 2, damage 4", "Lunge: target number 1"]
    type_in(
        techniques="\n".join(own),
        advantages="Rich",
        weapons="Fan: 1/2\nSword: 1/1",
        skills="melee 1, fitness 2, falconry 3",
    )
    moves = (technique(name=name, **CHECK) for name in ("Trip", "FEINT", "Lunge"))
    file = actor(*moves, trait("distinction", "Tall"), sword(), skills=ranks(melee=2))
    (outcome,) = load(gm, file)
    assert typed(stat_block.TECHNIQUES) == [*own, f"Trip: {ROLLED}"]
    assert typed(stat_block.ADVANTAGES) == ["Rich", "Tall"]
    assert typed(stat_block.WEAPONS) == ["Sword: 4/5", "Fan: 1/2"]
    assert Character.objects.get().five_rings_skills == UNTRAINED | {"melee": 2, "falconry": 3}
    stay = [each.rpartition(": ")[2] for each in outcome.warnings if "as you have them" in each]
    assert stay == ["Fan.", "Lunge.", "Rich."]
    assert load(gm, file)[0].changes == []


def test_an_update_does_not_overfill_a_list(gm):
    load(gm, actor(*(trait("distinction", f"Gift {n}") for n in range(40))))
    (outcome,) = load(gm, actor(trait("distinction", "Tall")))
    assert (len(typed(stat_block.ADVANTAGES)), warns(outcome, "The limit is 40")) == (40, True)


def test_a_download_of_an_actor_imports_as_the_same(gm, colleague):
    text = activation("As an Attack action, roll a check; it gives (op), text: much.")
    gear = sword(skill="melee", range="1-2", grip_2="Damage +1")
    items = technique(text, "Cut: Low", **CHECK), trait("adversity", "Old, and tired"), gear
    load(gm, actor(*items, skills=ranks(melee=2, command=1), attitude="Calm: mostly"))
    (outcome,) = load(colleague, roster_workbook(Character.objects.for_gm(gm)))
    assert (everything(colleague), outcome.warnings) == (everything(gm), [])
