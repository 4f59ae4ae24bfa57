"""A new GM sets up a table, and the home page fits every screen."""

import pytest
from playwright.sync_api import expect

from conflicts import samples

from .hands import axe_faults, follow, start, tap


@pytest.fixture
def tables(gm, transactional_db):
    samples.set_up(gm)
    return list(gm.tables.all())


def test_a_new_gm_names_the_party_corrects_it_and_plays(tables, gm_page):
    page = gm_page
    page.goto("/")
    page.get_by_label("Fabula Ultima").check()
    page.get_by_label("Who is in the party?").fill("Akio, Bren")
    follow(page, "Fire in Alder Ford")
    expect(page.get_by_role("button", name="Start")).to_be_visible()
    page.go_back()
    expect(page.get_by_label("Who is in the party?")).to_have_value("Akio, Bren")
    tap(page, "Set up my table")

    follow(page, "Edit the party")
    row = page.get_by_role("group", name="Akio")
    row.get_by_label("Name").fill("Aiko")
    row.get_by_label("HP").fill("60")
    tap(page, "Save")
    expect(page.locator(".person").first).to_contain_text("Aiko HP 60/60", use_inner_text=True)

    tap(page, "Quick scene")
    tap(page, "Aiko: take a turn")
    page.goto("/")
    follow(page, "Resume: round 1, Aiko acting")
    expect(page.get_by_role("link", name="Roll a check…")).to_be_visible()


@pytest.mark.parametrize(("scheme", "width"), [("light", 1366), ("dark", 360)])
def test_every_page_fits_and_axe_finds_nothing(tables, new_gm_page, scheme, width):
    page, found = new_gm_page(color_scheme=scheme, bypass_csp=True), []
    theirs = tables[1]
    start(page, theirs.scenes.first())
    page.set_viewport_size({"width": width, "height": 768})
    for path in ("/", *(f"/?table={theirs.pk}&show={show}" for show in ("", "scenes", "party"))):
        page.goto(path)
        assert page.evaluate("document.documentElement.scrollWidth") == width, path
        found += [(path, fault) for fault in axe_faults(page)]
    assert found == []
