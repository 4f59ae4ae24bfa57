"""A name that Tabletop filled in reads in each reader's language until the GM changes it."""

from html import unescape

import pytest
from django.test import Client
from django.utils import translation

from conflicts.games.five_rings.battle_template import Army, create_battle
from conflicts.models import Scene
from conflicts.models.default_names import READER, scene_name, table_name
from conflicts.rules.lens import GM, Lens
from conflicts.store import history
from tests.web.cast import GameMaster


def names(scene, language):
    conflict = history.load(scene.pk).conflict
    with translation.override(language):
        lens = Lens(conflict, GM, READER)
        return {lens.name(key) for key in conflict.prep.things}


@pytest.fixture
def quick(gm_client):
    """Sets up a first evening in Portuguese."""
    gm_client.defaults["HTTP_ACCEPT_LANGUAGE"] = "pt-br"
    gm_client.post("/", {"game": "fabula", "joining": "Aiko"})
    gm_client.post("/quick-scene/")
    playing = GameMaster(gm_client, Scene.objects.get(is_campaign=False))
    playing.do("add", line="Lobo pv30")
    return playing


def test_a_phone_reads_them_in_its_own_language(quick):
    quick.do("adjust-meter", meter="Aiko/PV", by=-5)
    address = quick.scene.table.get_absolute_url()
    page = unescape(Client().get(address, headers={"accept-language": "en"}).text)
    for words in "Heroes", "Foes", "Quick scene", "Fabula Points", "Aiko: −5 HP, now 40.":
        assert words in page
    for words in "Heróis", "Inimigos", "Cena rápida", "Pontos de Fabula":
        assert words not in page


def test_a_name_that_the_gm_changed_or_typed_stays_so(quick):
    quick.do("edit", thing="Aiko/PV", name="HP", max=45, counts="down")
    quick.do("edit", thing="Inimigos", name="Foes")
    quick.do("add-meter", participant="Lobo", name="PM", counts="up")
    assert names(quick.scene, "it") >= {"Eroi", "Foes", "HP", "PV", "Punti Fabula"}
    assert names(quick.scene, "en") >= {"Heroes", "Foes", "HP", "MP", "PM", "Fabula Points"}


def test_a_scene_file_keeps_its_own_words(make_scene):
    meters = [{"name": "Vita", "role": "hit-points"}, {"name": "mp"}, {"name": "Conflito"}]
    sides = [
        {"name": "Heróis", "participants": [{"name": "Foes", "meters": meters}]},
        {"name": "Heroes of old"},
    ]
    goals = [{"name": "Ambush Heróis", "difficulty": 4, "tracks": [{"side": "Heróis"}]}]
    scene = make_scene({"sides": sides, "objectives": goals})
    typed = {"Heróis", "Foes", "Vita", "mp", "Conflito", "Heroes of old", "Ambush Heróis"}
    assert names(scene, "it") == names(scene, "en") == typed


def test_a_battle_names_its_commanders_and_objectives_anew(table):
    with translation.override("it"):
        scene = create_battle(table, "Guado", Army("Alleati"), Army("Orda", "Khan"), False)
    assert names(scene, "en") >= {
        "Allies",
        "Commander of Allies",
        "Grind down Orda",
        "Strike down Khan",
        "Strike down Commander of Allies",
    }


@pytest.mark.parametrize(
    ("stored", "read"),
    [
        ("Cena rápida 2 (cópia)", "Quick scene 2 (copy)"),
        ("La campagna", "The campaign"),
        ("Il mulino (copia)", "Il mulino (copy)"),
        ("Cena rápida no porto", "Cena rápida no porto"),
        ("{name} 2", "{name} 2"),
    ],
)
def test_a_scene_keeps_its_number(stored, read):
    assert scene_name(stored) == read


def test_a_first_table():
    with translation.override("it"):
        stored = table_name("My table")
    assert (stored != "My table", table_name(stored)) == (True, "My table")
