"""Scenes that reach for one thing in the same moment."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from django.db import connection

from conflicts.rules import meters
from conflicts.rules import scene as scene_rules
from conflicts.store import steps

from .tables import ANN, heroes, meter

SCENES, BLOWS = 3, 8


def test_they_leave_one_holder_and_lose_no_wound(campaign, transactional_db):
    masters = [campaign.prepare(heroes(ANN)) for _scene in range(SCENES)]
    hit_points = {gm: gm["Ann/HP"]["key"] for gm in masters}
    together = Barrier(SCENES)

    def play(gm):
        try:
            together.wait(timeout=30)
            steps.perform(gm.scene.pk, scene_rules.start)
            for _blow in range(BLOWS):
                together.wait(timeout=30)
                steps.perform(gm.scene.pk, meters.adjust_meter, [hit_points[gm]], -1)
        finally:
            connection.close()

    with ThreadPoolExecutor(SCENES) as threads:
        list(threads.map(play, masters))
    (holder,) = (gm for gm in masters if gm.scene.pk == campaign.holder_of("Ann"))
    assert meter(holder, "Ann/HP") == (40 - SCENES * BLOWS, 40)
