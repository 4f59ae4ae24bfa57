from conflicts.rules import scene as scene_rules
from conflicts.samples import FOLDER, install_samples, set_up
from conflicts.store import steps


def test_every_sample_starts_with_the_same_party(table):
    scenes = install_samples(table)
    party = list(table.party.all())
    assert len(scenes) == len(list(FOLDER.glob("*.yaml")))
    assert [hero.meters.count() for hero in party] == [2, 2, 2, 2]
    for scene in scenes:
        steps.perform(scene.pk, scene_rules.start)
        assert [one.character for one in scene.sides.first().participants.all()] == party


def test_the_sample_heroes_join_none_of_a_new_gms_own_scenes(gm, gm_client):
    set_up(gm)
    own, samples = gm.tables.all()
    gm_client.post("/quick-scene/")
    assert not own.scenes.get().participants.exists()
    assert (samples.party.count(), samples.scenes.count()) == (4, 5)


def test_the_manuals_example_is_a_playable_scene(settings, make_scene):
    page = (settings.BASE_DIR / "docs" / "scene-files.md").read_text(encoding="utf-8")
    scene = make_scene(page.split("```")[1].removeprefix("yaml"))
    assert scene.participants.count() == 7
