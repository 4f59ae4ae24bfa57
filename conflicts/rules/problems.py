"""Finds the reasons why a scene cannot be played as it is prepared."""

from collections import Counter
from collections.abc import Iterator

from .conflict import Conflict
from .events import Problem
from .prep import Objective, Prep
from .registry import KINDS, conflict_of
from .state import Play
from .words import Phrase


def problems(prep: Prep) -> list[Problem]:
    conflict = conflict_of(prep, Play())
    found = list(conflict.kind.problems(conflict))
    if sum(side.party for side in prep.sides.values()) > 1:
        found.append(Problem((), Phrase("Only one side can be marked as the party.")))
    for key, participant in prep.participants.items():
        if participant.shown == "alias" and not participant.alias:
            why = Phrase("“{name}” is shown by an alias, but has none.", name=participant.name)
            found.append(Problem((key,), why))
    for key, objective in prep.objectives.items():
        found += (Problem((key,), why) for why in _objective_problems(conflict, objective))
        found += _named_twice(conflict, objective)
    return found


def added(before: list[Problem], after: list[Problem]) -> list[Problem]:
    """Returns the problems that an edit brought, whichever others it mended."""
    known = {problem.identity for problem in before}
    return [problem for problem in after if problem.identity not in known]


def _objective_problems(conflict: Conflict, objective: Objective) -> Iterator[Phrase]:
    name = objective.name
    if objective.kind and objective.kind not in conflict.kind.objective_kinds:
        home = next(slug for slug, kind in KINDS.items() if objective.kind in kind.objective_kinds)
        yield Phrase(
            "“{name}” is of the kind {kind}, which needs a scene of the kind {home}.",
            name=name,
            kind=objective.kind,
            home=home,
        )
    elif conflict.kind.takes_momentum(objective) and conflict.difficulty(objective.key) is None:
        if objective.kind:
            yield Phrase(
                "“{name}” needs a difficulty, or the numbers to suggest one from.", name=name
            )
        else:
            yield Phrase("“{name}” needs a difficulty.", name=name)
    if not conflict.prep.tracks_of(objective.key):
        yield Phrase("“{name}” needs a track.", name=name)


def _named_twice(conflict: Conflict, objective: Objective) -> Iterator[Problem]:
    tracks = conflict.prep.tracks_of(objective.key)
    named = Counter(key for track in tracks for key in (*track.members, track.side) if key)
    for key, times in named.items():
        if times > 1:
            why = Phrase(
                "“{who}” is named on two tracks of “{name}”, and can count on only one.",
                who=conflict.name(key),
                name=objective.name,
            )
            yield Problem((objective.key, key), why)
