"""Holds the dice that the app has rolled, while someone chooses which to keep."""

from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass, field, replace

from conflicts.rules import checks, rounds
from conflicts.rules.conflict import Conflict
from conflicts.rules.events import OpenRefusal, Refusal
from conflicts.rules.prep import Key
from conflicts.rules.state import Aim, CheckFields, GameState, SentCheck
from conflicts.rules.words import Plural

from . import composure, dice, people, wounds
from .checks import Report, require_possible
from .dice import Die, Pool
from .duel_state import owed_a_blow
from .sheet.weapons import Weapon
from .stat_block import ADVANTAGES, DISADVANTAGES
from .states import Occasion
from .target_numbers import Against

RESIST, BLOW = "resist", "finishing-blow"  # These commands come before any other check.
DICE_FOR_A_TRAIT = 2


@dataclass(frozen=True)
class Roll:
    check: SentCheck  # the one that they were rolled for
    aim: Aim
    keeps: int = 0
    offered: tuple[Die, ...] = ()
    kept: tuple[Die, ...] = ()
    against: Against | None = None  # none if the check gives its own target number
    weapon: Weapon | None = None  # as it was when they fell
    occasion: Occasion = field(default_factory=Occasion)
    traits_used: tuple[Key, ...] = ()  # advantages and disadvantages


@dataclass
class Tray(GameState):
    rolls: dict[Key, Roll] = field(default_factory=dict)  # by roller
    set_aside: dict[Key, Roll] = field(default_factory=dict)  # while they resist, or strike a blow

    @property
    def waiting_dice(self) -> dict[Key, Roll]:
        return self.rolls

    def turn_ended(self) -> None:
        self.rolls, self.set_aside = {}, {}

    def drop(self, participant: Key) -> None:
        super().drop(participant)
        self.set_aside.pop(participant, None)

    def keep_only(self, known: Container[Key]) -> None:
        for rolls in (self.rolls, self.set_aside):
            for who, each in list(rolls.items()):
                against = each.against or Against(None)
                if not each.aim.is_among(known, who, against.opponent, *against.others):
                    del rolls[who]


def roll(
    conflict: Conflict, who: Key, asked: Roll, pool: Pool, draws: Iterable[int], stance: str = ""
) -> None:
    """Puts dice on the table. A `stance` is taken as they fall, since its ring has counted them."""
    conflict.require_present(who)
    if who in conflict.play.state(Tray).rolls:
        raise Refusal("Dice are already on the table. Keep some, or put them away.")
    composure.adopt(conflict, who, stance)
    thrown = dice.throw(pool.kinds, draws)
    conflict.play.state(Tray).rolls[who] = replace(asked, keeps=pool.keeps, offered=thrown)
    checks.record(conflict, "rolled", {"dice": dice.faces(thrown)}, who, asked.aim)


def reroll(conflict: Conflict, who: Key, chosen: Sequence[int], draws: Iterable[int]) -> None:
    rolled = rolled_by(conflict, who)
    if rolled.kept or not chosen:
        raise OpenRefusal("Choose the dice to reroll, before any are kept.")
    old = _picked(rolled, chosen)
    new = dict(zip(chosen, dice.throw((die.kind for die in old), draws), strict=True))
    offered = tuple(new.get(place, die) for place, die in enumerate(rolled.offered))
    conflict.play.state(Tray).rolls[who] = replace(rolled, offered=offered)
    values = {"old": dice.faces(old), "new": dice.faces(new.values())}
    checks.record(conflict, "rerolled", values, who, rolled.aim)


def reroll_for(
    conflict: Conflict, who: Key, chosen: Sequence[int], draws: Iterable[int], trait: Key
) -> None:
    """Rerolls for an advantage or a disadvantage. With no dice chosen, a disadvantage picks."""
    rolled = rolled_by(conflict, who)
    advantages, disadvantages = traits_left(conflict, who, rolled)
    if trait in disadvantages:
        chosen = _successes_to_lose(rolled, chosen)
    elif trait not in advantages:
        raise OpenRefusal("That is not on their sheet, or has been used in this check.")
    elif not 0 < len(chosen) <= DICE_FOR_A_TRAIT:
        raise OpenRefusal("Tap one or two dice first, and then the advantage.")
    checks.record(conflict, "trait", {"name": (advantages | disadvantages)[trait]}, who, rolled.aim)
    conflict.play.state(Tray).rolls[who] = replace(rolled, traits_used=(*rolled.traits_used, trait))
    if chosen:
        reroll(conflict, who, chosen, draws)
    if trait in disadvantages:
        amend(conflict, who, {"disadvantage": True})


