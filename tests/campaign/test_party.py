"""A party that lasts, by its table's switch."""

import pytest

from conflicts.editing import library, parties
from conflicts.editing.changing import change
from conflicts.editing.new_scenes import create_scene
from tests.web.cast import GameMaster

from .tables import ANN, heroes, meter


@pytest.fixture
def ann(table):
    with library.editing_library(table.owner_id):
        meters = [{"name": "HP", "max": 40}, {"name": "MP", "max": 20}]
        return library.add_to_library(table.owner_id, meters, name="Ann", table=table)


@pytest.fixture
def lasting_ann(table, ann):
    parties.change_table(table, party_lasts=True)
    table.refresh_from_db()
    return ann


def hurt(gm, by):
    gm.do("adjust-meter", meter="Ann/HP", by=-by)
    return gm


def prepared(campaign):
    scene = create_scene(campaign.table, ["Heroes"], with_party=True, name="Later")
    return GameMaster(campaign.client, scene)


def test_with_the_switch_off_each_scene_starts_afresh(campaign, ann):
    hurt(campaign.quick_scene(), 10)
    assert meter(campaign.quick_scene(), "Ann/HP") == (40, 40)


def test_with_it_on_wounds_follow_with_no_tap(campaign, lasting_ann):
    later = prepared(campaign)
    hurt(campaign.quick_scene(), 10).do("end")
    later.do("start")
    assert (meter(later, "Ann/HP"), meter(later, "Ann/MP")) == ((30, 40), (20, 20))


def test_switching_on_starts_from_the_last_played_values(campaign, ann):
    paused, later = hurt(campaign.quick_scene(), 1), prepared(campaign)
    hurt(campaign.quick_scene(), 2).do("end")
    last = hurt(campaign.quick_scene(), 10)
    last.do("end")
    campaign.start(heroes("Bob"))
    campaign.client.post(f"/tables/{campaign.table.pk}/party-lasts/")
    assert (campaign.holder_of("Ann"), meter(paused, "Ann/HP")) == (last.scene.pk, (39, 40))
    later.do("start")
    paused.do("catch-up")
    assert meter(later, "Ann/HP") == meter(paused, "Ann/HP") == (30, 40)


def test_switching_off_and_on_again(campaign, lasting_ann):
    hurt(campaign.quick_scene(), 10)
    screen = campaign.screen()
    parties.change_table(campaign.table, party_lasts=False)
    assert screen.board["participants"] == []
    assert meter(hurt(campaign.quick_scene(), 3), "Ann/HP") == (37, 40)
    parties.change_table(campaign.table, party_lasts=True)
    assert meter(campaign.quick_scene(), "Ann/HP") == (37, 40)


def test_an_imported_hero_lasts_only_if_the_file_says_so(campaign, lasting_ann):
    hurt(campaign.quick_scene(), 10)
    fresh = campaign.start(heroes(ANN.replace("lasting: true, ", "")))
    assert meter(fresh, "Ann/HP") == (40, 40)
    assert meter(campaign.start(heroes(ANN)), "Ann/HP") == (30, 40)


def test_a_file_needs_only_the_name_of_a_hero_who_has_never_played(campaign, lasting_ann):
    hurt(campaign.start(heroes("{name: Ann, lasting: true}")), 10)
    assert meter(campaign.quick_scene(), "Ann/HP") == (30, 40)


def test_a_level_gained_on_the_dashboard_outlasts_the_librarys_copy(campaign, lasting_ann):
    later, first = prepared(campaign), hurt(campaign.quick_scene(), 10)
    first.do("edit", thing="Ann/HP", name="HP", max=45, counts="down", warns=True)
    later.do("start")
    assert meter(later, "Ann/HP") == meter(campaign.quick_scene(), "Ann/HP") == (35, 45)


def test_a_level_gained_in_the_library_reaches_the_campaign(campaign, lasting_ann):
    later = prepared(campaign)
    hurt(campaign.quick_scene(), 10).do("end")
    campaign.screen()
    with library.editing_character(lasting_ann):
        change(lasting_ann.meters.get(name="HP"), max=45)
        lasting_ann.meters.create(name="IP", max=6)
    later.do("start")
    assert (meter(later, "Ann/HP"), meter(later, "Ann/IP")) == ((35, 45), (6, 6))


def test_one_who_is_recruited_in_play_lasts_from_there(campaign):
    parties.change_table(campaign.table, party_lasts=True)
    first = hurt(campaign.start(heroes(ANN.replace("lasting: true, ", ""))), 10)
    first.arrange("recruit")
    assert meter(campaign.quick_scene(), "Ann/HP") == (30, 40)


def test_a_hero_stops_lasting_only_by_leaving_the_party(campaign, lasting_ann):
    gm = campaign.quick_scene()
    assert "lasts with the party" in gm.refused(409, "stop-lasting", piece="Ann")
    parties.move_to_party(lasting_ann.owner_id, campaign.table.party.all(), None)
    assert (gm["Ann"]["lasting"], campaign.things) == (False, {})
