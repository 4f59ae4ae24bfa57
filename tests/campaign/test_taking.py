"""Which scene holds a thing, and what of it comes to the next."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from conflicts.editing import copying, removing
from conflicts.rules import scene as scene_rules
from conflicts.store import steps

from .tables import ANN, heroes, lanes, meter

BY_NAME = "{name: ann, lasting: true}"
TREATY = "objectives: [{name: Treaty, difficulty: 8, lasting: true}]"


@pytest.fixture
def first(campaign):
    """Ann is at 30 of 40."""
    gm = campaign.start(heroes(ANN))
    gm.do("adjust-meter", meter="Ann/HP", by=-10)
    return gm


def test_wounds_and_open_ended_conditions_follow(campaign, first):
    first.do("add-condition", participant="Ann", name="Cursed", secret=True)
    first.do("add-condition", participant="Ann", name="Hasted", until="scene-end")
    second = campaign.start(heroes(BY_NAME))
    assert meter(second, "Ann/HP") == (30, 40)
    assert [(each["name"], each["secret"]) for each in second["Ann"]["conditions"]] == [
        ("Cursed", True)
    ]
    assert second.log == ["The scene begins.", "Ann carries over from Scene 1."]
    assert second.phone().log == ["The scene begins."]


def test_a_later_scenes_meters_pair_by_role_and_it_has_the_rest_too(campaign, first):
    first.do("add-meter", participant="Ann", name="Luck", max=3, counts="down", shown="nothing")
    first.do("adjust-meter", meter="Ann/Luck", by=-1)
    second = campaign.start(
        heroes("{name: Ann, lasting: true, meters: [{name: Blood, role: hit-points, start: 1}]}")
    )
    assert (meter(second, "Ann/HP"), meter(second, "Ann/Luck")) == ((30, 40), (2, 3))
    assert "Luck" not in second.phone().page


def test_a_clock_keeps_its_sections_its_pause_and_its_secrecy(campaign):
    first = campaign.start("clocks: [{name: Winter, size: 6, filled: 1, lasting: true}]")
    first.do("tick", clock="Winter", by=2)
    first.do("pause", clock="Winter")
    first.do("reveal", piece="Winter", shown="name")
    second = campaign.start("clocks: [{name: Winter, filled: 0, lasting: true}]")
    winter = second["Winter"]
    assert (winter["filled"], winter["size"], winter["paused"]) == (3, 6, True)
    assert second.phone()["Winter"]["filled"] is None


def test_an_achieved_task_stays_achieved_and_its_outcome_is_offered_once(campaign):
    task = "objectives: [{name: Treaty, difficulty: 2, outcome: Peace., lasting: true}]"
    first = campaign.start(heroes("Ann", rest=task))
    first.do("adjust-momentum", track="Treaty/Everyone", by=2)
    first.do("dismiss", piece="Treaty")
    second = campaign.start(heroes("Ann", rest=task))
    assert (second["Treaty"]["status"], second.board["outcomes"]) == ("achieved", [])
    assert "Achieved: Treaty." not in second.log


def test_a_waiting_piece_is_taken_as_it_enters_or_replaces(campaign, first):
    waiting = "{name: Ann, lasting: true, waiting: true}"
    second, third = campaign.start(heroes(waiting)), campaign.start(heroes("Husk", waiting))
    assert campaign.holder_of("Ann") == first.scene.pk
    second.do("enter", piece="Ann")
    second.do("adjust-meter", meter="Ann/HP", by=-1)
    third.do("add-condition", participant="Husk", name="Burning")
    third.do("replace", participant="Husk", by_participant="Ann")
    assert meter(third, "Ann/HP") == (29, 40)
    assert [each["name"] for each in third["Ann"]["conditions"]] == ["Burning"]


def test_any_command_takes_anew_but_show_undo_and_redo_do_not(campaign, first):
    second = campaign.start(heroes(ANN))
    second.do("adjust-meter", meter="Ann/HP", by=-5)
    first.do("catch-up")
    second.do("catch-up")
    for command in ("show", "undo", "redo"):
        first.do(command)
    assert campaign.holder_of("Ann") == second.scene.pk
    board = first.do("adjust-meter", meter="Ann/HP", by=-1)
    assert meter(first, "Ann/HP") == (24, 40)
    assert board["undo"] == "Ann: −1 HP, now 24."
    assert "nothing to catch up" in first.refused(409, "catch-up")


def test_redoing_an_old_start_steals_nothing(campaign, first):
    second = campaign.start(heroes(ANN))
    second.do("undo")
    first.do("adjust-meter", meter="Ann/HP", by=-1)
    second.do("redo")
    assert campaign.holder_of("Ann") == first.scene.pk
    second.do("catch-up")
    assert meter(second, "Ann/HP") == (29, 40)


def test_an_undone_catch_up_can_be_made_again(campaign, first):
    campaign.start(heroes(ANN)).do("adjust-meter", meter="Ann/HP", by=-5)
    first.do("catch-up")
    first.do("undo")
    first.do("catch-up")
    assert meter(first, "Ann/HP") == (25, 40)


def test_running_again_starts_from_today_and_changes_nothing(campaign, first):
    again = campaign.led_to(campaign.client.post(f"{first.route}prep/run-again/"))
    again.do("adjust-meter", meter="Ann/HP", by=-25)
    first.do("adjust-meter", meter="Ann/HP", by=-1)
    again.do("end-round")
    assert (meter(again, "Ann/HP"), meter(first, "Ann/HP")) == ((5, 40), (29, 40))
    assert campaign.holder_of("Ann") == first.scene.pk


def test_a_rename_is_safe(campaign, first):
    second = campaign.prepare(heroes(ANN))
    first.do("edit", thing="Ann", name="Annabel", turns=1, actions=1)
    second.do("start")
    assert meter(second, "Annabel/HP") == (30, 40)
    assert meter(campaign.start(heroes("{name: Annabel, lasting: true}")), "Annabel/HP") == (30, 40)


def test_the_campaign_screen_keeps_what_a_deleted_holder_had(campaign, first):
    bystander = campaign.start(heroes("Bob", rest=TREATY))
    removing.delete_scene(first.scene)
    assert campaign.holder_of("Treaty") == bystander.scene.pk
    screen = campaign.screen()
    screen.do("undo")
    assert "cannot be undone" in screen.refused(409, "undo")
    assert meter(campaign.start(heroes(BY_NAME)), "Ann/HP") == (30, 40)


def test_an_undone_start_gives_back_what_came_from_a_scene_that_is_deleted_since(campaign, first):
    second = campaign.start(heroes(ANN))
    removing.delete_scene(first.scene)
    assert campaign.holder_of("Ann") == second.scene.pk
    second.do("undo")
    assert meter(campaign.start(heroes(ANN)), "Ann/HP") == (30, 40)


def test_removing_a_holders_piece_loses_nothing(campaign, first):
    second = campaign.start(heroes(ANN))
    second.do("adjust-meter", meter="Ann/HP", by=-5)
    second.do("remove", thing="Ann")
    first.do("catch-up")
    assert meter(first, "Ann/HP") == (25, 40)


def test_a_thing_goes_with_its_only_piece(campaign, first):
    first.do("remove", thing="Ann")
    assert campaign.things == {}


def test_two_tables_share_nothing(campaign, first, make_scene, gm):
    other = make_scene(f"name: Far away\n{heroes(ANN)}", gm.tables.create(name="Sunday"))
    steps.perform(other.pk, scene_rules.start)
    assert campaign.holder_of("Ann") == first.scene.pk


@pytest.mark.slow
def test_starting_takes_the_same_queries_after_30_scenes_as_after_300(campaign):
    model = campaign.prepare(heroes(ANN, rest=TREATY)).scene
    counts = []
    for earlier in (30, 300):
        prep = copying.prep_for_a_copy(model.pk)
        while campaign.table.scenes.count() <= earlier:
            steps.perform(copying.save_prep(prep, campaign.table).pk, scene_rules.start)
        latest = campaign.prepare(heroes(ANN, rest=TREATY))
        with CaptureQueriesContext(connection) as queries:
            latest.do("start")
        counts.append(len(queries))
    assert counts[0] == counts[1] < 45


def test_momentum_adds_up_over_scenes(campaign):
    for _scene in range(3):
        gm = campaign.start(heroes("Ann", rest=TREATY))
        gm.do("contribute", objective="Treaty", participant="Ann", success=True)
    assert lanes(gm, "Treaty") == {"Everyone": 3}
