"""Each browser has a language of its own, and a script that asks for none gets English."""

import re

import pytest
from django.conf import settings
from django.test import Client

from conflicts.samples import install_samples
from tests.live.clients import read_until
from tests.serving.processes import PATIENCE
from tests.web.cast import JSON, GameMaster

from .catalogues import TRANSLATED, said_in
from .pages import Page

STARTED, ENDED = "The scene begins.", "The scene ends."
LANGUAGES = [settings.LANGUAGE_CODE, *TRANSLATED]
WORDED = re.compile("(text|undo|redo|label|alarm|terms|obstacle|position|waiting_for)$")
WORDS_OF_THE_APP = """
name: Undo
sides:
  - {name: Heroes, participants: [{name: Guard, meters: [{name: HP, max: 9}]}]}
  - {name: Foes, participants: [Someone]}
objectives: [{name: Victory, difficulty: 3}]
clocks: [{name: Clock, size: 4}]
"""


def speaking(language):
    return {"Accept-Language": language}


def board_in(language, visitor):
    return visitor.client.get(visitor.route, headers=JSON | speaking(language)).json()


@pytest.mark.parametrize(
    ("asked_for", "language"),
    [
        *[("", "en"), ("*", "en"), ("de-DE,de;q=0.9", "en"), ("en-GB,it;q=0.8", "en")],
        *[("it-CH", "it"), ("de,it;q=0.7,en;q=0.3", "it"), ("pt-BR", "pt-br"), ("pt-PT", "pt-br")],
    ],
)
def test_a_browser_gets_the_best_language_that_it_asks_for(asked_for, language, scene, table):
    page = Client().get(table.get_absolute_url(), headers=speaking(asked_for)).text
    assert f'<html lang="{language}"' in page
    assert said_in(language, STARTED) in page


def test_a_choice_outlasts_the_visit_and_leaves_other_browsers_alone(scene, table):
    phone, link = Client(headers=speaking("it")), table.get_absolute_url()
    action, fields = Page(phone.get(link).text).forms[-1]
    chosen = phone.post(action, fields | {"language": "pt-br"}, follow=True)
    assert chosen.redirect_chain == [(link, 302)]
    assert said_in("pt-br", STARTED) in chosen.text
    assert phone.cookies[settings.LANGUAGE_COOKIE_NAME]["max-age"] == 400 * 24 * 3600
    assert said_in("it", STARTED) in Client().get(link, headers=speaking("it")).text


def test_every_screen_offers_the_choice_and_comes_back_to_itself(scene, table, gm_client):
    route, link = scene.get_absolute_url(), table.get_absolute_url()
    pages = ["/", "/admin/", link, f"{link}recap/", f"/watch/{table.watch_code}/?clear"]
    for page, back in [*zip(pages, pages, strict=True), (f"{route}menu/", route)]:
        assert dict(Page(gm_client.get(page).text).forms)["/language/"]["next"] == back


def test_one_table_mixes_languages_on_its_sockets(laptop, table, session, open_socket):
    link, cookie = table.get_absolute_url(), f"{settings.LANGUAGE_COOKIE_NAME}=it"
    sockets = [
        ("en", open_socket(link)),
        ("it", open_socket(f"{link}?language=it")),
        ("it", open_socket(f"{link}?language=en", headers={"Cookie": cookie})),
        ("en", open_socket(f"{link}?language=../xx")),
        ("pt-br", open_socket(f"/watch/{table.watch_code}/", headers=speaking("pt"))),
        ("en", open_socket(laptop.path, session)),
        ("pt-br", open_socket(f"{laptop.path}?language=pt-br", session)),
    ]
    for language, socket in sockets:
        assert said_in(language, STARTED) in socket.recv(PATIENCE)
    laptop.send("end")
    for language, socket in sockets:
        frame = read_until(socket, said_in(language, ENDED))[-1]
        assert [each for each in LANGUAGES if said_in(each, ENDED) in frame] == [language]


@pytest.mark.parametrize("language", TRANSLATED)
def test_what_the_gm_typed_stays_even_if_the_app_has_the_same_word(language, gm_client, make_scene):
    gm = GameMaster(gm_client, make_scene(WORDS_OF_THE_APP))
    gm.do("start")
    gm.do("add-condition", participant="Guard", name="Dazed")
    gm.do("narrate", text="The scene ends.")
    board = board_in(language, gm.phone())
    hero = board["participants"][0]
    named = [*board["sides"], *board["participants"], *hero["meters"], *hero["conditions"]]
    names = [each["name"] for each in (*named, *board["objectives"], *board["clocks"])]
    assert names == ["Heroes", "Foes", "Guard", "Someone", "HP", "Dazed", "Victory", "Clock"]
    assert board["scene"] == "Undo"
    assert "Dazed" in board["log"][-2]["text"]
    assert "The scene ends." in board["log"][-1]["text"]


def test_a_status_that_the_game_puts_on_reads_in_each_language(gm_client, table):
    gm = GameMaster(gm_client, install_samples(table)[0])
    hero = gm.do("start")["participants"][0]["name"]
    gm.send("add-status", JSON | speaking("it"), participant=hero, status="poisoned")
    phone = gm.phone()
    for language in LANGUAGES:
        word, board = said_in(language, "Poisoned"), board_in(language, phone)
        assert [each["name"] for each in board["participants"][0]["conditions"]] == [word]
        assert word in board["log"][-1]["text"]
    gm.do("add-condition", participant=hero, name=said_in("it", "Poisoned").lower())
    assert [each["role"] for each in gm[hero]["conditions"]] == ["poisoned"]


def test_a_refusal_is_in_the_language_of_whoever_is_refused(scene, gm_client):
    gm = GameMaster(gm_client, scene)
    for language in LANGUAGES:
        answer = gm.send("redo", JSON | speaking(language)).json()
        assert answer == {"refused": said_in(language, "There is nothing to redo.")}


def fields_of(value, path=""):
    """Lists each value on a board, by its path."""
    if not isinstance(value, dict | list):
        return {path: value}
    parts = value.items() if isinstance(value, dict) else enumerate(value)
    return {
        at: each for name, part in parts for at, each in fields_of(part, f"{path}/{name}").items()
    }


@pytest.mark.parametrize("sample", range(6))
def test_keys_choices_and_drawings_are_the_same_in_every_language(sample, gm_client, own):
    table = own.owner.tables.last()
    gm = GameMaster(gm_client, table.scenes.all()[sample])
    gm.do("start")
    pages = [gm.route, gm.board["table_url"], f"/watch/{table.watch_code}/"]

    def markup(page, language):
        frame = gm_client.get(page, headers={"HX-Request": "true"} | speaking(language)).text
        return [each for each in Page(frame).markup if each[1:] != ("value", "")]

    for language in TRANSLATED:
        english, translated = fields_of(gm.board), fields_of(board_in(language, gm))
        assert translated.keys() == english.keys()
        assert [
            at for at in english if translated[at] != english[at] and not WORDED.search(at)
        ] == []
        for page in pages:
            assert markup(page, language) == markup(page, "en")
