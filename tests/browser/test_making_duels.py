"""A GM puts a quick duel together on its dashboard."""

import pytest
from playwright.sync_api import expect

from conflicts.samples import install_samples

from .hands import headline, press, tap


@pytest.fixture
def samples(table, transactional_db):
    return {scene.kind: scene for scene in install_samples(table)}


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
