"""Undo takes back the last thing that the GM did on the dashboard, whatever it was."""

import pytest

from conflicts.files.scenes import export_scene
from tests.prep.pages import Page

from .tables import ANN, heroes, meter, names

SCENE = f"""
sides:
  - {{name: Heroes, participants: [{ANN}, Bob]}}
  - name: Foes
    participants:
      - {{name: Troll, alias: A shape, meters: [{{name: HP, max: 120}}, {{name: Rage}}]}}
      - {{name: Duke, lasting: true, meters: [{{name: HP, max: 60}}, {{name: Pride, max: 4}}]}}
      - Rat
  - Nobody
objectives:
  - {{name: Race, difficulty: 9, tracks: [Bob, Troll, {{name: Both, members: [Ann, Rat]}}]}}
  - {{name: Treaty, difficulty: 8, lasting: true}}
clocks: [{{name: Roof, size: 8}}, {{name: Winter, size: 6, lasting: true}}]
"""
HP = {"name": "HP", "counts": "down", "warns": True}
EDITS = [
    ("edit", {"thing": "Troll", "name": "Ogre", "turns": 3, "actions": 1}),
    ("edit", {"thing": "Ann", "name": "Annabel", "turns": 2, "actions": 1, "notes": "Brave."}),
    ("edit", {"thing": "Troll/HP", "max": 15, **HP}),
    ("edit", {"thing": "Ann/HP", "max": 45, **HP}),
    ("edit", {"thing": "Treaty", "name": "Peace", "difficulty": 2}),
    ("edit", {"thing": "Winter", "name": "Winter", "size": 2, "each_round": 1}),
    ("edit", {"thing": "Race/Both", "name": "Foes", "members": ["Duke"]}),
    ("edit-scene", {"name": "Renamed", "game": "fabula", "dice": "two-dice"}),
    ("add", {"line": "Wolf x2 hp9, Alarm clock 4"}),
    ("add-side", {"name": "Wolves"}),
    ("add-meter", {"participant": "Ann", "name": "Luck", "counts": "up"}),
    ("add-track", {"objective": "Race", "members": ["Duke"], "shown": "all"}),
    ("make-lasting", {"piece": "Troll"}),
    ("stop-lasting", {"piece": "Duke"}),
    ("stop-lasting", {"piece": "Winter"}),
    *(("remove", {"thing": name}) for name in ("Bob", "Troll", "Rat", "Ann", "Duke", "Nobody")),
    *(("remove", {"thing": name}) for name in ("Troll/HP", "Duke/HP", "Race/Bob", "Race", "Roof")),
]


def state(gm, other):
    return gm.board | {"revision": 0, "redo": ""}, export_scene(other.scene)


def played(campaign):
    gm = campaign.start(SCENE)
    gm.do("adjust-meter", meter=["Ann/HP", "Troll/HP", "Duke/HP"], by=-30)
    gm.do("add-condition", participant=["Ann", "Troll"], name="Cursed")
    gm.do("adjust-momentum", track="Treaty/Everyone", by=3)
    gm.do("tick", clock="Winter", by=3)
    return gm


@pytest.mark.slow
@pytest.mark.parametrize("status", ["live", "prep", "ended"])
def test_each_edit_is_one_step_that_can_be_undone_and_redone(campaign, status):
    gm = campaign.prepare(SCENE) if status == "prep" else played(campaign)
    other = campaign.prepare(SCENE)
    if status == "ended":
        gm.do("end")
    before = state(gm, other)
    for command, fields in EDITS:
        if status == "ended" and command == "add":
            continue
        gm.do(command, **fields)
        after = state(gm, other)
        assert after != before, (command, fields)
        for rewind, expected in (("undo", before), ("redo", after), ("undo", before)):
            gm.do(rewind)
            assert state(gm, other) == expected, (command, fields, rewind)


def test_saving_a_dialog_unchanged_is_no_step(campaign):
    gm = played(campaign)
    last = gm.board["undo"]
    assert gm.do("edit", thing="Roof", name="Roof", size=8, each_round=0)["undo"] == last


