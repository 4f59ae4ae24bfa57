"""A GM and two phones play three rounds of the sample skirmish, and their taps are counted."""

import yaml
from playwright.sync_api import expect

from conflicts.samples import sample_files

from .hands import OVERFLOWING, axe_faults, follow, join, press, start, tap
from .test_fabula_turns import COUNT_TAPS


def skirmish():
    scene = yaml.safe_load(sample_files("*skirmish.yaml")[0].read_text(encoding="utf-8"))
    isaro = scene["sides"][0]["participants"][0]
    isaro["meters"].append({"name": "Strife", "max": 8, "counts": "up", "start": 7})
    return scene


def card(page, name):
    """Returns their own card, and not that of the squad round it."""
    return page.locator(".person").filter(has=page.get_by_text(name, exact=True)).last


def meter(page, name, label):
    return int(card(page, name).locator(".meter", has_text=label).first.locator("b").inner_text())


def choose(page, *labels):
    for label in labels:
        press(page.locator("label:visible").get_by_text(label, exact=True).first)


def pick_dice(page, *places):
    for place in places:
        page.locator("[name=chosen]").nth(place).click()


def test_three_rounds_take_at_most_110_taps(gm_page, new_phone, make_scene, will_show, look):
    gm = gm_page
    start(gm, make_scene(skirmish()))
    follow(gm, "Join")
    tap(gm, "to the party", exact=False)
    for switch in ("Players act", "count at once"):
        press(gm.get_by_role("switch", name=switch))
    gm.keyboard.press("Escape")
    isaro, maren = (join(gm, new_phone(), name) for name in ("Isaro", "Maren"))
    for page in (gm, isaro, maren):
        page.evaluate(COUNT_TAPS)
    turns = []

    def taps():
        return sum(page.evaluate("taps") for page in (gm, isaro, maren))

    def turn(name):
        turns.append(name)
        tap(gm, f"{name}: take a turn")

    def stance(page, ring):
        press(page.locator(f".stances [value={ring}]"))

    def roll(page, action, targets, ring, skill=""):
        will_show(ring, skill)
        press(page.locator("a.button:visible", has_text=action).first)
        for name in targets:
            if page is gm:
                card(gm, name).click(position={"x": 4, "y": 8})
            else:
                choose(page, name)
        look(page, f"skirmish-{len(turns)}-form")
        tap(page, "Roll for me")

    def keep(page, *bought):
        choose(page, *bought)
        look(page, f"skirmish-{len(turns)}-dice")
        press(page.get_by_role("button", name="Keep").first)

    # Initiative: Maren 5 + 3, Brack 5 + 1, Isaro 4 + 1, Tuva 3 + 1, the squad 3 + 0
    look(gm, "skirmish-start")
    will_show("S - - - - - -", "- - - -")
    tap(gm, "Roll initiative for the foes")
    roll(maren, "Check initiative", [], "S S -", "S - -")
    keep(maren)
    roll(isaro, "Check initiative", [], "S - -", "- -")
    keep(isaro)
    roll(gm, "Check initiative", [], "S - -", "-")
    keep(gm)
    initiative = taps()
    assert initiative <= 12

    follow(gm, "Range…")
    choose(gm, "Sergeant Brack", "Cutthroat 1")
    look(gm, "skirmish-place")
    tap(gm, "5")
    follow(gm, "Range…")
    choose(gm, "Isaro", "Tuva", "Maren")
    tap(gm, "2")

    # Round 1: an invocation on three, Maneuver, Guard, a squad's strike
    turn("Maren")
    look(maren, "skirmish-phone-actions")
    roll(maren, "Marsh fire", [f"Cutthroat {n}" for n in (1, 2, 3)], "S ST -", "S S O")
    keep(maren)
    assert [meter(gm, f"Cutthroat {n}", "Fatigue") for n in (1, 2, 3, 4)] == [4, 4, 4, 0]
    turn("Sergeant Brack")
    look(gm, "skirmish-actions")
    assert gm.evaluate(OVERFLOWING) == []
    will_show("S S -", "O -")
    follow(gm, "Maneuver…")
    choose(gm, "← 2")
    look(gm, "skirmish-maneuver")
    tap(gm, "Roll for me")
    keep(gm, "Brace")
    turn("Isaro")
    roll(isaro, "Guard…", ["Maren"], "S S -", "S -")
    keep(isaro)
    turn("Tuva")
    before = taps()
    roll(gm, "Strike…", ["Sergeant Brack"], "S S O", "- -")
    assert taps() - before == 3
    keep(gm, "Stand like a piling")
    assert meter(gm, "Sergeant Brack", "Fatigue") == 5
    turn("Cutthroat 1")
    tap(gm, "Step to band 4")
    roll(gm, "Strike…", ["Maren"], "S S", "S - - -")
    expect(gm.locator(".roll")).to_contain_text("keeps up to 5. Target number 4")
    keep(gm)
    expect(gm.locator(".done")).to_contain_text("Cutthroat 1 strikes at Maren and misses")
    tap(gm, "End turn and round")

    # Round 2: Assist, a critical strike, an advantage, a kata, an unmasking, a disadvantage
    turn("Maren")
    follow(maren, "Assist…")
    look(maren, "skirmish-phone-assist")
    tap(maren, "Isaro")
    turn("Sergeant Brack")
    roll(gm, "Strike…", ["Maren"], "S O -", "SO ST")
    pick_dice(gm, 1, 3, 4)
    keep(gm)
    turn("Isaro")
    stance(isaro, "fire")
    roll(isaro, "in both hands", ["Sergeant Brack"], "ST - -", "SO O -")
    will_show("ST")
    pick_dice(isaro, 1)
    tap(isaro, "Sure of foot")
    pick_dice(isaro, 0, 1, 3)
    keep(isaro)
    tap(isaro, "Unmask")
    turn("Tuva")
    roll(gm, "Strike…", [], "S S -", "- -")
    will_show("- -")
    tap(gm, "Old knee wound")
    keep(gm)
    assert meter(gm, "Tuva", "Void Points") == 1
    turn("Cutthroat 1")
    roll(gm, "Strike…", ["Isaro"], "S O", "SO - - -")
    keep(gm, "Critical strike")
    roll(isaro, "Resist…", [], "S -", "S -")
    keep(isaro)
    expect(card(gm, "Isaro")).to_contain_text("Damaged armour")
    tap(gm, "End turn and round")

    # Round 3: a healing invocation, a kata, and a squad that loses its leader
    turn("Maren")
    stance(maren, "water")
    roll(maren, "Cool water", ["Isaro"], "S S -", "S - -")
    assert meter(gm, "Isaro", "Fatigue") == 2
    keep(maren)
    assert meter(gm, "Isaro", "Fatigue") == 0
    turn("Sergeant Brack")
    tap(gm, "Calming breath")
    turn("Isaro")
    roll(isaro, "Strike…", ["Cutthroat 1"], "- -", "SO SO -")
    keep(isaro, "Heron’s feint")
    expect(card(gm, "Cutthroat 1")).to_contain_text("Dazed")
    look(gm, "skirmish-squad")
    press(gm.get_by_text("Take out", exact=True))
    turn("Tuva")
    roll(gm, "Strike…", [], "S S S", "- -")
    keep(gm)
    turn("Cutthroat 2")
    roll(gm, "Strike…", ["Tuva"], "S S", "- - -")
    keep(gm)
    look(gm, "skirmish-end")
    look(maren, "skirmish-phone-end")

    assert len(turns) == 15
    assert taps() - initiative <= 110, taps()
    assert "Boathook" not in isaro.content()


