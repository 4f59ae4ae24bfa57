"""Two phones fight a duel beside a big screen, and a GM runs a skirmish."""

from playwright.sync_api import expect

from tests.games.five_rings.dojo import dojo, fighter, let_both_act
from tests.games.five_rings.test_duels_in_a_scene import court
from tests.web.cast import GameMaster

from .hands import Aside, axe_faults, follow, headline, join, press, start, tap


def open_form(page, name):
    follow(page, name)
    expect(page.locator("#dialog-form")).to_be_visible()


def tap_faces(page, *faces):
    page.get_by_label("Real dice").check()
    for face in faces:
        page.locator("[data-faces-of]").get_by_role("button", name=face, exact=True).click()


def keep(page, *places, buying=None):
    for place in places:
        page.locator("[name=chosen]").nth(place).check()
    if buying:
        page.get_by_role("checkbox", name=buying).check()
    tap(page, "Keep")


def assert_accessible(*pages):
    for page in pages:
        assert axe_faults(page) == []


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
    tap(gm, "Accept")  # His sheet had no rank, and keeps the one that he gave.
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
    gm.get_by_role("checkbox", name="Critical strike 2").check()
    expect(gm.locator("#tally")).to_contain_text("keep at most 3")
    tap(gm, "Report")
    expect(gm.locator(".real-dice .errorlist")).to_contain_text("keep at most 3")
    gm.locator("#kept button").first.click()
    tap(gm, "Report")
    tap(gm, "Take Bandit 2 out")
    expect(gm.locator(".person.out")).to_contain_text("10/8")


def test_a_duel_breaks_out_in_an_intrigue(
    gm_page, gm_client, new_phone, new_page, make_scene, will_show
):
    scene, gm = make_scene(court({"armor": 1}, name="At court")), gm_page
    start(gm, scene)
    master = GameMaster(Aside(gm_client), scene)
    master.arrange("recruit")
    master.arrange("players-act")
    master.arrange("checks-count")
    master.do("adjust-meter", meter="Isao/Strife", by=6)
    isao = join(gm, new_phone(), "Isao")
    tv = new_page(viewport={"width": 1280, "height": 720})
    tv.goto(f"/watch/{scene.table.watch_code}/")
    tap(gm, "Nami: take a turn")

    follow(gm, "Menu of Isao")
    open_form(gm, "Begin a duel…")
    gm.get_by_label("To the first strike").check()
    gm.get_by_role("button", name="Begin the duel").dblclick()
    for screen in (gm, isao, tv):
        expect(screen.locator("#duel h2")).to_have_text("Duel, round 1 · To the first strike")
    tap(isao, "1")
    press(gm.locator(".prompt:not(details) .bids").get_by_role("button", name="0"))
    expect(tv.locator(".slip")).to_have_text(["1", "0"])

    tap(isao, "Take my turn")
    tap(isao, "Earth 3")
    open_form(isao, "Strike…")
    will_show("OT ET O", "SO")
    isao.get_by_role("radio", name="1", exact=True).check()
    tap(isao, "Roll for me")
    will_show("S", "")
    keep(isao, 0, 1, 3, buying="Critical strike 2")
    expect(isao.get_by_role("checkbox", name="Critical strike 2")).to_be_checked()
    keep(isao, 0)
    tap(gm, "Accept")
    expect(headline(tv)).to_have_text("Reiko may strike a finishing blow")
    tap(gm, "Forgo it")
    open_form(gm, "Resist…")
    gm.get_by_role("radio", name="Fire").check()
    expect(gm.locator("#forecast")).to_contain_text("Fire stance: roll 2 ring dice")
    gm.get_by_label("Result only").check()
    tap(gm, "Report")
    tap(isao, "End my turn")
    tap(gm, "Reiko: take a turn")
    tap(gm, "End turn and round")
    expect(headline(isao)).to_have_text("Isao wins the duel")
    assert_accessible(gm, isao)
    gm.get_by_role("button", name="End the duel").dblclick()
    for screen in (gm, isao, tv):
        expect(headline(screen)).to_have_text("Nami is acting")
        expect(screen.locator("#duel")).to_have_count(0)
    expect(gm.locator(".person", has_text="Reiko")).to_contain_text("Lightly Wounded (Fire)")


def test_a_typed_wound_outlasts_the_scene_and_a_label_does_not(gm_page, make_scene):
    gm = gm_page
    start(gm, make_scene(dojo(order="free")))
    follow(gm, "Menu of Isao")
    gm.get_by_label("Condition", exact=True).fill("Soaked")
    expect(gm.get_by_label("Until")).to_have_value("scene-end")
    gm.get_by_label("Condition", exact=True).fill("lightly wounded (air)")
    expect(gm.get_by_label("Until")).to_have_value("")
    tap(gm, "Dazed")
    expect(gm.locator(".person").first).to_contain_text("Dazed")


def test_an_open_strike_follows_the_scene_and_drops_an_old_refusal(gm_page, gm_client, make_scene):
    scene, gm = make_scene(dojo({"stance": "fire"}, {"stance": "earth"}, order="free")), gm_page
    start(gm, scene)
    tap(gm, "Isao: take a turn")
    open_form(gm, "Strike…")
    tap_faces(gm, *["Skill die: success with opportunity"] * 2)
    gm.get_by_role("checkbox", name="Critical strike 2").check()
    tap(gm, "Report")
    expect(gm.locator("#dialog-form .errorlist")).to_contain_text("Earth stance")
    GameMaster(Aside(gm_client), scene).do("set-stance", participant="Reiko", stance="air")
    expect(gm.locator("#forecast")).to_contain_text("Target number 3")
    expect(gm.get_by_role("radio", name="Reiko Air")).to_be_checked()
    expect(gm.locator("#dialog-form .errorlist")).to_have_count(0)
    expect(gm.locator("#kept button")).to_have_count(2)
    expect(gm.get_by_role("checkbox", name="Critical strike 2")).to_be_checked()
