"""Intrigues: appeals, reading people, rumors and disgrace, in free order."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from conflicts.rules import meters, objectives
from conflicts.rules.conflict import Conflict
from conflicts.rules.events import Refusal, Sentence
from conflicts.rules.kind import Kind, Suggestion
from conflicts.rules.prep import Key, Objective, Settles, Shown, Track
from conflicts.rules.state import Aim, Rumor
from conflicts.rules.view.lens import Lens

NEED_A_TARGET = ("appeal", "discern", "discredit")
FAILURES_THAT_END_A_RUMOR = 2


class Intrigue(Kind):
    order = "free"
    bonus = "per-two"
    objective_kinds = ("appeal", "discern", "rumor", "discredit")
    target_numbers_are_secret = True  # they are someone's vigilance
    sentences = {
        "rumor-told": Sentence("{track} tried {objective} on {target}.", counts="objective"),
        "rumor-died": Sentence("Nobody listens to {track} any more on {objective}.", "objective"),
    }

    def settles(self, conflict: Conflict, objective: Objective) -> Settles:
        return "round-end"

    def shown(self, conflict: Conflict, objective: Objective) -> Shown:
        prep = conflict.prep
        for track in prep.tracks_of(objective.key):
            sides = {track.side, *(prep.participants[key].side for key in track.members)}
            if track.everyone or prep.party in sides:
                return "all"
        return "all" if objective.private else "nothing"

    def suggest(self, conflict: Conflict, objective: Objective) -> Suggestion | None:
        source = (
            (conflict.play.host or _host(conflict))
            if objective.kind == "rumor"
            else objective.target
        )
        if source is None or objective.kind not in ("appeal", "discern", "rumor"):
            return None
        person = conflict.prep.participants[source]
        number = person.focus if objective.kind == "appeal" else person.vigilance
        return None if number is None else Suggestion(number, source)

    def target_number(self, conflict: Conflict, aim: Aim) -> int | None:
        objective = conflict.prep.objectives.get(aim.objective or "")
        target = aim.target or (
            conflict.heir(objective.target) if objective and objective.target else None
        )
        return _persuading(conflict, target)["target_number"] if target else None

    def takes_momentum(self, objective: Objective) -> bool:
        return objective.kind != "discredit"

    def tells_winner_alone(self, objective: Objective) -> bool:
        return objective.kind == "discern"

    def contenders(self, conflict: Conflict, objective: Objective) -> list[Track]:
        return [
            track
            for track in conflict.prep.tracks_of(objective.key)
            if not _is_out(conflict, track)
        ]

    def break_tie(
        self, conflict: Conflict, objective: Objective, level: list[Track]
    ) -> list[Track]:
        if objective.kind != "appeal":
            return level

        def standing(track: Track) -> int:
            present = filter(conflict.is_present, conflict.members(track))
            named = map(conflict.heir, track.members)
            return max((_status(conflict, key) for key in (*present, *named)), default=0)

        highest = max(map(standing, level))
        return [track for track in level if standing(track) == highest]

    def check_contribution(self, conflict: Conflict, track: Track, target: Key | None) -> None:
        if conflict.prep.objectives[track.objective].kind != "rumor":
            return
        if _is_out(conflict, track):
            raise Refusal(
                f"{conflict.name(track.key)} failed twice in a row, and is out of this rumor."
            )
        if target is None:
            raise Refusal("Say who is told the rumor.")
        conflict.require_present(target)
        if target in _rumor(conflict, track).heard:
            raise Refusal(f"{conflict.name(target)} has already heard it. Try someone else.")

    def contributed(
        self, conflict: Conflict, track: Track, target: Key | None, success: bool
    ) -> None:
        objective = conflict.prep.objectives[track.objective]
        if objective.kind != "rumor" or target is None:
            return
        rumor = _rumor(conflict, track)
        failures = 0 if success else rumor.failures + 1
        conflict.play.rumors[track.key] = Rumor((*rumor.heard, target), failures)
        conflict.record("rumor-told", objective=objective.key, track=track.key, target=target)
        if _is_out(conflict, track):
            conflict.record("rumor-died", objective=objective.key, track=track.key)
            if not self.contenders(conflict, objective):
                objectives.fail(conflict, objective.key)

    def started(self, conflict: Conflict) -> None:
        conflict.play.host = _host(conflict)

    def left(self, conflict: Conflict, piece: Key) -> None:
        for key, objective in conflict.prep.objectives.items():
            aimed_at_them = objective.target and conflict.heir(objective.target) == piece
            undecided = conflict.is_present(key) and conflict.is_open(key)
            if aimed_at_them and undecided and conflict.presence(piece) == "out":
                objectives.fail(conflict, key)

    def reopened(self, conflict: Conflict, objective: Objective) -> None:
        if not self.contenders(conflict, objective):
            for track in conflict.prep.tracks_of(objective.key):
                conflict.play.rumors[track.key] = replace(_rumor(conflict, track), failures=0)

    def problems(self, conflict: Conflict) -> Iterator[str]:
        for objective in conflict.prep.objectives.values():
            if objective.kind in NEED_A_TARGET and objective.target is None:
                yield f"“{objective.name}” needs a target, as every {objective.kind} does."

    def extend_board(self, board: dict[str, Any], lens: Lens) -> None:
        conflict = lens.conflict
        for entry in board["objectives"]:
            _extend_objective(entry, lens)
        if lens.gm:
            present = [key for key in conflict.prep.objectives if conflict.is_present(key)]
            board["over"] = bool(present) and not any(map(conflict.is_open, present))
            board["intrigue"] = {
                "audiences": [_persuading(conflict, key) for key in _others(conflict)]
            }


def _extend_objective(entry: dict[str, Any], lens: Lens) -> None:
    conflict = lens.conflict
    objective = conflict.prep.objectives[entry["key"]]
    for lane in entry["tracks"]:
        track = conflict.prep.tracks[lane["key"]]
        if objective.kind == "rumor" and lens.counts(objective.key):
            lane["out"] = _is_out(conflict, track)
            lane["heard"] = [
                lens.name(key) for key in _rumor(conflict, track).heard if lens.sees(key)
            ]
    if not lens.gm:
        return
    entry["needs_target"] = objective.kind == "rumor"
    target = conflict.heir(objective.target) if objective.target else None
    strife = meters.strife_of(conflict, target) if target else None
    disgraced = bool(objective.kind == "discredit" and strife and conflict.is_critical(strife))
    entry["may_award"] = (
        disgraced and conflict.is_present(objective.key) and conflict.is_open(objective.key)
    )
    entry["persuasion"] = _persuading(conflict, target) if target else None
    own = conflict.track_of(objective.key, conflict.play.acting) if conflict.play.acting else None
    if objective.kind == "rumor":
        heard = _rumor(conflict, own).heard if own else ()
        entry["listeners"] = [
            _persuading(conflict, key) for key in _others(conflict) if key not in heard
        ]


def _others(conflict: Conflict) -> list[Key]:
    return [key for key in conflict.present() if key != conflict.play.acting]


def _persuading(conflict: Conflict, target: Key) -> dict[str, Any]:
    """What it takes for whoever is acting to persuade this target."""
    vigilance = conflict.prep.participants[target].vigilance
    skill = None
    if conflict.play.acting:
        gap = _status(conflict, conflict.play.acting) - _status(conflict, target)
        skill = "command" if gap > 0 else "courtesy" if gap < 0 else "another skill"
    return {
        "key": target,
        "name": conflict.name(target),
        "target_number": None if vigilance is None else max(1, vigilance),
        "eased": None if vigilance is None else max(1, vigilance - 1),
        "skill": skill,
    }


def _status(conflict: Conflict, participant: Key) -> int:
    return conflict.prep.participants[participant].status or 0


def _host(conflict: Conflict) -> Key | None:
    """The highest in status of those who start on stage."""
    starting = (key for key, person in conflict.prep.participants.items() if not person.waiting)
    return max(starting, key=lambda key: _status(conflict, key), default=None)


def _rumor(conflict: Conflict, track: Track) -> Rumor:
    return conflict.play.rumors.get(track.key, Rumor())


def _is_out(conflict: Conflict, track: Track) -> bool:
    is_rumor = conflict.prep.objectives[track.objective].kind == "rumor"
    return is_rumor and _rumor(conflict, track).failures >= FAILURES_THAT_END_A_RUMOR
