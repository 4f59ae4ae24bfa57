"""What a command costs the database does not depend on how big the game is."""

from itertools import islice

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from conflicts.live.feeds import DashboardFeed, TableFeed
from conflicts.live.viewers import Viewer
from conflicts.models import Character, Seat
from tests.benchmarks.scenes import commands, scene_of


@pytest.fixture
def queries_of_a_turn(make_scene, table, gm_client, session):
    """Counts for each command of one turn: its request, and the frames for every screen."""

    def count(participants=12, watchers=1, seats=1, steps=5):
        scene = make_scene(scene_of(participants))
        path = scene.get_absolute_url()
        board = gm_client.post(f"{path}start/", headers={"Accept": "application/json"}).json()
        script = commands(board)
        for command, fields in islice(script, steps):
            gm_client.post(f"{path}{command}/", fields)

        table.party.all().delete()
        for number in range(1, seats + 1):
            hero = Character.objects.create(owner=table.owner, table=table, name=f"Hero {number}")
            Seat.objects.create(table=table, character=hero, phone=str(number))
        phones = [Viewer(table.code, str(number + 1)) for number in range(seats + watchers)]
        audiences = {TableFeed(table.pk): phones, DashboardFeed(scene.pk): [Viewer(session)]}

        counts = []
        for command, fields in islice(script, 5):
            with CaptureQueriesContext(connection) as queries:
                answer = gm_client.post(f"{path}{command}/", fields, headers={"HX-Request": "true"})
                frames = [feed.frames(viewers) for feed, viewers in audiences.items()]
            assert answer.status_code == 200
            assert list(map(len, frames)) == [len(phones), 1]
            counts.append(len(queries))
        return counts

    return count


def test_a_commands_queries_do_not_grow_with_the_game(queries_of_a_turn):
    usual = queries_of_a_turn()
    assert queries_of_a_turn(participants=120) == usual
    assert queries_of_a_turn(watchers=1000) == usual
    assert queries_of_a_turn(seats=6) == usual
    assert queries_of_a_turn(steps=150) == usual
