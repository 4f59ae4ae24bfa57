"""A GM runs the sample battle on a small laptop."""

import pytest
from playwright.sync_api import expect

from conflicts.samples import install_samples
from tests.web.cast import GameMaster

from .hands import Aside, follow, tap


@pytest.fixture
def battle(gm_client, table):
    [scene] = [each for each in install_samples(table) if each.kind == "battle"]
    battle = GameMaster(Aside(gm_client), scene)
    battle.do("start")
    return battle


@pytest.fixture
def page(new_gm_page, battle):
    page = new_gm_page(viewport={"width": 1280, "height": 800})
    page.goto(battle.route)
    return page


def test_the_end_is_in_view_whatever_outcomes_are_waiting(page, battle):
    for name in (
        "Bleed the host",
        "Take the toll house",
        "Unhorse the Margrave",
        "Clear the bridge",
    ):
        battle.do("award", track=f"{name}/River levy")
    while battle.board["round"] == 1:
        battle.do("take-turn", participant=battle.board["may_act"][0])
        battle.do("end-turn")
    expect(page.get_by_text("The conflict looks decided.")).to_be_attached()
    expect(page.get_by_role("button", name="End the scene")).to_be_in_viewport(ratio=1)


def test_a_leader_with_no_command_is_asked_for_it_once(page, battle):
    battle.do("add-participant", name="Ferryman", side="River levy", turns=1, actions=1)
    battle.do("take-turn", participant="Ferryman")
    follow(page, "Assault")
    page.get_by_label("Command rank").fill("3")
    page.get_by_text("Result only").click()
    tap(page, "Report")
    expect(page.locator(".log summary").first).to_contain_text("The Margrave’s host: +3 casualties")
    tap(page, "Grant an action")
    follow(page, "Assault")
    expect(page.get_by_text("Result only")).to_be_visible()
    expect(page.get_by_label("Command rank")).to_have_count(0)
