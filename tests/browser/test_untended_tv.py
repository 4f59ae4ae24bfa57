"""A TV with an old browser and poor Wi-Fi looks right, although nobody reloads it."""

import pytest
from playwright.sync_api import expect

from conflicts.files.pictures import give_picture
from tests.pictures.drawing import plain
from tests.web.cast import FIGHT, GameMaster

from .hands import Aside
from .test_stage import TV

LINES = """(tag) => {
  const range = document.createRange();
  range.selectNodeContents(tag);
  return range.getClientRects().length;
}"""


@pytest.fixture
def gm(browser, port, gm_client, make_scene):
    gm = GameMaster(Aside(gm_client), make_scene(FIGHT))
    gm.do("start")
    return gm


def watch(gm, tv):
    tv.goto(f"/watch/{gm.table.watch_code}/")
    expect(tv.locator("html")).to_have_attribute("data-pushed", "true")


def test_pictures_that_failed_are_asked_for_again(gm, new_page):
    give_picture(gm.scene, plain("blue"))
    tv, failed = new_page(viewport=TV), []

    def fail_twice(route):
        failed.append(route.request.url)
        return route.abort() if failed.count(route.request.url) <= 2 else route.continue_()

    tv.route("**/pictures/*", fail_twice)
    watch(gm, tv)
    give_picture(gm.scene.participants.get(name="Aiko"), plain("red"))
    for picture, width in ((".backdrop", 40), (".figure [src^=pictures]", 320)):
        expect(tv.locator(picture)).to_have_js_property("naturalWidth", width)


def test_crisis_shows_in_a_browser_that_knows_no_has(gm, new_page):
    def as_an_old_browser_reads_it(route):
        sheet = route.fetch()
        route.fulfill(response=sheet, body=sheet.text().replace(":has(", ":unknown("))

    tv = new_page(viewport=TV)
    tv.route("**/*.css", as_an_old_browser_reads_it)
    gm.do("adjust-meter", meter=["Aiko/HP", "Ogre/HP"], by=-25)
    gm.do("adjust-meter", meter="Ogre/HP", by=-25)
    watch(gm, tv)
    grounds = {
        name: tv.locator(".figure", has_text=name).evaluate("(e) => getComputedStyle(e).background")
        for name in ("Aiko", "Bren", "Ogre")
    }
    assert [name for name in grounds if "rgb(107, 30, 26)" in grounds[name]] == ["Aiko", "Ogre"]


def test_out_stays_on_one_line_beside_a_long_name(gm, new_page):
    name = "Bartholomew the Unreasonably Long-Winded"
    gm.do("add", line=name, side="Foes")
    gm.do("exit", piece=name)
    watch(gm, tv := new_page(viewport=TV))
    assert tv.locator(".figure.out .tag").evaluate(LINES) == 1
