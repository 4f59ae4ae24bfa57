"""Tells an audience about a check before it is made."""

from collections.abc import Iterator
from typing import Any

from conflicts.rules.conflict import Conflict
from conflicts.rules.lens import Lens
from conflicts.rules.prep import Key
from conflicts.rules.words import Phrase

from . import people, target_numbers
from .target_numbers import Against
from .terms import GAME

# By the role of a condition.
CAUTIONS = {
    "bleeding": Phrase("Bleeding: each strife kept does harm."),
    "intoxicated": Phrase("Intoxicated: strife counts twice."),
}


def target_number(lens: Lens, who: Key | None, against: Against) -> dict[str, Any]:
    """Returns the number and the terms of its sum. Players are never told a vigilance."""
    conflict = lens.conflict
    against = target_numbers.hardest(conflict, who, against, by_secrets=lens.gm)
    changes = [
        each
        for each in target_numbers.changes(conflict, who, against)
        if lens.gm or not each.is_secret
    ]
    terms = [
        Phrase("{by} for {why}", by=f"{by:+}".replace("-", "−"), why=why) for by, why, _ in changes
    ]
    if against.number is None or (against.is_vigilance and not lens.gm):
        return {"number": None, "terms": list(map(lens.say, terms))}
    if against.is_vigilance and against.opponent:
        terms.insert(0, _vigilance(conflict, against.opponent, against.number))
    elif terms:
        terms.insert(0, Phrase("{n} to start with", n=against.number))
    number = max(1, against.number + sum(each.by for each in changes))
    return {"number": number, "terms": list(map(lens.say, terms))}


def _vigilance(conflict: Conflict, listener: Key, number: int) -> Phrase:
    if people.is_compromised(conflict, listener):
        return Phrase("vigilance 1 while Compromised")
    if people.condition(conflict, listener, "afflicted"):
        return Phrase("vigilance 1 while Afflicted")
    return Phrase("vigilance {n}", n=number)


def cautions(lens: Lens, who: Key) -> Iterator[Phrase]:
    """Yields what else will come of the dice that they keep."""
    conflict = lens.conflict
    if not people.is_known(lens, who):
        return
    if people.is_compromised(conflict, who):
        yield Phrase("Compromised: no die with strife can be kept.")
    elif (stance := people.stance(conflict, who)) == "fire":
        yield Phrase("Fire stance: on a success, each strife kept is a bonus success too.")
    elif stance == "void":
        yield Phrase("Void stance: the strife on kept dice is ignored.")
    if people.is_incapacitated(conflict, who):
        yield Phrase("Incapacitated: they should make no check but to resist.")
    if conflict.game == GAME:
        yield from (CAUTIONS[role] for role in CAUTIONS if role in lens.conditions_of(who))
