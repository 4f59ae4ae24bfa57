"""Two phones fight a duel beside a big screen, and a GM runs a skirmish."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.five_rings.dojo import dojo, fighter, let_both_act
from tests.web.cast import GameMaster

from .hands import DOUBLE_TAP_MILLISECONDS, Aside, follow, headline, join, start, tap


def open_form(page, name):
    follow(page, name)
    expect(page.locator("#dialog-form")).to_be_visible()
    page.wait_for_timeout(DOUBLE_TAP_MILLISECONDS)


def tap_faces(page, *faces):
    page.get_by_label("Real dice").check()
    for face in faces:
        page.locator("[data-faces-of]").get_by_role("button", name=face, exact=True).click()


def keep(page, *places):
    for place in places:
        page.locator("[name=chosen]").nth(place).check()
    tap(page, "Keep")


def assert_accessible(*pages):
    for page in pages:
        assert [each["id"] for each in Axe().run(page).response["violations"]] == []


def test_two_phones_fight_a_duel(gm_page, gm_client, new_phone, new_page, make_scene, will_show):
    scene = make_scene(dojo({"armor": 1}, {"armor": 2}, kind="duel", name="At the ferry"))
    gm = gm_page
    start(gm, scene)
    let_both_act(GameMaster(Aside(gm_client), scene))
    isao, reiko = (join(gm, new_phone(), name) for name in ("Isao", "Reiko"))
    tv = new_page(viewport={"width": 1280, "height": 720}, color_scheme="dark")
    tv.goto(f"/watch/{scene.table.watch_code}/")

    tap(isao, "3")
    expect(tv.locator(".slip.sealed")).to_have_count(1)
    expect(isao.get_by_role("button", name="3", exact=True)).to_have_attribute(
        "aria-pressed", "true"
    )
    assert_accessible(isao, tv, gm)
    tap(reiko, "1")
    for screen in (isao, reiko, tv, gm):
        expect(screen.locator(".slip")).to_have_text(["3", "1"])

    tap(isao, "Take my turn")
    tap(isao, "Fire 2")
    open_form(isao, "Strike…")
    will_show("ST OT", "SO -")
    isao.get_by_role("radio", name="2", exact=True).check()
    tap(isao, "Roll for me")
    assert_accessible(isao)
    keep(isao, 0, 2)
    expect(reiko.locator(".me")).to_contain_text("3/8")
    tap(isao, "End my turn")

    tap(reiko, "Take my turn")
    tap(reiko, "Air 2")
    open_form(reiko, "Predict…")
    tap(reiko, "Fire")
    expect(reiko.locator(".sheet")).to_contain_text("Predicts Fire")
    tap(reiko, "End my turn")

    tap(isao, "1")
    tap(reiko, "0")
    tap(isao, "Take my turn")
    tap(isao, "Fire 2")
    expect(headline(tv)).to_have_text("Reiko may strike a finishing blow")
    open_form(reiko, "Finishing blow…")
    tap_faces(reiko, "Ring die: success", "Ring die: blank", *["Skill die: explosive success"] * 2)
    reiko.locator("#kept").get_by_role("button", name="Ring die: blank").click()
    tap_faces(reiko, "Skill die: success")
    expect(reiko.locator("#tally")).to_contain_text("4 successes")
    assert_accessible(reiko)
    tap(reiko, "Confirm")

    expect(isao).to_have_title("▶ Play waits for you! · Isao must resist · Thursday table")
    open_form(isao, "Resist…")
    isao.get_by_label("Result only").check()
    isao.get_by_role("radio", name="Failure").check()
    tap(isao, "Confirm")
    for screen in (reiko, tv, gm):
        expect(headline(screen)).to_have_text("Reiko wins the duel")
        expect(screen.locator(".slip")).to_have_text(["6", "18"])
    tap(gm, "End the scene")
    expect(gm.locator(".person").first).to_contain_text("4/8")


def test_a_gm_runs_a_skirmish_with_real_dice(gm_page, make_scene):
    scene = dojo(theirs={"stance": "air"}, order="ranked", name="On the bridge")
    scene["sides"][0]["participants"] += [fighter(name, honor=50) for name in ("Nami", "Goro")]
    scene["sides"][1]["participants"] += [fighter("Bandit", minion=True, count=4, honor=60)]
    gm = gm_page
    start(gm, make_scene(scene))
    tap(gm, "Isao: take a turn")
    tap(gm, "Earth 3")
    open_form(gm, "Strike…")
    expect(gm.locator("#forecast")).to_contain_text("Target number 3")
    gm.get_by_role("radio", name="Bandit 2").check()
    expect(gm.locator("#forecast")).to_contain_text("Target number 2")
    tap_faces(gm, "Ring die: opportunity", *["Skill die: success with opportunity"] * 3)
    gm.get_by_label("Spend two opportunities").check()
    expect(gm.locator("#tally")).to_contain_text("keep at most 3")
    tap(gm, "Report")
    expect(gm.locator(".real-dice .errorlist")).to_contain_text("keep at most 3")
    gm.locator("#kept button").first.click()
    tap(gm, "Report")
    tap(gm, "Take Bandit 2 out")
    expect(gm.locator(".person.out")).to_contain_text("10/8")
