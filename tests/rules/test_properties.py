"""What holds after any command, in any scene."""

import json
from contextlib import suppress
from copy import deepcopy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from conflicts.games.five_rings.rules.duel import challenges, score
from conflicts.games.five_rings.rules.duel_state import duel_state, round_number
from conflicts.rules import order, pieces, removals, rounds, saves, scene, turns
from conflicts.rules.events import Refusal
from conflicts.rules.lens import GM, PLAYERS, Lens
from conflicts.rules.view import log

from .commands import SEEDED, answer_to, draw_command, draw_duel_move
from .scenes import CHIEFS, FORMS, RARELY, edits, name_of, one_of, scenes, without
from .stage import Stage, seat

STEPS = 40


def play_at_random(data, form, editing):
    """Yields the stage, its play before the command, and the command if it was accepted."""
    stage = Stage(data.draw(scenes(*form)))
    stage.do(scene.start)
    for serial in range(STEPS):
        if editing and data.draw(RARELY):
            stage.add(data.draw(edits(stage.prep)))
        rule, fields = draw_command(data.draw, stage.conflict, serial)
        before, untouched, accepted = stage.play, deepcopy(stage.play), None
        with suppress(Refusal):
            stage.do(rule, **fields)
            accepted = rule, fields
        assert before == untouched, "neither a refusal nor a command touches the play it is given"
        yield stage, before, accepted


def assert_play_can_go_on(stage):
    ahead = Stage(stage.prep)
    ahead.play = stage.play
    for _ in range(STEPS):
        if ahead.conflict.what_turns_wait_for and not is_decided(ahead):
            ahead.do(*answer_to(ahead.conflict))
    if is_decided(ahead):
        ahead.do(challenges.end_duel)
        assert_play_can_go_on(ahead)
        return
    conflict, play = ahead.conflict, ahead.play
    assert (play.status, conflict.what_turns_wait_for) == ("live", None)
    if conflict.order == "none":
        ahead.do(turns.end_round)
    elif play.acting or ahead.may_act:
        for _ in range(sum(map(conflict.turns_left, stage.prep.participants))):
            ahead.begin(ahead.may_act[0])
        ahead.do(turns.end_turn)
    else:
        assert not any(map(conflict.turns_a_round, conflict.present()))
        assert not any(play.spent.values())
        return
    assert round_number(ahead.conflict) == round_number(conflict) + 1 or is_decided(ahead)


def is_decided(stage):
    return duel_state(stage.conflict).is_over


def assert_survives_saving(stage, events):
    # PostgreSQL does not keep the order of an object's keys.
    saved = json.dumps([saves.dump_play(stage.play), saves.dump_events(events)], sort_keys=True)
    play, story = json.loads(saved)
    assert (saves.load_play(play), saves.load_events(story)) == (stage.play, events)


def assert_can_be_shown(stage, events):
    for audience in (GM, PLAYERS, seat("Side0Chief")):
        json.dumps(stage.board(audience))
        entries = list(log.entries(events, Lens(stage.conflict, audience)))
        assert len(entries) == len(events) or not audience.gm


@pytest.mark.slow
@pytest.mark.parametrize("editing", [False, True], ids=["as prepared", "edited in play"])
@pytest.mark.parametrize("form", FORMS, ids=name_of)
@settings(SEEDED, max_examples=12)
@given(data=st.data())
def test_no_scene_gets_stuck_or_cannot_be_saved_or_shown(form, editing, data):
    told, checked_prep = 0, None
    for stage, _, accepted in play_at_random(data, form, editing):
        events, told = stage.events[told:], len(stage.events)
        if accepted:
            assert events, "every command is logged, so that undo can name it"
        if events or stage.prep is not checked_prep:
            checked_prep = stage.prep
            assert_survives_saving(stage, events)
            assert_can_be_shown(stage, events)
            if stage.play.status == "live":
                assert_play_can_go_on(stage)


@pytest.mark.parametrize("kind", ["", "battle"])
@settings(SEEDED, max_examples=20)
@given(data=st.data())
def test_sides_alternate_whenever_they_can(kind, data):
    last_side = None
    for stage, before, accepted in play_at_random(data, (kind, "alternating"), editing=False):
        conflict, sides = stage.conflict, list(stage.prep.sides)
        if conflict.interlude:
            continue
        if stage.play.round > before.round:
            last_side = None
        elif accepted and accepted[0] is turns.take_turn:
            last_side = conflict.side_of(accepted[1]["participant"])
        first = sides.index(last_side) + 1 if last_side else sides.index(stage.play.initiative)
        able = {conflict.side_of(key) for key in order.ready(conflict)}
        due = [side for side in sides[first:] + sides[:first] if side in able][:1]
        due = [] if conflict.what_turns_wait_for else due
        assert list({conflict.side_of(key) for key in stage.may_act}) == due


@settings(SEEDED, max_examples=20)
@given(data=st.data())
def test_the_strip_of_ranked_turns_foretells_the_round(data):
    for stage, _, accepted in play_at_random(data, ("", "ranked"), editing=False):
        if accepted and accepted[0] in (turns.take_turn, turns.adjust_turns, pieces.enter):
            ahead = Stage(stage.prep)
            ahead.play = stage.play
            for participant in order.ranked_turns(stage.conflict):
                assert ahead.may_act == [participant]
                ahead.begin(participant)
            assert ahead.may_act == []


@pytest.mark.parametrize("form", FORMS, ids=name_of)
@pytest.mark.slow
@settings(SEEDED, max_examples=4)
@given(data=st.data())
def test_any_step_can_be_shown_and_played_on_after_any_removal(form, data):
    for serial, (stage, _, _) in enumerate(play_at_random(data, form, editing=False)):
        later = Stage(without(stage.prep, data.draw(one_of(*stage.prep.nouns))))
        later.play, later.events = removals.among(stage.play, later.prep.nouns), [*stage.events]
        later.do(rounds.settle)
        later.board(GM), later.board(seat("Side0Chief"))
        if later.play.status == "live" and serial % 4 == 0:
            assert_play_can_go_on(later)


@settings(SEEDED, max_examples=12)
@given(data=st.data())
def test_a_duel_that_is_fought_comes_to_an_end_and_the_higher_score_wins(data):
    stage = Stage(data.draw(scenes("duel", "ranked", "five-rings")))
    stage.do(scene.start)
    for _ in range(600):
        if is_decided(stage):
            break
        told = len(stage.events)
        with suppress(Refusal):
            stage.do(*draw_duel_move(data.draw, stage.conflict))
        assert_survives_saving(stage, stage.events[told:])
        if stage.play.round > 4 and not is_decided(stage):
            stage.do(score.concede, "side1chief")
    board = stage.board(PLAYERS)
    assert board["duel"]["over"]
    assert board["may_act"] == []
    kinds = [event.kind for event in stage.events]
    assert kinds.count("blow") + kinds.count("blow-forgone") <= kinds.count("blow-earned") <= 2
    if {"conceded", "died"}.isdisjoint(kinds):
        scores = {key: stage.card(key)["score"] for key in CHIEFS}
        best = [key for key in CHIEFS if scores[key] == max(scores.values())]
        assert stage.board()["duel"]["winner"] == (best[0] if len(best) == 1 else None)
