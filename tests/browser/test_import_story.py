"""A GM imports a roster whose columns the app cannot guess."""

from playwright.sync_api import expect

from tests.library.files import library

from .hands import press, tap

ROSTER = b"Ida;3;12;7;Limps after the bridge\nJoss;0;9;5;\n"


def test_a_gm_says_what_the_columns_hold(gm, gm_page):
    page = gm_page
    page.goto("/admin/conflicts/character/import/")
    page.get_by_label("Files").set_input_files(
        {"name": "heroes.csv", "mimeType": "text/csv", "buffer": ROSTER}
    )
    press(page.get_by_role("button", name="Preview"))
    expect(page.get_by_label("Column A")).to_have_value("name")

    page.get_by_label("Column B").select_option(label="HP")
    page.get_by_label("Column C").select_option(label="HP")
    tap(page, "Preview again")
    expect(page.get_by_role("alert")).to_contain_text("two columns give the HP")

    page.get_by_label("Column B").select_option(label="Initiative")
    page.get_by_label("Column E").select_option(label="Notes")
    tap(page, "Preview again")
    expect(page.get_by_role("row", name="Ida")).to_contain_text("HP 12")
    assert library(gm) == []

    press(page.get_by_role("button", name="Save to the library"))
    expect(page.get_by_text("Imported 2 characters: 2 new.")).to_be_visible()
    assert library(gm) == [("Ida", {"HP": 12}), ("Joss", {"HP": 9})]
