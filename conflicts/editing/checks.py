"""Finds what no edit may do. A check compares before with after, so old faults block nothing."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from django.core.exceptions import ValidationError

from conflicts.rules import limits
from conflicts.rules.events import Problem
from conflicts.rules.naming import folded
from conflicts.rules.prep import Prep
from conflicts.rules.words import Phrase
from conflicts.screens.wording import say

# A list's names, by key or by id.
Names = Mapping[Any, str]

# Each list's limit, and the refusal past it. The campaign screen lists all that lasts.
LIMITS = {
    "side": (limits.SIDES, Phrase("A scene can have at most {most} sides.")),
    "participant": (limits.PARTICIPANTS, Phrase("A scene can have at most {most} participants.")),
    "meter": (limits.METERS, Phrase("“{owner}” can have at most {most} meters.")),
    "objective": (limits.OBJECTIVES, Phrase("A scene can have at most {most} objectives.")),
    "track": (limits.TRACKS, Phrase("“{owner}” can have at most {most} tracks.")),
    "clock": (limits.CLOCKS, Phrase("A scene can have at most {most} clocks.")),
    "party": (limits.PARTY, Phrase("The party of “{owner}” can have at most {most} members.")),
    "lasting participant": (
        limits.PARTICIPANTS,
        Phrase("A table can have at most {most} lasting participants."),
    ),
    "lasting objective": (
        limits.OBJECTIVES,
        Phrase("A table can have at most {most} lasting objectives."),
    ),
    "lasting clock": (limits.CLOCKS, Phrase("A table can have at most {most} lasting clocks.")),
}
# Scene files, rosters and tracks tell these apart by name.
NAME_TAKEN = {
    "side": Phrase("There is already a side {name}."),
    "participant": Phrase("There is already a participant {name}."),
    "meter": Phrase("Two meters are named “{name}” on “{owner}”. Rename one."),
}


def faults(before: Prep, after: Prep) -> list[Problem]:
    return [*_lists(before, after), *_listed_twice(after), *start_faults(before, after)]


def refuse(problems: Iterable[Problem], *heading: str) -> None:
    """Raises a `ValidationError` that gives each problem once, if there are any."""
    if reasons := list(dict.fromkeys(say(problem.why) for problem in problems)):
        raise ValidationError([*heading, *reasons])


def require_room(noun: str, count: int) -> None:
    """Refuses a list that would be too long, before many rows are written in vain."""
    most, why = LIMITS[noun]
    if count > most:
        refuse([Problem((), Phrase(why.template, most=most))])


def list_faults(noun: str, before: Names, after: Names, owner: str = "") -> Iterator[Problem]:
    """Yields a fault if a list has grown past its limit, or gained a name that it had already."""
    most, why = LIMITS[noun]
    if len(after) > max(len(before), most):
        yield Problem((), Phrase(why.template, most=most, owner=owner))
    if noun in NAME_TAKEN and after != before:
        uses = Counter(map(folded, after.values()))
        for key, name in after.items():
            if uses[folded(name)] > 1 and folded(name) != folded(before.get(key, "")):
                yield Problem((key,), Phrase(NAME_TAKEN[noun].template, name=name, owner=owner))


def _lists(before: Prep, after: Prep) -> Iterator[Problem]:
    old = {(noun, key): names for noun, key, names in _lists_in(before)}
    for noun, key, names in _lists_in(after):
        owner = after.named[key].name if key else after.name
        yield from list_faults(noun, old.get((noun, key), {}), names, owner)


def _listed_twice(prep: Prep) -> Iterator[Problem]:
    first: dict[str, str] = {}
    for key, thing in prep.lasting.items():
        if first.setdefault(thing, key) != key:
            why = Phrase(
                "The lasting “{name}” is in this scene already.", name=prep.named[first[thing]].name
            )
            yield Problem((key,), why)


def _lists_in(prep: Prep) -> Iterator[tuple[str, str, Names]]:
    """Yields each list's noun, the key of whatever it belongs to, and its names."""
    yield "side", "", _names(prep.sides.values())
    yield "participant", "", _names(prep.participants.values())
    yield "objective", "", _names(prep.objectives.values())
    yield "clock", "", _names(prep.clocks.values())
    yield from (("meter", key, _names(prep.meters_of(key))) for key in prep.participants)
    yield from (("track", key, _names(prep.tracks_of(key))) for key in prep.objectives)


def start_faults(before: Prep, after: Prep) -> Iterator[Problem]:
    """Yields a fault for each start that is too high, unless only the size has changed."""
    for key, clock in after.clocks.items():
        old = before.clocks.get(key)
        if clock.filled > clock.size and not (old and old.filled == clock.filled):
            why = Phrase(
                "For “{name}”, “filled” is more than its {size} sections.",
                name=clock.name,
                size=clock.size,
            )
            yield Problem((key,), why)
    for key, meter in after.meters.items():
        was = before.meters.get(key)
        too_high = meter.start and meter.ceiling and meter.start > meter.ceiling
        if too_high and not (was and was.start == meter.start):
            why = Phrase(
                "For “{name}”, “start” is more than its maximum of {most}.",
                name=meter.name,
                most=meter.max,
            )
            yield Problem((key,), why)


def _names(things: Iterable[Any]) -> Names:
    return {thing.key: thing.name for thing in things}
