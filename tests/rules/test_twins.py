from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from conflicts.rules import scene
from conflicts.rules.events import Refusal
from conflicts.rules.lens import PLAYERS

from .commands import SEEDED, draw_command
from .scenes import FORMS, name_of, scenes
from .stage import Stage, seat
from .twins import draw_secret_command, lifts_a_veil, twins


@pytest.mark.parametrize("form", FORMS, ids=name_of)
@pytest.mark.slow
@settings(SEEDED, max_examples=12)
@given(data=st.data())
def test_players_and_seats_cannot_tell_twin_scenes_apart(form, data):
    first, second = map(Stage, twins(data.draw(scenes(*form))))
    first.do(scene.start)
    second.do(scene.start)
    assert second.card("vow", seat("confidant")), "the other seat does see its own secret"
    for serial in range(30):
        rule, fields = draw_command(data.draw, first.conflict, serial)
        for twin in () if lifts_a_veil(rule, fields) else (first, second):
            with suppress(Refusal):
                twin.do(rule, **fields)
        with suppress(Refusal):
            second.do(*draw_secret_command(data.draw, second.conflict, serial))
        for audience in (PLAYERS, seat("Side0Chief")):
            assert first.board(audience) == second.board(audience)
