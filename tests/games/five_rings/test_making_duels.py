"""Duels that are made from a quick scene or in the admin."""

import pytest

from conflicts.editing import campaign, parties
from conflicts.editing.library import add_to_library
from tests.web.cast import GameMaster, things


@pytest.fixture(params=[False, True], ids=["passing party", "lasting party"])
def party(request, table):
    for name in ("Aiko", "Bren"):
        add_to_library(table.owner_id, name=name, table=table)
    parties.change_table(table, party_lasts=request.param)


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
    assert "“Ronin rings 2 3 3 2 2”" in duel.page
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
