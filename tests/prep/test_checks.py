"""Every way of editing prep meets the same checks, and old faults block nothing."""

import pytest
from django.core.exceptions import ValidationError
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from conflicts.editing import adding, changing, parties
from conflicts.editing.copying import duplicate
from conflicts.editing.scene_edit import editing
from conflicts.files.scenes import export_scene
from conflicts.models import Character, Scene, Table
from conflicts.rules import limits
from conflicts.store import steps
from tests.web.cast import GameMaster

from .pages import Page, text_of

ADD = "/admin/conflicts/scene/add/"


def names(rows):
    return [row.name for row in rows.all()]


def fill_party(table, size):
    Character.objects.bulk_create(
        Character(owner=table.owner, table=table, name=f"Hero {n}") for n in range(size)
    )


@pytest.mark.parametrize(
    ("most", "add"),
    [
        (limits.SIDES, lambda scene, n: adding.add_side(scene.pk, name=n)),
        (limits.CLOCKS, lambda scene, n: adding.add_clock(scene.pk, name=n, size=4)),
        (limits.OBJECTIVES, lambda scene, n: adding.add_objective(scene.pk, name=n)),
        (limits.METERS, lambda scene, n: adding.add_meter(scene.participants.first(), name=n)),
        (limits.TRACKS, lambda scene, n: adding.add_track(scene.objectives.get(), name=n)),
    ],
    ids=["sides", "clocks", "objectives", "meters", "tracks"],
)
def test_no_list_grows_past_its_limit(skirmish, most, add):
    def add_too_many():
        with editing(skirmish.pk, draft=True):
            for number in range(most):
                add(skirmish, f"More {number}")

    before = export_scene(skirmish)
    with pytest.raises(ValidationError, match=f"at most {most} "):
        add_too_many()
    assert export_scene(skirmish) == before


def test_no_page_or_dialog_repeats_the_name_of_a_side_or_a_meter(gm_client, skirmish):
    before, gm = export_scene(skirmish), GameMaster(gm_client, skirmish)
    assert "already a side" in Page(gm_client, skirmish).refused({"sides-0-name": "FOES"}).text
    page = Page(gm_client, skirmish.participants.first())
    assert "Two meters are named" in page.refused({"meters-1-name": "hp"}).text
    meter = {"participant": "Aiko", "name": "Hp", "counts": "down"}
    assert "Two meters are named" in gm.refused(409, "add-meter", **meter)
    battle = Page(gm_client, reverse("new-battle", args=[skirmish.table_id]))
    assert "already a side" in battle.refused({"theirs-name": "allies"}).text
    assert (export_scene(skirmish), Scene.objects.count()) == (before, 1)


def test_a_file_that_repeats_them_is_still_read_and_they_are_numbered(make_scene):
    scene = make_scene(
        "name: S\nsides: [{name: A, participants: [{name: X, meters: [HP, hp]}]}, A]"
    )
    assert names(scene.sides) == ["A", "A 2"]
    assert names(scene.participants.get().meters) == ["HP", "hp 2"]


def test_old_faults_block_no_edit_and_reach_no_copy(gm_client, live):
    aiko = live.participants.first()
    aiko.meters.create(name="HP", max=5, start=9)
    live.sides.update(name="Twins")
    steps.read_afresh([live.pk])
    Page(gm_client, live).save({"name": "Brawl"})
    Page(gm_client, aiko).save({"meters-1-max": 6})
    assert names(duplicate(live).sides) == ["Twins", "Twins 2"]
    parties.recruit(Table.objects.get())
    assert names(Character.objects.get(name="Aiko").meters) == ["HP", "HP 2"]


def test_a_clock_may_shrink_below_its_start(skirmish):
    skirmish.clocks.update(filled=5)
    with editing(skirmish.pk):
        changing.change(skirmish.clocks.get(), size=4)
    assert duplicate(skirmish).clocks.get().filled == 4


def test_a_meter_that_is_renamed_to_a_usual_name_takes_its_role(skirmish):
    meters = skirmish.participants.first().meters
    with editing(skirmish.pk):
        changing.change(meters.get(), name="Strife")
    assert meters.get().role == "strife"


def test_deleting_a_secret_pursuer_leaves_a_track_as_secret(gm_client, make_scene):
    scene = make_scene("""
        name: S
        sides: [{name: A, participants: [{name: Spy, shown: nothing}]}, B]
        objectives: [{name: X, difficulty: 2, tracks: [Spy]}, {name: Y, difficulty: 2, tracks: [B]}]
    """)
    Page(gm_client, scene).save({"participants-0-DELETE": "on", "sides-1-DELETE": "on"})
    tracks = [objective.tracks.get() for objective in scene.objectives.all()]
    assert [(t.everyone, t.side, t.shown) for t in tracks] == [
        (False, None, "nothing"),
        (False, None, "all"),
    ]


@pytest.mark.parametrize(("ticked", "cast"), [("on", ["Aiko", "Bren"]), (None, ["Aiko"])])
def test_an_upload_takes_the_party_if_asked(gm_client, party, ticked, cast):
    file = SimpleUploadedFile("s.yaml", b"name: S\nsides: [{name: A, participants: [Aiko]}, B]")
    Page(gm_client, ADD).save({"file": file, "with_party": ticked})
    assert names(Scene.objects.get().sides.first().participants) == cast


def test_a_hero_of_another_table_is_not_twinned(gm, gm_client, party):
    page = Page(gm_client, "/admin/conflicts/table/add/")
    again = page.refused({"name": "Fridays", "joining": "Corin, aiko"})
    assert "“Aiko” is in the party of" in again.text
    assert (names(gm.characters), gm.tables.count()) == (["Aiko", "Bren"], 1)


def test_a_party_has_a_limit_by_every_way_in(gm, gm_client, table):
    fill_party(table, limits.PARTY)
    spare = Character.objects.create(owner=gm, name="Spare")
    why = f"at most {limits.PARTY} members"
    assert why in Page(gm_client, table).refused({"joining": "Spare"}).text
    assert why in Page(gm_client, spare).refused({"table": table.pk}).text
    action = {"action": f"join_party_{table.pk}", "_selected_action": spare.pk}
    assert why in text_of(gm_client.post("/admin/conflicts/character/", action, follow=True))
    assert table.party.count() == limits.PARTY


def test_a_party_from_before_the_limit_can_shrink_and_breaks_no_quick_scene(gm_client, table):
    fill_party(table, limits.PARTICIPANTS + 2)
    answer = gm_client.post(reverse("first-scene"), follow=True)
    assert "too large for one scene" in text_of(answer)
    assert not Scene.objects.exists()
    Page(gm_client, table).save({"leaving": table.party.first().pk})
    assert table.party.count() == limits.PARTICIPANTS + 1


def test_the_page_of_the_largest_race_is_small_and_can_be_edited(gm_client, make_scene):
    runners = [f"Runner {n + 1}" for n in range(limits.TRACKS)]
    race = {"name": "Race", "difficulty": 9, "tracks": runners}
    scene = make_scene(
        {"name": "S", "sides": [{"name": "A", "participants": runners}], "objectives": [race]}
    )
    page = Page(gm_client, scene.objectives.get())
    assert len(page.text) < 600_000
    page.save({"tracks-0-name": "Lead"})
    track = scene.objectives.get().tracks.first()
    assert (track.name, names(track.members)) == ("Lead", ["Runner 1"])
    Page(gm_client, track).save({"members": None})
    assert not track.members.exists()
