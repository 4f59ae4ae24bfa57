"""Why a scene cannot be played as it is prepared."""

from collections import Counter
from collections.abc import Iterator

from .conflict import Conflict
from .games.registry import KINDS, conflict_of
from .prep import Objective, Prep
from .state import Play


def problems(prep: Prep) -> list[str]:
    conflict = conflict_of(prep, Play())
    found = list(conflict.kind.problems(conflict))
    if sum(side.party for side in prep.sides.values()) > 1:
        found.append("Only one side can be marked as the party.")
    for participant in prep.participants.values():
        if participant.shown == "alias" and not participant.alias:
            found.append(f"“{participant.name}” is shown by an alias, but has none.")
    for objective in prep.objectives.values():
        found += _objective_problems(conflict, objective)
    return found


def added(before: list[str], after: list[str]) -> list[str]:
    """The problems that an edit brought. A mere renaming rewords the old ones, and brings none."""
    return [each for each in after if each not in before] if len(after) > len(before) else []


def _objective_problems(conflict: Conflict, objective: Objective) -> Iterator[str]:
    name, tracks = f"“{objective.name}”", conflict.prep.tracks_of(objective.key)
    if objective.kind and objective.kind not in conflict.kind.objective_kinds:
        home = next(each for each, kind in KINDS.items() if objective.kind in kind.objective_kinds)
        yield f"{name} is of the kind {objective.kind}, which needs a scene of the kind {home}."
    elif conflict.kind.takes_momentum(objective) and conflict.difficulty(objective.key) is None:
        hint = ", or the numbers to suggest one from" if objective.kind else ""
        yield f"{name} needs a difficulty{hint}."
    if not tracks:
        yield f"{name} needs a track."
    named = Counter(key for track in tracks for key in (*track.members, track.side) if key)
    for key, times in named.items():
        if times > 1:
            yield f"“{conflict.name(key)}” is named on two tracks of {name}, and can count on only one."
