"""The admin, signing in and the error pages are the same product as the home page."""

import pytest
from django.template.loader import render_to_string
from playwright.sync_api import expect

from conflicts.editing import changing
from conflicts.models import Character, Track
from conflicts.samples import install_samples
from conflicts.views.sign_in_links import issue_link
from tests.prep.pages import change_url

from .hands import axe_faults

ROSTER = b"Name;HP;Notes\nIda;12;Limps\nJoss;9;\n"
LOOK = """() => {
    const page = getComputedStyle(document.body);
    const brand = getComputedStyle(document.querySelector(".brand"));
    return [page.backgroundColor, page.color, page.font, brand.color, brand.font];
}"""


def lists_and_forms(page, gm, scenes):
    fight = scenes[0]
    pages = {"index": "/admin/"}
    for model in ("scene", "table", "character", "user"):
        pages[f"{model}s"] = f"/admin/conflicts/{model}/"
        pages[f"new {model}"] = f"/admin/conflicts/{model}/add/"
    rows = [fight.table, Character.objects.first(), fight.participants.last(), gm]
    rows += [Track.objects.first().objective, Track.objects.first(), fight.clocks.first()]
    pages |= {row._meta.model_name: change_url(row) for row in rows}
    pages["delete"] = change_url(fight).replace("change", "delete")
    pages["history"] = change_url(fight.table).replace("change", "history")
    pages["a GM's password"] = change_url(gm).replace("change", "password")
    for name, path in pages.items():
        assert page.goto(path).ok, path
        yield name


def a_scenes_parts(page, scene):
    page.goto(change_url(scene))
    for tab in page.get_by_role("tab").all():
        tab.click()
        yield tab.get_attribute("id")
    page.locator("#id_name").fill("")
    with page.expect_navigation():
        page.locator("#id_name").press("Enter")
    yield "a scene's error"


def importing(page):
    page.goto("/admin/conflicts/character/import/")
    yield "import"
    page.get_by_label("Files").set_input_files(
        {"name": "heroes.csv", "mimeType": "text/csv", "buffer": ROSTER}
    )
    with page.expect_navigation():
        page.get_by_role("button", name="Preview").click()
    yield "preview"


def accounts(page, gm):
    for path in ("/password/", "/admin/password_change/", issue_link(gm)):
        assert page.goto(path).ok, path
        yield path[:12]
    page.goto("/admin/")
    with page.expect_navigation():
        page.get_by_role("button", name="Sign out").press("Enter")
    yield "signed out"
    page.goto("/admin/")
    page.get_by_label("Username").fill("gm")
    page.get_by_label("Password").fill("wrong")
    with page.expect_navigation():
        page.get_by_label("Password").press("Enter")
    yield "sign in"


def errors(page):
    for code in (400, 403, "403_csrf", 404, 429, 500):
        html = render_to_string(f"{code}.html")
        page.route(f"**/{code}", lambda route, _, html=html: route.fulfill(body=html))
        page.goto(f"/{code}")
        yield str(code)


def tour(page, gm, table):
    """Opens each page in turn, and gives its name."""
    gm.is_superuser = True
    gm.save()
    scenes = install_samples(table)
    yield from lists_and_forms(page, gm, scenes)
    yield from a_scenes_parts(page, scenes[0])
    yield from importing(page)
    yield from errors(page)
    yield from accounts(page, gm)


@pytest.mark.parametrize(("scheme", "width"), [("light", 1366), ("dark", 768)])
def test_every_page_looks_like_home_and_axe_finds_nothing(gm, table, new_gm_page, scheme, width):
    # axe brings a script and styles of its own.
    page, found = new_gm_page(color_scheme=scheme, bypass_csp=True), []
    page.set_viewport_size({"width": width, "height": 768})
    page.goto("/")
    home = page.evaluate(LOOK)
    for name in tour(page, gm, table):
        assert page.evaluate(LOOK) == home, name
        assert page.evaluate("document.documentElement.scrollWidth") == width, name
        found += [(name, fault) for fault in axe_faults(page)]
    assert found == []


def test_a_search_keeps_the_filter(gm_page, make_scene, table):
    for name in ("Ford", "Ford at dusk", "Mill"):
        make_scene({"name": name, "sides": ["Heroes", "Foes"]})
    changing.set_archived(table.scenes.get(name="Ford at dusk"), True)
    found = gm_page.locator("#result_list .field-name")
    gm_page.goto("/admin/conflicts/scene/?archived__exact=0")
    gm_page.get_by_role("searchbox").fill("ford")
    gm_page.get_by_role("searchbox").press("Enter")
    expect(found).to_have_text(["Ford"])
    gm_page.get_by_role("link", name="Show all").click()
    expect(found).to_have_count(3)
