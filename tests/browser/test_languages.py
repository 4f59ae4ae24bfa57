"""One table plays in three languages, and words longer than the English still fit."""

import pytest
from playwright.sync_api import expect

from conflicts.samples import install_samples
from tests.languages.catalogues import TRANSLATED, said_in
from tests.web.cast import FIGHT, GameMaster

from .hands import OVERFLOWING, Aside, headline, press, settle, start, tap
from .test_screens import CROWD

# Controls whose words do not fit, or that reach past the screen's edge.
CUT = """[...document.querySelectorAll("button:not(.unseen), .button, .tag")]
    .filter((each) => each.checkVisibility() && getComputedStyle(each).textOverflow !== "ellipsis")
    .filter((each) => each.scrollWidth > each.clientWidth + 1 && each.clientWidth
        || each.getBoundingClientRect().right > innerWidth)
    .map((each) => each.innerText)"""


def acting(language, name):
    return said_in(language, "{name} is acting").format(name=name)


def test_a_table_mixes_languages_and_a_player_changes_theirs(
    gm_page, new_phone, new_page, make_scene, table
):
    start(gm_page, make_scene(FIGHT))
    phone, tv = new_phone(locale="it-IT"), new_page(locale="pt-BR")
    phone.goto(table.get_absolute_url())
    tv.goto(f"/watch/{table.watch_code}/")
    tap(gm_page, "Aiko: take a turn")
    expect(headline(gm_page)).to_have_text("Aiko is acting")
    expect(headline(phone)).to_have_text(acting("it", "Aiko"))
    expect(tv.locator(".spotlight")).to_contain_text(acting("pt-br", "Aiko"))

    with phone.expect_navigation():
        phone.get_by_role("button", name="Português Brasileiro").dblclick()
    with tv.expect_navigation():
        press(tv.get_by_role("button", name="English"))
    expect(phone.locator("html")).to_have_attribute("data-pushed", "true")
    tap(gm_page, "Ogre: take a turn")
    expect(headline(phone)).to_have_text(acting("pt-br", "Ogre"))
    expect(tv.locator(".spotlight")).to_contain_text("Ogre is acting")

    gm_page.keyboard.press(".")
    with gm_page.expect_navigation():
        press(gm_page.get_by_role("button", name="Italiano"))
    expect(headline(gm_page)).to_have_text(acting("it", "Ogre"))


@pytest.mark.parametrize("language", TRANSLATED)
def test_longer_words_fit_the_laptop_and_the_phone(
    language, new_gm_page, new_phone, gm_client, make_scene, table
):
    samples = install_samples(table)
    table.players_act = True
    table.save()
    laptop, phone = new_gm_page(locale=language), new_phone(locale=language)
    phone.goto(table.get_absolute_url())
    tap(phone, said_in(language, "I am %(name)s") % {"name": "Isaro"})
    for scene in (*samples, make_scene(CROWD)):
        gm = GameMaster(Aside(gm_client), scene)
        first = gm.do("start")["participants"][0]
        gm.send("take-turn", participant=first["key"], out_of_turn=True)
        laptop.goto(scene.get_absolute_url())
        settle(phone)
        expect(phone.locator("h1")).to_have_text(scene.name)
        for page in (laptop, phone):
            assert page.evaluate(CUT) == [], scene.name
            assert (
                page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]
            )
    assert laptop.evaluate(OVERFLOWING) == []