def test_real_dice_offer_what_they_can_buy_and_axe_finds_nothing(
    new_gm_page, new_page, make_scene, will_show, table, look
):
    gm = new_gm_page(color_scheme="dark", bypass_csp=True, reduced_motion="reduce")
    start(gm, make_scene(skirmish()))
    follow(gm, "Range…")
    choose(gm, "Sergeant Brack", "Cutthroat 1", "Tuva")
    tap(gm, "3")
    tap(gm, "Sergeant Brack: take a turn")
    press(gm.locator(".stances [value=water]"))
    assert axe_faults(gm) == []

    follow(gm, "Strike…")
    choose(gm, "Tuva", "Real dice")
    pierce = gm.get_by_role("checkbox", name="Pierce")
    expect(pierce).to_have_count(0)
    for _die in range(2):
        gm.locator("[data-faces-of] [value=SO]").click()
    pierce.first.check()
    pierce.nth(1).check()
    expect(gm.get_by_text("Critical strike")).to_be_hidden()
    look(gm, "skirmish-real-dice")
    assert axe_faults(gm) == []
    gm.locator("#kept button").first.click()  # Putting a die back takes back what it bought.
    expect(gm.locator("[name=spend]:checked")).to_have_count(1)
    gm.locator("[data-faces-of] [value=S]").last.click()
    tap(gm, "Report")
    assert meter(gm, "Tuva", "Fatigue") == 4 - (3 - 1)

    tap(gm, "Maren: take a turn")
    follow(gm, "Roll a check…")
    choose(gm, "Roll here")
    press(gm.get_by_text("Name another skill"))
    press(gm.locator("label", has_text="Medicine"))
    gm.locator("[name=skill][value='2']").check()
    gm.get_by_text("More", exact=True).click()
    gm.locator("[name=ring][value='2']").check()
    look(gm, "skirmish-new-skill")
    will_show("O O", "S -")
    tap(gm, "Roll for me")
    assert axe_faults(gm) == []
    tap(gm, "Keep the best")
    tap(gm, "Grant an action")
    follow(gm, "Roll a check…")
    expect(gm.locator(".ranked:visible", has_text="Medicine")).to_contain_text("2")

    tv = new_page(viewport={"width": 1280, "height": 720})
    tv.goto(f"/watch/{table.watch_code}/")
    expect(tv.locator(".bands")).to_contain_text("Cutthroat 1 +3")
    look(tv, "skirmish-big-screen")
