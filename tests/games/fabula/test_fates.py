"""Surrender, escape, entrances, rests and experience."""

import pytest

from conflicts.editing import parties
from tests.campaign.tables import Campaign
from tests.games.fabula.quarry import QUARRY, conditions, value


@pytest.fixture
def campaign(quarry, table):
    for name in ("Wren", "Holt", "Foreman"):
        quarry.do("make-lasting", piece=name)
    return Campaign(quarry.client, table)


def next_scene(campaign):
    listed = QUARRY
    for name in ("Wren", "Holt", "Foreman"):
        listed = listed.replace(f"name: {name}\n", f"name: {name}\n        lasting: true\n")
    return campaign.start(listed)


def test_only_a_hero_at_0_surrenders_and_only_a_villain_escapes(quarry):
    quarry.do("damage", participant="Mole 1", amount=99)
    assert quarry["Mole 1"]["presence"] == "present"
    for command, name in [("surrender", "Wren"), ("surrender", "Mole 1"), ("escape", "Mole 1")]:
        assert name in quarry.refused(409, command, participant=name)


@pytest.mark.parametrize(("command", "back_at"), [("surrender", 20), ("sacrifice", 0)])
def test_one_who_surrendered_is_back_at_half(quarry, campaign, command, back_at):
    quarry.do("damage", participant="Wren", amount=99)
    quarry.do(command, participant="Wren")
    assert value(next_scene(campaign), "Wren/HP") == back_at


def test_a_villain_comes_back_whole_once_but_without_the_point(quarry, campaign):
    quarry.do("damage", participant="Foreman", amount=100)
    quarry.do("add-status", participant="Foreman", status="slow")
    quarry.do("add-condition", participant="Foreman", name="Branded")
    quarry.do("escape", participant="Foreman")
    second = next_scene(campaign)
    assert (value(second, "Foreman/HP"), value(second, "Foreman/Ultima Points")) == (120, 1)
    assert conditions(second, "Foreman") == ["Branded"]
    second.do("damage", participant="Foreman", amount=20)
    quarry.do("catch-up")
    assert value(next_scene(campaign), "Foreman/HP") == 100


def test_an_entrance_is_offered_each_time_a_villain_comes_on_stage(quarry):
    assert quarry.board["entrances"] == [quarry["Foreman"]["key"]]
    quarry.do("entrance", participant="Foreman")
    assert (value(quarry, "Wren/Fabula Points"), value(quarry, "Holt/Fabula Points")) == (3, 1)
    quarry.refused(409, "entrance", participant="Foreman")
    quarry.do("withdraw", piece="Foreman")
    quarry.do("enter", piece="Foreman")
    assert quarry.do("entrance", participant="Foreman", declined=True)["entrances"] == []
    assert value(quarry, "Holt/Fabula Points") == 1


def test_a_rest_restores_the_party_and_nobody_else(quarry):
    quarry.do("add-meter", participant="Wren", name="IP", max=6, counts="down")
    quarry.do("adjust-meter", meter=["Wren/HP", "Wren/MP", "Wren/IP", "Foreman/HP"], by=-5)
    quarry.do("add-status", participant=["Wren", "Foreman"], status="slow")
    quarry.do("add-condition", participant="Wren", name="Cursed")
    quarry.do("exit", piece="Wren")
    quarry.do("rest")
    meters = ("Wren/HP", "Wren/MP", "Wren/IP", "Wren/Fabula Points", "Foreman/HP")
    assert [value(quarry, each) for each in meters] == [41, 35, 1, 2, 115]
    assert (conditions(quarry, "Wren"), conditions(quarry, "Foreman")) == (["Cursed"], ["Slow"])


def test_the_campaign_screen_rests_by_the_tables_game(quarry, campaign, table):
    quarry.do("damage", participant="Wren", amount=9)
    campaign.screen()
    parties.change_table(table, game="fabula")
    campaign.screen().do("rest")
    assert value(next_scene(campaign), "Wren/HP") == 41


def test_an_evenings_recap_gives_the_experience(quarry, table, will_roll):
    will_roll(2, 3, 4)
    quarry.do("entrance", participant="Foreman")
    quarry.do("attack", attack="Wren/Sickle", target="Mole 1", roll=True)
    quarry.do("reroll", participant="Wren", which="first")
    quarry.do("adjust-meter", meter=["Wren/Fabula Points", "Holt/Fabula Points"], by=-1)
    quarry.do("escape", participant="Foreman")
    quarry.do("adjust-meter", meter="Wren/Fabula Points", by=-1)
    quarry.do("undo")
    quarry.client.post(f"/tables/{table.pk}/evenings/end/", {"number": 1})
    recap = table.evenings.get().get_absolute_url()
    for address in (recap, f"{recap}?as=markdown"):
        assert "Each hero earns 7 points." in quarry.client.get(address).text


def test_a_rest_skips_a_turncoat_and_one_who_was_sacrificed(quarry):
    quarry.do("damage", participant=["Wren", "Holt"], amount=50)
    quarry.do("sacrifice", participant="Wren")
    quarry.do("change-side", participant="Holt", side="Foes")
    quarry.do("rest")
    assert (value(quarry, "Wren/HP"), value(quarry, "Holt/HP")) == (0, 10)


def test_a_seat_whose_hero_is_at_0_cannot_act(quarry, wren):
    quarry.do("damage", participant="Wren", amount=99)
    wren.refused(409, "attack", attack="Wren/Sickle", target="Mole 1", first=6, second=4)
    wren.refused(409, "study", target="Mole 1", total=13)
    wren.refused(409, "guard")
    wren.do("end-turn")
    quarry.do("adjust-turns", participant="Wren", by=1)
    quarry.do("take-turn", participant="Mole 1")
    quarry.do("end-turn")
    wren.refused(409, "take-turn", participant="Wren")
    wren.do("surrender", participant="Wren")
