"""Works out the target number that a check must make, and why."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from conflicts.rules.conflict import Conflict
from conflicts.rules.prep import Key
from conflicts.rules.state import Aim
from conflicts.rules.words import Phrase, Text

from . import demeanors, edges, people
from .stat_block import SCHOOL_RANK
from .terms import ATTACK, CONDITIONS, FORESIGHT, HINDRANCES, LIGHT, SCHEME, SEVERE, Types

USUAL = 2
RANK_FOR_DOUBLE_AIR = 4  # the school rank from which Air stance counts twice


@dataclass(frozen=True)
class Against:
    """Says what a check is up against, before anything changes it."""

    number: int | None
    opponent: Key | None = None
    is_vigilance: bool = False
    eased: bool = False  # by the skill that suits the listener's status
    types: Types = ()  # of its action
    others: tuple[Key, ...] = ()  # more opponents, of whom the hardest counts
    is_resistance: bool = False


class Change(NamedTuple):
    by: int
    why: Text
    is_secret: bool = False


def to_persuade(conflict: Conflict, listener: Key, eased: bool = False) -> Against:
    against = Against(None, listener, is_vigilance=True, eased=eased, types=(SCHEME,))
    return _facing(conflict, against, listener)


def _facing(conflict: Conflict, against: Against, opponent: Key) -> Against:
    """Returns it with this one opponent, and with their vigilance as it is now if that counts."""
    number = against.number
    if against.is_vigilance:
        is_compromised = people.is_compromised(conflict, opponent)
        number = 1 if is_compromised else people.vigilance(conflict, opponent)
    return replace(against, number=number, opponent=opponent, others=())


def hardest(
    conflict: Conflict, who: Key | None, against: Against, by_secrets: bool = True
) -> Against:
    """Returns it with its hardest opponent alone. One whose number is unknown might be that."""

    def difficulty(each: Against) -> float:
        counted = (it.by for it in changes(conflict, who, each) if by_secrets or not it.is_secret)
        start = float("inf") if each.number is None else each.number
        return sum(counted) + (start if by_secrets else 0)

    opponents = filter(None, (against.opponent, *against.others))
    return max(
        (_facing(conflict, against, key) for key in opponents), key=difficulty, default=against
    )


def toward(conflict: Conflict, aim: Aim, eased: bool = False) -> Against:
    if listener := conflict.kind.opponent(conflict, aim):
        return to_persuade(conflict, listener, eased)
    return Against(None if conflict.kind.target_numbers_are_secret else USUAL)


def changes(conflict: Conflict, who: Key | None, against: Against) -> Iterator[Change]:
    if against.eased:
        yield Change(-1, Phrase("a suitable skill"))
    if against.opponent and people.stance(conflict, against.opponent) == "air":
        rank = people.number(conflict, against.opponent, SCHOOL_RANK) or 0
        yield Change(2 if rank >= RANK_FOR_DOUBLE_AIR else 1, Phrase("the target’s Air stance"))
    if who and (ring := people.stance(conflict, who)):
        for role, by in ((SEVERE[ring], 3), (LIGHT[ring], 1)):
            if wound := people.condition(conflict, who, role):
                yield Change(by, CONDITIONS[role], wound.secret)
    for role, (by, types) in HINDRANCES.items():
        is_hindered = not set(types).isdisjoint(against.types)
        if who and is_hindered and (hindrance := people.condition(conflict, who, role)):
            yield Change(by, CONDITIONS[role], hindrance.secret)
    if against.opponent and ATTACK in against.types:
        yield from _modifiers(conflict, against.opponent, "harder_to_hit")
    if who:
        yield from _modifiers(conflict, who, "target_number")
        yield from _by_ring(conflict, who, against)
    if who and against.is_resistance:
        yield from _modifiers(conflict, who, "resistance")


def _modifiers(conflict: Conflict, who: Key, name: str) -> Iterator[Change]:
    for each, by in people.modifiers(conflict, who, name):
        yield Change(by, each.name or CONDITIONS[each.role], each.secret)


def _by_ring(conflict: Conflict, who: Key, against: Against) -> Iterator[Change]:
    ring, listener = people.stance(conflict, who) or "", against.opponent
    if any(each.modifiers["ring"] == ring for each in edges.held(conflict, who, FORESIGHT)):
        yield Change(-1, CONDITIONS[FORESIGHT])
    if listener and SCHEME in against.types and (by := demeanors.of(conflict, listener).get(ring)):
        is_secret = demeanors.as_read(conflict, listener).get(ring) != by
        yield Change(by, Phrase("the target’s demeanor"), is_secret)


def total(conflict: Conflict, who: Key | None, against: Against) -> int | None:
    against = hardest(conflict, who, against)
    if against.number is None:
        return None
    return max(1, against.number + sum(each.by for each in changes(conflict, who, against)))
