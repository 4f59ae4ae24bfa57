"""The campaign screen, and making things last from a dashboard."""

import pytest

from tests.web.cast import HTMX

from .tables import ANN, heroes, lanes, meter, names

STORY = f"""
sides:
  - {{name: Travellers, participants: [{ANN}]}}
  - name: Foes
    participants:
      - {{name: Corin, alias: The mask, lasting: true, meters: [{{name: HP, max: 777}}]}}
      - {{name: Lurker, lasting: true, waiting: true, turns: 2}}
      - {{name: Mistake, lasting: true, turns: 2}}
      - Extra
objectives:
  - {{name: Treaty, difficulty: 8, lasting: true, tracks: [Travellers]}}
  - {{name: Plot, difficulty: 4, lasting: true, shown: nothing}}
clocks: [{{name: Winter, size: 6, each_round: 1, lasting: true}}]
"""


@pytest.fixture
def story(campaign):
    gm = campaign.start(STORY)
    gm.do("withdraw", piece="Mistake")
    gm.do("adjust-meter", meter="Ann/HP", by=-10)
    gm.do("adjust-momentum", track="Treaty/Travellers", by=3)
    return gm


def bring(campaign, gm, name):
    return gm.send("bring-lasting", lasting=campaign.things[name].key)


def test_it_lists_everything_and_players_see_what_they_last_could(campaign, story):
    campaign.prepare("clocks: [{name: Doom, size: 4, lasting: true}]")
    screen = campaign.screen()
    assert names(screen, "participants") == ["Ann", "Corin", "Lurker", "Mistake"]
    assert names(screen, "clocks") == ["Winter", "Doom"]
    assert story.phone().board["scene"] == "Scene 1"
    screen.do("show")
    phone = screen.phone()
    assert names(phone, "participants") == ["Ann", "The mask"]
    assert (meter(phone, "Ann/HP"), lanes(phone, "Treaty")) == ((30, 40), {"Travellers": 3})
    for secret in ("Corin", "777", "Lurker", "Mistake", "Plot", "Doom"):
        assert secret not in phone.page


def test_what_happens_between_scenes_reaches_the_next(campaign, story):
    screen = campaign.screen()
    screen.do("adjust-meter", meter="Ann/HP", by=4)
    screen.do("contribute", objective="Treaty", participant="Ann", success=True)
    screen.do("end-round")
    screen.do("end-round")
    screen.do("undo")
    story.do("catch-up")
    assert meter(story, "Ann/HP") == (34, 40)
    assert (lanes(story, "Treaty"), story["Winter"]["filled"]) == ({"Travellers": 4}, 1)


def test_a_maximum_that_came_along_can_be_edited_again_and_again(campaign, story):
    def set_maximum(gm, most):
        gm.do("edit", thing="Ann/HP", name="HP", max=most, counts="down", warns=True)

    set_maximum(campaign.screen(), 45)
    later = campaign.start(heroes("{name: Ann, lasting: true}"))
    assert meter(later, "Ann/HP") == (35, 45)
    set_maximum(later, 50)
    screen = campaign.screen()
    assert meter(screen, "Ann/HP") == (40, 50)
    set_maximum(screen, 45)
    assert meter(screen, "Ann/HP") == (35, 45)


def test_a_meter_that_came_along_can_be_removed_for_good(campaign, story):
    story.do("add-meter", participant="Ann", name="Oops", counts="up")
    later = campaign.start(heroes(ANN))
    campaign.screen()
    later.do("catch-up")
    later.do("remove", thing="Ann/Oops")
    for gm in (later, campaign.screen()):
        assert [each["name"] for each in gm["Ann"]["meters"]] == ["HP"]


def test_a_tap_on_a_screen_that_is_behind_may_name_what_has_since_gone(campaign, story):
    story.do("add-meter", participant="Ann", name="Oops", counts="up")
    story.do("add-condition", participant="Ann", name="Cursed")
    screen = campaign.screen()
    story.do("catch-up")
    screen.do("remove-condition", condition=screen["Ann"]["conditions"][0]["key"])
    story.do("catch-up")
    story.do("remove", thing="Ann/Oops")
    assert ([each["name"] for each in screen["Ann"]["meters"]], story["Ann"]["conditions"]) == (
        ["HP"],
        [],
    )


def test_removing_a_foes_first_meter_there_reveals_no_other(campaign, story):
    story.do("add-meter", participant="Corin", name="Venom", counts="up")
    screen = campaign.screen()
    screen.do("remove", thing="Corin/HP")
    screen.do("show")
    assert screen.phone()["The mask"]["meters"] == []


def test_at_a_table_with_no_usual_game_it_has_that_of_the_last_scene(campaign):
    assert campaign.screen().board["game"] == ""
    campaign.start(heroes(ANN), game="fabula")
    assert campaign.screen().board["game"] == "fabula"


