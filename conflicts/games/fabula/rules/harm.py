"""Deals damage, and works out what affinities make of it."""

from collections.abc import Sequence
from typing import NamedTuple

from conflicts.rules import meters
from conflicts.rules.conflict import Conflict
from conflicts.rules.lens import GM, Lens
from conflicts.rules.prep import Key

from . import knowledge, numbers, points
from .stat_block import HIT_POINTS, MIND_POINTS
from .terms import AFFINITIES, ELEMENTS, GUARDING

ANY_AFFINITY = ("", *AFFINITIES)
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
    fitting: tuple[str, ...] = ANY_AFFINITY  # those of their own that would have had this result
    takes: str = "hp"

    @property
    def shows_an_affinity(self) -> bool:
        return "" not in self.fitting

    def meter_of(self, conflict: Conflict, target: Key) -> Key | None:
        return conflict.meter_for(target, MIND_POINTS if self.takes == "mp" else HIT_POINTS)

    @property
    def change(self) -> int:
        return self.amount if self.affinity == "absorbs" else -self.amount


def harm_to(lens: Lens, target: Key, amount: int, type: str, ignores: str = "") -> Damage:
    if type not in ELEMENTS:
        return Damage(amount, type)
    guard = {"resists"} if GUARDING in lens.conditions_of(target) else set()
    own = numbers.affinities(lens, target).get(type, "")
    affinity = _winning_affinity(guard | {own}, ignores)
    taken = {"immune": 0, "resists": amount // 2, "vulnerable": 2 * amount}.get(affinity, amount)
    fitting = (
        each for each in ANY_AFFINITY if _winning_affinity(guard | {each}, ignores) == affinity
    )
    return Damage(taken, type, affinity, tuple(fitting))


def _winning_affinity(affinities: set[str], ignores: str) -> str:
    if affinities >= {"resists", "vulnerable"}:
        return ""
    left = affinities.difference(IGNORED[ignores])
    return next(
        (each for each in ("absorbs", "immune", "resists", "vulnerable") if each in left), ""
    )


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
    meter = harm.meter_of(conflict, target)
    values = {name: getattr(harm, name) for name in ("amount", "type", "affinity", "takes")}
    if meter:
        values |= {"meter": meter, "total": meters.after(conflict, meter, harm.change)}
    conflict.record(event_kind, values, target=target)
    if meter:
        meters.move(conflict, meter, harm.change, is_logged=False)
    knowledge.learn_affinity(conflict, target, harm.type, harm.fitting)
