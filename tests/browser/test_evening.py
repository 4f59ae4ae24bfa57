"""A GM and their players get through an evening at the table."""

from playwright.sync_api import expect

from tests.web.cast import FIGHT

from .hands import enter, follow, headline, join, press, start, tap


def test_a_gm_runs_an_unplanned_scene_for_two_phones(gm_page, new_phone, table):
    gm = gm_page
    first, second = new_phone(), new_phone()
    for phone in (first, second):
        phone.goto(table.get_absolute_url())
        expect(phone.get_by_text("Nothing to show yet")).to_be_visible()

    gm.goto("/")
    tap(gm, "Quick scene")
    line = gm.get_by_label("Add to the scene")
    enter(line, "Bandit x8 hp40, Flee objective 1, Doom clock 6 secret")
    expect(line).to_be_empty()
    gm.get_by_label("Side to add to").select_option(label="Heroes")
    enter(line, "Aiko, Bren, Cato, <b>Ōkami</b> 狼")
    expect(first.locator(".person")).to_have_count(12)
    follow(gm, "Join")
    expect(gm.get_by_text("2 phones connected")).to_be_visible()
    gm.keyboard.press("Escape")

    tap(gm, "<b>Ōkami</b> 狼: take a turn")
    tap(gm, "Success toward Flee")
    for phone in (first, second):
        expect(headline(phone)).to_have_text("<b>Ōkami</b> 狼 is acting")
        expect(phone.get_by_text("✓ achieved")).to_be_visible()
        assert "Doom" not in phone.content()

    tap(gm, "Undo: <b>Ōkami</b> 狼 succeeds", exact=False)
    expect(second.get_by_text("✓ achieved")).to_have_count(0)
    follow(gm, "Menu of Doom")
    tap(gm, "Everything")
    expect(second.get_by_role("heading", name="Doom")).to_be_visible()


def test_two_seated_players_play_two_rounds(gm_page, new_phone, make_scene):
    gm = gm_page
    start(gm, make_scene(FIGHT))
    follow(gm, "Join")
    tap(gm, "Add Aiko, Bren to the party")
    press(gm.get_by_role("switch", name="Players act from their phones"))
    expect(gm.get_by_role("switch", name="Players act from their phones")).to_be_checked()
    gm.keyboard.press("Escape")
    aiko, bren = join(gm, new_phone(), "Aiko"), join(gm, new_phone(), "Bren")
    expect(gm.get_by_role("img", name="Phone connected")).to_have_count(2)

    def ogre_goes():
        tap(gm, "Ogre: take a turn")
        tap(gm, "End turn", exact=False)

    tap(aiko, "Take my turn")
    expect(aiko).to_have_title("▶ Your turn! · Aiko is acting · Thursday table")
    follow(aiko, "Report a result…")
    aiko.get_by_label("Bonus successes").fill("1")
    tap(aiko, "Send to the GM")
    tap(gm, "Accept")
    expect(bren.locator(".objective .count")).to_have_text("2/6")
    tap(aiko, "End my turn")
    ogre_goes()

    expect(bren.get_by_role("heading", name="Bren, you can go")).to_be_visible()
    tap(bren, "Take my turn")
    follow(bren, "Roll a check…")
    bren.get_by_label("First die", exact=True).fill("7")
    bren.get_by_label("Second die", exact=True).fill("4")
    tap(bren, "Send to the GM")
    follow(gm, "Amend")
    gm.get_by_label("Difficulty").fill("7")
    tap(gm, "Report")
    expect(aiko.locator(".objective .count")).to_have_text("4/6")
    tap(bren, "End my turn")
    ogre_goes()

    expect(aiko.locator("#round")).to_have_text("Round 2")
    aiko.get_by_text("Change the meters of Aiko").click()
    aiko.get_by_label("Amount of HP").fill("25")
    tap(aiko, "Lose HP")
    expect(gm.get_by_label("Change HP of Aiko, now 15")).to_be_visible()
    for phone in (bren, aiko):
        tap(phone, "Take my turn")
        tap(phone, "End my turn")
        ogre_goes()
    expect(bren.locator("#round")).to_have_text("Round 3")
    expect(bren.locator(".clock .count")).to_have_text("2/6")

    spare = join(gm, new_phone())
    tap(spare, "Aiko is taken. Ask to take over")
    tap(gm, "Hand it over")
    expect(spare.get_by_text("You are Aiko")).to_be_visible()
    expect(aiko.get_by_text("Watching.")).to_be_visible()


def test_a_phone_buzzes_and_chimes_when_its_character_can_go(gm_page, new_phone, make_scene):
    start(gm_page, make_scene(FIGHT))
    follow(gm_page, "Join")
    tap(gm_page, "Add Aiko, Bren to the party")
    gm_page.keyboard.press("Escape")
    tap(gm_page, "Aiko: take a turn")
    bren = join(gm_page, new_phone(), "Bren")
    bren.get_by_text("You are Bren").click()
    bren.evaluate("""() => {
        Date.now = () => 0; // or a chime that a slow machine has delayed is dropped
        window.cues = [];
        navigator.vibrate = () => cues.push("buzz");
        const start = OscillatorNode.prototype.start;
        OscillatorNode.prototype.start = function (at) { cues.push("note"); start.call(this, at); };
    }""")
    bren.get_by_label("Play a sound").check()
    bren.wait_for_function("() => cues.length === 2 && cues.splice(0)")  # The choice chimes too.
    tap(gm_page, "Ogre: take a turn")
    tap(gm_page, "Fill a section of Roof")
    expect(bren.locator(".clock .count")).to_have_text("1/6")
    assert bren.evaluate("cues") == ["buzz", "note", "note"]
    expect(bren.get_by_label("Play a sound")).to_be_checked()
