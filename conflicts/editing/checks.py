"""What no edit may do. Each check compares before with after, so that old faults block nothing."""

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

MOST = {
    "side": limits.SIDES,
    "participant": limits.PARTICIPANTS,
    "meter": limits.METERS,
    "objective": limits.OBJECTIVES,
    "track": limits.TRACKS,
    "clock": limits.CLOCKS,
    "party": limits.PARTY,
    # The campaign screen lists them all.
    "lasting participant": limits.PARTICIPANTS,
    "lasting objective": limits.OBJECTIVES,
    "lasting clock": limits.CLOCKS,
}
TOO_MANY = {
    "side": Phrase("A scene can have at most {most} sides."),
    "participant": Phrase("A scene can have at most {most} participants."),
    "meter": Phrase("“{owner}” can have at most {most} meters."),
    "objective": Phrase("A scene can have at most {most} objectives."),
    "track": Phrase("“{owner}” can have at most {most} tracks."),
    "clock": Phrase("A scene can have at most {most} clocks."),
    "party": Phrase("The party of “{owner}” can have at most {most} members."),
    "lasting participant": Phrase("A table can have at most {most} lasting participants."),
    "lasting objective": Phrase("A table can have at most {most} lasting objectives."),
    "lasting clock": Phrase("A table can have at most {most} lasting clocks."),
}
# Scene files, rosters and tracks tell these apart by name.
NAME_TAKEN = {
    "side": Phrase("There is already a side {name}."),
    "participant": Phrase("There is already a participant {name}."),
    "meter": Phrase("Two meters are named “{name}” on “{owner}”. Rename one."),
}


def faults(before: Prep, after: Prep) -> list[Problem]:
    return [*_lists(before, after), *_listed_twice(after), *start_faults(before, after)]


def start_faults(before: Prep, after: Prep) -> list[Problem]:
    return [*_clock_starts(before, after), *_meter_starts(before, after)]


def in_words(problems: Iterable[Problem]) -> list[str]:
    return [say(problem.why) for problem in problems]


def refuse(reasons: Iterable[str]) -> None:
    if distinct := list(dict.fromkeys(reasons)):
        raise ValidationError(distinct)


def require_room(noun: str, count: int) -> None:
    """For stopping early, before a great many rows are written only to be taken back."""
    if count > MOST[noun]:
        refuse([say(_filled_in(TOO_MANY[noun], most=MOST[noun]))])


def list_faults(noun: str, before: Names, after: Names, owner: str = "") -> Iterator[Problem]:
    """A list may not grow past its limit, nor gain a name that it has already."""
    if len(after) > max(len(before), MOST[noun]):
        yield Problem((), _filled_in(TOO_MANY[noun], most=MOST[noun], owner=owner))
    if noun in NAME_TAKEN and after != before:
        uses = Counter(map(folded, after.values()))
        for key, name in after.items():
            if uses[folded(name)] > 1 and folded(name) != folded(before.get(key, "")):
                yield Problem((key,), _filled_in(NAME_TAKEN[noun], name=name, owner=owner))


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
    """Each with its sort of thing, and the key of whatever it belongs to."""
    yield "side", "", _names(prep.sides.values())
    yield "participant", "", _names(prep.participants.values())
    yield "objective", "", _names(prep.objectives.values())
    yield "clock", "", _names(prep.clocks.values())
    yield from (("meter", key, _names(prep.meters_of(key))) for key in prep.participants)
    yield from (("track", key, _names(prep.tracks_of(key))) for key in prep.objectives)


def _clock_starts(before: Prep, after: Prep) -> Iterator[Problem]:
    """A clock may shrink below its start, though, and then starts full."""
    for key, clock in after.clocks.items():
        old = before.clocks.get(key)
        if clock.filled > clock.size and not (old and old.filled == clock.filled):
            why = Phrase(
                "For “{name}”, “filled” is more than its {size} sections.",
                name=clock.name,
                size=clock.size,
            )
            yield Problem((key,), why)


def _meter_starts(before: Prep, after: Prep) -> Iterator[Problem]:
    """The same holds for a meter."""
    for key, meter in after.meters.items():
        old = before.meters.get(key)
        too_high = meter.start and meter.ceiling and meter.start > meter.ceiling
        if too_high and not (old and old.start == meter.start):
            why = Phrase(
                "For “{name}”, “start” is more than its maximum of {most}.",
                name=meter.name,
                most=meter.max,
            )
            yield Problem((key,), why)


def _names(things: Iterable[Any]) -> Names:
    return {thing.key: thing.name for thing in things}


def _filled_in(phrase: Phrase, **values: Any) -> Phrase:
    return Phrase(phrase.template, **values)
