"""Duels that are made from two cards, from a quick scene or in the admin."""

import json
import re

import pytest
from django.test import Client

from conflicts.editing import campaign, parties
from conflicts.editing.library import add_to_library
from conflicts.models import Scene
from tests.web.cast import HTMX, GameMaster, things

COURT = """
name: At court
game: five-rings
sides:
  - name: Guests
    participants:
      - {name: Aiko, focus: 4, honor: 40, meters: &meters [
          {name: Fatigue, max: 10, counts: up}, {name: Strife, max: 8, counts: up}]}
      - {name: Bren, focus: 3, meters: *meters}
  - name: Hosts
    participants:
      - name: Kuro
        alias: The stranger
        rings: {air: 2, earth: 2, fire: 3, water: 2, void: 1}
        weapons: [{name: Moonblade, damage: 4, deadliness: 7}]
        meters: *meters
      - {name: Guard, turns: 2, focus: 2, meters: *meters}
      - {name: Widow, turns: 0, focus: 5}
      - {name: Shade, shown: nothing, focus: 2}
      - {name: Cook}
      - {name: Lurker, focus: 1, waiting: true}
"""


@pytest.fixture(params=[False, True], ids=["passing party", "lasting party"])
def party(request, table):
    for name in ("Aiko", "Bren"):
        add_to_library(table.owner_id, name=name, table=table)
    parties.change_table(table, party_lasts=request.param)


@pytest.fixture
def open_scene(party, table, make_scene, gm_client):
    table.refresh_from_db()

    def open_it(text=COURT):
        if table.party_lasts:
            text = re.sub("name: (Aiko|Bren),", r"\g<0> lasting: true,", text)
        master = GameMaster(gm_client, make_scene(text))
        master.do("start")
        return master

    return open_it


@pytest.fixture
def court(open_scene):
    return open_scene()


def ask(master, first, second, **fields):
    keys = {"first": master[first]["key"], "second": master[second]["key"]}
    return master.client.post(f"{master.route}prep/duel/", keys | fields)


def led_to(master, answer):
    assert answer.status_code == 302, answer.text
    return GameMaster(master.client, Scene.objects.get(pk=answer.url.split("/")[2]))


def challenge(master, first, second, **fields):
    return led_to(master, ask(master, first, second, **fields))


def leave(duel, way="go-back", **fields):
    return duel.client.post(f"{duel.route}prep/{way}/", fields)


def menu(master, name):
    return master.client.get(f"{master.route}menu/{master[name]['key']}/", headers=HTMX).text


def offered(master, name):
    row = menu(master, name).partition("Duel with")[2].partition("</form>")[0]
    names = (each["name"] for each in master.board["participants"])
    return sorted((each for each in names if f">{each}" in row), key=lambda n: row.index(f">{n}"))


def conditions(master, name):
    return sorted(each["name"] for each in master[name]["conditions"])


def lasting(master):
    return {each["name"] for each in master.board["participants"] if each["lasting"]}


def test_the_menu_offers_those_on_stage_with_other_sides_first(court):
    assert offered(court, "Aiko") == ["Kuro", "Guard", "Widow", "Shade", "Cook", "Bren"]
    assert offered(court, "Lurker") == []
    assert offered(challenge(court, "Aiko", "Kuro"), "Aiko") == []


def test_a_plain_scene_offers_it_only_between_those_with_a_focus(open_scene):
    plain = open_scene(COURT.replace("game: five-rings", ""))
    assert "Cook" not in offered(plain, "Aiko")
    assert "Kuro" in offered(plain, "Aiko")
    assert "Duel" not in menu(plain, "Cook")
    assert ask(plain, "Aiko", "Cook", second_focus=3).status_code == 400


