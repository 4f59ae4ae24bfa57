"""A duel that was stored as a scene of its own leaves its results with its duellists."""

from .test_second_release import scenes  # noqa: F401


def test_the_scene_that_it_came_from_has_its_results(scenes):  # noqa: F811
    duel, quarrel = scenes["duel-from-cards"], scenes["quarrel"]
    duel.do("concede", participant="Daigo")
    duel.do("end")
    quarrel.do("catch-up")
    assert (quarrel["Sora/Strife"]["value"], quarrel["Daigo/Fatigue"]["value"]) == (5, 4)
