"""A GM gets from an empty table to a fight on a phone, in the clicks that the manual counts."""

from playwright.sync_api import expect

from .hands import follow, press


def test_five_clicks_and_five_entries(gm_page, new_phone, table):
    page = gm_page
    page.goto("/")
    follow(page, "Prepare a scene")
    page.get_by_label("Name").fill("The ford")
    page.get_by_label("Add to the party").fill("Aiko, Bren, Corin, Dara")
    press(page.get_by_role("button", name="Save and add participants"))

    new_row = page.locator("#participants-4")
    new_row.get_by_label("Name").fill("Bandit")
    new_row.get_by_label("How many").fill("8")
    new_row.get_by_label("Max HP").fill("40")
    press(page.get_by_role("button", name="Save and play"))

    press(page.get_by_role("button", name="Start", exact=True))
    expect(page.locator("#round")).to_have_text("Round 1")
    follow(page, "Join")
    expect(page.get_by_role("dialog")).to_contain_text(table.get_absolute_url())

    phone = new_phone()
    phone.goto(table.get_absolute_url())
    for name in ("Dara", "Bandit 8"):
        expect(phone.get_by_text(name).filter(visible=True).first).to_be_visible()
