"""A GM and two phones play three rounds of the sample skirmish, and their taps are counted."""

import yaml
from playwright.sync_api import expect

from conflicts.samples import sample_files

from .hands import OVERFLOWING, follow, join, press, start, tap
from .test_fabula_turns import COUNT_TAPS


def skirmish():
    scene = yaml.safe_load(sample_files("*skirmish.yaml")[0].read_text(encoding="utf-8"))
    scene["sides"][0]["participants"][0]["meters"] = [
        {"name": "Strife", "max": 8, "counts": "up", "start": 7}
    ]
    scene["sides"][0]["participants"][1]["meters"] = [
        {"name": "Void Points", "max": 1, "warns": False, "start": 0}
    ]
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
    assert meter(gm, "Maren", "Fatigue") == 0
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
    roll(isaro, "in both hands", ["Sergeant Brack"], "ST - -", "SO OT -".replace("OT", "O"))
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
    roll(maren, "Cool water", ["Maren"], "S S -", "S - -")
    keep(maren)
    assert meter(gm, "Maren", "Fatigue") == 0
    turn("Sergeant Brack")
    tap(gm, "Calming breath")
    turn("Isaro")
    roll(isaro, "Strike…", ["Cutthroat 1"], "- -", "SO SO -")
    keep(isaro, "Heron’s feint")
    expect(card(gm, "Cutthroat 1")).to_contain_text("Dazed")
    look(gm, "skirmish-squad")
    tap(gm, "Take out", exact=False)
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
    print(initiative, taps())
    assert "Boathook" not in isaro.content()
