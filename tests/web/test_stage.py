"""What the big screen is sent, and the emblems and icons of every screen."""

import re
from pathlib import Path
from xml.etree import ElementTree

import pytest
from django.contrib.staticfiles import finders
from django.test import Client

from conflicts.rules.registry import CONDITIONS
from conflicts.screens import emblems
from conflicts.templatetags.faces import condition_icon


def stage(gm):
    return Client().get(f"/watch/{gm.table.watch_code}/").text


def banners(gm):
    return re.findall(r'data-banner="(\d+)" data-kind="[-\w]+">\s*<b>(.*?)</b>', stage(gm))


def emblem_of(page, name):
    return emblems.seed_of(name) in page


def test_great_moments_get_a_banner_with_the_number_of_their_step(fight):
    fight.do("adjust-meter", meter=["Aiko/HP", "Bren/HP"], by=-30)
    fight.do("tick", clock="Roof", by=6)
    fight.do("take-turn", participant="Aiko")
    assert banners(fight) == [("2", "Critical"), ("3", "The clock is full")]
    fight.do("two-dice-check", objective="Douse", first=7, second=7, difficulty=2)
    fight.do("award", track="Douse/Everyone")
    assert banners(fight) == [("5", "A critical!"), ("6", "Achieved")]


def test_a_secret_gets_no_banner(fight):
    fight.do("reveal", piece="Roof", shown="nothing")
    fight.do("tick", clock="Roof", by=6)
    assert banners(fight) == []


def test_only_a_foe_with_several_turns_is_a_boss(fight):
    fight.do("adjust-turns", participant="Aiko", by=2)
    assert [each["name"] for each in fight.phone().board["participants"] if each["is_boss"]] == [
        "Ogre"
    ]


def test_someone_in_disguise_has_the_emblem_of_their_alias(run):
    gm = run({"sides": [{"name": "Foes", "participants": [{"name": "Duke", "alias": "A beggar"}]}]})
    for page in (stage(gm), gm.phone().page):
        assert (emblem_of(page, "A beggar"), emblem_of(page, "Duke")) == (True, False)


def test_emblems_are_well_formed_and_tell_names_apart(client):
    seeds = [emblems.seed_of(f"{letter}{other}ro") for letter in "ABCDEFGH" for other in "aeiou"]
    drawn = {client.get(f"/emblems/{seed}.svg").text for seed in seeds}
    assert len(drawn) == len(seeds)
    assert {ElementTree.fromstring(each).get("viewBox") for each in drawn} == {"-50 -50 100 100"}
    assert emblems.seed_of("Raider 2") == emblems.seed_of("raider 17")
    assert client.get("/emblems/Duke.svg").status_code == 404


@pytest.mark.parametrize("role", [*CONDITIONS, "<hexed>"])
def test_every_condition_has_an_icon(role):
    file, symbol = re.search(r'"/static/(.*?)#(.*?)"', condition_icon({"role": role})).groups()
    sheet = Path(finders.find(file)).read_text(encoding="utf-8")
    assert f'id="{symbol}"' in sheet
    assert (symbol == "other") == (role not in CONDITIONS)


@pytest.mark.parametrize("order", ["alternating", "ranked", "free"])
def test_an_ended_scene_lists_nobody_to_come(run, order):
    gm = run({"order": order, "sides": [{"name": "Us", "participants": ["Aiko", "Bren"]}]})
    assert "To come" in stage(gm)
    gm.do("end")
    assert "To come" not in stage(gm)


@pytest.mark.parametrize("one_off", [True, False])
def test_phones_and_the_big_screen_mark_a_one_off(run, one_off):
    gm = run({"one_off": one_off, "sides": [{"name": "Us", "participants": ["Aiko"]}]})
    assert [">one-off<" in page for page in (stage(gm), gm.phone().page)] == [one_off] * 2
