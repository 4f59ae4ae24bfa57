from playwright.sync_api import expect

from conflicts.models import Step
from tests.web.cast import FIGHT

from .hands import follow, headline, join, settle, start, tap


def test_a_double_tap_takes_one_turn(gm_page, make_scene):
    start(gm_page, make_scene(FIGHT))
    tap(gm_page, "Aiko: take a turn")
    tap(gm_page, "Ogre: take a turn")
    tap(gm_page, "Bren: take a turn")
    sent = []
    gm_page.on("request", lambda request: request.method == "POST" and sent.append(request))
    gm_page.get_by_role("button", name="Undo").dblclick()
    expect(headline(gm_page)).to_have_text("Ogre is acting")
    settle(gm_page)
    gm_page.get_by_role("button", name="Bren: take a turn").dblclick()
    expect(headline(gm_page)).to_have_text("Bren is acting")
    settle(gm_page)
    assert len(sent) == 2
    expect(gm_page.get_by_role("alert")).to_be_hidden()


def test_quick_taps_on_plus_all_count(gm_page, make_scene):
    start(gm_page, make_scene(FIGHT))
    gm_page.get_by_role("button", name="Fill a section of Roof").click(click_count=4)
    expect(gm_page.locator(".clock .count")).to_have_text("4/6")


def test_two_windows_stay_in_step_and_keep_what_is_half_done(new_gm_page, make_scene):
    laptop, tablet, scene = new_gm_page(), new_gm_page(), make_scene(FIGHT)
    start(laptop, scene)
    tablet.goto(scene.get_absolute_url())
    damage = tablet.get_by_label("Change HP of Ogre")
    damage.fill("-1")
    tap(laptop, "Aiko: take a turn")
    expect(headline(tablet)).to_have_text("Aiko is acting")
    expect(damage).to_be_focused()
    tablet.keyboard.type("2\n")
    expect(laptop.get_by_label("Change HP of Ogre, now 78")).to_be_visible()

    follow(tablet, "Menu of Bren")
    tablet.get_by_label("Condition", exact=True).fill("Slow")
    tap(laptop, "End turn")
    expect(headline(tablet)).to_have_text("Next: Foes")
    tap(tablet, "Add the condition")
    expect(laptop.locator(".person").get_by_text("Slow")).to_be_visible()


def test_bad_input_is_explained_at_the_field_and_kept(gm_page, make_scene):
    start(gm_page, make_scene(FIGHT))
    damage = gm_page.get_by_label("Change HP of Ogre")
    damage.fill("12x")
    damage.press("Enter")
    refusal = gm_page.get_by_role("alert")
    expect(refusal).to_contain_text("-12 or +5")
    expect(damage).to_have_value("12x")
    assert 0 < refusal.bounding_box()["y"] - damage.bounding_box()["y"] < 60

    tap(gm_page, "Aiko: take a turn")
    follow(gm_page, "Roll a check…")
    gm_page.get_by_label("First die", exact=True).fill("9")
    gm_page.get_by_label("Second die", exact=True).fill("3")
    gm_page.get_by_label("First die’s size").select_option("8")
    tap(gm_page, "Report")
    first = gm_page.get_by_label("First die", exact=True)
    expect(first).to_have_accessible_description("A d8 cannot show 9.")
    expect(gm_page.get_by_label("Second die", exact=True)).to_have_value("3")


def test_a_round_from_the_keyboard_is_heard_once(gm_page, new_phone, make_scene):
    start(gm_page, make_scene(FIGHT.replace("difficulty: 6", "difficulty: 1")))
    phone = join(gm_page, new_phone())
    phone.evaluate("""() => {
        window.heard = [];
        const reader = new MutationObserver(() => heard.push(announcer.textContent));
        reader.observe(announcer, {childList: true});
    }""")
    gm_page.keyboard.press("?")
    expect(gm_page.get_by_role("dialog")).to_contain_text("Tap the numbered card")
    expect(gm_page.get_by_role("heading", name="Keys")).to_be_visible()
    gm_page.keyboard.press("Escape")
    for key, undo in [
        ("2", "Bren takes"),
        ("s", "Bren succeeds"),
        ("g", "another action"),
        ("1", "Ogre takes"),
        ("1", "Aiko takes"),
        ("1", "Ogre takes"),
        ("e", "Ogre ends"),
    ]:
        settle(gm_page)
        gm_page.keyboard.press(key)
        expect(gm_page.locator("#undo")).to_contain_text(undo)
        expect(phone.locator(".log")).to_contain_text(undo)
    expect(phone.locator("#round")).to_have_text("Round 2")
    heard = phone.evaluate("heard")
    assert heard[:3] == ["Round 1. Bren is acting.", "Achieved: Douse.", "Round 1. Ogre is acting."]
    assert heard[-1] == "Round 2. Next: Heroes."
    assert heard.count("Achieved: Douse.") == 1


def test_a_link_that_takes_the_place_of_a_dialogs_leads_where_it_says(gm_page, make_scene):
    start(gm_page, make_scene(f"{FIGHT}game: fabula"))
    follow(gm_page, "Scene", exact=True)
    tap(gm_page, "End the scene")
    follow(gm_page, "Next scene")
    expect(gm_page.get_by_role("button", name="End the evening")).to_be_visible()


def test_forms_work_without_scripts(new_gm_page, make_scene):
    page = new_gm_page(java_script_enabled=False)
    start(page, make_scene(FIGHT))
    tap(page, "Aiko: take a turn")
    follow(page, "+ Clock")
    page.get_by_label("Name").fill("Tide")
    page.get_by_label("Sections").fill("8")
    tap(page, "Add")
    expect(page.get_by_role("heading", name="Tide")).to_be_visible()
    assert Step.objects.count() == 3
