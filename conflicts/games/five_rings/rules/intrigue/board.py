"""Adds an intrigue to the board."""

from typing import Any

from conflicts.games.five_rings.rules.stat_block import STRIFE
from conflicts.games.five_rings.rules.target_numbers import to_persuade, total
from conflicts.rules.conflict import Conflict
from conflicts.rules.lens import Lens
from conflicts.rules.prep import Key
from conflicts.rules.words import Phrase

from . import state


def extend(board: dict[str, Any], lens: Lens) -> None:
    conflict = lens.conflict
    for entry in board["objectives"]:
        _extend_tracks(entry, lens)
        if lens.gm:
            _extend_objective(entry, lens)
    if lens.gm:
        present = [key for key in conflict.prep.objectives if conflict.is_present(key)]
        board["over"] = bool(present) and not any(map(conflict.is_open, present))
        board["intrigue"] = {"audiences": [_persuading(lens, key) for key in _others(conflict)]}


def _extend_tracks(entry: dict[str, Any], lens: Lens) -> None:
    conflict = lens.conflict
    if conflict.prep.objectives[entry["key"]].kind == "rumor" and lens.counts(entry["key"]):
        for lane in entry["tracks"]:
            track = conflict.prep.tracks[lane["key"]]
            heard = state.rumor(conflict, track).heard
            lane["out"] = state.is_out(conflict, track)
            lane["heard"] = [lens.name(key) for key in heard if lens.sees(key)]


def _extend_objective(entry: dict[str, Any], lens: Lens) -> None:
    conflict, key = lens.conflict, entry["key"]
    objective, acting = conflict.prep.objectives[key], conflict.play.acting
    target = conflict.heir(objective.target) if objective.target else None
    strife = conflict.meter_for(target, STRIFE) if target else None
    disgraced = bool(objective.kind == "discredit" and strife and conflict.is_critical(strife))
    entry["may_award"] = disgraced and conflict.is_present(key) and conflict.is_open(key)
    entry["persuasion"] = _persuading(lens, target) if target else None
    if objective.kind == "rumor":
        own = conflict.track_of(key, acting) if acting else None
        heard = state.rumor(conflict, own).heard if own else ()
        entry["listeners"] = [_persuading(lens, to) for to in _others(conflict) if to not in heard]


def _others(conflict: Conflict) -> list[Key]:
    return [key for key in conflict.present() if key != conflict.play.acting]


def _persuading(lens: Lens, target: Key) -> dict[str, Any]:
    """Returns what it takes for whoever is acting to persuade this target."""
    conflict, acting = lens.conflict, lens.conflict.play.acting
    return {
        "key": target,
        "name": lens.name(target),
        "target_number": total(conflict, acting, to_persuade(conflict, target)),
        "eased": total(conflict, acting, to_persuade(conflict, target, eased=True)),
        "skill": lens.say(_suitable_skill(conflict, acting, target)) if acting else None,
    }


def _suitable_skill(conflict: Conflict, speaker: Key, target: Key) -> Phrase:
    gap = state.status(conflict, speaker) - state.status(conflict, target)
    if gap == 0:
        return Phrase("another skill")
    return Phrase("command") if gap > 0 else Phrase("courtesy")
