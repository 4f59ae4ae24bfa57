"""Who may fetch a picture, and when."""

import pytest
from django.test import Client

from conflicts.files.pictures import give_picture
from tests.pictures.drawing import opened, plain

SCENE = """
name: Masks
sides:
  - name: Heroes
    participants: [Pell]
  - name: Foes
    participants:
      - {name: Duke, alias: A beggar}
      - {name: Spy, shown: nothing}
      - {name: Dragon, waiting: true}
"""


@pytest.fixture
def scene(make_scene):
    scene = make_scene(SCENE)
    for shade, row in enumerate((scene, *scene.participants.all())):
        give_picture(row, plain((40 * shade, 0, 0)))
    return scene


def tokens(scene):
    return dict(scene.participants.values_list("name", "portrait")) | {
        "backdrop": scene.backdrop_id
    }


def open_to_players(scene):
    links = f"/t/{scene.table.code}/", f"/watch/{scene.table.watch_code}/"
    phones, big_screens = (
        {
            name
            for name, token in tokens(scene).items()
            if Client().get(f"{link}pictures/{token}").status_code == 200
        }
        for link in links
    )
    assert phones == big_screens
    board = Client().get(links[0], headers={"Accept": "application/json"}).text
    assert {name for name, token in tokens(scene).items() if token in board} == phones
    return phones


def do(client, scene, command, **fields):
    assert client.post(f"/scenes/{scene.pk}/{command}/", fields).status_code == 302


def test_players_fetch_only_what_they_see_just_now(scene, gm_client, make_scene):
    keys = dict(scene.participants.values_list("name", "key"))
    assert open_to_players(scene) == set()
    do(gm_client, scene, "start")
    assert open_to_players(scene) == {"Pell", "backdrop"}
    do(gm_client, scene, "reveal", piece=keys["Duke"], shown="all")
    do(gm_client, scene, "enter", piece=keys["Dragon"])
    assert open_to_players(scene) == {"Pell", "backdrop", "Duke", "Dragon"}
    do(gm_client, scene, "undo")
    do(gm_client, scene, "undo")
    assert open_to_players(scene) == {"Pell", "backdrop"}
    do(gm_client, scene, "undo")
    assert open_to_players(scene) == set()
    do(gm_client, scene, "redo")
    do(gm_client, make_scene(SCENE), "start")
    assert open_to_players(scene) == set()


def test_a_gm_fetches_their_own_and_caches_them_privately(scene, gm_client, colleague):
    other = Client()
    other.force_login(colleague, backend="django.contrib.auth.backends.ModelBackend")
    for address in (f"/scenes/{scene.pk}/pictures/", "/pictures/"):
        address += tokens(scene)["Spy"]
        answer = gm_client.get(address)
        assert opened(answer.content).size == (320, 320)
        assert answer["Cache-Control"] == "private, immutable, max-age=2592000"
        assert other.get(address).status_code == Client().get(address).status_code == 404
