from itertools import permutations

import pytest
from django.db import transaction

from conflicts.rules import scene as scene_rules
from conflicts.samples import install_samples, sample_files, set_up
from conflicts.store import steps
from tests.web.cast import GameMaster, things

TASK, CLOCK = "Unite the river towns", "Sarn buys the river"


def test_every_sample_starts_with_the_same_party(table):
    scenes = install_samples(table)
    party = list(table.party.all())
    assert len(scenes) == len(sample_files("*.yaml"))
    assert [hero.meters.count() for hero in party] == [3, 3, 4, 3]
    for scene in scenes:
        steps.perform(scene.pk, scene_rules.start)
        heroes = [one.sheet or one.character for one in scene.sides.first().participants.all()]
        assert heroes == {"duel": party[:1], "": [*party[:2], party[3]]}.get(
            scene.kind if scene.game == "five-rings" else None, party
        )


def test_the_sample_heroes_join_none_of_a_new_gms_own_scenes(gm, gm_client):
    set_up(gm)
    own, samples = gm.tables.all()
    gm_client.post("/quick-scene/")
    assert not own.scenes.get().participants.exists()
    assert (samples.party.count(), samples.scenes.count()) == (4, 7)


@pytest.mark.slow
def test_the_story_follows_from_any_sample_to_any_other(gm, own, gm_client):
    for scenes in permutations(gm.tables.last().scenes.all()[:5], 2):
        with transaction.atomic():
            first, second = (GameMaster(gm_client, scene) for scene in scenes)
            first.do("adjust-momentum", track=begin(first)[TASK]["tracks"][0]["key"], by=3)
            first.do("tick", clock=CLOCK, by=2)
            first.do("add-condition", participant="Pell", name="Soaked")
            later = begin(second)
            assert [track["momentum"] for track in later[TASK]["tracks"]] == [5], scenes
            assert later[TASK]["status"] == "open"
            assert (later[CLOCK]["filled"], later[CLOCK]["shown"]) == (3, "progress")
            follows = "intrigue" not in (scene.kind for scene in scenes)
            assert [each["name"] for each in later["Pell"]["conditions"]] == ["Soaked"] * follows
            transaction.set_rollback(True)


def begin(gm):
    board = gm.do("start")
    if things(board)[TASK]["presence"] == "waiting":
        board = gm.do("enter", piece=TASK)
    return things(board)


def test_wounds_and_the_envoys_temper_last(gm, own, gm_client):
    scenes = [GameMaster(gm_client, scene) for scene in gm.tables.last().scenes.all()]
    fight, fire, rivals, intrigue, battle, _duel, _skirmish = scenes
    fight.do("start")
    fight.do("adjust-meter", meter="Tuva/HP", by=-25)
    intrigue.do("start")
    intrigue.do("adjust-meter", meter="Envoy Sarn/Strife", by=4)
    for later in (rivals, battle, fire):
        later.do("start")
        assert later["Tuva/HP"]["value"] == 35
    fire.do("enter", piece="Envoy Sarn")
    assert fire["Envoy Sarn/Strife"]["value"] == 4
    assert [each["name"] for each in fight["Isaro"]["meters"]] == ["HP", "MP", "Fabula Points"]
    assert [each.scene.game for each in scenes] == ["fabula", "", "", *["five-rings"] * 4]


@pytest.mark.parametrize("path", sorted(sample_files("*.yaml")), ids=lambda path: path.stem)
def test_each_sample_plays_alone_at_a_bare_table(path, make_scene, gm_client):
    board = GameMaster(gm_client, make_scene(path.read_text("utf-8"))).do("start")
    assert things(board)["Isaro"]["lasting"] == (
        path.stem not in ("4-intrigue", "6-duel", "7-skirmish")
    )


def test_the_manuals_example_is_a_playable_scene(settings, make_scene):
    page = (settings.BASE_DIR / "docs/reference/scene-files.md").read_text(encoding="utf-8")
    scene = make_scene(page.split("```")[1].removeprefix("yaml"))
    assert scene.participants.count() == 7
