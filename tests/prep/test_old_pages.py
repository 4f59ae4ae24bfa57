"""An admin page that has been open for a while never overwrites newer work."""

import pytest

from conflicts.models import Character, Seat

from .pages import Page

CLASH = "after you opened the page"


def names(rows):
    return [row.name for row in rows.all()]


@pytest.fixture
def bandit(gm):
    return Character.objects.create(owner=gm, name="Bandit")


@pytest.mark.parametrize(
    "pick",
    [
        lambda scene: scene,
        lambda scene: scene.table,
        lambda scene: scene.table.party.first(),
        lambda scene: scene.participants.first(),
        lambda scene: scene.objectives.get(),
        lambda scene: scene.objectives.get().tracks.first(),
        lambda scene: scene.clocks.get(),
    ],
    ids=["scene", "table", "character", "participant", "objective", "track", "clock"],
)
def test_a_field_that_both_changed_is_saved_only_at_the_second_time(
    gm_client, party, skirmish, pick
):
    row = pick(skirmish)
    stored = type(row).objects.filter(pk=row.pk)
    page = Page(gm_client, row)
    stored.update(name="Theirs")
    page.save()
    assert stored.get().name == "Theirs"

    again = page.refused({"name": "Mine"})
    assert f"changed to “Theirs” {CLASH}" in again.text
    assert (again.values["name"], stored.get().name) == ("Mine", "Theirs")
    again.save()
    assert stored.get().name == "Mine"


def test_a_clash_in_one_line_saves_no_other_and_loses_no_typing(gm_client, skirmish):
    page = Page(gm_client, skirmish)
    skirmish.participants.first().meters.update(max=55)
    skirmish.clocks.update(size=8)
    again = page.refused({"participants-0-meter": 30, "name": "Brawl"})
    assert f"“55” {CLASH}" in again.text
    assert again.values["clocks-0-size"] == "8"
    assert names(skirmish.table.scenes) == ["Skirmish"]
    again.save()
    assert names(skirmish.table.scenes) == ["Brawl"]
    assert (skirmish.participants.first().meters.get().max, skirmish.clocks.get().size) == (30, 8)


def test_the_same_change_on_both_sides_is_no_clash(gm_client, skirmish):
    page = Page(gm_client, skirmish)
    skirmish.clocks.update(size=8)
    page.save({"clocks-0-size": 8, "clocks-0-name": "Night"})
    assert names(skirmish.clocks) == ["Night"]


def test_lines_that_were_saved_are_not_added_again_unasked(gm_client, make_scene, bandit):
    scene = make_scene({"name": "Ford", "sides": ["Heroes", "Foes"]})
    typed = {
        "participants-TOTAL_FORMS": 2,
        "participants-0-name": "Wolf",
        "participants-0-count": 3,
        "participants-2-0-character": bandit.pk,
        "participants-2-0-count": 2,
    }
    ogre = {"name": "Ogre", "side": scene.sides.last().pk, "turns": 1}
    typed |= {f"participants-1-{name}": value for name, value in ogre.items()}
    first, second = Page(gm_client, scene), Page(gm_client, scene)
    first.save(typed)
    foes = ["Wolf 1", "Wolf 2", "Wolf 3", "Ogre", "Bandit 1", "Bandit 2"]

    again = second.refused(typed | {"clocks-0-name": "Dusk", "clocks-0-size": 4})
    assert again.text.count(f"Added after you opened this page: {', '.join(foes)}.") == 3
    assert [again.values[f"participants-{n}-name"] for n in range(8)] == [*foes, "Wolf", "Ogre"]
    assert (names(scene.participants), names(scene.clocks)) == (foes, [])

    again.save({"participants-TOTAL_FORMS": 6, "participants-2-TOTAL_FORMS": 0})
    assert (names(scene.participants), names(scene.clocks)) == (foes, ["Dusk"])


def test_an_edit_of_a_deleted_row_comes_back_as_a_new_line(gm_client, skirmish):
    page = Page(gm_client, skirmish)
    skirmish.clocks.all().delete()
    again = page.refused({"clocks-0-size": 12})
    assert not skirmish.clocks.exists()
    again.save()
    assert list(skirmish.clocks.values_list("name", "size")) == [("Dusk", 12)]


def test_a_row_that_has_changed_is_not_deleted_unasked(gm_client, skirmish):
    page = Page(gm_client, skirmish)
    skirmish.clocks.update(outcome="Night falls.")
    again = page.refused({"clocks-0-DELETE": "on"})
    assert f"“Dusk” was changed {CLASH}" in again.text
    again.save()
    assert not skirmish.clocks.exists()


def test_a_character_keeps_her_party_her_seat_and_her_new_meters(gm_client, table, bandit):
    bandit.meters.create(name="HP", max=40)
    page = Page(gm_client, bandit)
    Character.objects.update(table=table)
    Seat.objects.create(table=table, character=bandit, phone="a")
    bandit.meters.update(max=55)
    bandit.meters.create(name="MP", max=5)
    page.save({"turns": 2})
    bandit.refresh_from_db()
    assert (bandit.turns, bandit.table, table.seats.count()) == (2, table, 1)
    assert list(bandit.meters.values_list("name", "max")) == [("HP", 55), ("MP", 5)]


def test_notes_with_other_line_ends_are_not_taken_for_an_edit(gm_client, skirmish):
    scenes = skirmish.table.scenes
    scenes.update(notes="One\r\ntwo")
    page = Page(gm_client, skirmish)
    page.values["notes"] = "One\r\ntwo"
    scenes.update(notes="Newer")
    page.save({"name": "Brawl"})
    assert scenes.get().notes == "Newer"