def test_what_is_added_there_lasts(campaign):
    screen = campaign.screen()
    screen.do("add", line="Harvest clock 4")
    screen.do("tick", clock="Harvest", by=2)
    assert campaign.start("clocks: [{name: Harvest, lasting: true}]")["Harvest"]["filled"] == 2


def test_it_cannot_be_ended_unstarted_copied_or_archived(campaign):
    screen = campaign.screen()
    assert "no end" in screen.refused(409, "end")
    assert "cannot be undone" in screen.refused(409, "undo")
    for name in ("run-again", "duplicate", "archive"):
        assert campaign.client.post(f"{screen.route}prep/{name}/").status_code == 404
    assert campaign.screen().scene == screen.scene


def test_a_thing_that_stops_lasting_leaves_it_and_stays_in_its_scenes(campaign, story):
    later = campaign.start("objectives: [{name: Treaty, lasting: true}]")
    screen = campaign.screen()
    screen.do("stop-lasting", piece="Treaty")
    screen.do("remove", thing="Winter")
    assert (names(campaign.screen(), "objectives"), names(screen, "clocks")) == (["Plot"], [])
    assert (lanes(later, "Treaty"), later["Treaty"]["lasting"]) == ({"Travellers": 3}, False)


@pytest.mark.parametrize("ended", [False, True])
def test_one_tap_makes_a_piece_last_and_undo_takes_that_back(campaign, ended):
    gm = campaign.start("clocks: [{name: Winter, size: 6}]")
    gm.do("tick", clock="Winter", by=2)
    if ended:
        gm.do("end")
    assert gm.do("make-lasting", piece="Winter")["undo"] == "Winter now lasts from scene to scene."
    assert "lasts already" in gm.refused(409, "make-lasting", piece="Winter")
    gm.do("undo")
    assert (gm["Winter"]["lasting"], campaign.things) == (False, {})
    gm.do("redo")
    assert campaign.start("clocks: [{name: Winter, lasting: true}]")["Winter"]["filled"] == 2


def test_a_namesake_joins_the_tables_thing_only_when_the_gm_says_so(campaign, story):
    later = campaign.start(heroes("Ann", rest="objectives: [{name: treaty, difficulty: 8}]"))
    assert "has a lasting “Treaty” already" in later.refused(409, "make-lasting", piece="treaty")
    menu = campaign.client.get(f"{later.route}menu/{later['treaty']['key']}/", headers=HTMX).text
    assert "same=true" in menu
    later.do("make-lasting", piece="treaty", same=True)
    assert sum(lanes(later, "Treaty").values()) == 3
    later.do("undo")
    assert campaign.holder_of("Treaty") == story.scene.pk
    later.do("end")
    assert "rename it first" in later.refused(409, "make-lasting", piece="treaty", same=True)


def test_one_menu_brings_a_thing_in_as_it_stands(campaign, story):
    later = campaign.start("sides: [{name: Heroes, participants: [Bob]}, Guards]")
    menu = campaign.client.get(f"{later.route}menu/", headers=HTMX).text
    assert all(thing.key in menu for thing in campaign.things.values())
    for name in ("Corin", "Treaty", "Winter"):
        assert bring(campaign, later, name).status_code == 200
    assert later["Corin"]["side"] == later["Guards"]["key"]
    assert (later["Treaty"]["difficulty"], lanes(later, "Treaty")) == (8, {"Travellers": 3})
    assert (later["Winter"]["size"], later["Winter"]["each_round"]) == (6, 1)
    assert names(later.phone(), "participants") == ["Bob", "The mask"]
    assert bring(campaign, later, "Winter").status_code == 409


def test_an_undone_bringing_gives_the_thing_back_and_leaves_no_piece(campaign, story):
    later = campaign.start(heroes("Bob"))
    bring(campaign, later, "Winter")
    later.do("undo")
    later.do("end-round")
    assert (names(later, "clocks"), campaign.holder_of("Winter")) == ([], story.scene.pk)


def test_another_tables_thing_cannot_be_brought(campaign, story, gm):
    key = campaign.things["Winter"].key
    campaign.table = gm.tables.create(name="Sunday")
    assert "no such" in campaign.start(heroes("Bob")).refused(400, "bring-lasting", lasting=key)


def test_a_dashboard_that_is_behind_says_so_and_catches_up_when_it_is_opened(campaign, story):
    assert "catch-up/" not in story.page
    campaign.start(heroes(ANN))
    assert "catch-up/" in campaign.client.get(story.route, headers=HTMX).text
    assert 'id="resume"' in story.page
    story.do("catch-up")
    story.do("undo")
    assert 'id="resume"' not in story.page, "that would drop the Redo"
