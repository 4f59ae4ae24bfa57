"""A player's turn, and dice that the app rolls."""

import pytest

from tests.games.fabula.quarry import conditions, value
from tests.web.cast import HTMX

SICKLE = {"attack": "Wren/Sickle", "target": "Mole 1"}


def accept(gm):
    (check,) = gm.board["sent_checks"]
    return gm.do(check["command"], **check["fields"])


def test_an_attack_waits_for_the_gm_who_sees_what_it_would_do(quarry, wren):
    wren.do("attack", attack="Wren/Cinders", target=["Foreman", "Mole 1"], first=7, second=3)
    assert value(quarry, "Mole 1/HP") == 50
    assert "Hit: 34 fire damage (vulnerable)" in quarry.page
    accept(quarry)
    assert (value(quarry, "Foreman/HP"), value(quarry, "Mole 1/HP")) == (112, 16)


def test_checks_can_count_at_once_but_not_with_other_numbers_than_the_stat_blocks(quarry, wren):
    quarry.arrange("checks-count")
    wren.do("attack", **SICKLE, first=5, second=4)
    assert (value(quarry, "Mole 1/HP"), quarry.board["sent_checks"]) == (40, [])
    for fields in (SICKLE | {"damage": 999}, {"target": "Mole 1"}, SICKLE | {"target": "Shade"}):
        quarry.do("grant-action")
        wren.do("attack", **fields, first=5, second=4)
        assert value(quarry, "Mole 1/HP") == 40
        quarry.do("decline-check", participant="Wren")


def test_a_roll_is_logged_at_once_and_cannot_be_tried_again(quarry, wren, will_roll):
    sizes = will_roll(2, 3)
    wren.do("attack", **SICKLE, roll=True)
    assert (sizes, wren.log[-1]) == ([8, 6], "Wren rolls 2 and 3.")
    for command, fields in [
        ("attack", SICKLE | {"roll": True}),
        ("attack", SICKLE | {"first": 8, "second": 6}),
        ("study", {"target": "Foreman", "total": 16}),
        ("guard", {}),
        ("end-turn", {}),
    ]:
        wren.refused(409, command, **fields)
    wren.do("keep-roll", participant="Wren")
    wren.refused(409, "reroll", participant="Wren", which="both")
    wren.refused(409, "attack", **SICKLE, roll=True)
    assert accept(quarry)["log"][-1]["text"] == "Mole 1 is missed."
    wren.do("end-turn")


def test_each_reroll_costs_a_point(quarry, wren, will_roll):
    sizes = will_roll(2, 3, 6, 8, 5)
    wren.do("attack", **SICKLE, roll=True)
    wren.do("reroll", participant="Wren", which="second")
    wren.do("reroll", participant="Wren", which="both")
    assert (sizes, value(quarry, "Wren/Fabula Points")) == ([8, 6, 6, 8, 6], 0)
    assert "Reroll" not in wren.page
    will_roll(1)
    wren.refused(409, "reroll", participant="Wren", which="first")
    quarry.do("keep-roll", participant="Wren")
    assert value(quarry, "Mole 1/HP") == 37


def test_a_roll_can_be_kept_after_its_dice_have_shrunk(quarry, will_roll):
    will_roll(8, 2)
    quarry.do("attack", **SICKLE, roll=True)
    quarry.do("add-status", participant="Wren", status="slow")
    quarry.do("keep-roll", participant="Wren")
    assert value(quarry, "Mole 1/HP") == 37


def test_a_change_of_game_takes_the_dice_off_the_table(quarry, wren, will_roll):
    will_roll(8, 2)
    wren.do("attack", **SICKLE, roll=True)
    wren.do("keep-roll", participant="Wren")
    quarry.do("edit-scene", name="The quarry", dice="two-dice")
    assert wren.client.get(f"{wren.route}forms/attack/").status_code == 200
    wren.do("end-turn")


def test_a_phone_shows_what_came_of_its_attack(quarry, wren):
    wren.do("attack", **SICKLE, first=5, second=4)
    accept(quarry)
    assert wren.page.count("Mole 1 is hit: 10 physical damage.") == 2, "on its card, and in the log"


def test_a_fumble_cannot_be_rerolled_and_gives_a_point(quarry, will_roll):
    will_roll(1, 1, 5)
    quarry.do("attack", **SICKLE, roll=True)
    assert "fumble" in quarry.refused(409, "reroll", participant="Wren", which="first")
    quarry.do("keep-roll", participant="Wren")
    assert value(quarry, "Wren/Fabula Points") == 3


