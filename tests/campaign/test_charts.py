"""A long task's chart, in one scene and over the campaign."""

from itertools import pairwise

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from conflicts.editing import removing
from conflicts.models import Scene
from conflicts.samples import install_samples
from conflicts.screens.recaps.charts import Chart
from conflicts.store import chronicle, history, steps

from .evenings import end, push, recap, series, story, treaty
from .tables import ANN, heroes

RIVAL = "{name: Storm, members: [], start: 1}"


def talks(*tracks, **fields):
    return heroes(ANN, rest=treaty(*tracks, **fields))


@pytest.mark.parametrize("players", [False, True])
def test_it_follows_the_tracks_from_scene_to_scene(campaign, players):
    first = push(campaign.start(talks("Ann", difficulty=20)), "Ann", 2)
    end(campaign)
    push(campaign.start(talks("Heroes")), "Heroes", 1)
    push(campaign.start(talks(RIVAL, "Heroes")), "Storm", 3)
    end(campaign)
    campaign.start(heroes("Bob"))
    end(campaign)
    push(campaign.screen(), "Heroes", 4)
    push(campaign.start(talks(), one_off=True), "Heroes", 9)
    end(campaign)
    first.do("catch-up")
    push(first, "Storm", 1)
    lines = list(series(campaign, players).values())
    assert lines[:2] == [[0, 2, 3, 3, 7, 7], [None, 1, 4, 4, 4, 5]]


def test_an_undone_start_and_a_deleted_scene_lose_nothing(campaign):
    push(campaign.start(talks("Heroes", difficulty=20)), "Heroes", 2)
    end(campaign)
    second = push(campaign.start(talks()), "Heroes", 3)
    end(campaign)
    third = push(campaign.start(talks()), "Heroes", 4)
    assert series(campaign) == {"Heroes": [0, 2, 5, 9]}
    third.do("undo")
    third.do("undo")
    assert series(campaign) == {"Heroes": [0, 2, 5]}
    removing.delete_scene(second.scene)
    assert series(campaign) == {"Heroes": [0, 2, 5]}


def test_a_task_that_is_made_lasting_later_has_its_first_scene_too(campaign):
    gm = push(campaign.start(talks("Heroes", difficulty=9, lasting="false")), "Heroes", 2)
    end(campaign)
    gm.do("make-lasting", piece="Treaty")
    push(gm, "Heroes", 1)
    assert series(campaign) == {"Heroes": [0, 2, 3]}


def test_a_closed_task_ends_where_it_closed_and_stays_when_it_is_put_away(campaign):
    campaign.start(heroes("Ann"))
    end(campaign)
    push(campaign.start(talks("Heroes", difficulty=3)), "Heroes", 3).do("exit", piece="Treaty")
    for _ in range(2):
        end(campaign)
        campaign.screen().do("end-round")
    [chart] = story(campaign, players=True).context["charts"]
    assert (chart.status, chart.rows) == ("achieved", [("Start", ["0"]), ("Evening 2", ["3"])])
    assert chart.length == 1
    assert "Treaty" not in recap(campaign, 3)


@pytest.mark.parametrize("waiting", ["false", "true"])
def test_a_scenes_chart_starts_from_what_the_task_arrived_with(campaign, waiting):
    push(push(campaign.start(talks("Heroes", RIVAL, difficulty=20)), "Heroes", 2), "Storm", 4)
    gm = campaign.start(talks("Heroes", waiting=waiting))
    gm.do("end-round")
    if waiting == "true":
        gm.do("enter", piece="Treaty")
    push(gm, "Heroes", 1)
    text = gm.client.get(f"{gm.route}recap/?as=markdown").text
    assert "| Heroes | 2 | 2 | 3 |\n| Storm | 5 | 5 | 5 |" in text


@pytest.mark.parametrize(("tracks", "plots"), [(4, 1), (5, 5)])
def test_many_tracks_get_a_plot_each(campaign, tracks, plots):
    campaign.start(talks(*(f"{{name: T{n}, members: []}}" for n in range(tracks)), difficulty=5))
    page = story(campaign).text
    assert (page.count('class="plot"'), page.count("<polyline")) == (plots, tracks)


@pytest.mark.parametrize("length", [1, 6, 7, 13, 34, 100, 999])
@pytest.mark.parametrize("first", [1, 9, 50])
def test_labels_keep_their_distance(length, first):
    chart = Chart("A", "open", None, [("B", list(range(length + 1)))], "evening", first)
    for marks in (chart.time_marks, chart.momentum_marks):
        places = sorted(float(place) for _label, place in marks)
        assert len(places) > 1
        assert all(b - a >= 12 for a, b in pairwise(places))


def test_scenes_read_together_are_as_when_read_alone(campaign):
    for scene in install_samples(campaign.table):
        campaign.client.post(f"{scene.get_absolute_url()}start/")
    campaign.start(talks("Ann", RIVAL, difficulty=5))
    campaign.screen()
    ids = list(Scene.objects.values_list("pk", flat=True))
    assert chronicle.conflicts_of(ids) == {pk: history.load(pk).conflict for pk in ids}


def test_more_scenes_and_evenings_take_no_more_queries(campaign):
    def play(evenings):
        for _ in range(evenings):
            gm = push(campaign.start(talks("Heroes", difficulty=99)), "Heroes", 1)
            end(campaign)
            push(gm, "Heroes", 1)
        counts = []
        for read in (lambda: story(campaign, True), lambda: recap(campaign, 2, "players/")):
            steps.read_afresh(Scene.objects.values_list("pk", flat=True))
            with CaptureQueriesContext(connection) as queries:
                read()
            counts.append(len(queries))
        return counts

    assert play(4) == play(8)
