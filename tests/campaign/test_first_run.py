"""A first run's two questions, and the page that corrects the answers."""

import re
from html import unescape

import pytest

from conflicts import samples
from conflicts.editing import parties
from conflicts.editing.library import add_to_library
from conflicts.editing.new_scenes import create_scene
from conflicts.models import Scene, Table
from tests.web.cast import FIGHT, GameMaster

QUESTION = "Which game does this table play?"
PARTY = "/?show=party"


def fields(client, address="/"):
    """What the page's form would send untouched."""
    [form] = [each for each in client.get(address).text.split("<form") if "joining" in each]
    inputs = re.findall("<input[^>]*>", form.partition("</form")[0])
    sent = (each for each in inputs if 'type="radio"' not in each or "checked" in each)
    pairs = (dict(re.findall(r'(\w+)="(.*?)"', each)) for each in sent)
    return {each["name"]: unescape(each.get("value", "")) for each in pairs}


def party(table):
    return {one.name: {m.name: m.max for m in one.meters.all()} for one in table.party.all()}


def quick_scene(client, table):
    client.post(f"/tables/{table.pk}/quick-scene/")
    return GameMaster(client, Scene.objects.latest("pk"))


@pytest.mark.parametrize(
    ("game", "meters", "dice"),
    [
        ("fabula", {"HP": 45, "MP": 45, "IP": 6, "Fabula Points": None}, "two-dice"),
        ("five-rings", {"Fatigue": 8, "Strife": 8, "Void Points": 2}, "roll-and-keep"),
        ("", {}, "none"),
    ],
)
def test_the_answers_give_meters_dice_and_a_game(gm_client, own, game, meters, dice):
    assert QUESTION in gm_client.get("/").text
    gm_client.post("/", fields(gm_client) | {"game": game, "joining": "Aiko, Bren"})
    assert QUESTION not in gm_client.get("/").text
    assert party(own) == {"Aiko": meters, "Bren": meters}
    quick = quick_scene(gm_client, own)
    assert (quick.scene.game, quick.scene.dice, quick["Aiko"]["lasting"]) == (game, dice, True)


def test_a_newcomer_is_offered_every_sample(gm, gm_client, own):
    table = gm.tables.get(name=samples.table_name())
    names = set(table.scenes.filter(is_campaign=False).values_list("name", flat=True))
    for address in ("/", f"/?table={table.pk}"):
        page = unescape(gm_client.get(address).text)
        assert {name for name in names if name in page} == names != set()


@pytest.mark.parametrize("has_a_table", [True, False])
@pytest.mark.parametrize(
    ("address", "sent"),
    [("/", {"skip": "true", "joining": "A, a"}), ("/", {}), ("/quick-scene/", {})],
)
def test_it_can_be_skipped_and_is_not_asked_again(gm, gm_client, has_a_table, address, sent):
    if has_a_table:
        Table.objects.create(owner=gm, name="Mine", party_lasts=True, is_new=True)
    assert gm_client.post(address, fields(gm_client) | sent).status_code == 302
    table = gm.tables.get()
    assert (table.party_lasts, table.is_new, table.game, party(table)) == (True, False, "", {})
    assert QUESTION not in gm_client.get("/").text


def test_a_script_need_not_answer(gm_client, own, make_scene):
    fight = GameMaster(gm_client, make_scene(FIGHT, table=own))
    assert "Mill fight" in gm_client.get("/").text
    fight.do("start")
    assert QUESTION not in gm_client.get("/").text


def test_a_double_tap_and_a_second_window_lose_nothing(gm, gm_client):
    first, second, third = (fields(gm_client) for _ in range(3))
    for _ in range(2):
        gm_client.post("/", first | {"game": "fabula", "joining": "Aiko, Bren"})
    gm_client.post("/", second | {"joining": "bren, Cato"})
    gm_client.post("/", third | {"skip": "true"})
    table = gm.tables.get()
    assert table.game == "fabula"
    assert {name: len(meters) for name, meters in party(table).items()} == dict.fromkeys(
        ["Aiko", "Bren", "Cato"], 4
    )


