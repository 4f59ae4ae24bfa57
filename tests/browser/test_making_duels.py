"""From two cards to a duel and back, and a quick duel."""

import pytest
from playwright.sync_api import expect

from conflicts.models import Scene
from conflicts.samples import install_samples

from .hands import follow, headline, press, start, tap

CROWD = {
    "name": "The ambush",
    "game": "five-rings",
    "sides": [
        {"name": "Heroes", "participants": [{"name": "Aiko", "focus": 4}, {"name": "Bren"}]},
        {"name": "Foes", "participants": [{"name": "Bandit", "count": 40, "focus": 2}]},
    ],
}


@pytest.fixture
def samples(table, transactional_db):
    return {scene.kind: scene for scene in install_samples(table)}


@pytest.fixture
def crowd(make_scene, transactional_db):
    return make_scene(CROWD)


def open_menu(page, name):
    press(page.get_by_role("link", name=f"Menu of {name}", exact=True))
    page.wait_for_timeout(400)
    return page.get_by_role("dialog")


def test_two_taps_make_one_duel_and_one_leads_back(samples, gm_page):
    page = gm_page
    start(page, samples["intrigue"])
    menu = open_menu(page, "Isaro")
    menu.get_by_role("button", name="Steward Coll", exact=True).dblclick()
    expect(headline(page)).to_have_text("Ready to start")
    page.go_back()
    page.reload()
    press(open_menu(page, "Isaro").get_by_role("button", name="Steward Coll", exact=True))
    expect(headline(page)).to_have_text("Ready to start")
    assert Scene.objects.filter(name__startswith="Duel").count() == 1

    page.wait_for_timeout(400)
    tap(page, "Sparring")
    expect(page.locator("#duel h2")).to_have_text("Sparring")
    tap(page, "Start")
    follow(page, "Scene")
    page.wait_for_timeout(400)
    tap(page, "End the scene")
    page.get_by_role("button", name="Back to “The Night of Paper Boats”").dblclick()
    expect(page.get_by_role("heading", level=1)).to_have_text("The Night of Paper Boats")
    expect(page.get_by_role("button", name="Catch up")).to_have_count(0)


def test_a_duellist_in_a_crowd_is_given_a_focus_and_the_duel_is_called_off(crowd, gm_page):
    page = gm_page
    start(page, crowd)
    menu = open_menu(page, "Bren")
    menu.get_by_text("33 others").click()
    follow(menu, "Bandit 40…")
    page.get_by_label("Focus of Bren").fill("3")
    page.keyboard.press("Enter")
    expect(headline(page)).to_have_text("Ready to start")
    page.wait_for_timeout(400)
    press(page.get_by_role("button", name="Call it off, and go back"))
    expect(page.get_by_role("heading", level=1)).to_have_text("The ambush")
    assert Scene.objects.count() == 1


def test_a_quick_duel_is_put_together_on_its_dashboard(samples, table, gm_page):
    page = gm_page
    page.goto(f"/?table={table.pk}")
    page.locator("details:has(button[value=duel]) summary").click()
    press(page.get_by_role("button", name="Duel", exact=True))
    expect(headline(page)).to_have_text("Ready to start")
    page.get_by_label("Add to the scene").fill("Ronin")
    tap(page, "Add")
    page.get_by_label("Duellist 1").select_option(label="Pell")
    tap(page, "These two duel")
    page.get_by_label("Ronin needs a focus").fill("5")
    tap(page, "Save")
    tap(page, "Start")
    expect(page.locator("#duel .name")).to_have_text(["Pell", "Ronin"])
