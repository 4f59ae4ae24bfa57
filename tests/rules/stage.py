"""Builds small scenes and plays them, with no database.

A thing's key is its name. A track's is `Fire/Everyone`, and a meter's `Aiko/HP`.
"""

from dataclasses import replace

import pytest

from conflicts.models.traits import role_named
from conflicts.rules import engine, order, rounds, scene, turns
from conflicts.rules.events import Refusal
from conflicts.rules.lens import GM, PLAYERS, Audience, Lens
from conflicts.rules.prep import (
    COLLECTIONS,
    Clock,
    Meter,
    Objective,
    Participant,
    Prep,
    Side,
    Track,
)
from conflicts.rules.registry import conflict_of
from conflicts.rules.state import Play
from conflicts.rules.view import board
from tests.stats import STATS, blocks


def side(name, *members, **fields):
    people = [who(each) if isinstance(each, str) else each for each in members]
    return [Side(key=name, name=name, **fields), *(replace(each, side=name) for each in people)]


def who(name, side="", **fields):
    stats = {stat: number for stat in STATS if (number := fields.pop(stat, None)) is not None}
    return Participant(key=name, name=name, side=side, stat_blocks=blocks(stats), **fields)


def meter(bearer, name, **fields):
    return Meter(
        key=f"{bearer}/{name}",
        name=name,
        participant=bearer,
        **{"role": role_named(name), **fields},
    )


def clock(name, size, **fields):
    return Clock(key=name, name=name, size=size, **fields)


def track(label, **fields):
    """The track of the participant with this name, unless the fields say otherwise."""
    return Track(key=label, objective="", **{"members": (label,), **fields})


def side_track(name, **fields):
    return track(name, side=name, members=(), **fields)


def objective(name, difficulty=None, *tracks, **fields):
    lanes = [track(each) if isinstance(each, str) else each for each in tracks]
    lanes = lanes or [track("Everyone", members=(), everyone=True)]
    return [
        Objective(key=name, name=name, difficulty=difficulty, **fields),
        *(replace(lane, key=f"{name}/{lane.key}", objective=name) for lane in lanes),
    ]


def seat(name):
    return Audience(characters={1: name})


def including(prep, *things):
    """The prep with these things, or lists of things, added or put in their keys' places."""
    for thing in things:
        prep = including(prep, *thing) if isinstance(thing, list) else prep.including([thing])
    return prep


def prepare(*things, **fields):
    return including(Prep(name="A scene", **fields), *things)


def live(*things, **fields):
    stage = Stage(prepare(*things, **fields))
    stage.do(scene.start)
    return stage


class Stage:
    def __init__(self, prep):
        self.prep, self.play, self.events = prep, Play(), []

    @property
    def conflict(self):
        return conflict_of(self.prep, self.play)

    def do(self, rule, *args, **fields):
        played = engine.apply(self.conflict, {}, rule, *args, **fields)
        self.play, events = played.play, played.events
        self.events += events

    def refuses(self, why, rule, *args, **fields):
        with pytest.raises(Refusal, match=why):
            self.do(rule, *args, **fields)

    def add(self, *things):
        """Edits the prep in the middle of play."""
        self.prep = including(self.prep, *things)
        self.do(rounds.settle)

    def edit(self, key, **changes):
        thing = {**self.prep.named, **self.prep.tracks}[key]
        if stats := {stat: changes.pop(stat) for stat in STATS if stat in changes}:
            changes["stat_blocks"] = blocks(stats, over=thing.stat_blocks)
        self.add(replace(thing, **changes))

    def begin(self, name):
        self.do(turns.take_turn, name)

    def turns(self, *names):
        for name in names:
            self.begin(name)
            self.do(turns.end_turn)

    def finish_round(self):
        """Plays out the round, and gives each turn's side by its initial: `H F H F F`."""
        number, initials = self.play.round, []
        if self.play.acting:
            self.do(turns.end_turn)
        while self.play.round == number:
            name = self.may_act[0]
            initials.append(self.conflict.side_of(name)[0])
            self.turns(name)
        return " ".join(initials)

    def skip_to_round(self, number):
        while self.play.round < number:
            self.finish_round()

    @property
    def may_act(self):
        return order.may_act(self.conflict)

    def board(self, audience=GM):
        return board.build(Lens(self.conflict, audience), 1, reversed(self.events))

    def card(self, key, audience=GM):
        """What the board says of one thing, or None if it is not there."""
        return next((each for each in _cards(self.board(audience)) if each["key"] == key), None)

    def seen(self, key):
        return self.card(key, PLAYERS)

    def log(self, audience=GM):
        return [entry["text"] for entry in self.board(audience)["log"]]

    def status(self, objective):
        return self.conflict.verdict(objective).status

    def winner(self, objective):
        return self.conflict.verdict(objective).winner

    def momentum(self, track):
        return self.conflict.momentum(track)


def _cards(board):
    for shelf in COLLECTIONS.values():
        for card in board.get(shelf, ()):
            yield card
            yield from _cards(card)
