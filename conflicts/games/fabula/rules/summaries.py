"""Sums up an attack, an ability or modifiers in a few words, for a button or a tag."""

from collections.abc import Iterable, Iterator

from conflicts.rules.lens import Lens
from conflicts.rules.prep import Key
from conflicts.rules.words import Pattern, Phrase, Plural, Text

from . import numbers
from .sheet.abilities import Ability, Attack
from .sheet.modifiers import Modifiers, Passive
from .sums import signed
from .terms import (
    AFFINITIES,
    ATTRIBUTES,
    CHOOSABLE,
    CHOSEN,
    DURATIONS,
    IGNORES,
    OPPOSED,
    SORTS_OF_ATTACK,
    STATUSES,
)

LABELS = CHOOSABLE | {CHOSEN: Phrase("of your choice")}
SIGNED = {
    "def_bonus": Phrase("Def {by}"),
    "mdef_bonus": Phrase("M.Def {by}"),
    "accuracy": Phrase("accuracy {by}"),
    "extra_damage": Phrase("damage {by}"),
    "damage_taken": Phrase("damage taken {by}"),
}
AMOUNTS = {
    "def_at_least": Phrase("Def at least {amount}"),
    "mdef_at_least": Phrase("M.Def at least {amount}"),
    "heals": Phrase("heals {amount} HP"),
    "restores": Phrase("restores {amount} MP"),
}


def of_action(lens: Lens, who: Key, action: Ability) -> str:
    parts = [_roll(lens, who, action)] if isinstance(action, Attack) else []
    return _joined(lens, [*parts, *_damage(action), *_results(action), *_reach_and_costs(action)])


def of_modifiers(lens: Lens, modifiers: Modifiers) -> str:
    in_crisis = isinstance(modifiers, Passive) and modifiers.in_crisis
    return _joined(lens, [*_modifiers(modifiers), Phrase("in Crisis") if in_crisis else ""])


def unusual_damage(action: Ability) -> Iterator[Phrase]:
    if action.takes == "mp":
        yield Phrase("takes MP")
    if action.ignores:
        yield IGNORES[action.ignores]
    if action.drains:
        yield Phrase("drains")


def _joined(lens: Lens, parts: Iterable[Text]) -> str:
    return " · ".join(lens.say(part) for part in parts if part)


def _labels(words: Iterable[str]) -> list[Phrase]:
    return [LABELS[word] for word in words]


def _amounts(entry: Ability | Modifiers) -> Iterator[Phrase]:
    for name, phrase in AMOUNTS.items():
        if amount := getattr(entry, name, 0):
            yield phrase.filled(amount=amount)


def _roll(lens: Lens, who: Key, attack: Attack) -> Text:
    dice = numbers.dice(lens, who)
    roll = (
        f"d{dice[name]}" if name in dice else lens.say(ATTRIBUTES.get(name, "?"))
        for name in attack.roll
    )
    return "+".join(roll) + (signed(attack.accuracy) if attack.accuracy else "")


def _damage(action: Ability) -> Iterator[Phrase]:
    if isinstance(action, Attack) and action.high_roll:
        yield Phrase("HR{more} {type}", more=signed(action.damage), type=LABELS[action.type])
    elif action.does_damage:
        yield Phrase("{amount} {type}", amount=action.damage, type=LABELS[action.type])
    yield from unusual_damage(action)


def _results(action: Ability) -> Iterator[Phrase]:
    yield from _amounts(action)
    if action.inflicts:
        yield Phrase("inflicts {statuses}", statuses=_labels(action.inflicts))
    if set(action.cures) >= set(STATUSES):
        yield Phrase("cures all")
    elif action.cures:
        yield Phrase("cures {statuses}", statuses=_labels(action.cures))
    if action.dispels:
        yield Phrase("dispels")
    yield from _modifiers(Modifiers.of(action.gives or {}))
    if action.until != Ability.until:
        yield DURATIONS[action.until]


def _reach_and_costs(action: Ability) -> Iterator[Phrase]:
    if isinstance(action, Attack):
        if action.against == "mdef":
            yield Phrase("magic, melee") if action.is_melee else Phrase("magic")
        elif action.against == OPPOSED:
            yield Phrase("opposed")
        elif action.against != "def":
            yield Phrase("against {value}", value=action.against)
        elif action.ranged:
            yield Phrase("ranged")
    if action.targets > 1:
        yield Plural("{most} target", "{most} targets", "most", most=action.targets)
    if action.mp:
        yield (Phrase("{cost} MP each") if action.mp_each else Phrase("{cost} MP")).filled(
            cost=action.mp
        )
    if action.ip:
        yield Phrase("{cost} IP", cost=action.ip)
    if action.hp:
        yield Phrase("costs {cost} HP", cost=action.hp)


def _modifiers(modifiers: Modifiers) -> Iterator[Phrase]:
    for name, phrase in SIGNED.items():
        if by := getattr(modifiers, name):
            yield phrase.filled(by=signed(by))
    if modifiers.only:
        yield Phrase("only {sort}", sort=SORTS_OF_ATTACK[modifiers.only])
    yield from _amounts(modifiers)
    if modifiers.raises:
        yield Phrase("raises {attributes}", attributes=_labels(modifiers.raises))
    for affinity, label in AFFINITIES.items():
        types = [type for type in LABELS if modifiers.affinities.get(type) == affinity]
        types += modifiers.immunities if affinity == "immune" else ()
        if types:
            yield Pattern("{affinity}: {types}", affinity=label, types=_labels(types))
    if modifiers.damage_type:
        yield Phrase("deals {type}", type=LABELS[modifiers.damage_type])
    if modifiers.flying:
        yield Phrase("flying")
