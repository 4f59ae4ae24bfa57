"""The home page: where the story stands, among any number of scenes and tables."""

import re
from html import unescape

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils.html import strip_tags

from conflicts import samples
from conflicts.editing import parties
from conflicts.files.scenes import read_scene, save_scene
from conflicts.models import Progress, Scene, Step, Table
from tests.web.cast import FIGHT, GameMaster

ROAD = """
name: The road
sides:
  - name: Heroes
    participants: [{name: Aiko, lasting: true, meters: [{name: HP, max: 40}]}]
  - name: Foes
    participants: [{name: Ogre, lasting: true, turns: 2}, Wolf]
objectives:
  - {name: Treaty, lasting: true, difficulty: 9, shown: progress}
  - {name: Cross the ford, difficulty: 2}
clocks: [{name: Curse, lasting: true, size: 6, shown: nothing}]
"""


def words(client, **query):
    answer = client.get("/", query)
    assert answer.status_code == 200
    return " ".join(unescape(strip_tags(answer.text.partition("</header>")[2])).split())


def listed(client, **query):
    return re.findall(r'class="scene-name"[^>]*>(.*?)<', client.get("/", query).text)


@pytest.fixture
def begin(gm_client, make_scene):
    def start(scene=ROAD, **where):
        gm = GameMaster(gm_client, make_scene(scene, **where))
        gm.do("start")
        return gm

    return start


def test_it_leads_with_what_lasts_as_it_stands(gm_client, begin, make_scene):
    road = begin()
    road.do("adjust-meter", meter="Aiko/HP", by=-25)
    road.do("add-condition", participant="Aiko", name="Poisoned")
    road.do("add-condition", participant="Aiko", name="Marked", secret=True)
    road.do("add-condition", participant="Aiko", name="Guarding", until="round-end")
    road.do("adjust-momentum", track="Treaty/Everyone", by=4)
    road.do("tick", clock="Curse", by=2)
    make_scene(ROAD.replace("The road", "The pass"))
    page = words(gm_client)
    parts = [
        "Resume: round 1 The road",
        "Campaign",
        "Aiko Poisoned Marked (secret) HP 15/40 !",
        "Treaty total secret 4/9",
        "Curse 2/6 secret",
        "Recurring foes: Ogre",
        "Prepared The pass",
    ]
    assert sorted(parts, key=page.index) == parts
    assert not re.search("Guarding|Wolf|Cross the ford", page)

    road.do("undo")
    road.do("award", track="Treaty/Everyone")
    assert re.search("Curse 0/6.*Over: Treaty", words(gm_client))


def test_looking_writes_nothing_though_a_scene_is_behind(gm_client, begin, table):
    parties.change_table(table, party_lasts=True)
    parties.join_by_name(table, ["Aiko", "Bren"])
    table.refresh_from_db()
    first, second = begin(), begin()
    second.do("adjust-meter", meter="Aiko/HP", by=-5)
    second.do("end")
    with CaptureQueriesContext(connection) as queries:
        page = words(gm_client)
        words(gm_client, show="scenes"), words(gm_client, show="party")
    verbs = {query["sql"].split()[0] for query in queries}
    assert verbs - {"DECLARE"} == {"SELECT"}  # PostgreSQL declares a cursor to read
    assert "Aiko HP 35/40 Bren" in page
    assert f'class="resume" href="{first.route}"' in gm_client.get("/").text


def test_the_campaign_screen_is_no_scene_to_list_or_resume(gm_client, begin, table):
    begin().do("end")
    gm_client.post(f"/tables/{table.pk}/campaign/", follow=True)
    assert listed(gm_client) == listed(gm_client, show="scenes") == ["The road"]
    assert "Resume" not in words(gm_client)


def test_a_table_with_nothing_lasting_stays_plain(gm_client, begin):
    begin(FIGHT)
    assert not re.search("story|Campaign|party last|Welcome", words(gm_client))


def test_an_old_table_with_a_party_is_offered_the_switch(gm_client, begin, table):
    parties.join_by_name(table, ["Aiko"])
    begin(FIGHT).do("adjust-meter", meter="Aiko/HP", by=-7)
    assert "Make the party last" in words(gm_client)
    gm_client.post(f"/tables/{table.pk}/party-lasts/")
    page = words(gm_client)
    assert ("Make the party last" in page, "Aiko HP 33/40" in page) == (False, True)


def add_scenes(table, played, numbers):
    """Two of every three have ended as `played` did."""
    prep, step = read_scene(b"name: x", "x.yaml"), played.scene.steps.latest("number")
    for number in numbers:
        scene = save_scene(prep, table)
        Scene.objects.filter(pk=scene.pk).update(name=f"Étape {number}", archived=number % 3 == 2)
        if number % 3:
            Step.objects.create(scene=scene, number=1, play=step.play, events=[])
            Progress.objects.filter(scene=scene).update(cursor=1)


@pytest.mark.parametrize(("prepared", "more"), [(7, []), (8, ["1 more is"]), (9, ["2 more are"])])
def test_only_the_prepared_that_are_not_listed_are_counted(gm_client, make_scene, prepared, more):
    for number in range(prepared):
        make_scene({"name": f"Scene {number}"})
    assert len(listed(gm_client)) == 7
    assert re.findall(r"(\d+ more \w+) prepared", words(gm_client)) == more


def test_300_scenes_take_the_queries_and_the_room_of_30(gm_client, begin, table):
    road, costs = begin(), []
    road.do("end")
    for numbers in (range(30), range(30, 300)):
        add_scenes(table, road, numbers)
        gm_client.get("/")
        with CaptureQueriesContext(connection) as queries:
            rows = listed(gm_client), listed(gm_client, show="scenes")
        costs.append((len(queries), *map(len, rows)))
    assert costs[0] == costs[1]
    assert costs[0][1:] == (10, 20)

    pages = (listed(gm_client, show="scenes", page=number) for number in range(1, 17))
    assert len({name for page in pages for name in page}) == 301
    found = listed(gm_client, show="scenes", q="29 éTAPE", shelf="prepared")
    assert found == ["Étape 129", "Étape 291", "Étape 294", "Étape 297"]
    assert listed(gm_client, show="scenes", page="x", shelf="?")[0] == "Étape 0"
    assert "No scene here fits" in words(gm_client, show="scenes", q="\0<b>")


def test_the_table_played_last_leads_but_never_the_samples(gm, gm_client, begin):
    samples.set_up(gm)
    theirs = gm.tables.last()
    begin(table=Table.objects.create(owner=gm, name="Fridays"))
    GameMaster(gm_client, theirs.scenes.first()).do("start")
    page = words(gm_client)
    parts = ["Fridays", "Treaty", "My table", "Samples", "Resume: The Warden"]
    assert sorted(parts, key=page.index) == parts
    assert "Unite the river towns" not in page
    assert re.search("Isaro HP 55/55.*Unite the river", words(gm_client, table=theirs.pk))


@pytest.mark.parametrize("show", ["", "scenes", "party"])
def test_only_ones_own_table_can_be_chosen(gm_client, table, colleague, show):
    other = Table.objects.create(owner=colleague, name="Theirs", is_new=True)
    for wanted in (other.pk, "x", "9" * 30):
        address = f"/?table={wanted}&show={show}"
        assert gm_client.get(address).status_code == 404
        assert gm_client.post(address, {"joining": "Aiko"}).status_code == 404
    assert "Theirs" not in words(gm_client, show=show)