def test_they_arrive_as_they_stand_and_go_back_as_the_duel_left_them(court):
    before = lasting(court)
    court.do("adjust-meter", meter="Kuro/Fatigue", by=3)
    court.do("add-condition", participant="Kuro", name="Bleeding")
    court.do("add-condition", participant="Kuro", name="Dazed", until="scene-end")
    duel = challenge(court, "Kuro", "Aiko")
    assert (duel.board["kind"], duel.board["status"]) == ("duel", "prep")
    assert [each["name"] for each in duel.board["participants"]] == ["Aiko", "Kuro"]
    assert duel["Kuro/Fatigue"]["value"] == 3
    assert "Kuro lasts (∞) only until you go back." in duel.page

    assert duel.do("set-terms", terms="first-blood")["duel"]["terms"] == "To first blood"
    duel.do("start")
    assert conditions(duel, "Kuro") == ["Bleeding", "Dazed"]
    assert duel["Kuro/Moonblade"]["damage"] == 4
    duel.do("adjust-meter", meter="Kuro/Fatigue", by=4)
    duel.do("add-condition", participant="Aiko", name="Lightly Wounded (Fire)")
    assert leave(duel).status_code == 409
    duel.do("end")
    assert "Back to “At court”" in duel.page

    assert leave(duel).url == court.route
    assert (court["Kuro/Fatigue"]["value"], court["Aiko/Strife"]["value"]) == (7, 1)
    assert conditions(court, "Aiko") == ["Lightly Wounded (Fire)"]
    assert court.board["on_show"]
    assert lasting(court) == before
    assert court.table.lasting.count() == len(before)
    assert leave(duel).url == court.route


def test_the_campaign_screen_is_left_as_it_was(court):
    screen = GameMaster(court.client, campaign.screen_of(court.table.pk))
    before = lasting(screen)
    duel = challenge(court, "Aiko", "Guard")
    duel.do("start")
    assert "Guard" in things(screen.do("catch-up"))
    duel.do("end")
    leave(duel)
    assert lasting(screen) == before


def test_a_recurring_foe_stays_one_and_a_namesake_lends_no_wounds(court, open_scene):
    court.do("make-lasting", piece="Guard")
    court.do("adjust-meter", meter="Guard/Fatigue", by=5)
    for master, fatigue in [(court, 5), (open_scene(), 0)]:
        duel = challenge(master, "Aiko", "Guard")
        duel.do("start")
        assert duel["Guard/Fatigue"]["value"] == fatigue
        screen = GameMaster(court.client, campaign.screen_of(court.table.pk))
        assert [each["name"] for each in screen.board["participants"]].count("Guard") == 1
        duel.do("adjust-meter", meter="Guard/Fatigue", by=1)
        duel.do("end")
        leave(duel)
        assert master["Guard/Fatigue"]["value"] == fatigue + 1
        assert ("Guard" in lasting(master)) == (master is court)


def test_whoever_fell_is_out_and_everyone_keeps_their_turns(court):
    duel = challenge(court, "Guard", "Widow")
    duel.do("start")
    duel.do("exit", piece="Guard")
    duel.do("end")
    leave(duel)
    assert (court["Guard"]["presence"], court["Widow"]["turns_left"]) == ("out", 0)
    court.do("enter", piece="Guard")
    assert court["Guard"]["turns_left"] == 2


@pytest.mark.parametrize("one_off", ["", "one_off: true"])
@pytest.mark.parametrize("pair", [("Aiko", "Kuro"), ("Kuro", "Shade"), ("Shade", "Bren")])
def test_players_learn_nothing_new(open_scene, pair, one_off):
    court = open_scene(COURT + one_off)
    court.do("add-condition", participant="Kuro", name="Poisoned", secret=True)
    duel = challenge(court, *pair)
    duel.do("start")
    phone = duel.phone("Aiko", "Bren")
    assert phone.board["kind"] == "duel"
    for secret in ("Kuro", "Shade", "Moonblade", "Poisoned", "At court"):
        assert secret not in json.dumps(phone.board) + phone.page
    if "Kuro" in pair:
        assert {each["value"] for each in phone["The stranger"]["meters"]} == {None}
        assert conditions(duel, "Kuro") == ["Poisoned"]


