"""A GM and two phones play three rounds of every sort of turn, and their taps are counted."""

from playwright.sync_api import expect

from tests.games.fabula.pyre import PYRE

from .hands import OVERFLOWING, axe_faults, enter, follow, join, press, start, tap
from .test_fabula_story import aim, card

COUNT_TAPS = """
    window.taps = window.keys = 0;
    addEventListener("pointerdown", ({target}) => (taps += target.closest("select") ? 2 : 1));
    addEventListener("input", ({target}) => (keys += !["radio", "checkbox"].includes(target.type)));
"""


def chip(page, label):
    press(page.locator("#dialog").get_by_text(label, exact=True).first)


def meters(page, name):
    return [int(each) for each in card(page, name).locator(".meter b").all_inner_texts()]


def test_three_rounds_take_at_most_120_taps(gm_page, new_phone, make_scene, will_roll, look):
    gm, scene = gm_page, make_scene(PYRE)
    start(gm, scene)
    follow(gm, "Join")
    tap(gm, "to the party", exact=False)
    for switch in ("Players act", "count at once"):
        press(gm.get_by_role("switch", name=switch))
    gm.keyboard.press("Escape")
    senna, dorn = (join(gm, new_phone(), name) for name in ("Senna", "Dorn"))
    tap(gm, "Not now")
    for page in (gm, senna, dorn):
        page.evaluate(COUNT_TAPS)
    turns = []

    def taps():
        return sum(page.evaluate("taps") for page in (gm, senna, dorn))

    def turn(name):
        turns.append(name)
        tap(gm, f"{name}: take a turn")

    def roll(page, attack, targets, *dice):
        will_roll(*dice)
        aim(page, attack, *targets)
        tap(page, "Roll for me")

    def use(page, ability, *targets):
        aim(page, ability, *targets)
        tap(page, "Confirm")

    # Round 1: a ward, stepping in, a ritual, a counterattack, Provoke, a status on a hit, a bond
    turn("Lio")
    look(gm, "turn-actions")
    use(gm, "Ward", "Lio", "Senna")
    turn("Ash Duke")
    roll(gm, "Sabre", ["Senna"], 7, 6)
    look(gm, "turn-dice")
    look(dorn, "turn-phone-step-in")
    tap(dorn, "Dorn steps in for Senna")
    expect(gm.locator(".thrown")).to_contain_text("19 − 2 Thick hide")
    turn("Senna")
    look(senna, "turn-phone-actions")
    follow(senna, "Ritual…")
    senna.keyboard.type("Call the rain")
    look(senna, "turn-phone-ritual")
    tap(senna, "Send to the GM")
    tap(gm, "Accept")
    turn("Pikeman 1")
    roll(gm, "Pike", ["Dorn"], 4, 2)
    tap(gm, "Confirm")
    follow(gm, "Menu of Dorn")
    look(gm, "turn-menu")
    roll(gm, "Backswing", [], 6, 5)
    turn("Dorn")
    roll(dorn, "Taunt", ["Ash Duke"], 8, 5, 6, 4)
    look(dorn, "turn-phone-dice")
    turn("Ash Duke")
    roll(gm, "Soot", ["Lio", "Kip"], 6, 5)
    turn("Kip")
    roll(gm, "Dirk", ["Pikeman 1"], 3, 2)
    tap(gm, "Lio +2")
    look(gm, "turn-bond")
    turn("Pikeman 2")
    roll(gm, "Pike", ["Lio"], 7, 4)
    expect(gm.locator(".thrown")).to_contain_text("Miss")
    tap(gm, "End turn and round")
    expect(card(gm, "Kip")).to_contain_text("Weak")
    expect(card(gm, "Ash Duke")).to_contain_text("Enraged")
    assert [meters(gm, name)[0] for name in ("Lio", "Dorn", "Kip", "Pikeman 1")] == [26, 52, 36, 31]

    # Round 2: a heal on two, a recovery, a trait, Hinder, a critical's opportunity
    turn("Lio")
    before, typed = taps(), gm.evaluate("keys")
    aim(gm, "Mend", "Lio", "Kip")
    expect(gm.locator("#forecast")).to_contain_text("36 → 50")
    look(gm, "turn-heal")
    tap(gm, "Confirm")
    assert (taps() - before, gm.evaluate("keys")) == (4, typed)
    turn("Ash Duke")
    tap(gm, "Recover")
    turn("Senna")
    roll(senna, "Sleet", ["Ash Duke", "Pikeman 2"], 7, 2, 7)
    tap(senna, "Reroll the 2")
    tap(senna, "Keep this roll")
    look(gm, "turn-opportunity")
    tap(senna, "All who were hit: Slow")
    turn("Pikeman 1")
    tap(gm, "Guard")
    turn("Kip")
    will_roll(6, 5)
    aim(gm, "Hinder…", "Ash Duke")
    chip(gm, "Weak")
    look(gm, "turn-hinder")
    tap(gm, "Roll for me")
    turn("Ash Duke")
    use(gm, "Cinder skin")
    turn("Dorn")
    will_roll(8, 8)
    follow(dorn, "Roll a check…")
    dorn.locator("[name=aim]").select_option(label="Call the rain")
    dorn.evaluate("taps += 2")
    look(dorn, "turn-phone-check")
    tap(dorn, "Roll for me")
    turn("Pikeman 2")
    roll(gm, "Pike", ["Kip"], 6, 6)
    tap(gm, "End turn and round")
    follow(gm.locator(".prompt", has_text="Dorn has an opportunity"), "Spend it…")
    chip(gm, "Move a clock by 2")
    chip(gm, "Call the rain")
    look(gm, "turn-spending")
    tap(gm, "Confirm")
    assert meters(gm, "Ash Duke") == [96, 50, 4]

    # Round 3: a drain, the ritual's end, a second form, a potion
    turn("Lio")
    roll(gm, "Sip", ["Ash Duke"], 10, 3)
    turn("Ash Duke")
    roll(gm, "Sabre", ["Dorn"], 6, 5)
    turn("Dorn")
    roll(dorn, "Maul", ["Ash Duke"], 9, 4)
    turn("Pikeman 1")
    look(gm, "turn-crisis")
    tap(gm, "Replace with Cinder Drake")
    roll(gm, "Pike", ["Senna"], 3, 4)
    turn("Senna")
    roll(senna, "Cast the ritual", [], 5, 4)
    turn("Cinder Drake")
    roll(gm, "Talon", ["Kip"], 9, 3)
    turn("Kip")
    use(gm, "Item…", "Kip")
    turn("Pikeman 2")
    roll(gm, "Pike", ["Dorn"], 2, 5)
    tap(gm, "End turn and round")
    look(gm, "turn-end")
    look(senna, "turn-phone-end")

    assert len(turns) == 24
    assert taps() <= 120, taps()
    assert {name: meters(gm, name) for name in ("Lio", "Senna", "Dorn", "Kip")} == {
        "Lio": [40, 30, 6, 3],
        "Senna": [40, 30, 6, 2],
        "Dorn": [36, 40, 6, 3],
        "Kip": [50, 40, 5, 2],
    }
    assert meters(gm, "Cinder Drake") == [120, 4]
    assert "Talon" not in dorn.content()
    assert gm.evaluate(OVERFLOWING) == []