@pytest.mark.parametrize(
    ("names", "why"),
    [
        ("Aiko, aiko", "Each needs a name of its own"),
        ("Aiko, " + "x" * 121, "at most 120 characters"),
        ("Aiko, Dara", "is in the party of Fridays"),
    ],
)
def test_a_refusal_keeps_what_was_typed_and_stores_nothing(gm, gm_client, own, names, why):
    parties.join_by_name(Table.objects.create(owner=gm, name="Fridays"), ["Dara"])
    page = gm_client.post("/", fields(gm_client) | {"game": "fabula", "joining": names}).text
    assert why in page
    assert f'value="{names}"' in page
    assert re.search('value="fabula"[^>]*checked', page)
    assert "Set up my table" in page
    own.refresh_from_db()
    assert (own.is_new, own.game, gm.characters.filter(name="Aiko").count()) == (True, "", 0)


def test_the_librarys_own_keep_their_meters_and_the_samples_their_heroes(gm, gm_client, own):
    add_to_library(gm.pk, [{"name": "Luck", "max": 3}], name="Aiko")
    gm_client.post("/", fields(gm_client) | {"game": "five-rings", "joining": "aiko, Maren"})
    assert party(own) == {
        "Aiko": {"Luck": 3},
        "Maren": {"Fatigue": 8, "Strife": 8, "Void Points": 2},
    }
    assert party(gm.tables.last())["Maren"] == {"HP": 40, "MP": 60, "Fabula Points": None}


@pytest.fixture
def aiko(gm_client, own):
    """The names of the fields for her name and her HP."""
    gm_client.post("/", fields(gm_client) | {"game": "fabula", "joining": "Akio, Bren"})
    character = own.party.get(name="Akio")
    return f"name-{character.pk}", f"max-{character.meters.first().pk}"


def test_a_typo_and_a_maximum_are_corrected_from_two_windows_in_play(gm_client, own, aiko):
    name, hit_points = aiko
    quick_scene(gm_client, own).do("adjust-meter", meter="Akio/HP", by=-10)
    first, second = fields(gm_client, PARTY), fields(gm_client, PARTY)
    gm_client.post(PARTY, first | {hit_points: 60, "joining": "Cato"})
    gm_client.post(PARTY, second | {name: "Aiko"})
    meter = quick_scene(gm_client, own)["Aiko/HP"]
    assert (meter["value"], meter["max"]) == (50, 60)
    assert list(party(own)) == ["Aiko", "Bren", "Cato"]


def test_the_form_shows_the_sheet_whatever_a_file_says(gm_client, own, aiko, make_scene):
    _name, hit_points = aiko
    hero = {"name": "Akio", "lasting": True, "meters": [{"name": "HP", "max": 70}]}
    scene = make_scene({"sides": [{"name": "Us", "participants": [hero]}]}, table=own)
    GameMaster(gm_client, scene).do("start")
    assert fields(gm_client, PARTY)[hit_points] == "45"
    gm_client.post(PARTY, fields(gm_client, PARTY) | {hit_points: 50})
    assert quick_scene(gm_client, own)["Akio/HP"]["max"] == 50


def test_a_bad_correction_is_refused_whole(gm_client, own, aiko):
    name, hit_points = aiko
    before = party(own)
    for typed, why in (({name: "bren"}, "a name of its own"), ({hit_points: 0}, "equal to 1")):
        assert (
            why in gm_client.post(PARTY, fields(gm_client, PARTY) | typed | {"joining": "Z"}).text
        )
    assert party(own) == before


def test_a_maximum_reaches_a_scene_that_was_prepared_before_any_play(gm_client, own, aiko):
    scene = create_scene(own, ["Us"], with_party=True, name="Soon")
    gm_client.post(PARTY, fields(gm_client, PARTY) | {aiko[1]: 60})
    soon = GameMaster(gm_client, scene)
    soon.do("start")
    assert soon["Akio/HP"]["max"] == 60


def test_the_campaign_screen_has_a_party_that_has_not_played(gm_client, own):
    gm_client.post("/", fields(gm_client) | {"game": "fabula", "joining": "Aiko, Bren"})
    gm_client.post(f"/tables/{own.pk}/campaign/", follow=True)
    screen = GameMaster(gm_client, own.scenes.get())
    assert [each["name"] for each in screen.board["participants"]] == ["Aiko", "Bren"]
