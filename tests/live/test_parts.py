"""Only what changed is drawn and sent, and the screen comes out the same."""

import json
import re
from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from conflicts.samples import install_samples
from conflicts.screens.patches import Frame
from tests.benchmarks.scenes import commands, scene_of
from tests.serving.processes import PATIENCE
from tests.web.cast import HTMX, GameMaster
from tests.web.test_templates import SOURCES

PARTS = {name for text in SOURCES.values() for name in re.findall(r'{% part "(.+?)"', text)}


def patched(html, message):
    """As static/live.js does it."""
    if not message.startswith("patch "):
        return message
    known = html.split("\n")
    start = len(known)
    for piece in json.loads(message.partition("\n")[2]):
        if isinstance(piece, str):
            known.append(piece)
        else:
            for number in range(piece[0], sum(piece)):
                known.append(known[number])
    return "\n".join(known[start:])


TEXTS = st.lists(st.sampled_from(["", "a", '"狼"' * 30, "</div>" * 30, "x" * 99])).map("\n".join)


@settings(derandomize=True, deadline=None, database=None)
@given(TEXTS, TEXTS)
def test_a_patch_turns_any_frame_into_any_other(old, new):
    assert patched(old, Frame(new).patch_from(Frame(old))) == new


@pytest.mark.slow
def test_a_phone_that_asks_for_parts_gets_little_and_a_script_whole_frames(
    make_scene, gm_client, open_socket
):
    gm = GameMaster(gm_client, make_scene(scene_of(12)))
    script = commands(gm.do("start"))
    link = gm.table.get_absolute_url()
    page, plain = open_socket(f"{link}?parts=1"), open_socket(link)
    shown = page.recv(PATIENCE)
    assert shown == plain.recv(PATIENCE)
    for command, fields in islice(script, 61):  # into the second round
        gm_client.post(f"{gm.route}{command}/", fields)
        message = page.recv(PATIENCE)
        assert (shown := patched(shown, message)) == plain.recv(PATIENCE)
        assert len(message.encode()) < 4_000


def test_a_tap_draws_only_the_parts_that_it_changes(make_scene, gm_client):
    gm = GameMaster(gm_client, make_scene(scene_of(12)))
    gm.do("start")
    gm.arrange("recruit")
    gm.arrange("players-act")
    screens = gm, gm.phone("Hero 1")

    def drawn():
        answers = (each.client.get(each.route, headers=HTMX) for each in screens)
        return {template.name for answer in answers for template in answer.templates}

    drawn()
    drawn()  # The dashboard now counts the phone.
    gm.do("tick", clock="Ladder 0", by=1)
    assert drawn() & PARTS == {"dashboard/clock.html", "board/clock.html", "board/log_line.html"}


@pytest.mark.parametrize("sample", range(7))
def test_parts_are_given_all_that_they_show(table, gm_client, sample):
    """A whole page is drawn with no parts, so it says what the frame should be."""

    def without_keys(html):
        return re.sub(
            r'<input type="hidden" name="(revision|csrfmiddlewaretoken|once)"[^>]*>', "", html
        )

    scene = install_samples(table)[sample]
    gm = GameMaster(gm_client, scene)
    board = gm.do("start")
    gm.arrange("players-act")
    phone = gm.phone(*scene.table.party.values_list("name", flat=True)[:1])
    for _ in range(3):
        for visitor in (gm, phone):
            frame = visitor.client.get(visitor.route, headers=HTMX).text
            assert frame.strip() in without_keys(visitor.page)
        if board["may_act"]:
            board = gm.do("take-turn", participant=board["may_act"][0])
