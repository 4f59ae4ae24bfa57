"""Carrying meters, objectives and clocks from one scene into the next."""

import pytest
from django.urls import reverse

from conflicts import sequels
from conflicts.editing.copying import duplicate
from conflicts.files.scenes import export_scene
from conflicts.models import Meter, Track
from conflicts.rules import clocks, meters, momentum, objectives
from conflicts.rules import scene as scene_rules
from conflicts.rules.lens import GM, PLAYERS
from conflicts.store import history, steps

from .pages import Page

COURT = """
name: Court
kind: intrigue
sides:
  - name: Envoys
    participants:
      - {name: Aiko, meters: [{name: HP, max: 40}, {name: Strife, max: 8, counts: up}]}
  - name: Court
    participants:
      - {name: Vesper, alias: The veiled one, meters: [{name: HP, max: 9}]}
      - {name: Sniper, shown: nothing}
      - {name: Shadow, shown: nothing, focus: 8}
objectives:
  - {name: Favour, kind: appeal, target: Shadow, tracks: [Envoys, Vesper, Sniper]}
  - {name: Poison, difficulty: 5, tracks: [Court]}
  - {name: Done, difficulty: 5}
  - {name: Unbegun, difficulty: 5, waiting: true}
clocks:
  - {name: Winter, size: 8}
  - {name: Full, size: 2, filled: 2}
"""
ROAD = """
name: Road
sides: [{name: Heroes, participants: [{name: Aiko, meters: [{name: hp, max: 40}]}]}]
"""


@pytest.fixture
def court(make_scene):
    scene = make_scene(COURT)
    winter = scene.clocks.first().key
    steps.perform(scene.pk, scene_rules.start)
    steps.perform(scene.pk, meters.adjust_meter, [one.key for one in Meter.objects.all()], -12)
    steps.perform(scene.pk, meters.adjust_meter, [Meter.objects.get(name="Strife").key], 3)
    steps.perform(scene.pk, momentum.adjust_momentum, Track.objects.first().key, 2)
    steps.perform(scene.pk, objectives.fail, scene.objectives.get(name="Done").key)
    steps.perform(scene.pk, clocks.tick, winter, 3)
    steps.perform(scene.pk, scene_rules.reveal, winter, "name")
    return scene


def labels(scene):
    offer = sequels.offer(scene)
    return [one.label for one in offer.meters + offer.goals]


def carry_all(client, scene):
    Page(client, reverse("carry-over", args=[scene.pk])).save()


def test_nothing_is_offered_until_another_scene_is_played(make_scene):
    make_scene(COURT)
    assert sequels.offer(make_scene(ROAD)) is None


def test_the_offer(court, make_scene):
    road = make_scene(ROAD)
    assert sequels.offer(road).previous == court
    assert labels(road) == [
        "Aiko: HP at 28, not 40",
        "Aiko: Strife at 3, as a new meter",
        "Favour: momentum 2 against 0 against 0 of 8",
        "Poison: momentum 0 of 5",
        "Winter: 3 of 8 sections",
    ]


@pytest.mark.parametrize("already_live", [False, True])
def test_progress_and_secrets_carry_over(gm_client, court, make_scene, already_live):
    road = make_scene(ROAD)
    untouched = export_scene(court), history.load(court.pk).revision
    if already_live:
        steps.perform(road.pk, scene_rules.start)
    carry_all(gm_client, road)
    if not already_live:
        steps.perform(road.pk, scene_rules.start)

    board, seen = history.load(road.pk).board(GM), history.load(road.pk).board(PLAYERS)
    assert [meter["value"] for meter in board["participants"][0]["meters"]] == [28, 3]
    assert [(one["name"], one["difficulty"]) for one in board["objectives"]] == [
        ("Favour", 8),
        ("Poison", 5),
    ]
    assert board["clocks"][0]["filled"] == 3
    (favour,) = seen["objectives"]
    assert [(track["name"], track["momentum"]) for track in favour["tracks"]] == [
        ("Heroes", 2),
        ("The veiled one", 0),
    ]
    assert (favour["difficulty"], seen["clocks"][0]["filled"]) == (None, None)
    assert (export_scene(court), history.load(court.pk).revision) == untouched
    assert sequels.offer(road) is None


def test_only_what_is_ticked_is_carried(gm_client, court, make_scene):
    road = make_scene(ROAD)
    page = Page(gm_client, reverse("carry-over", args=[road.pk]))
    page.save({"meters": None, "goals": court.clocks.first().key})
    assert len(labels(road)) == 4
    assert (road.clocks.count(), road.objectives.count()) == (1, 0)


def test_pieces_that_both_scenes_have_take_the_progress(gm_client, court):
    again = duplicate(court)
    carry_all(gm_client, again)
    assert again.objectives.count() == court.objectives.count()
    assert (again.objectives.first().tracks.first().start, again.clocks.first().filled) == (2, 3)
    assert (again.objectives.first().shown, again.clocks.first().shown) == ("progress", "name")
    assert sequels.offer(again) is None


def test_a_meter_that_has_moved_since_is_left_alone(court, make_scene):
    road = make_scene(ROAD)
    steps.perform(road.pk, scene_rules.start)
    steps.perform(road.pk, meters.adjust_meter, [Meter.objects.get(name="hp").key], -1)
    assert not [label for label in labels(road) if "HP" in label]
