"""Unfinished objectives and clocks, with their progress and no less secrecy than they had."""

from collections.abc import Iterator
from functools import partial

from django.core.exceptions import ValidationError

from conflicts import models
from conflicts.rules import limits
from conflicts.rules.conflict import Conflict
from conflicts.rules.lens import PLAYERS, Lens
from conflicts.rules.prep import Clock, Key, Objective, Shown, Track

from .sequel import Leftover, Sequel, pair_by_name


def unfinished_objectives(sequel: Sequel) -> Iterator[Leftover]:
    """An army's objectives, and those that take no momentum, end with their scene."""
    before = sequel.before
    unfinished = [
        objective
        for key, objective in before.prep.objectives.items()
        if before.is_present(key)
        and before.is_open(key)
        and before.kind.takes_contributions(before, objective)
    ]
    pairs = pair_by_name(unfinished, sequel.now.prep.objectives.values())
    for objective in unfinished:
        key = objective.key
        momentum = " against ".join(str(before.momentum(t.key)) for t in before.prep.tracks_of(key))
        label = f"{objective.name}: momentum {momentum} of {before.difficulty(key)}"
        if key not in pairs:
            yield Leftover(key, label, partial(_add_objective, sequel, objective))
        elif sequel.now.is_open(pairs[key]) and _tracks_behind(sequel, key, pairs[key]):
            yield Leftover(key, label, partial(_catch_up, sequel, key, pairs[key]))


def unfinished_clocks(sequel: Sequel) -> Iterator[Leftover]:
    before, now = sequel.before, sequel.now
    clocks = before.prep.clocks.values()
    unfinished = [c for c in clocks if before.is_present(c.key) and not before.is_full(c.key)]
    pairs = pair_by_name(unfinished, now.prep.clocks.values())
    for clock in unfinished:
        filled = before.filled(clock.key)
        label = f"{clock.name}: {filled} of {clock.size} sections"
        if clock.key in before.play.paused:
            label += ", no longer paused"
        if same := pairs.get(clock.key):
            filled = min(filled, now.prep.clocks[same].size)
            if same not in now.play.filled and filled != now.filled(same):
                shown = before.shown(clock.key)
                refill = partial(sequel.restart, models.Clock, same, shown, filled=filled)
                yield Leftover(clock.key, label, refill)
        else:
            yield Leftover(clock.key, label, partial(_add_clock, sequel, clock))


def _tracks_behind(sequel: Sequel, was: Key, objective: Key) -> dict[Key, Track]:
    """For an objective that both scenes have: its unmoved tracks that differ from their past."""
    before, now = sequel.before, sequel.now
    unmoved = [
        track for track in now.prep.tracks_of(objective) if track.key not in now.play.momentum
    ]
    by_name = {str(now.name(track.key)).casefold(): track.key for track in unmoved}
    by_side = {track.side: track.key for track in unmoved if track.side}
    pairs = {}
    for track in before.prep.tracks_of(was):
        same = by_side.get(sequel.sides.get(track.side or "", ""))
        if same := same or by_name.get(str(before.name(track.key)).casefold()):
            pairs[same] = track
    return {
        key: past for key, past in pairs.items() if _momentum(before, past) != now.momentum(key)
    }


def _catch_up(sequel: Sequel, was: Key, objective: Key) -> None:
    before = sequel.before
    sequel.restart(models.Objective, objective, Lens(before, PLAYERS).level(was))
    for key, past in _tracks_behind(sequel, was, objective).items():
        sequel.restart(models.Track, key, _shown(before, past), start=_momentum(before, past))


def _add_objective(sequel: Sequel, objective: Objective) -> Key | None:
    before, scene, key = sequel.before, sequel.scene, objective.key
    if scene.objectives.count() >= limits.OBJECTIVES:
        raise ValidationError(f"A scene can have at most {limits.OBJECTIVES} objectives.")
    target = scene.participants.filter(key=sequel.participants.get(objective.target or "")).first()
    keeps_kind = scene.kind == before.prep.kind and (target or not objective.target)
    row = scene.objectives.create(
        name=objective.name,
        kind=objective.kind if keeps_kind else "",
        target=target if keeps_kind else None,
        difficulty=before.difficulty(key),
        bonus=before.bonus(key),
        settles=before.settles(key),
        shown=Lens(before, PLAYERS).level(key),
        private=objective.private,
        outcome=objective.outcome,
        notes=objective.notes,
        waiting=sequel.live,
    )
    for track in before.prep.tracks_of(key):
        _add_track(sequel, track, row)
    return row.key if sequel.live else None


def _add_track(sequel: Sequel, track: Track, objective: models.Objective) -> None:
    """The track of someone who is not in this scene stays, to be moved by the GM's hand."""
    before, scene, players = sequel.before, sequel.scene, Lens(sequel.before, PLAYERS)
    side = scene.sides.filter(key=sequel.sides.get(track.side or "")).first()
    members = [sequel.participants[key] for key in track.members if key in sequel.participants]
    shown, true_name = _shown(before, track), str(before.name(track.key))
    name = true_name if shown == "nothing" else players.name(track.key)
    follows_its_owner = (
        not track.name and name == true_name and bool(side or members or track.everyone)
    )
    row = objective.tracks.create(
        name="" if follows_its_owner else name,
        side=side,
        everyone=track.everyone,
        shown=shown,
        start=_momentum(before, track),
    )
    row.members.set(scene.participants.filter(key__in=members))


def _add_clock(sequel: Sequel, clock: Clock) -> Key | None:
    if sequel.scene.clocks.count() >= limits.CLOCKS:
        raise ValidationError(f"A scene can have at most {limits.CLOCKS} clocks.")
    row = sequel.scene.clocks.create(
        name=clock.name,
        size=clock.size,
        filled=sequel.before.filled(clock.key),
        each_round=clock.each_round,
        shown=sequel.before.shown(clock.key),
        outcome=clock.outcome,
        notes=clock.notes,
        waiting=sequel.live,
    )
    return row.key if sequel.live else None


def _momentum(conflict: Conflict, track: Track) -> int:
    return min(conflict.momentum(track.key), limits.NUMBER)


def _shown(conflict: Conflict, track: Track) -> Shown:
    """A track is hidden, too, while those whom it is named for are."""
    namesakes = [conflict.heir(key) for key in conflict.prep.namesakes(track)]
    unseen = namesakes and not any(map(Lens(conflict, PLAYERS).sees, namesakes))
    return "nothing" if unseen else conflict.shown(track.key)
