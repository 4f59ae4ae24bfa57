"""Deals damage, works out what modifiers and affinities make of it, and heals."""

from collections.abc import Sequence
from typing import NamedTuple

from conflicts.rules import meters
from conflicts.rules.conflict import Conflict
from conflicts.rules.events import Values
from conflicts.rules.lens import GM, PLAYERS, Lens
from conflicts.rules.prep import Key
from conflicts.rules.stat_block import MeterRole

from . import knowledge, numbers, points
from .stat_block import HIT_POINTS, MIND_POINTS
from .states import FightState
from .sums import Part, total_of
from .terms import AFFINITIES, ELEMENTS

ROLES: dict[str, MeterRole] = {"hp": HIT_POINTS, "mp": MIND_POINTS}  # by what damage `takes`
IGNORED = {
    "": (),
    "resistance": ("resists",),
    "immunity": ("resists", "immune"),
    "absorption": ("resists", "immune", "absorbs"),
}


class Damage(NamedTuple):
    amount: int  # after the affinity
    type: str
    affinity: str = ""
    takes: str = "hp"
    ignores: str | None = None  # None if it met no affinities, and so tells nothing of them
    base: int = 0
    parts: tuple[Part, ...] = ()  # added to the base, before the affinity

    def meter_of(self, conflict: Conflict, target: Key) -> Key | None:
        return conflict.meter_for(target, ROLES[self.takes])

    @property
    def change(self) -> int:
        return self.amount if self.affinity == "absorbs" else -self.amount

    def fitting(self, lens: Lens, target: Key) -> list[str]:
        """Returns the affinities of their own, or none, that this lens could put it down to."""
        if self.ignores is None:
            return ["", *AFFINITIES]
        added, ignored = numbers.added_affinities(lens, target, self.type), IGNORED[self.ignores]
        results = {
            own: numbers.winning_affinity(added | {own}, ignored) for own in ("", *AFFINITIES)
        }
        return [own for own, result in results.items() if result == self.affinity]


def harm_to(
    lens: Lens, target: Key, base: int, type: str, ignores: str = "", extra: Sequence[Part] = ()
) -> Damage:
    """Works out damage to hit points."""
    sources = numbers.sources(lens, target)
    parts = (
        *extra,
        *(Part(name, each.damage_taken) for name, each in sources if each.damage_taken),
    )
    amount = max(0, base + total_of(parts))
    if type not in ELEMENTS:
        return Damage(amount, type, base=base, parts=parts)
    own = numbers.own_affinities(lens, target).get(type, "")
    every = numbers.added_affinities(lens, target, type) | {own}
    affinity = numbers.winning_affinity(every, IGNORED[ignores])
    taken = {"immune": 0, "resists": amount // 2, "vulnerable": 2 * amount}.get(affinity, amount)
    return Damage(taken, type, affinity, "hp", ignores, base, parts)


def damage(
    conflict: Conflict,
    participants: Sequence[Key],
    amount: int,
    type: str = "physical",
    ignores: str = "",
) -> None:
    points.require_game(conflict)
    for target in participants:
        conflict.require_present(target)
        harm = harm_to(Lens(conflict, GM), target, amount, type, ignores)
        deal(conflict, target, harm, "damaged")


def deal(conflict: Conflict, target: Key, harm: Damage, event_kind: str) -> None:
    """Deals damage, and logs the whole amount, since what was left to lose may be a secret."""
    fitting = harm.fitting(Lens(conflict, PLAYERS), target)  # before a Crisis changes anything
    values = {name: getattr(harm, name) for name in ("amount", "type", "affinity", "takes")}
    _change(conflict, target, harm.change, event_kind, values)
    knowledge.learn_affinity(conflict, target, harm.type, fitting)
    if harm.affinity == "vulnerable" and harm.amount:
        conflict.play.state(FightState).grounded[target] = conflict.play.round


def heal(conflict: Conflict, target: Key, amount: int, takes: str) -> None:
    """Gives back hit points or mind points, and logs the whole amount for the same reason."""
    if amount:
        _change(conflict, target, amount, "healed", {"amount": amount, "takes": takes})


def _change(conflict: Conflict, target: Key, by: int, event_kind: str, values: Values) -> None:
    meter = conflict.meter_for(target, ROLES[values["takes"]])
    if meter:
        values |= {"meter": meter, "total": meters.after(conflict, meter, by)}
    conflict.record(event_kind, values, target=target)
    if meter:
        meters.move(conflict, meter, by, is_logged=False)
