import pytest
from django.urls import reverse

from conflicts.files.scenes import export_scene
from conflicts.models import Scene
from conflicts.rules import scene as scene_rules
from conflicts.store import history, steps

from .pages import Page, change_url, text_of


def post(client, name, row):
    return client.post(reverse(name, args=[row.pk]))


@pytest.mark.parametrize("name", ["run-again", "duplicate", "archive", "download", "new-battle"])
def test_only_the_owner_gets_in(client, colleague, skirmish, name):
    url = reverse(name, args=[skirmish.table_id if name == "new-battle" else skirmish.pk])
    ask = client.get if name == "download" else client.post
    assert ask(url).url.startswith(reverse("admin:login"))
    client.force_login(colleague)
    assert ask(url).status_code == 404


def test_running_again_keeps_the_played_scene(gm_client, live):
    before = history.load(live.pk)
    answer = post(gm_client, "run-again", live)
    copy = Scene.objects.last()
    assert (answer.url, copy.table.showing) == (copy.get_absolute_url(), copy)
    assert copy != live
    assert history.load(copy.pk).conflict.play.status == "live"
    assert history.load(live.pk).revision == before.revision


def test_an_unplayable_scene_is_duplicated_but_not_run(gm_client, skirmish):
    skirmish.objectives.update(difficulty=None)
    assert post(gm_client, "run-again", skirmish).url == skirmish.get_absolute_url()
    assert Scene.objects.count() == 1
    assert post(gm_client, "duplicate", skirmish).url == change_url(Scene.objects.last())
    assert Scene.objects.count() == 2


def test_archiving_toggles_once_the_scene_has_ended(gm_client, live):
    def toggled():
        post(gm_client, "archive", live)
        return Scene.objects.get().archived

    assert not toggled()
    steps.perform(live.pk, scene_rules.end)
    assert [toggled(), toggled()] == [True, False]


def test_download(gm_client, make_scene):
    scene = make_scene({"name": '"Ōkami"\n../狼'})
    answer = gm_client.get(reverse("download", args=[scene.pk]))
    assert answer.content.decode() == export_scene(scene)
    assert answer["Content-Disposition"] == "attachment; filename*=utf-8''%C5%8Dkami-%E7%8B%BC.yaml"


def test_a_battle_from_the_template_is_ready_to_start(gm_client, table, party):
    page = Page(gm_client, reverse("new-battle", args=[table.pk]))
    refused = text_of(page.send({"ours-strength": 101}))
    assert "less than or equal to 100" in refused
    assert "or else command 2, tactics 2, glory 3, focus 5, vigilance 3." in refused
    answer = page.save(
        {"ours-commander": "bren", "ours-cover": 0, "theirs-commander": "Dask", "theirs-focus": 7}
    )
    scene = Scene.objects.get()
    assert answer.url == scene.get_absolute_url()
    assert scene.sides.first().commander.character == party[1]
    steps.perform(scene.pk, scene_rules.start)
    conflict = history.load(scene.pk).conflict
    assert {conflict.name(key): conflict.difficulty(key) for key in conflict.prep.objectives} == {
        "Grind down Invaders": 5,
        "Take the position of Dask": 4,
        "Strike down Dask": 7,
        "Ambush Invaders": 3,
        "Seize victory over Invaders": 9,
        "Grind down Allies": 5,
        "Strike down Bren": 5,
        "Ambush Allies": 3,
        "Seize victory over Allies": 7,
    }