def test_a_bare_number_on_a_card_asks_for_its_type(gm_page, make_scene, look):
    start(gm_page, make_scene(PYRE))
    field = gm_page.get_by_label("Change HP of Ash Duke")
    enter(field, "-20")
    look(gm_page, "turn-which-type")
    tap(gm_page, "ice −40")
    expect(field).to_have_value("")
    enter(field, "-20")
    tap(gm_page, "As typed −20")
    enter(gm_page.get_by_label("Change HP of Pikeman 1"), "-20")
    assert [meters(gm_page, name)[0] for name in ("Ash Duke", "Pikeman 1")] == [80, 30]


def test_the_panel_covers_no_card_and_gives_way(new_gm_page, make_scene):
    gm = new_gm_page(bypass_csp=True, reduced_motion="reduce")
    start(gm, make_scene(PYRE))
    tap(gm, "Lio: take a turn")
    aim(gm, "Mend", "Kip", "Dorn", "Kip")
    expect(gm.locator("[data-aimed]")).to_have_count(1)
    panel, last = gm.locator("#dialog").bounding_box(), card(gm, "Pikeman 2").bounding_box()
    assert last["x"] + last["width"] < panel["x"]
    assert axe_faults(gm) == []

    follow(gm, "Menu of Kip")
    expect(gm.locator("#dialog:modal")).to_contain_text("Free action")
    gm.keyboard.press("Escape")
    aim(gm, "Mend", "Kip")
    gm.keyboard.press("Escape")
    expect(gm.locator("[data-aimed]")).to_have_count(0)
    aim(gm, "Mend", "Kip")
    tap(gm, "End turn")
    expect(gm.locator("#dialog")).to_be_hidden()
    tap(gm, "Ash Duke: take a turn")
