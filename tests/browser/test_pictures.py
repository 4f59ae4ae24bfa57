"""A GM and a player choose, drop and paste pictures."""

from base64 import b64encode

import pytest
from playwright.sync_api import expect

from conflicts.models import Picture
from tests.pictures.conftest import CAMP
from tests.pictures.drawing import backdrop, faces, plain
from tests.prep.pages import change_url
from tests.web.cast import GameMaster

from .hands import Aside, axe_faults, follow, is_posted, join, press, tap

COPY = """async (data) => {
    const bytes = Uint8Array.from(atob(data), (letter) => letter.charCodeAt());
    const picture = new Blob([bytes], { type: "image/png" });
    await navigator.clipboard.write([new ClipboardItem({ "image/png": picture })]);
}"""


@pytest.fixture
def camp(server, gm_client, make_scene):
    master = GameMaster(Aside(gm_client), make_scene(CAMP))
    master.do("start")
    master.arrange("recruit")
    return master


@pytest.fixture
def file(tmp_path):
    def write(data):
        path = tmp_path / f"{len(list(tmp_path.iterdir()))}.png"
        path.write_bytes(data)
        return str(path)

    return write


def drop(place, path):
    """Drops a file as from the desktop, so that the browser would open it if the page let it."""
    place.scroll_into_view_if_needed()
    box, devtools = place.bounding_box(), place.page.context.new_cdp_session(place.page)
    data = {"items": [], "files": [path], "dragOperationsMask": 1}
    for step in ("dragEnter", "dragOver", "drop"):
        at = {"x": box["x"] + 20, "y": box["y"] + 10}
        devtools.send("Input.dispatchDragEvent", {"type": step, "data": data, **at})


def paste(page, data):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.evaluate(COPY, b64encode(data).decode())
    page.keyboard.press("Control+v")


def open_dialog(page, *links):
    for name in links:
        follow(page, name)
    expect(page.locator("html")).to_have_attribute("data-pictures", "on")
    expect(page.locator(".picture-input")).to_be_visible()


def test_a_gm_drops_and_pastes_on_the_dashboard(gm_page, camp, file):
    gm_page.goto(camp.route)
    card, dialog = gm_page.locator(f"#person-{camp['Ogre']['key']}"), gm_page.get_by_role("dialog")
    drop(gm_page.locator("h1"), file(plain("blue")))
    with gm_page.expect_response(is_posted):
        drop(card, file(plain("red")))
    expect(dialog).to_be_hidden()
    assert faces(camp) == {"Ogre": "red"}
    expect(card.locator("img")).to_have_js_property("naturalWidth", 320)
    assert [page.url.endswith(camp.route) for page in gm_page.context.pages] == [True]

    drop(card, file(b"Not a picture"))
    expect(dialog).to_contain_text("That file is not a picture")
    assert axe_faults(gm_page) == []
    drop(dialog, file(bytes(21 * 2**20)))
    expect(dialog).to_contain_text("That file is over 20 MB")
    expect(dialog).not_to_contain_text("That file is not a picture")
    paste(gm_page, plain("lime"))
    expect(dialog.locator("img[src^='data:']")).to_be_visible()
    with gm_page.expect_response(is_posted):
        gm_page.get_by_role("button", name="Save").dblclick(delay=60)
    expect(dialog).to_be_hidden()
    assert (faces(camp), Picture.objects.count()) == ({"Ogre": "lime"}, 2)  # One is for Undo.
    assert camp.board["acting"] is None  # The second tap reached no card under the dialog.

    open_dialog(gm_page, "Menu of Ogre", "Portrait")
    tap(gm_page, "Remove the portrait")
    expect(dialog).to_be_hidden()
    assert faces(camp) == {}


def test_a_player_chooses_their_own(gm_page, new_phone, camp, file):
    gm_page.goto(camp.route)
    phone = join(gm_page, new_phone(), "Aiko")
    follow(gm_page, "Join")
    press(gm_page.get_by_role("switch", name="Players add their own portraits"))
    phone.get_by_text("You are Aiko").click()
    expect(phone.get_by_role("link", name="Choose a portrait")).to_be_visible()
    assert phone.locator("[src*='/pictures.'], [href*='/pictures.']").count() == 0
    open_dialog(phone, "Choose a portrait")
    phone.get_by_label("Portrait", exact=True).set_input_files(file(plain("blue")))
    expect(phone.get_by_alt_text("Preview")).to_be_visible()
    tap(phone, "Save")
    expect(phone.get_by_role("dialog")).to_be_hidden()
    expect(phone.locator("#refusal")).to_be_hidden()
    assert faces(camp) == {"Aiko": "blue"}
    expect(phone.locator("#live img").first).to_have_js_property("naturalWidth", 320)


def test_the_admin_takes_a_drop(gm_page, camp, file):
    gm_page.goto(change_url(camp.scene.participants.get(name="Ogre")))
    drop(gm_page.locator(".picture-input"), file(plain("blue")))
    expect(gm_page.get_by_alt_text("Preview")).to_be_visible()
    tap(gm_page, "Save")
    assert faces(camp) == {"Ogre": "blue"}


def test_the_dialog_is_a_plain_form_without_scripts(new_gm_page, camp, file):
    page = new_gm_page(java_script_enabled=False)
    page.goto(f"{camp.route}menu/")
    follow(page, "Backdrop")
    page.get_by_label("Backdrop").set_input_files(file(plain("blue")))
    press(page.get_by_role("button", name="Save"))
    page.wait_for_url(f"**{camp.route}")
    assert backdrop(camp) == "blue"