def test_two_of_the_party_each_have_a_seat_and_their_meters(court):
    duel = challenge(court, "Aiko", "Bren")
    duel.do("start")
    duel.arrange("players-act")
    for name in ("Aiko", "Bren"):
        phone = duel.phone(name)
        assert phone.board["seat"]["plays"] == [duel[name]["key"]]
        assert phone[f"{name}/Strife"]["value"] == 1
        phone.do("bid", participant=name, amount=1)
    assert duel["Bren"]["bid"] == 1


def test_a_one_off_makes_a_one_off_from_its_own_values(court, open_scene):
    dream = open_scene(COURT + "one_off: true")
    dream.do("adjust-meter", meter="Aiko/Fatigue", by=6)
    dream.do("add-condition", participant="Aiko", name="Bleeding")
    duel = challenge(dream, "Aiko", "Kuro")
    assert "if you go back from here" in duel.page
    assert duel.do("start")["one_off"]
    assert (duel["Aiko/Fatigue"]["value"], conditions(duel, "Aiko")) == (6, ["Bleeding"])
    duel.do("adjust-meter", meter="Aiko/Fatigue", by=2)
    duel.do("remove-condition", condition=duel["Aiko"]["conditions"][0]["key"])
    duel.do("add-condition", participant="Aiko", name="Prone")
    duel.do("end")
    assert leave(duel).url == dream.route
    assert (dream["Aiko/Fatigue"]["value"], conditions(dream, "Aiko")) == (8, ["Prone"])
    dream.do("adjust-meter", meter="Aiko/Fatigue", by=-8)
    leave(duel)
    assert dream["Aiko/Fatigue"]["value"] == 0
    dream.do("adjust-meter", meter="Aiko/Fatigue", by=1)
    court.do("narrate", text="Morning comes.")
    assert court["Aiko/Fatigue"]["value"] == 0


@pytest.mark.parametrize("commands", [[], ["start", "end"]])
def test_a_scene_that_is_not_live_lends_nobody(party, make_scene, gm_client, commands):
    court = GameMaster(gm_client, make_scene(COURT))
    for command in commands:
        court.do(command)
    duel = challenge(court, "Aiko", "Kuro")
    assert "Kuro is a copy" in duel.page
    assert duel.do("start")["status"] == "live"
    assert "Kuro" not in lasting(court)


def test_whoever_has_no_focus_is_asked_for_one(court):
    answer = ask(court, "Aiko", "Cook")
    assert (answer.status_code, "Focus of Cook" in answer.text) == (400, True)
    assert (Scene.objects.count(), "Cook" in lasting(court)) == (1, False)
    duel = challenge(court, "Aiko", "Cook", second_focus=3)
    assert things(duel.do("start"))["Cook"]["duelling"]["highest_bid"] == 3


@pytest.mark.parametrize("second", ["Aiko", "Lurker", "Hosts"])
def test_bad_pairs_are_refused(court, second):
    assert ask(court, "Aiko", second).status_code == 400
    assert Scene.objects.count() == 1


def test_asking_twice_makes_one_duel(court, open_scene):
    assert ask(court, "Aiko", "Kuro").url == ask(court, "Kuro", "Aiko").url
    dream = open_scene(COURT + "one_off: true")
    assert ask(dream, "Aiko", "Kuro", once="a").url == ask(dream, "Aiko", "Kuro", once="a").url
    assert Scene.objects.filter(kind="duel").count() == 2


def test_calling_it_off_leaves_no_trace(court):
    before = lasting(court)
    duel = challenge(court, "Aiko", "Kuro")
    assert [leave(duel, "call-off", once="a").url for _ in range(2)] == [court.route] * 2
    assert (Scene.objects.count(), lasting(court)) == (1, before)
    duel = challenge(court, "Aiko", "Kuro")
    duel.do("start")
    assert leave(duel, "call-off").status_code == 409


