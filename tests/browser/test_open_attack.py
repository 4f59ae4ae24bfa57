"""An attack's dialog stays open while the scene changes, and its dice wait for a tap."""

from playwright.sync_api import expect

from tests.games.fabula.quarry import QUARRY

from .hands import enter, join, start, tap
from .test_fabula_story import aim, card


def damage(page, name, amount):
    enter(card(page, name).locator(".meter input[name=by]").first, amount)


def test_it_follows_the_scene_and_drops_an_old_refusal(gm_page, new_gm_page, make_scene):
    scene, other = make_scene(QUARRY), new_gm_page()
    start(gm_page, scene)
    tap(gm_page, "Wren: take a turn")
    other.goto(scene.get_absolute_url())
    aim(gm_page, "Cinders", "Mole 1", "Shade")
    dialog = gm_page.locator("#dialog")
    dialog.locator("[name=first]").fill("6")
    dialog.locator("[name=second]").fill("4")
    tap(gm_page, "Confirm")
    expect(dialog).to_contain_text("The defence of Shade is not known")
    dialog.locator(".target").get_by_text("Shade").click()
    expect(dialog).not_to_contain_text("is not known")
    expect(dialog).to_contain_text("50 → 18")

    dialog.get_by_text("Change the attack").click()
    dialog.locator("[name=type]").select_option("ice")
    dialog.locator("[name=second]").focus()
    damage(other, "Mole 1", "-5 physical")
    expect(dialog).to_contain_text("45 → 29")
    expect(dialog.locator("[name=second]")).to_be_focused()
    tap(gm_page, "Confirm")
    expect(card(gm_page, "Mole 1")).to_contain_text("29")
    expect(dialog).to_be_hidden()


def test_the_next_card_confirms_the_dice(gm_page, new_phone, make_scene, will_roll):
    start(gm_page, make_scene(QUARRY))
    phone = join(gm_page, new_phone())
    will_roll(6, 4)
    tap(gm_page, "Wren: take a turn")
    aim(gm_page, "Sickle", "Mole 1")
    tap(gm_page, "Roll for me")
    gm_page.get_by_role("button", name="Foreman: take a turn").dblclick()
    expect(gm_page.locator("#turn h2")).to_contain_text("Foreman")
    expect(card(gm_page, "Mole 1")).to_contain_text("39")
    expect(phone.locator("body")).to_contain_text("11 physical damage")
