"""Intrigues: appeals, reading people, rumors and disgrace, in free order."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from . import meters, objectives
from .events import Refusal, Sentence
from .game import Game
from .kind import Kind, Suggestion
from .lens import Lens
from .prep import Key, Objective, Settles, Shown, Track
from .state import Aim, Rumor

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

    def settles(self, game: Game, objective: Objective) -> Settles:
        return "round-end"

    def shown(self, game: Game, objective: Objective) -> Shown:
        prep = game.prep
        for track in prep.tracks_of(objective.key):
            sides = {track.side, *(prep.participants[key].side for key in track.members)}
            if track.everyone or prep.party in sides:
                return "all"
        return "all" if objective.private else "nothing"

    def suggest(self, game: Game, objective: Objective) -> Suggestion | None:
        source = (game.play.host or _host(game)) if objective.kind == "rumor" else objective.target
        if source is None or objective.kind not in ("appeal", "discern", "rumor"):
            return None
        person = game.prep.participants[source]
        number = person.focus if objective.kind == "appeal" else person.vigilance
        return None if number is None else Suggestion(number, source)

    def target_number(self, game: Game, aim: Aim) -> int | None:
        objective = game.prep.objectives.get(aim.objective or "")
        target = aim.target or (
            game.heir(objective.target) if objective and objective.target else None
        )
        return _persuading(game, target)["target_number"] if target else None

    def takes_momentum(self, objective: Objective) -> bool:
        return objective.kind != "discredit"

    def tells_winner_alone(self, objective: Objective) -> bool:
        return objective.kind == "discern"

    def contenders(self, game: Game, objective: Objective) -> list[Track]:
        return [track for track in game.prep.tracks_of(objective.key) if not _is_out(game, track)]

    def break_tie(self, game: Game, objective: Objective, level: list[Track]) -> list[Track]:
        if objective.kind != "appeal":
            return level

        def standing(track: Track) -> int:
            present = filter(game.is_present, game.members(track))
            named = map(game.heir, track.members)
            return max((_status(game, key) for key in (*present, *named)), default=0)

        highest = max(map(standing, level))
        return [track for track in level if standing(track) == highest]

    def check_contribution(self, game: Game, track: Track, target: Key | None) -> None:
        if game.prep.objectives[track.objective].kind != "rumor":
            return
        if _is_out(game, track):
            raise Refusal(
                f"{game.name(track.key)} failed twice in a row, and is out of this rumor."
            )
        if target is None:
            raise Refusal("Say who is told the rumor.")
        game.require_present(target)
        if target in _rumor(game, track).heard:
            raise Refusal(f"{game.name(target)} has already heard it. Try someone else.")

    def contributed(self, game: Game, track: Track, target: Key | None, success: bool) -> None:
        objective = game.prep.objectives[track.objective]
        if objective.kind != "rumor" or target is None:
            return
        rumor = _rumor(game, track)
        failures = 0 if success else rumor.failures + 1
        game.play.rumors[track.key] = Rumor((*rumor.heard, target), failures)
        game.record("rumor-told", objective=objective.key, track=track.key, target=target)
        if _is_out(game, track):
            game.record("rumor-died", objective=objective.key, track=track.key)
            if not self.contenders(game, objective):
                objectives.fail(game, objective.key)

    def started(self, game: Game) -> None:
        game.play.host = _host(game)

    def left(self, game: Game, piece: Key) -> None:
        for key, objective in game.prep.objectives.items():
            aimed_at_them = objective.target and game.heir(objective.target) == piece
            undecided = game.is_present(key) and game.is_open(key)
            if aimed_at_them and undecided and game.presence(piece) == "out":
                objectives.fail(game, key)

    def reopened(self, game: Game, objective: Objective) -> None:
        if not self.contenders(game, objective):
            for track in game.prep.tracks_of(objective.key):
                game.play.rumors[track.key] = replace(_rumor(game, track), failures=0)

    def problems(self, game: Game) -> Iterator[str]:
        for objective in game.prep.objectives.values():
            if objective.kind in NEED_A_TARGET and objective.target is None:
                yield f"“{objective.name}” needs a target, as every {objective.kind} does."

    def extend_board(self, board: dict[str, Any], lens: Lens) -> None:
        game = lens.game
        for entry in board["objectives"]:
            _extend_objective(entry, lens)
        if lens.gm:
            present = [key for key in game.prep.objectives if game.is_present(key)]
            board["over"] = bool(present) and not any(map(game.is_open, present))
            board["intrigue"] = {"audiences": [_persuading(game, key) for key in _others(game)]}


def _extend_objective(entry: dict[str, Any], lens: Lens) -> None:
    game = lens.game
    objective = game.prep.objectives[entry["key"]]
    for lane in entry["tracks"]:
        track = game.prep.tracks[lane["key"]]
        if objective.kind == "rumor" and lens.counts(objective.key):
            lane["out"] = _is_out(game, track)
            lane["heard"] = [lens.name(key) for key in _rumor(game, track).heard if lens.sees(key)]
    if not lens.gm:
        return
    entry["needs_target"] = objective.kind == "rumor"
    target = game.heir(objective.target) if objective.target else None
    strife = meters.strife_of(game, target) if target else None
    disgraced = bool(objective.kind == "discredit" and strife and game.is_critical(strife))
    entry["ripe"] = disgraced and game.is_present(objective.key) and game.is_open(objective.key)
    entry["persuasion"] = _persuading(game, target) if target else None
    own = game.track_of(objective.key, game.play.acting) if game.play.acting else None
    if objective.kind == "rumor":
        heard = _rumor(game, own).heard if own else ()
        entry["listeners"] = [_persuading(game, key) for key in _others(game) if key not in heard]


def _others(game: Game) -> list[Key]:
    return [key for key in game.present() if key != game.play.acting]


def _persuading(game: Game, target: Key) -> dict[str, Any]:
    """What it takes for whoever is acting to persuade this target."""
    vigilance = game.prep.participants[target].vigilance
    skill = None
    if game.play.acting:
        gap = _status(game, game.play.acting) - _status(game, target)
        skill = "command" if gap > 0 else "courtesy" if gap < 0 else "another skill"
    return {
        "key": target,
        "name": game.name(target),
        "target_number": None if vigilance is None else max(1, vigilance),
        "eased": None if vigilance is None else max(1, vigilance - 1),
        "skill": skill,
    }


def _status(game: Game, participant: Key) -> int:
    return game.prep.participants[participant].status or 0


def _host(game: Game) -> Key | None:
    """The highest in status of those who start on stage."""
    starting = (key for key, person in game.prep.participants.items() if not person.waiting)
    return max(starting, key=lambda key: _status(game, key), default=None)


def _rumor(game: Game, track: Track) -> Rumor:
    return game.play.rumors.get(track.key, Rumor())


def _is_out(game: Game, track: Track) -> bool:
    is_rumor = game.prep.objectives[track.objective].kind == "rumor"
    return is_rumor and _rumor(game, track).failures >= FAILURES_THAT_END_A_RUMOR
