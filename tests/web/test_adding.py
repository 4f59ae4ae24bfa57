import pytest

from conflicts.models import Character, Scene, Table
from conflicts.rules import limits

from .cast import FIGHT, GameMaster

PARTICIPANT = {"side": "Foes", "turns": 1, "actions": 1}


def names(board, sort="participants"):
    return [each["name"] for each in board[sort] if each["presence"] == "present"]


def test_the_entry_line_adds_several_things_as_one_step(fight):
    fight.do(
        "add", line="Bandit x2 hp40 MP 10 turns2, Alarm clock 6; Tide countdown 4, Flee objective 5"
    )
    assert names(fight.board)[-2:] == ["Bandit 1", "Bandit 2"]
    assert (fight["Bandit 2"]["turns_left"], fight["Bandit 2"]["side"]) == (2, fight["Foes"]["key"])
    assert (fight["Bandit 2/HP"]["max"], fight["Bandit 2/MP"]["max"]) == (40, 10)
    assert (fight["Alarm"]["size"], fight["Tide"]["each_round"]) == (6, 1)
    assert (fight["Flee"]["difficulty"], fight["Flee/Everyone"]["momentum"]) == (5, 0)
    fight.do("undo")
    assert names(fight.phone().board) == ["Aiko", "Bren", "Ogre"]


def test_later_arrivals_are_numbered_on_from_earlier_ones(fight):
    fight.do("add", line="2x Wolf")
    fight.do("add", line="Wolf, Ogre")
    assert names(fight.board)[3:] == ["Wolf 1", "Wolf 2", "Wolf 3", "Ogre 2"]


def test_the_entry_line_copies_from_the_gms_own_library(fight, gm, colleague):
    Character.objects.create(owner=colleague, name="Imp", turns=5)
    hag = Character.objects.create(owner=gm, name="Hag, the Elder x2", turns=3)
    hag.meters.create(name="HP", max=70)
    hag.meters.create(name="MP", max=30)
    fight.do("add", line="hag, the elder x2 hp99", side="Heroes")
    fight.do("add", line="Imp")
    assert (fight[hag.name]["turns_left"], fight["Imp"]["turns_left"]) == (3, 1)
    assert [meter["max"] for meter in fight[hag.name]["meters"]] == [99, 30]
    assert hag.meters.get(name="HP").max == 70


def test_a_secret_is_secret_from_its_first_moment(fight):
    phone = fight.phone()
    fight.do("add", line="Sniper secret, Doom clock 8 secret, Dragon waiting")
    assert (fight["Sniper"]["presence"], fight["Dragon"]["presence"]) == ("present", "waiting")
    assert not any(word in phone.page for word in ("Sniper", "Doom", "Dragon"))


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("x3", "Begin with a name"),
        (" , ", "Type a name"),
        ("Wolf, Rat x0", "Rat: the count"),
        ("Wolf hp99999", "9999"),
        ("Wolf turns21", "20"),
        ("Alarm clock 1", "Alarm, sections"),
        ("Dragon hp1,200", "“200” is unclear"),
        ("Troll hp 40 ac 15", "is unclear"),
        ("Gob hp40.5", "is unclear"),
        ("Orc x3 x4", "x is given twice"),
        ("W" * 121, "120"),
    ],
)
def test_a_bad_entry_adds_nothing(fight, line, cause):
    assert cause in fight.refused(400, "add", line=line)


def test_the_limit_of_a_scene_refuses_the_whole_line(fight):
    assert str(limits.PARTICIPANTS) in fight.refused(409, "add", line="Rat x100, Bat x100")


def test_nothing_is_left_behind_by_adding_to_an_ended_scene(fight):
    fight.do("end")
    assert "ended" in fight.refused(409, "add", line="Wolf")


def test_what_is_added_in_prep_starts_on_stage(gm_client, make_scene):
    gm = GameMaster(gm_client, make_scene(FIGHT))
    gm.do("add-participant", name="Imp", count=2, hp=9, alias="Shape", **PARTICIPANT)
    gm.do("start")
    assert names(gm.phone().board)[-2:] == ["Shape 1", "Shape 2"]


