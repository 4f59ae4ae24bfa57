"""The one test here with a database: undo is a cursor over stored steps, not a rule."""

from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from conflicts.editing.copying import save_prep
from conflicts.rules import scene
from conflicts.rules.events import Refusal
from conflicts.rules.lens import GM
from conflicts.rules.state import Play
from conflicts.store import history, steps

from .commands import SEEDED, draw_command
from .scenes import FORMS, name_of, scenes


def rewind(now, move):
    move(now)
    after = history.load(now.scene_id)
    assert after.revision == now.revision + 1
    # A snapshot forgets bids whose showing is undone. The step itself must not.
    return replace(after, conflict=after.conflict_at(after.cursor))


def standing(snapshot):
    return snapshot.conflict.play, snapshot.board(GM) | {"revision": 0}


@pytest.mark.slow
@pytest.mark.parametrize("form", FORMS, ids=name_of)
@settings(SEEDED, max_examples=10)
@given(data=st.data())
def test_undo_retraces_every_step_to_prep_and_redo_changes_nothing(table, form, data):
    scene_id = save_prep(data.draw(scenes(*form)), table).pk
    seen = [standing(history.load(scene_id))]
    steps.perform(scene_id, scene.start)
    seen.append(standing(now := history.load(scene_id)))
    for serial in range(15):
        rule, fields = draw_command(data.draw, now.conflict, serial)
        with suppress(Refusal):
            steps.take_step(now, rule, **fields)
            seen.append(standing(now := history.load(scene_id)))

    for earlier in reversed(seen[:-1]):
        now = rewind(now, steps.undo)
        assert standing(now) == earlier
    assert history.load(scene_id).conflict.play == Play()
    with pytest.raises(Refusal, match="nothing to undo"):
        rewind(now, steps.undo)

    for later in seen[1:]:
        now = rewind(now, steps.redo)
        assert standing(now) == later
    with pytest.raises(Refusal, match="nothing to redo"):
        rewind(now, steps.redo)