def test_an_edit_in_prep_leaves_the_scene_prepared(campaign):
    gm = campaign.prepare(SCENE)
    assert gm.do("remove", thing="Rat")["undo"] == "Rat is removed."
    Page(campaign.client, gm.scene).save({"clocks-0-DELETE": "on", "order": "free"})
    assert (names(gm, "clocks"), gm.board["order"], gm.board["status"]) == (
        ["Winter"],
        "free",
        "prep",
    )


def test_undo_leaves_what_was_changed_again_in_the_admin(campaign):
    gm = played(campaign)
    gm.do("edit", thing="Roof", name="Rafters", size=6, each_round=0)
    Page(campaign.client, gm.scene).save({"clocks-0-size": 12})
    gm.do("undo")
    assert gm["Roof"]["size"] == 12


def test_a_mistyped_maximum_loses_no_damage_and_healing_counts_from_0(campaign):
    gm = campaign.start(heroes("Bob"))
    gm.do("add", line="Troll hp12")
    gm.do("adjust-meter", meter="Troll/HP", by=-30)
    gm.do("edit", thing="Troll/HP", max=120, **HP)
    assert meter(gm, "Troll/HP") == (90, 120)
    gm.do("edit", thing="Troll/HP", max=15, **HP)
    assert meter(gm, "Troll/HP") == (0, 15)
    gm.do("adjust-meter", meter="Troll/HP", by=5)
    assert meter(gm, "Troll/HP") == (5, 15)


def test_a_mistyped_size_loses_no_section(campaign):
    gm = played(campaign)
    for size in (2, 12):
        gm.do("edit", thing="Winter", name="Winter", size=size, each_round=0)
    assert gm["Winter"]["filled"] == 3


def test_undo_goes_on_past_the_removal_of_what_the_scene_held(campaign):
    campaign.prepare(heroes(ANN))
    gm = campaign.start(heroes(ANN))
    gm.do("adjust-meter", meter="Ann/HP", by=-10)
    gm.do("remove", thing="Ann")
    gm.do("undo")
    assert campaign.holder_of("Ann") == gm.scene.pk
    gm.do("undo")
    assert meter(campaign.start(heroes(ANN)), "Ann/HP") == (40, 40)


def test_an_undo_outlasts_a_visit_to_a_scene_that_changed_nothing(campaign):
    gm = campaign.start(heroes(ANN))
    gm.do("adjust-meter", meter="Ann/HP", by=-10)
    screen = campaign.screen()
    gm.do("undo")
    gm.do("end-round")
    screen.do("catch-up")
    assert meter(gm, "Ann/HP") == meter(screen, "Ann/HP") == (40, 40)


@pytest.mark.parametrize("rewind", ["undo", "redo"])
def test_a_rewind_that_another_scene_would_overwrite_is_refused(campaign, rewind):
    gm = campaign.start(heroes(ANN))
    gm.do("adjust-meter", meter="Ann/HP", by=-10)
    if rewind == "redo":
        gm.do("undo")
    later = campaign.start(heroes(ANN), name="The ford")
    later.do("adjust-meter", meter="Ann/HP", by=-5)
    assert "Ann has been played in The ford since" in gm.refused(409, rewind)
    later.do("undo")
    gm.do(rewind)
    gm.do("end-round")
    assert meter(gm, "Ann/HP") == ({"undo": 40, "redo": 30}[rewind], 40)


def test_undoing_a_tap_that_caught_up_brings_back_no_older_value(campaign):
    gm = campaign.start(heroes(ANN))
    campaign.start(heroes(ANN)).do("adjust-meter", meter="Ann/HP", by=-5)
    gm.do("adjust-meter", meter="Ann/HP", by=-1)
    screen = campaign.screen()
    assert "Undo that there first" in gm.refused(409, "undo")
    screen.do("undo")
    gm.do("undo")
    gm.do("catch-up")
    assert meter(gm, "Ann/HP") == (35, 40)
