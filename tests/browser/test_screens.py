"""Screens fit, and everyone can use them."""

import pytest
from playwright.sync_api import expect

from conflicts.samples import install_samples

from .hands import OVERFLOWING, axe_faults, follow, join, start, tap

METERS = [{"name": "HP", "max": 120}, {"name": "MP", "max": 45}]
CROWD = {
    "dice": "two-dice",
    "sides": [
        {"name": "Heroes", "participants": [{"name": "Hero", "count": 4, "meters": METERS}]},
        {"name": "Foes", "participants": [{"name": "Raider", "count": 8, "meters": METERS}]},
    ],
    "objectives": [
        {"name": f"Objective {number}", "difficulty": 8, "tracks": ["Heroes", "Foes"]}
        for number in range(4)
    ],
    "clocks": [{"name": f"Clock {number}", "size": 6, "each_round": 1} for number in range(4)],
}
SAMPLES = [("", "two-dice"), ("intrigue", "roll-and-keep"), ("battle", "roll-and-keep")]


def test_a_crowded_scene_fits_the_laptop_and_the_tv(gm_page, new_page, make_scene, table):
    start(gm_page, make_scene(CROWD))
    for name in ("Hero 1", "Raider 1", "Raider 8"):
        follow(gm_page, f"Menu of {name}")
        gm_page.get_by_label("Condition", exact=True).fill("Poisoned")
        tap(gm_page, "Add the condition")
    tap(gm_page, "Hero 1: take a turn")
    assert gm_page.evaluate(OVERFLOWING) == []

    tv = new_page(viewport={"width": 1920, "height": 1080})
    tv.goto(f"/watch/{table.watch_code}/")
    assert tv.evaluate(OVERFLOWING) == []
    assert tv.evaluate("parseFloat(getComputedStyle(document.body).fontSize)") >= 24


def test_long_names_leave_the_phones_first_screen_whole(gm_page, new_phone, make_scene):
    long = "Wolfeschlegelsteinhausenbergerdorff" * 3
    people = [{"name": long, "count": 3, "meters": [{"name": long, "max": 9}]}]
    scene = {
        "name": long,
        "order": "free",
        "sides": [{"name": f"{long}s", "participants": people}],
        "objectives": [{"name": long, "difficulty": 12, "tracks": [f"{long} 1", f"{long} 2"]}],
        "clocks": [{"name": f"{long}!", "size": 24}],
    }
    start(gm_page, make_scene(scene))
    tap(gm_page, f"{long} 1: take a turn")
    phone = join(gm_page, new_phone())
    assert phone.evaluate("document.documentElement.scrollWidth") == 360
    for part in ("#round", "#now", ".objective"):
        expect(phone.locator(part)).to_be_in_viewport(ratio=1)
    assert gm_page.evaluate("document.documentElement.scrollWidth") == 1366


def test_a_phones_targets_are_large_enough(gm_page, new_phone, table):
    install_samples(table)
    table.players_act = True
    table.save()
    start(gm_page, table.scenes.first())
    phone = join(gm_page, new_phone(), "Pell")
    tap(phone, "Take my turn")
    for summary in phone.locator("summary").all():
        summary.click()
    targets = phone.locator("a:visible, button:visible:not(.unseen), summary, label:visible").all()
    assert len(targets) > 10
    assert (
        min(min(each.bounding_box()[way] for way in ("width", "height")) for each in targets)
        >= 43.9
    )


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing(new_gm_page, new_phone, table, scheme):
    # axe brings a script and styles of its own.
    looks = {"color_scheme": scheme, "bypass_csp": True, "reduced_motion": "reduce"}
    gm, phone, found = new_gm_page(**looks), new_phone(**looks), []

    def check(page, name):
        found.extend((name, fault) for fault in axe_faults(page))

    def check_dialog(name):
        follow(gm, name)
        expect(gm.get_by_role("dialog")).to_be_visible()
        check(gm, name)
        gm.keyboard.press("Escape")

    install_samples(table)
    table.players_act = True
    table.save()
    phone.goto(table.get_absolute_url())
    check(phone, "nothing to show")
    tap(phone, "I am Pell")
    for scene in [table.scenes.get(kind=kind, dice=dice) for kind, dice in SAMPLES]:
        start(gm, scene)
        tap(gm, "Pell: take a turn")
        expect(phone.get_by_text("Your turn, Pell")).to_be_visible()
        check(gm, scene.name)
        check(phone, f"{scene.name} on a phone")
        check_dialog("Assault" if scene.kind == "battle" else "Roll a check…")
    for name in ("Join", "Menu of Pell", "+ Objective"):
        check_dialog(name)
    for path in (
        "/",
        f"{scene.get_absolute_url()}recap/",
        f"/watch/{table.watch_code}/",
        "/password/",
    ):
        gm.goto(path)
        check(gm, path)
    assert found == []
