"""The big screen fits and can be read, and every screen follows whoever acts."""

import pytest
from playwright.sync_api import expect

from conflicts.files.pictures import give_picture
from tests.pictures.drawing import opened, plain
from tests.web.cast import FIGHT, GameMaster

from .hands import Aside, axe_faults, headline

TV = {"width": 1280, "height": 720}
HP = [{"name": "HP", "max": 20}]
HEROES = {"name": "Heroes", "participants": [{"name": each, "meters": HP} for each in "ABCD"]}
FOES = {
    "alike": [{"name": "Raider", "count": 39, "meters": HP}, {"name": "Chief", "turns": 3}],
    "all different": [
        {"name": f"{one}{other}gar", "meters": HP} for one in "BDGHKMRT" for other in "aeiou"
    ],
}
# The size of a name as it is seen, in pixels.
SIZE = """(name) => parseFloat(getComputedStyle(name).fontSize) * (name.currentCSSZoom ?? 1)"""
# A banner is brief, so the page itself measures it as it appears.
NOTE_THE_BANNER = """() => document.addEventListener("tabletop:frame", () => {
    const [banner, spotlight] = ["banner", "now"].map((id) => document.getElementById(id));
    if (!banner.hidden) window.shown ??= {
        text: banner.textContent,
        gap: banner.getBoundingClientRect().left - spotlight.getBoundingClientRect().right,
        animations: banner.getAnimations({subtree: true}).length,
    };
})"""


@pytest.fixture
def on_show(gm_client, make_scene, new_page):
    def start(scene=FIGHT, query="", **looks):
        gm = GameMaster(Aside(gm_client), make_scene(scene))
        gm.do("start")
        tv = new_page(viewport=TV, **looks)
        tv.goto(f"/watch/{gm.table.watch_code}/{query}")
        expect(tv.locator("html")).to_have_attribute("data-pushed", "true")
        return gm, tv

    return start


@pytest.mark.parametrize("foes", FOES.values(), ids=FOES)
def test_forty_foes_fit_with_the_acting_one_in_view(on_show, gm_page, foes):
    sides = [HEROES, {"name": "Foes", "participants": foes}]
    gm, tv = on_show({"sides": sides, "clocks": [{"name": "Gate", "size": 6}]})
    gm_page.goto(gm.route)
    last = gm.board["participants"][-2]
    gm.do("take-turn", participant=last["key"], out_of_turn=True)
    expect(headline(tv)).to_have_text(f"{last['name']} is acting")
    figures = tv.locator(".figure, .counter").all()
    assert len(figures) == 44
    for each in (*figures, tv.locator(".lead"), tv.locator(".clock")):
        expect(each).to_be_in_viewport(ratio=0.99)
    assert headline(tv).evaluate(SIZE) >= 24
    assert figures[-1].locator(".name, b").first.evaluate(SIZE) >= 11
    expect(gm_page.locator(".person.acting")).to_be_in_viewport(ratio=1)


def test_a_banner_is_brief_spares_the_turn_and_is_never_shown_again(on_show):
    gm, tv = on_show(reduced_motion="reduce")
    banner, size = tv.locator("#banner"), tv.locator(".figure .name").first.evaluate(SIZE)
    tv.evaluate(NOTE_THE_BANNER)
    gm.do("tick", clock="Roof", by=6)
    shown = tv.wait_for_function("() => window.shown").json_value()
    assert "The clock is full" in shown["text"]
    assert (shown["gap"] >= 0, shown["animations"]) == (True, 0)
    expect(banner).to_be_hidden()

    tv.context.set_offline(True)
    tv.evaluate("dispatchEvent(new Event('online'))")  # It hangs up, and cannot dial again.
    expect(tv.get_by_text("Connection lost")).to_be_visible()
    gm.do("award", track="Douse/Everyone")
    tv.context.set_offline(False)
    expect(tv.locator(".objective.achieved")).to_be_visible()
    assert not banner.is_visible()
    assert tv.locator(".figure .name").first.evaluate(SIZE) == size
    tv.reload()
    gm.do("take-turn", participant="Aiko")
    expect(headline(tv)).to_have_text("Aiko is acting")
    assert not banner.is_visible()


@pytest.mark.parametrize("colour", ["white", "black"])
def test_words_can_be_read_over_any_backdrop(on_show, colour):
    gm, tv = on_show(bypass_csp=True, reduced_motion="reduce")
    gm.do("take-turn", participant="Aiko")
    gm.do("add-condition", participant="Bren", name="Slow")
    give_picture(gm.scene, plain(colour))
    expect(tv.locator(".backdrop")).to_be_visible()
    # axe cannot see through a picture, so it gets the same as a plain colour.
    tv.add_style_tag(content=f"body {{ background: {colour} }} .backdrop {{ display: none }}")
    assert axe_faults(tv) == []


def test_a_stream_gets_a_clear_background(on_show):
    gm, tv = on_show(query="?clear")
    give_picture(gm.scene, plain("white"))
    expect(tv.locator(".backdrop")).to_be_attached()
    seen = opened(tv.screenshot(omit_background=True, caret="initial"))
    assert (seen.getpixel((2, 2))[3], seen.getpixel((60, 100))[3] > 200) == (0, True)
