"""A new GM plays three evenings, and the computer is switched off between two of them."""

from playwright.sync_api import expect

from tests.serving.processes import Installation

from .hands import enter, follow, join, tap


def change(page, label, typed):
    enter(page.get_by_label(f"Change {label}"), typed)


def scene_menu(page, button):
    follow(page, "Scene", exact=True)
    tap(page, button)


def succeed(page):
    tap(page, "Aiko: take a turn")
    tap(page, "Success", exact=False)


def test_three_evenings_across_a_restart(new_page, new_phone, tmp_path):
    with Installation(tmp_path).play() as server:
        address = f"http://127.0.0.1:{server.port}"
        gm = new_page(viewport={"width": 1366, "height": 768})
        gm.goto(address + server.printed(r"/sign-in/\S+/"))
        tap(gm, "Sign in", exact=False)
        gm.get_by_label("Fabula Ultima").check()
        gm.get_by_label("Who is in the party?").fill("Aiko, Bren")
        tap(gm, "Set up my table")

        tap(gm, "Quick scene")
        gm.get_by_label("Add to the scene").fill("The treaty objective 3")
        tap(gm, "Add")
        follow(gm, "Menu of The treaty")
        tap(gm, "Make lasting")
        succeed(gm)
        change(gm, "HP of Aiko", "-12")
        paused = gm.url
        phone = join(gm, new_phone(), "Aiko", at=address)
        scene_menu(gm, "End the evening")

        server.stop()
        server.start()

        gm.goto(address)
        expect(gm.locator(".standing")).to_contain_text("33/45")
        tap(gm, "Quick scene")
        scene_menu(gm, "The treaty")
        succeed(gm)
        change(gm, "HP of Aiko", "-3")
        expect(phone.locator(".me")).to_contain_text("30/45")
        expect(phone.locator(".objective")).to_contain_text("2/3")
        scene_menu(gm, "End the scene")
        scene_menu(gm, "Campaign")
        expect(gm.locator(".objective")).to_contain_text("2/3")
        tap(gm, "Show this one")
        tap(gm, "The party rests")
        expect(phone.locator("#now")).to_contain_text("Between scenes")
        expect(phone.locator(".me")).to_contain_text("HP 45/45")
        scene_menu(gm, "End the evening")

        gm.goto(paused)
        expect(gm.locator(".objective")).to_contain_text("2/3")
        tap(gm, "Grant an action")
        tap(gm, "Success", exact=False)
        tap(gm, "Show this one")
        expect(phone.locator(".objective")).to_contain_text("achieved")
        scene_menu(gm, "End the evening")

        follow(phone, "The story so far")
        expect(phone.get_by_role("link", name="Evening")).to_have_count(3)
        follow(phone, "Evening 2")
        expect(phone.locator("main")).to_contain_text("1 → 2")
        assert phone.evaluate("document.documentElement.scrollWidth") == 360
