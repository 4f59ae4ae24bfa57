"""Lasting things in scene files, copies and the admin."""

import pytest
import yaml
from django.core.exceptions import ValidationError
from django.core.management import CommandError, call_command
from django.urls import reverse

from conflicts.editing.copying import duplicate
from conflicts.files.scenes import export_scene
from conflicts.models import Lasting, Scene
from tests.prep.pages import Page
from tests.web.cast import GameMaster

from .tables import ANN, heroes, lanes, meter

GOALS = """
objectives: [{name: Treaty, difficulty: 8, shown: progress, lasting: true, tracks: [Heroes]}]
clocks: [{name: Winter, size: 6, lasting: true}]
"""
BY_NAME = heroes(
    "{name: Ann, lasting: true}",
    rest="objectives: [{name: Treaty, lasting: true}]\nclocks: [{name: Winter, lasting: true}]",
)


@pytest.fixture
def first(campaign):
    gm = campaign.start(heroes(ANN, rest=GOALS))
    gm.do("adjust-meter", meter="Ann/HP", by=-10)
    gm.do("tick", clock="Winter", by=2)
    return gm


@pytest.mark.parametrize(
    "text",
    [
        heroes("{name: Anne, lasting: true}"),
        "objectives: [{name: Anne, lasting: true}]",
        "clocks: [{name: Anne, lasting: true}]",
    ],
)
def test_an_unknown_thing_with_no_numbers_is_an_error_that_names_it(first, text, tmp_path):
    good, bad = tmp_path / "good.yaml", tmp_path / "bad.yaml"
    good.write_text("name: Good\nclocks: [{name: New, size: 4, lasting: true}]")
    bad.write_text(f"name: Bad\n{text}")
    with pytest.raises(CommandError, match=r"bad\.yaml: The table has no lasting \w+ named “Anne”"):
        call_command("import_scene", good, bad)
    assert (Scene.objects.count(), Lasting.objects.count()) == (1, 3)


def test_a_name_that_fits_two_things_is_an_error_that_names_it(campaign, first):
    other = campaign.start("clocks: [{name: Frost, size: 4, lasting: true}]")
    other.do("edit", thing="Frost", name="winter", size=4, each_round=0)
    with pytest.raises(ValidationError, match="“Winter” fits more than one"):
        campaign.prepare(BY_NAME)


def test_a_scene_lists_a_thing_only_once(campaign):
    clock = "{name: Winter, size: 4, lasting: true}"
    campaign.prepare(f"clocks: [{clock}]")
    for name in ("Winter", "Spring"):
        with pytest.raises(ValidationError, match=f"“{name}” is in this scene already"):
            campaign.prepare(f"clocks: [{clock}, {clock}]".replace("Winter", name))


@pytest.mark.parametrize("started", [False, True])
def test_an_export_writes_out_what_was_left_out_and_opens_anywhere(campaign, first, gm, started):
    later = campaign.prepare(BY_NAME)
    first.do("edit", thing="Winter", name="Winter", size=8, each_round=0)
    if started:
        later.do("start")
    written = export_scene(later.scene)
    campaign.table = gm.tables.create(name="Sunday")
    far = campaign.start(written)
    assert (meter(far, "Ann/HP"), far["Winter"]["size"], far["Winter"]["filled"]) == (
        (40, 40),
        8,
        0,
    )
    assert (far["Treaty"]["shown"], lanes(far, "Treaty")) == ("progress", {"Heroes": 0})
    assert export_scene(far.scene) == written


def test_an_export_has_the_whole_sheet(campaign, first):
    later = campaign.prepare(heroes(ANN))
    first.do("add-meter", participant="Ann", name="Luck", counts="up")
    (side,) = yaml.safe_load(export_scene(later.scene))["sides"]
    assert [each["name"] for each in side["participants"][0]["meters"]] == ["HP", "Luck"]


def test_a_hero_with_no_numbers_can_be_exported_and_read_elsewhere(campaign, gm):
    scene = campaign.prepare(
        heroes("{name: Ann, lasting: true, turns: 1}"), game="Five Rings"
    ).scene
    campaign.table = gm.tables.create(name="Sunday")
    far = campaign.start(export_scene(scene))
    assert (far["Ann"]["lasting"], far.board["game"]) == (True, "five-rings")


def test_a_duplicate_plays_the_same_things(campaign, first):
    copy = GameMaster(campaign.client, duplicate(first.scene))
    copy.do("start")
    assert (meter(copy, "Ann/HP"), campaign.holder_of("Ann")) == ((30, 40), copy.scene.pk)


def test_the_admin_marks_a_played_piece_and_adds_a_thing_to_a_scene(campaign):
    played = campaign.start("clocks: [{name: Winter, size: 6}]")
    played.do("tick", clock="Winter", by=2)
    played.do("end")
    Page(campaign.client, played.scene).save({"clocks-0-lasts": "on"})
    later = campaign.prepare(heroes("Ann"))
    Page(campaign.client, later.scene).save({"bringing": campaign.things["Winter"].key})
    later.do("start")
    assert (later["Winter"]["filled"], later["Winter"]["size"]) == (2, 6)


def test_a_new_line_in_the_admin_needs_only_the_name(campaign, first):
    later = campaign.prepare(heroes("Bob"))
    new = {"participants-1-name": "ann", "participants-1-lasts": "on"}
    new |= {"objectives-0-name": "Treaty", "objectives-0-lasts": "on"}
    new |= {"clocks-0-name": "Winter", "clocks-0-lasts": "on"}
    Page(campaign.client, later.scene).save(new)
    later.do("start")
    assert (meter(later, "Ann/HP"), later["Treaty"]["difficulty"]) == ((30, 40), 8)
    assert (later["Winter"]["filled"], later["Winter"]["size"]) == (2, 6)


def test_unticking_a_holders_piece_leaves_the_thing_to_the_campaign(campaign, first):
    later = campaign.prepare(BY_NAME)
    Page(campaign.client, first.scene).save({"clocks-0-lasts": None})
    first.do("tick", clock="Winter", by=3)
    later.do("start")
    assert later["Winter"]["filled"] == 2


def test_a_table_made_in_the_admin_has_a_party_that_lasts(gm_client, gm):
    Page(gm_client, reverse("admin:conflicts_table_add")).save({"name": "Sunday", "game": "fabula"})
    assert gm.tables.values_list("party_lasts", "game").get() == (True, "fabula")
