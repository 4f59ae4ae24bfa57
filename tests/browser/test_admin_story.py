"""From an empty table to a phone that watches a fight, in the clicks that the manual counts."""

from playwright.sync_api import expect


def test_five_clicks_and_five_entries(gm_page, new_phone, table):
    page = gm_page
    page.goto("/")
    page.get_by_role("link", name="Prepare a scene").click()
    page.get_by_label("Name").fill("The ford")
    page.get_by_label("Add to the party").fill("Aiko, Bren, Corin, Dara")
    page.get_by_role("button", name="Save and add its pieces").click()

    new_row = page.locator("#participants-4")
    new_row.get_by_label("Name").fill("Bandit")
    new_row.get_by_label("How many").fill("8")
    new_row.get_by_label("Max HP").fill("40")
    page.get_by_role("button", name="Save and play").click()

    page.get_by_role("button", name="Start", exact=True).click()
    expect(page.locator("#round")).to_have_text("Round 1")
    page.get_by_role("link", name="Join").click()
    expect(page.get_by_role("dialog")).to_contain_text(table.get_absolute_url())

    phone = new_phone()
    phone.goto(table.get_absolute_url())
    for name in ("Dara", "Bandit 8"):
        expect(phone.get_by_text(name).filter(visible=True).first).to_be_visible()