def traits_left(conflict: Conflict, who: Key, rolled: Roll) -> list[dict[Key, str]]:
    """Returns the names of the advantages, and of the disadvantages, that can still reroll."""
    lists = (people.names_in(conflict, who, each) for each in (ADVANTAGES, DISADVANTAGES))
    return [
        {key: name for key, name in names.items() if not (rolled.kept or key in rolled.traits_used)}
        for names in lists
    ]


def _successes_to_lose(rolled: Roll, chosen: Sequence[int]) -> Sequence[int]:
    showing = [place for place, die in enumerate(rolled.offered) if dice.count([die], "SE")]
    spared = dice.best(rolled.offered, max(0, len(showing) - DICE_FOR_A_TRAIT), takes_strife=True)
    worst = [place for place in showing if place not in spared]
    if chosen and not (len(chosen) == len(worst) and set(chosen) <= set(showing)):
        raise OpenRefusal(
            "A disadvantage rerolls two dice that show a success. Tap two, or none for the worst."
        )
    return chosen or worst


def best(conflict: Conflict, who: Key) -> list[int]:
    rolled, takes_strife = rolled_by(conflict, who), not people.is_compromised(conflict, who)
    most = len(rolled.offered) if rolled.kept else rolled.keeps
    return dice.best(rolled.offered, most, takes_strife, least=not rolled.kept)


def to_keep(conflict: Conflict, who: Key, chosen: Sequence[int]) -> tuple[Die, ...]:
    """Returns the chosen dice, or refuses if they cannot be kept."""
    rolled, least = rolled_by(conflict, who), 0 if people.is_compromised(conflict, who) else 1
    if not rolled.kept and not least <= len(chosen) <= rolled.keeps:
        raise OpenRefusal(
            Plural("Keep {most} die.", "Keep from 1 to {most} dice.", "most", most=rolled.keeps)
        )
    picked = _picked(rolled, chosen)
    require_possible(conflict, who, Report(kept=picked))
    return picked


def explode(conflict: Conflict, who: Key, chosen: Sequence[int], draws: Iterable[int]) -> None:
    """Keeps dice of which some explode, and offers those that they bring."""
    rolled, picked = rolled_by(conflict, who), to_keep(conflict, who, chosen)
    extra = dice.throw((die.kind for die in dice.exploding(picked)), draws)
    conflict.play.state(Tray).rolls[who] = replace(rolled, offered=extra, kept=rolled.kept + picked)
    checks.record(conflict, "exploded", {"dice": dice.faces(extra)}, who, rolled.aim)


def amend(conflict: Conflict, who: Key, fields: CheckFields) -> None:
    """Keeps what has been said of the check, for when its dice are all in."""
    rolled = rolled_by(conflict, who)
    check = replace(rolled.check, fields={**rolled.check.fields, **fields})
    conflict.play.state(Tray).rolls[who] = replace(rolled, check=check)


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


def _picked(rolled: Roll, chosen: Sequence[int]) -> tuple[Die, ...]:
    if len(set(chosen).intersection(range(len(rolled.offered)))) != len(chosen):
        raise OpenRefusal("Choose among the dice on the table, each at most once.")
    return tuple(rolled.offered[place] for place in chosen)


def put_owed_checks_first(conflict: Conflict) -> None:
    """Sets dice aside while a resistance or a blow is owed, and drops any for one that is not."""
    tray, sent = conflict.play.state(Tray), conflict.play.sent
    rolls, aside = tray.rolls, tray.set_aside
    for who in sorted({*rolls, *aside, *sent}):
        owed = _owed_by(conflict, who)
        if who in sent and not _may_go_on(sent[who].command, owed):
            rounds.skip_check(conflict, who)
        if who in rolls and not _may_go_on(rolls[who].check.command, owed):
            aside.setdefault(who, rolls.pop(who))
        if who in aside and _may_go_on(aside[who].check.command, owed):
            rolls[who] = aside.pop(who)
        elif not owed:
            aside.pop(who, None)


def _owed_by(conflict: Conflict, who: Key) -> str:
    if wounds.owed_by(conflict, who):
        return RESIST
    return BLOW if who in owed_a_blow(conflict) else ""


def _may_go_on(command: str, owed: str) -> bool:
    return command == owed if owed else command not in (RESIST, BLOW)
