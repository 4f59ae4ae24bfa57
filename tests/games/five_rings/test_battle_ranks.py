"""A battle uses no rank that nobody gave."""

import pytest
from django.utils.html import strip_tags

from conflicts.editing import library
from conflicts.games.five_rings.battle_template import Army, create_battle
from conflicts.models import Character, Table
from tests.stats import STATS, keyed
from tests.web.cast import JSON, GameMaster

BATTLE = """
name: Ford
kind: battle
sides:
  - name: North
    commander: Ines
    army: {strength: 40, discipline: 25}
    participants: [{name: Ines, actions: 3, rings: {air: 2}}, {name: Joss, command: 0}]
  - name: South
    commander: Khan
    army: {strength: 30, discipline: 20}
    participants: [Khan]
"""
FROM_THE_DIALOG = {"target": "Khan", "success": True, "way": "result"}


@pytest.fixture
def battle(gm_client, make_scene, table):
    Character.objects.create(owner=table.owner, name="Ines", table=table)
    battle = GameMaster(gm_client, make_scene(BATTLE))
    battle.do("start")
    battle.do("take-turn", participant="Ines")
    return battle


def casualties(battle):
    return battle["South"]["army"]["casualties"]


def dialog(visitor):
    return visitor.client.get(f"{visitor.route}forms/assault/").text


def test_an_assault_asks_once_for_a_command_that_the_sheet_lacks(battle):
    assert "Command rank" in dialog(battle)
    assert "command" in battle.refused(400, "assault", **FROM_THE_DIALOG)
    assault(battle, command=3)
    assert casualties(battle) == 3
    assert "Command rank" not in dialog(battle)
    assault(battle, command=9)
    assert casualties(battle) == 6


def assault(visitor, command, **fields):
    """`do` has a parameter of its own by that name."""
    form = {**FROM_THE_DIALOG, "target": visitor.gm["Khan"]["key"], "command": command, **fields}
    return visitor.client.post(f"{visitor.route}assault/", form, headers=JSON)


def test_a_command_of_nothing_is_not_asked_for_again(battle):
    battle.do("take-turn", participant="Joss", out_of_turn=True)
    assert "Command rank" not in dialog(battle)


def test_a_refused_assault_writes_no_rank(battle):
    assert assault(battle, 3, target=battle["Joss"]["key"]).status_code == 409
    assert "Command rank" in dialog(battle)


def test_the_rank_is_kept_when_the_app_rolls(battle):
    assert assault(battle, 3, way="roll", ring=2, skill=1).status_code == 200
    assert "Command rank" not in dialog(battle)


def test_the_rank_that_a_player_gives_goes_to_the_gm(battle):
    battle.arrange("players-act")
    assert assault(battle.phone("Ines"), 4).status_code == 200
    [sent] = battle.board["sent_checks"]
    assert casualties(battle) == 0
    battle.client.post(f"{battle.route}assault/", sent["fields"])
    assert casualties(battle) == 4


def test_a_script_that_gives_no_command_is_told_what_was_used(battle):
    battle.do("assault", target="Khan", success=True, bonus=1)
    assert casualties(battle) == 1
    assert "Ines has no command rank, so it counts as 0. Edit them to give them one." in battle.log


@pytest.mark.parametrize("action", ["assault", "rally", "reinforce", "challenge"])
@pytest.mark.parametrize("name", ["participant", "target"])
def test_a_key_of_the_wrong_sort_is_malformed(battle, action, name):
    wrong = {"target": battle["Khan"]["key"], name: battle["South"]["key"]}
    assert battle.client.get(f"{battle.route}forms/{action}/", wrong).status_code < 500
    if name == "participant" or action in ("assault", "challenge"):
        battle.refused(400, action, success=True, **wrong)


def test_the_template_invents_no_rank_for_a_hero(gm_client, table):
    with library.editing_library(table.owner_id):
        library.add_to_library(table.owner_id, name="Ann", table=table, **keyed(air=2, fire=4))
    ours = Army("Us", ranks={STATS["glory"]: 45})
    battle = GameMaster(
        gm_client, create_battle(table, "Ford", ours, Army("Them"), with_party=True)
    )
    battle.do("start")
    battle.do("take-turn", participant="Ann")
    ann = Character.objects.get(name="Ann")
    assert (
        ann.five_rings_command,
        ann.five_rings_tactics,
        ann.five_rings_focus,
        ann.five_rings_vigilance,
    ) == (None,) * 4
    assert "Command rank" in dialog(battle)
    aims = ("Grind down Us", "Strike down Ann", "Ambush Us", "Seize victory over Us")
    assert [battle[name]["difficulty"] for name in aims] == [6, 6, 3, 8]


@pytest.mark.parametrize(
    ("command", "name", "fields"),
    [
        ("choose-objective", "objective", {}),
        ("adjust-army", "side", {"panic": 1}),
        ("set-cover", "participant", {"cover": 1}),
    ],
)
def test_the_gms_own_commands_take_only_their_sort_of_key(battle, command, name, fields):
    wrong = {name: battle["Khan" if name == "side" else "South"]["key"]}
    assert battle.client.get(f"{battle.route}forms/{command}/", wrong).status_code < 500
    battle.refused(400, command, **wrong, **fields)


def test_the_players_recap_has_none_of_a_hidden_armys_casualties(gm_client, make_scene):
    aim = "objectives: [{name: Grind, kind: grind-down, difficulty: 900, tracks: [North]}]"
    battle = GameMaster(gm_client, make_scene(BATTLE + aim))
    battle.do("start")
    battle.do("reveal", piece="South", shown="name")
    battle.do("choose-objective", objective="Grind")
    battle.do("take-turn", participant="Joss")
    battle.do("assault", target="Khan", success=True, bonus=777)
    battle.do("end")
    phone = battle.phone()
    for_the_gm, for_players = (
        strip_tags(each.client.get(f"{each.route}recap/", follow=True).text)
        for each in (battle, phone)
    )
    assert "777" in for_the_gm
    assert "Grind" in for_players
    assert "777" not in for_players


def test_a_lasting_heros_ranks_go_on_their_sheet_in_the_library(gm_client, gm):
    table = Table.objects.create(owner=gm, name="Sunday", party_lasts=True)
    with library.editing_library(gm.pk):
        library.add_to_library(gm.pk, name="Ann", table=table)
    ours, theirs = Army("Us", "ann", ranks={STATS["glory"]: 45}), Army("South", "Khan", cover=0)
    battle = GameMaster(gm_client, create_battle(table, "Ford", ours, theirs, with_party=True))
    battle.do("start")
    battle.do("take-turn", participant="Ann")
    assault(battle, 3)
    assert casualties(battle) == 3
    assert table.party.get().stat_blocks == {"five_rings": {"glory": 45, "command": 3}}
    assert battle["Strike down Ann"]["difficulty"] == 5
    battle.do("undo")
    assert table.party.get().stat_blocks == {"five_rings": {"glory": 45}}
    assault(battle, 2)
    assert casualties(battle) == 2
