"""Dice that the app has rolled, while someone chooses which to keep."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from conflicts.rules import checks
from conflicts.rules.conflict import Conflict
from conflicts.rules.events import OpenRefusal, Refusal
from conflicts.rules.prep import Key
from conflicts.rules.state import Aim, CheckFields, GameState, SentCheck
from conflicts.rules.words import Plural

from . import composure, dice, people
from .checks import Report, require_possible
from .dice import Die, Pool
from .target_numbers import Against
from .weapons import Weapon


@dataclass(frozen=True)
class Roll:
    check: SentCheck  # the one that they were rolled for
    aim: Aim
    keeps: int
    offered: tuple[Die, ...]
    kept: tuple[Die, ...] = ()
    against: Against | None = None  # none if the check gives its own target number
    weapon: Weapon | None = None  # as it was when they fell


@dataclass(frozen=True)
class Tray(GameState):
    rolls: dict[Key, Roll] = field(default_factory=dict)  # by roller
    set_aside: dict[Key, Roll] = field(default_factory=dict)  # while they resist, or strike a blow

    @property
    def awaits_the_gm(self) -> bool:
        return bool(self.rolls)

    def rolled_for(self, participant: Key) -> SentCheck | None:
        return self.rolls[participant].check if participant in self.rolls else None

    def after_the_action(self, participant: Key) -> Self:
        return replace(self, rolls=_but(self.rolls, participant))

    def after_the_turn(self) -> Self:
        return type(self)()

    def without(self, participant: Key) -> Self:
        return type(self)(_but(self.rolls, participant), _but(self.set_aside, participant))

    def among(self, known: Container[Key]) -> Self:
        def is_whole(who: Key, roll: Roll) -> bool:
            opponent = roll.against.opponent if roll.against else None
            keys = (who, opponent, roll.aim.objective, roll.aim.clock, roll.aim.target)
            return all(key in known for key in keys if key)

        def whole(rolls: dict[Key, Roll]) -> dict[Key, Roll]:
            return {who: each for who, each in rolls.items() if is_whole(who, each)}

        return replace(self, rolls=whole(self.rolls), set_aside=whole(self.set_aside))


def _but(rolls: dict[Key, Roll], roller: Key) -> dict[Key, Roll]:
    return {who: each for who, each in rolls.items() if who != roller}


def roll(
    conflict: Conflict,
    who: Key,
    check: SentCheck,
    pool: Pool,
    draws: Sequence[int],
    aim: Aim,
    against: Against | None = None,
    stance: str = "",
    weapon: Weapon | None = None,
) -> None:
    """Puts dice on the table. A `stance` is taken as they fall, since its ring has counted them."""
    conflict.require_present(who)
    if conflict.play.state(Tray).rolled_for(who):
        raise Refusal("Dice are already on the table. Keep some, or put them away.")
    composure.adopt(conflict, who, stance)
    thrown = dice.throw(pool.kinds, draws)
    _put_down(conflict, who, Roll(check, aim, pool.keeps, thrown, against=against, weapon=weapon))
    checks.record(conflict, "rolled", {"dice": dice.faces(thrown)}, who, aim)


def reroll(conflict: Conflict, who: Key, chosen: Sequence[int], draws: Sequence[int]) -> None:
    rolled = rolled_by(conflict, who)
    if rolled.kept or not chosen:
        raise OpenRefusal("Choose the dice to reroll, before any are kept.")
    old = _picked(rolled, chosen)
    new = dict(zip(chosen, dice.throw((die.kind for die in old), draws), strict=True))
    offered = tuple(new.get(place, die) for place, die in enumerate(rolled.offered))
    _put_down(conflict, who, replace(rolled, offered=offered))
    values = {"old": dice.faces(old), "new": dice.faces(new.values())}
    checks.record(conflict, "rerolled", values, who, rolled.aim)


def to_keep(conflict: Conflict, who: Key, chosen: Sequence[int]) -> tuple[Die, ...]:
    """The chosen dice, if they can be kept."""
    rolled, least = rolled_by(conflict, who), 0 if people.is_compromised(conflict, who) else 1
    if not rolled.kept and not least <= len(chosen) <= rolled.keeps:
        raise OpenRefusal(
            Plural("Keep {most} die.", "Keep from 1 to {most} dice.", "most", most=rolled.keeps)
        )
    picked = _picked(rolled, chosen)
    require_possible(conflict, who, Report(kept=picked))
    return picked


def explode(conflict: Conflict, who: Key, chosen: Sequence[int], draws: Sequence[int]) -> None:
    """Keeps dice of which some explode, and offers those that they bring."""
    rolled, picked = rolled_by(conflict, who), to_keep(conflict, who, chosen)
    extra = dice.throw((die.kind for die in dice.exploding(picked)), draws)
    _put_down(conflict, who, replace(rolled, offered=extra, kept=rolled.kept + picked))
    checks.record(conflict, "exploded", {"dice": dice.faces(extra)}, who, rolled.aim)


def amend(conflict: Conflict, who: Key, fields: CheckFields) -> None:
    """Keeps what has been said of the check, for when its dice are all in."""
    rolled = rolled_by(conflict, who)
    check = replace(rolled.check, fields={**rolled.check.fields, **fields})
    _put_down(conflict, who, replace(rolled, check=check))


def drop_roll(conflict: Conflict, who: Key) -> None:
    rolled_by(conflict, who)
    conflict.record("roll-dropped", who=who)
    conflict.play.sent.pop(who, None)
    conflict.play.close_action(who)


def weapon_rolled_for(conflict: Conflict, who: Key, key: Key | None) -> Weapon | None:
    """Returns the weapon that had this key when their dice fell, whatever was edited since."""
    rolled = conflict.play.state(Tray).rolls.get(who)
    if not (rolled and rolled.weapon and rolled.check.fields.get("weapon") == key):
        return None
    own = people.weapons(conflict, who).values()
    return next((each for each in own if each.name == rolled.weapon.name), rolled.weapon)


def rolled_by(conflict: Conflict, who: Key) -> Roll:
    if (rolled := conflict.play.state(Tray).rolls.get(who)) is None:
        raise OpenRefusal("No dice are on the table. Roll first.")
    return rolled


def _put_down(conflict: Conflict, who: Key, rolled: Roll) -> None:
    conflict.play.change(Tray, rolls=conflict.play.state(Tray).rolls | {who: rolled})


def _picked(rolled: Roll, chosen: Sequence[int]) -> tuple[Die, ...]:
    if len(set(chosen).intersection(range(len(rolled.offered)))) != len(chosen):
        raise OpenRefusal("Choose among the dice on the table, each at most once.")
    return tuple(rolled.offered[place] for place in chosen)
