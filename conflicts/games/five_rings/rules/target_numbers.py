"""Works out the target number that a check must make, and why."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from conflicts.rules.conflict import Conflict
from conflicts.rules.prep import Key
from conflicts.rules.state import Aim
from conflicts.rules.words import Phrase

from . import people
from .stat_block import SCHOOL_RANK
from .terms import CONDITIONS, HINDRANCES, LIGHT, SCHEME, SEVERE, Types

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


class Change(NamedTuple):
    by: int
    why: Phrase
    is_secret: bool = False


def to_persuade(conflict: Conflict, listener: Key, eased: bool = False) -> Against:
    is_compromised = people.is_compromised(conflict, listener)
    vigilance = 1 if is_compromised else people.vigilance(conflict, listener)
    return Against(vigilance, listener, is_vigilance=True, eased=eased, types=(SCHEME,))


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


def total(conflict: Conflict, who: Key | None, against: Against) -> int | None:
    if against.number is None:
        return None
    return max(1, against.number + sum(each.by for each in changes(conflict, who, against)))