def test_an_objective_can_be_a_race_or_a_group(fight):
    fight.do("add-objective", name="Bell", difficulty=3, tracks=["Aiko", "Foes"])
    fight.do("add-objective", name="Rope", difficulty=3, tracks=["Aiko", "Bren"], together=True)
    fight.do("add-track", objective="Bell", name="The spy", shown="nothing")
    assert [track["name"] for track in fight["Bell"]["tracks"]] == ["Aiko", "Foes", "The spy"]
    assert len(fight["Rope"]["tracks"]) == 1
    assert len(fight.phone()["Bell"]["tracks"]) == 2


def test_an_addition_that_could_not_be_played_is_refused(fight):
    assert "needs a difficulty" in fight.refused(409, "add-objective", name="Bell")
    fight.do("add-track", objective="Douse", members="Aiko", shown="all")
    assert "two tracks" in fight.refused(
        409, "add-track", objective="Douse", members="Aiko", shown="all"
    )


def test_an_appeal_needs_a_target_and_takes_their_focus(run):
    court = {"name": "Court", "participants": ["Aiko", {"name": "Lord", "focus": 5}]}
    gm = run({"kind": "intrigue", "sides": [court]})
    assert "needs a target" in gm.refused(409, "add-objective", name="Plead", kind="appeal")
    gm.do("add-objective", name="Plead", kind="appeal", target="Lord")
    assert gm["Plead"]["difficulty"] == 5


def test_usual_meters_leave_those_already_there(fight):
    fight.do("add-usual-meters", participant="Bren", preset="fabula-hero", **{"mind-points": 33})
    meters = [(meter["name"], meter["max"]) for meter in fight["Bren"]["meters"]]
    assert meters == [("HP", 50), ("MP", 33), ("IP", 6), ("Fabula Points", None)]


def test_a_correction_is_one_step_with_all_that_it_sets_off(fight):
    fight.do("adjust-momentum", track="Douse/Everyone", by=4)
    board = fight.do("edit", thing="Douse", name="Quench", difficulty=4)
    assert (fight["Quench"]["status"], board["undo"]) == ("achieved", "Quench is edited.")
    fight.do("undo")
    assert (fight["Douse"]["status"], fight["Douse"]["difficulty"]) == ("open", 6)


def test_a_quick_scene_is_live_with_the_party_and_on_the_phones(gm_client, table, gm):
    Character.objects.create(owner=gm, table=table, name="Aiko")
    answer = gm_client.post(f"/tables/{table.pk}/quick-scene/")
    quick = GameMaster(gm_client, Scene.objects.get())
    assert answer.url == quick.route
    assert [side["name"] for side in quick.board["sides"]] == ["Heroes", "Foes"]
    assert quick.phone().board["may_act"] == [quick["Aiko"]["key"]]


def test_a_first_quick_scene_makes_the_table(gm_client, gm):
    gm_client.post("/quick-scene/")
    assert Table.objects.get(owner=gm).showing.name == "Quick scene"


def test_home_resumes_the_live_scene_that_was_played_last(run):
    first, _ = run(), run({"name": "Later"})
    first.do("take-turn", participant="Aiko")
    assert "Resume: round 1, Aiko acting" in first.client.get("/").text


def test_names_that_look_like_words_of_the_entry_line(fight):
    line = (
        "Lady in waiting, Keeper of the Secret, “Unit x9, retired” hp5, Imp init -2, Spy (secret)"
    )
    fight.do("add", line=line)
    seen = ["Lady in waiting", "Keeper of the Secret", "Unit x9, retired", "Imp"]
    assert names(fight.phone().board)[3:] == seen
    assert (fight["Imp"]["initiative"], fight["Spy"]["shown"]) == (-2, "nothing")


def test_a_name_in_use_is_refused(fight):
    assert "already" in fight.refused(409, "edit", thing="Ogre", name="aiko", turns=1, actions=1)
    assert "already" in fight.refused(409, "add-side", name="Foes")
