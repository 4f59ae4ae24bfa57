"""The order of steps says which evening a thing belongs to, whatever the computer's clock says."""

from datetime import timedelta
from itertools import product

import pytest
from django.utils import timezone

from conflicts.editing import removing
from conflicts.models import Evening, Step

from .evenings import end, migrate, push, recap, section, series, story, treaty
from .tables import ANN, heroes

TASKS = "Long tasks and clocks"
TALKS = heroes(ANN, rest=treaty("Heroes", difficulty=20))


def play_with_the_clock_off_by(campaign, monkeypatch, days):
    """Plays and ends one evening, of one scene."""
    then = timezone.now() + timedelta(days=days)
    gm = push(campaign.start(TALKS), "Heroes", 1)
    gm.scene.steps.update(taken_at=then)
    with monkeypatch.context() as patch:
        patch.setattr("conflicts.store.evenings.timezone", type("Clock", (), {"now": lambda: then}))
        assert "The evening is over." in end(campaign).text
    return gm


def scenes_by_evening(campaign):
    groups = story(campaign).context["groups"]
    return {each.number: [scene["name"] for scene, _link in its] for each, _link, its in groups}


@pytest.mark.parametrize("days", list(product([30, -30], [0, -1])))
def test_a_wrong_clock_moves_nothing_to_another_evening(campaign, monkeypatch, days):
    for each in (0, *days):
        play_with_the_clock_off_by(campaign, monkeypatch, each)
    assert scenes_by_evening(campaign) == {n: [f"Scene {n}"] for n in (1, 2, 3)}
    assert series(campaign) == {"Heroes": [0, 1, 2, 3]}
    assert section(recap(campaign, 3), TASKS) == ["Treaty, Heroes: 2 → 3/20"]


def test_a_step_that_is_redone_belongs_to_the_evening_on_which_it_was_redone(campaign):
    gm = push(campaign.start(TALKS), "Heroes", 2)
    gm.do("fail", objective="Treaty")
    gm.do("undo")
    gm.do("undo")
    end(campaign)
    gm.do("redo")
    gm.do("redo")
    assert "The evening is over." in end(campaign).text
    assert section(recap(campaign, 1), TASKS) == ["Treaty, Heroes: 0/20"]
    assert section(recap(campaign, 2), TASKS) == ["Treaty (failed), Heroes: 0 → 2/20"]
    assert section(recap(campaign, 2), "What came of it") == ["Failed: Treaty."]


def test_a_new_step_with_a_deleted_ones_id_is_in_no_ended_evening(campaign):
    first, second = campaign.start(heroes("Ann")), campaign.start(heroes("Bob"))
    end(campaign)
    freed = second.scene.steps.get().pk
    removing.delete_scene(second.scene)
    first.do("narrate", text="Later.")
    first.scene.steps.filter(number=2).update(id=freed)  # as it would be after a restore
    assert "The evening is over." in end(campaign).text


def test_stored_evenings_keep_their_steps_and_the_next_can_end(campaign, monkeypatch):
    for days in (0, 7, 30):
        play_with_the_clock_off_by(campaign, monkeypatch, days)
    Step.objects.filter(scene__name="Scene 2", number=2).update(
        taken_at=timezone.now() - timedelta(days=400)
    )
    before = [recap(campaign, each) for each in (1, 2, 3)]
    Evening.objects.update(last_step=None, recaps=None)
    migrate("evenings_end_at_a_step", "find_the_last_steps")
    play_with_the_clock_off_by(campaign, monkeypatch, 0)
    assert [recap(campaign, each) for each in (1, 2, 3)] == before
    assert section(recap(campaign, 4), "Scenes") == ["Scene 4"]
