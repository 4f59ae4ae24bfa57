"""A GM and two phones play the sample fight to its end."""

from playwright.sync_api import expect

from conflicts.samples import install_samples

from .hands import OVERFLOWING, axe_faults, enter, follow, join, press, start, tap

COUNT_TAPS = "window.taps = 0; addEventListener('pointerdown', () => taps++)"
CRABS = ("Bell crab 1", "Bell crab 2")


def aim(page, attack, *targets):
    press(page.locator("a.button:visible", has_text=attack))
    is_in_the_panel = page.locator("dialog.in-panel").count()
    for name in targets:
        if is_in_the_panel:
            card(page, name).click(position={"x": 12, "y": 8})
        else:
            page.locator(".target").get_by_text(name).click()


def strike(page, attack, targets, first, second):
    aim(page, attack, *targets)
    page.locator("[name=first]").fill(str(first))
    page.locator("[name=second]").fill(str(second))
    expect(page.locator("#forecast")).to_contain_text("Total")
    tap(page, "Confirm")


def card(page, name):
    return page.locator(".person").filter(has=page.get_by_text(name, exact=True))


def test_the_warden_falls(gm_page, new_phone, table, will_roll):
    gm = gm_page
    start(gm, install_samples(table)[0])
    follow(gm, "Join")
    press(gm.get_by_role("switch", name="Players act"))
    expect(gm.get_by_role("switch", name="count at once")).to_be_visible()
    gm.keyboard.press("Escape")
    maren, tuva = (join(gm, new_phone(), name) for name in ("Maren", "Tuva"))
    tap(gm, "Give them")

    will_roll(9, 1, 7)
    tap(maren, "Take my turn")
    aim(maren, "Marsh lightning", "Brass Warden", *CRABS)
    tap(maren, "Roll for me")
    tap(maren, "Reroll the 1")
    tap(maren, "Keep this roll")
    expect(gm.locator(".prompt")).to_contain_text("48 bolt damage (vulnerable)")
    tap(gm, "Accept")
    expect(card(tuva, "Brass Warden")).to_contain_text("bolt ×2")
    expect(card(tuva, "Bell crab 1")).to_contain_text("Crisis")

    will_roll(8, 5)
    tap(gm, "Brass Warden: take a turn")
    gm.evaluate(COUNT_TAPS)
    aim(gm, "Toll", "Isaro", "Maren", "Pell")
    tap(gm, "Roll for me")
    expect(gm.locator(".thrown")).to_contain_text("Dazed")
    tap(gm, "Confirm")
    assert gm.evaluate("taps") == 6
    expect(maren.locator(".sheet")).to_contain_text("INS d8")
    expect(maren.locator(".me")).to_contain_text("27/40")

    follow(gm, "Join")
    press(gm.get_by_role("switch", name="count at once"))
    expect(gm.get_by_role("switch", name="count at once")).to_be_checked()
    gm.keyboard.press("Escape")
    tap(gm, "End turn")
    tap(tuva, "Take my turn")
    follow(tuva, "Cover…")
    tap(tuva, "Maren")
    tap(gm, "Bell crab 1: take a turn")
    aim(gm, "Pinch", "Maren")
    expect(gm.locator("#forecast")).to_contain_text("Tuva covers Maren")
    gm.keyboard.press("Escape")
    tap(gm, "Guard")

    tap(gm, "Pell: take a turn")
    strike(gm, "Lamp oil", CRABS, 6, 5)
    for name in CRABS:
        tap(gm, f"Take {name} out")
    tap(gm, "Brass Warden: take a turn")
    enter(gm.get_by_label("Change HP of Maren"), "-30 ice")
    expect(maren.locator(".sheet")).to_contain_text("Maren is at 0 hit points.")
    tap(maren, "Surrender")
    tap(gm, "Isaro: take a turn")
    follow(gm, "Study…")
    card(gm, "Brass Warden").click(position={"x": 12, "y": 8})
    gm.get_by_label("Total").fill("16")
    tap(gm, "Confirm")
    expect(card(tuva, "Brass Warden")).to_contain_text("Anchor chain")

    follow(gm, "Damage…")
    gm.get_by_label("Amount").fill("50")
    gm.get_by_label("Type").select_option("bolt")
    gm.get_by_role("checkbox", name="Brass Warden").check()
    tap(gm, "Deal it")
    tap(gm, "Brass Warden: take a turn")
    tap(gm, "End turn and round")
    tap(tuva, "Take my turn")
    strike(tuva, "Mooring mallet", ["Brass Warden"], 9, 4)
    tap(gm, "Escape")
    expect(tuva.locator(".log")).to_contain_text("Brass Warden escapes.")
    follow(gm, "Scene", exact=True)
    tap(gm, "End the scene")
    expect(maren.locator("#now")).to_contain_text("The scene has ended")


def test_twelve_stat_blocks_fit_the_laptop_and_axe_finds_nothing(
    new_gm_page, make_scene, will_roll, look
):
    block = {
        "attributes": {"dex": 8, "ins": 8, "mig": 8, "wlp": 8},
        "attacks": [{"name": "Spear", "roll": ["dex", "mig"], "targets": 2}],
        "meters": [{"name": "HP", "max": 120}, {"name": "MP", "max": 45}],
    }
    hero = block | {"meters": [*block["meters"], {"name": "IP", "max": 6}, "Fabula Points"]}
    foe = block | {"affinities": {"fire": "vulnerable", "ice": "resists", "poison": "immune"}}
    sides = [
        {"name": "Heroes", "participants": [{"name": "Hero", "count": 4, **hero}]},
        {"name": "Foes", "participants": [{"name": "Raider", "count": 8, **foe}]},
    ]
    looks = {"color_scheme": "dark", "bypass_csp": True, "reduced_motion": "reduce"}
    gm = new_gm_page(**looks)
    goals = {
        "objectives": [{"name": f"Goal {number}", "difficulty": 6} for number in range(4)],
        "clocks": [{"name": f"Clock {number}", "size": 6} for number in range(4)],
    }
    start(gm, make_scene({"game": "fabula", "dice": "two-dice", "sides": sides, **goals}))
    tap(gm, "Hero 1: take a turn")
    look(gm, "twelve-stat-blocks")
    assert gm.evaluate(OVERFLOWING) == []

    will_roll(7, 3)
    aim(gm, "Spear", "Raider 1", "Hero 2")
    assert axe_faults(gm) == []
    tap(gm, "Roll for me")
    assert axe_faults(gm) == []
