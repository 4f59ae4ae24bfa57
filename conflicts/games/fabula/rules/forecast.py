"""Says what an attack would do, from only what a lens knows."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from conflicts.rules import meters
from conflicts.rules.events import Refusal
from conflicts.rules.lens import Lens
from conflicts.rules.prep import Key
from conflicts.rules.words import Phrase, Plural, Text

from . import attacks, knowledge, numbers
from .attacks import AttackInput, Result
from .knowledge import NUMBERS
from .notation import Attack
from .sentences import harm_in_words
from .terms import ATTRIBUTES, IGNORES, TYPES
from .two_dice import Throw

TOTALS = {
    "": Phrase("Total {total}"),
    "critical": Phrase("A critical: it hits"),
    "fumble": Phrase("A fumble: it misses"),
}


def forecast(lens: Lens, who: Key, given: AttackInput) -> dict[str, Any]:
    targets = tuple(filter(lens.sees, given.targets))
    try:
        made = attacks.require_possible(lens, who, replace(given, targets=targets))
    except Refusal as refusal:
        return {"why_not": lens.say(refusal.why)}
    told: dict[str, Any] = {"attack": made.name, "cost": attacks.cost(made, given), "results": {}}
    if given.faces:
        throw = Throw(*given.faces, made.accuracy)
        told["total"] = lens.say(TOTALS[throw.critical_or_fumble].filled(total=throw.total))
        results = {key: attacks.result_for(lens, made, given, key) for key in targets}
        told["results"] = {key: _result(lens, key, each) for key, each in results.items()}
        told["effect"] = made.effect if any(each.hits for each in results.values()) else ""
    return told


def _result(lens: Lens, target: Key, result: Result) -> dict[str, Any]:
    text = lens.say(_words(lens, target, result))
    told: dict[str, Any] = {"name": lens.name(target), "hits": result.hits, "text": text}
    meter = lens.if_seen(result.harm.meter_of(lens.conflict, target)) if result.harm else None
    if result.hits and result.harm and meter and lens.counts(meter):
        told["before"] = lens.conflict.meter_value(meter)
        told["after"] = meters.after(lens.conflict, meter, result.harm.change)
    return told


def _words(lens: Lens, target: Key, result: Result) -> Phrase:
    if result.hits is False:
        return Phrase("Miss")
    if result.hits is None and lens.gm:
        return Phrase("Needs a defence")
    if result.harm is None:
        return Phrase("Hit") if result.hits else Phrase("It may hit")
    harm = harm_in_words(
        result.harm.amount, result.harm.type, result.harm.affinity, result.harm.takes
    )
    is_sure = knowledge.knows(lens, target, NUMBERS) or result.harm.shows_an_affinity
    if not is_sure and result.harm.takes == "hp":
        harm = Phrase("{harm}, before any affinity", harm=harm)
    return (
        Phrase("Hit: {harm}", harm=harm) if result.hits else Phrase("If it hits: {harm}", harm=harm)
    )


def unusual_damage(attack: Attack) -> Iterator[Phrase]:
    if attack.takes == "mp":
        yield Phrase("takes MP")
    if attack.ignores:
        yield IGNORES[attack.ignores]


def attack_summary(lens: Lens, who: Key, attack: Attack) -> str:
    """Returns an attack's numbers, for a button."""
    dice = numbers.dice(lens, who)
    roll = [
        f"d{dice[name]}" if name in dice else lens.say(ATTRIBUTES[name]) for name in attack.roll
    ]
    parts: list[Text] = ["+".join(roll) + (f"{attack.accuracy:+}" if attack.accuracy else "")]
    if attack.high_roll:
        parts.append(Phrase("HR{more} {type}", more=f"{attack.damage:+}", type=TYPES[attack.type]))
    elif attack.does_damage:
        parts.append(Phrase("{amount} {type}", amount=attack.damage, type=TYPES[attack.type]))
    parts += unusual_damage(attack)
    if attack.against == "mdef":
        parts.append(Phrase("magic, melee") if attack.is_melee else Phrase("magic"))
    elif attack.ranged:
        parts.append(Phrase("ranged"))
    if attack.targets > 1:
        parts.append(Plural("{most} target", "{most} targets", "most", most=attack.targets))
    if attack.mp_each:
        parts.append(Phrase("{cost} MP each", cost=attack.mp))
    elif attack.mp:
        parts.append(Phrase("{cost} MP", cost=attack.mp))
    return " · ".join(lens.say(part) for part in parts if part).replace("-", "−")
