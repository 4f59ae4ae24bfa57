"""Chromium stands in for TVs and iPhones, by doing without what they lack."""

import pytest
from playwright.sync_api import expect

from tests.web.cast import FIGHT

from .hands import follow, headline, join, start, tap

LIKE_AN_IPHONE = """
    delete Navigator.prototype.vibrate;
    navigator.audioSession = { type: "auto" };
    Date.now = () => 0; // or a chime that a slow machine has delayed is dropped
    window.cues = [];
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...how) {
      if (this === document.body) cues.push("glow");
      return animate.apply(this, how);
    };
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (at) {
      window.sound = this.context;
      cues.push(`note while ${sound.state}`);
      start.call(this, at);
    };
"""


def cannot_run(page, script):
    page.route(
        f"**/{script}", lambda route: route.fulfill(content_type="text/javascript", body="?")
    )
    # Script errors are the point here, and would otherwise fail the test.
    page.add_init_script("addEventListener('error', (event) => event.preventDefault())")
    return page


@pytest.mark.parametrize("script", ["live.js", "frames.js", "idiomorph.min.js"])
def test_an_old_tv_follows_play_and_says_when_it_cannot(
    gm_page, new_page, make_scene, table, script
):
    start(gm_page, make_scene(FIGHT))
    tv = cannot_run(new_page(), script)
    tv.goto(f"/watch/{table.watch_code}/")
    tap(gm_page, "Aiko: take a turn")
    expect(headline(tv)).to_have_text("Aiko is acting")
    # It has reloaded, and a network that failed now would take its scripts with it.
    expect(tv.locator("html")).to_have_attribute("data-connection", "live")
    expect(tv.locator("#connection")).to_be_hidden()

    tv.context.set_offline(True)
    tap(gm_page, "Ogre: take a turn")
    expect(tv.get_by_text("Connection lost")).to_be_visible()
    tv.context.set_offline(False)
    expect(headline(tv)).to_have_text("Ogre is acting")

    table.delete()
    expect(tv.get_by_text("ask your GM")).to_be_visible()


@pytest.mark.parametrize("script", ["live.js", "idiomorph.min.js"])
def test_an_old_browser_does_not_reload_under_half_typed_text(new_gm_page, make_scene, script):
    gm, old, sockets = new_gm_page(), cannot_run(new_gm_page(), script), []
    old.on("websocket", lambda socket: sockets.append(socket))
    start(gm, scene := make_scene(FIGHT))
    old.goto(scene.get_absolute_url())
    (line := old.get_by_label("Add to the scene")).fill("Wolf x")
    tap(gm, "Aiko: take a turn")
    expect(old.get_by_text("Play has moved on")).to_be_visible()
    expect(line).to_have_value("Wolf x")
    assert sockets == []  # Its heartbeats would take the notice away.
    line.blur()
    expect(headline(old)).to_have_text("Aiko is acting")


def test_an_iphone_glows_and_chimes_even_after_it_was_locked(gm_page, new_phone, make_scene):
    start(gm_page, make_scene(FIGHT))
    follow(gm_page, "Join")
    tap(gm_page, "Add Aiko, Bren to the party")
    gm_page.keyboard.press("Escape")
    tap(gm_page, "Aiko: take a turn")
    (bren := new_phone()).add_init_script(LIKE_AN_IPHONE)
    join(gm_page, bren, "Bren")
    bren.get_by_text("You are Bren").click()
    bren.get_by_label("Play a sound").check()
    bren.wait_for_function("() => window.sound")
    assert bren.evaluate("navigator.audioSession.type") == "playback"

    bren.evaluate("() => { cues.length = 0; return sound.suspend(); }")
    tap(gm_page, "Ogre: take a turn")
    bren.wait_for_function("() => cues.length >= 3")
    assert bren.evaluate("cues") == ["glow", "note while running", "note while running"]
