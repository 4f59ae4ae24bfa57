"""A GM gets from a spreadsheet to the first turn, and types nothing twice."""

from playwright.sync_api import expect

from conflicts.models import Participant

from .hands import follow, press

# As Excel saves it in much of Europe.
ROSTER = (
    "Foes of the marsh;;;\r\n"
    "Name;Rank;HP;Notes\r\n"
    "Renée;;55;\r\n"
    "Bandit;Soldier;40,0;\r\n"
    "Marsh Queen;Champion (3);240;Fears geese\r\n"
).encode("cp1252")


def act_on(page, name, action):
    follow(page, "Library", exact=True)
    page.get_by_role("row").filter(has_text=name).get_by_role("checkbox").check()
    page.get_by_label("Action:").select_option(label=action)
    press(page.get_by_role("button", name="Go", exact=True))


def add_foes(page, name, count):
    act_on(page, name, "Add to a scene")
    page.get_by_label("Scene and side").select_option(label="Foes, in The ford")
    page.get_by_label("How many of each").fill(str(count))
    press(page.get_by_role("button", name="Add to the scene"))


def test_a_roster_becomes_a_scene_and_a_turn_is_played(gm_page, table):
    page = gm_page
    page.goto("/admin/conflicts/character/")
    follow(page, "Import", exact=True)
    page.get_by_label("Files").set_input_files(
        {"name": "marsh.csv", "mimeType": "text/csv", "buffer": ROSTER}
    )
    press(page.get_by_role("button", name="Preview"))
    expect(page.get_by_role("row").filter(has_text="Marsh Queen")).to_contain_text("HP 240")
    press(page.get_by_role("button", name="Save to the library"))
    expect(page.get_by_text("Imported 3 characters")).to_be_visible()
    act_on(page, "Renée", f"Put in the party of {table}")

    follow(page, "Scenes", exact=True)
    follow(page, "Add scene")
    page.get_by_label("Name").fill("The ford")
    press(page.get_by_role("button", name="Save and add participants"))
    add_foes(page, "Bandit", 2)
    add_foes(page, "Marsh Queen", 1)
    press(page.get_by_role("button", name="Save and play"))

    press(page.get_by_role("button", name="Start", exact=True))
    press(page.get_by_role("button", name="Renée: take a turn"))
    expect(page.get_by_text("Renée takes a turn.").first).to_be_visible()
    assert list(Participant.objects.values_list("name", "side__name", "turns", "meters__max")) == [
        ("Renée", "Heroes", 1, 55),
        ("Bandit 1", "Foes", 1, 40),
        ("Bandit 2", "Foes", 1, 40),
        ("Marsh Queen", "Foes", 3, 240),
    ]