def test_a_loan_that_was_undone_brings_nothing_from_the_last_duel(court):
    first = challenge(court, "Aiko", "Guard")
    court.do("undo")
    first.do("start")
    first.do("adjust-meter", meter="Guard/Fatigue", by=5)
    assert things(challenge(court, "Aiko", "Guard").do("start"))["Guard/Fatigue"]["value"] == 0


def test_a_duel_outlives_its_scene(court):
    duel = challenge(court, "Aiko", "Kuro")
    court.client.post(f"/admin/conflicts/scene/{court.scene.pk}/delete/", {"post": "yes"})
    duel.do("start")
    duel.do("end")
    assert "Back to" not in duel.page
    assert leave(duel).status_code == 409


def test_only_its_gm_makes_one(court, colleague):
    other = Client()
    other.force_login(colleague, backend="django.contrib.auth.backends.ModelBackend")
    keys = {"first": court["Aiko"]["key"], "second": court["Kuro"]["key"]}
    assert other.post(f"{court.route}prep/duel/", keys).status_code == 404
    duel = challenge(court, "Aiko", "Kuro")
    for way in ("call-off", "go-back"):
        assert other.post(f"{duel.route}prep/{way}/").status_code == 404


def test_a_quick_duel_asks_for_what_it_lacks(party, table, gm_client):
    answer = gm_client.post(f"/tables/{table.pk}/quick-scene/", {"variant": "duel"})
    duel = GameMaster(gm_client, table.scenes.get())
    assert answer.url == duel.route
    assert "A duel needs two duellists" in duel.page
    duel.do("add", line="Ronin", side="Foes")
    duel.do("choose-duellists", first=duel["Bren"]["key"], second=duel["Ronin"]["key"])
    for name in ("Bren", "Ronin"):
        assert f"{name} needs a focus" in duel.page
        duel.do("set-focus", participant=name, focus=4)
    board = duel.do("start")
    assert board["duel"]["duellists"] == [duel["Bren"]["key"], duel["Ronin"]["key"]]
    assert board["dice"] == "roll-and-keep"
    assert "not started" in duel.refused(409, "set-terms", terms="death")


def test_the_line_that_a_duel_suggests_makes_a_duellist(table, gm_client):
    gm_client.post(f"/tables/{table.pk}/quick-scene/", {"variant": "duel"})
    duel = GameMaster(gm_client, table.scenes.get())
    assert "“Ronin focus5”" in duel.page
    duel.do("add", line="Ronin focus5", side="Foes")
    duel.do("add", line="Monk focus3", side="Heroes")
    assert things(duel.do("start"))["Ronin"]["duelling"]["highest_bid"] == 5


def test_a_duel_from_the_admin_can_be_between_two_of_the_party(party, table, gm_client):
    form = {"name": "Rivals", "table": table.pk, "side_names": "Heroes", "with_party": "on"}
    form |= {"kind": "duel", "order": "alternating", "dice": "none"}
    gm_client.post("/admin/conflicts/scene/add/", form)
    duel = GameMaster(gm_client, table.scenes.get())
    aiko, bren = duel["Aiko"]["key"], duel["Bren"]["key"]
    assert "two different" in duel.refused(400, "choose-duellists", first=aiko, second=aiko)
    duel.do("add-meter", participant="Bren", name="Strife", max=8, counts="up")
    duel.do("choose-duellists", first=aiko, second=bren)
    for name in ("Aiko", "Bren"):
        duel.do("set-focus", participant=name, focus=4)
    duel.do("start")
    assert duel.phone("Bren")["Bren/Strife"]["value"] == 1


def test_the_campaign_screen_follows_a_kind_that_names_no_game(make_scene, gm_client, table):
    GameMaster(gm_client, make_scene({"kind": "intrigue", "sides": [{"name": "Us"}]})).do("start")
    screen = campaign.screen_of(table.pk)
    assert (screen.game, screen.dice) == ("five-rings", "roll-and-keep")