def test_a_villain_rerolls_with_an_ultima_point_and_the_gm_can_drop_a_roll(quarry, will_roll):
    will_roll(2, 3, 12)
    quarry.do("take-turn", participant="Foreman")
    quarry.do("attack", attack="Foreman/Pickaxe", target="Holt", roll=True)
    quarry.do("reroll", participant="Foreman", which="first")
    assert value(quarry, "Foreman/Ultima Points") == 1
    assert quarry.do("pick-up-dice", participant="Foreman")["actions_left"] == 1
    assert "no dice" in quarry.refused(409, "keep-roll", participant="Foreman")


def test_no_dice_are_rolled_for_an_attack_that_cannot_be_made(quarry, wren, will_roll):
    sizes = will_roll()
    quarry.do("adjust-meter", meter="Wren/MP", by=-30)
    for sender in (quarry, wren):
        why = sender.refused(409, "attack", attack="Wren/Cinders", target="Foreman", roll=True)
        assert why == "That costs 10 MP, and Wren has 5."
    assert sizes == []


def test_any_check_and_a_study_can_be_rolled_on_the_phone(quarry, wren, will_roll):
    quarry.arrange("checks-count")
    sizes = will_roll(9, 5, 7, 6)
    check = {"clock": "Rockfall", "difficulty": 10, "first_size": 10, "roll": True}
    wren.refused(400, "two-dice-check", **check, second_size=12)
    wren.do("two-dice-check", **check, second_size=6)
    wren.do("keep-roll", participant="Wren")
    quarry.do("grant-action")
    wren.do("study", target="Foreman", roll=True)
    wren.do("keep-roll", participant="Wren")
    assert sizes == [10, 6, 10, 10]
    assert (wren["Rockfall"]["filled"], wren["Foreman"]["stats"]["def"]) == (2, 11)


def test_guard_needs_no_ruling(quarry, wren):
    wren.do("guard", covering="Holt")
    assert (conditions(quarry, "Wren"), wren["Holt"]["covered_by"]) == (["Guarding"], "Wren")


@pytest.mark.parametrize(
    ("status", "command", "fields"),
    [
        (403, "attack", SICKLE | {"first": 5, "second": 4, "defence": 0}),
        (403, "attack", SICKLE | {"first": 5, "second": 4, "ignores": "immunity"}),
        (403, "attack", {"participant": "Holt", "target": "Mole 1", "first": 5, "second": 4}),
        (400, "attack", {"attack": "Foreman/Pickaxe", "target": "Holt", "first": 5, "second": 4}),
        (403, "guard", {"participant": "Holt"}),
        (403, "surrender", {"participant": "Holt"}),
        (403, "reroll", {"participant": "Foreman", "which": "both"}),
        (403, "adjust-hit-points", {"meter": "Holt/HP", "by": "-9 fire"}),
        (403, "damage", {"participant": "Foreman", "amount": 9}),
        (403, "set-study", {"target": "Foreman", "tier": 16}),
        (403, "add-status", {"participant": "Foreman", "status": "slow"}),
        (403, "rest", {}),
    ],
)
def test_a_seat_is_held_to_its_own(wren, status, command, fields):
    assert wren.refused(status, command, **fields)


def test_a_seat_cannot_amend_a_result(quarry, wren):
    quarry.arrange("checks-count")
    wren.do("attack", **SICKLE, first=2, second=3, **{f"loses-{quarry['Mole 1']['key']}": 50})
    assert value(quarry, "Mole 1/HP") == 50


def test_a_preview_uses_only_what_the_seat_knows(quarry, wren):
    fields = {"attack": quarry["Wren/Cinders"]["key"], "target": quarry["Mole 1"]["key"]}
    fields |= {"first": 7, "second": 3, "preview": ""}

    def preview():
        return wren.client.get(f"{wren.route}forms/attack/", fields, headers=HTMX).text

    assert "If it hits: 17 fire damage, before any affinity" in preview()
    quarry.do("set-study", target="Mole 1", tier=13)
    assert "Hit: 34 fire damage (vulnerable)" in preview()
    assert "50" not in preview()


def test_at_0_hit_points_a_phone_offers_the_choice_and_not_the_turn(quarry, wren):
    holt = quarry.phone("Holt")
    quarry.do("take-turn", participant="Foreman")
    assert "you can go" in holt.page
    quarry.do("damage", participant="Holt", amount=60)
    assert not any(words in holt.page for words in ("ou can go", "Can go", "ready-tag"))
    assert "Surrender" in holt.page
    holt.do("surrender", participant="Holt")
    assert (quarry["Holt"]["presence"], value(quarry, "Holt/Fabula Points")) == ("out", 2)
    assert quarry["Holt/HP"]["key"] in quarry.page, "those who are out keep their meters"
