"""Says what a command would do with the values given so far, from only what a lens knows."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from conflicts.rules import meters
from conflicts.rules.events import Refusal
from conflicts.rules.lens import Lens
from conflicts.rules.prep import Key
from conflicts.rules.stat_block import MeterRole
from conflicts.rules.words import Phrase, Plural, Text

from . import attacks, boosts, harm, hinder_and_study, knowledge, numbers, plans, rituals, unrolled
from .boosts import Boosts
from .knowledge import NUMBERS
from .plans import ActionInput, Plan, Result
from .sentences import harm_in_words, sum_in_words
from .stat_block import MIND_POINTS
from .sums import Part, Throw, total_of
from .terms import OPPOSED, STATUSES
from .two_dice import CheckInput, sections_for

Forecast = dict[str, Any]
Fields = Mapping[str, Any]

PLANS: dict[str, Callable[[Lens, Key, ActionInput], Plan]] = {
    "attack": attacks.plan,
    "use": unrolled.plan_ability,
    "use-item": unrolled.plan_item,
    "hinder": hinder_and_study.plan_hinder,
}
TOTALS = {
    "": Phrase("Total {total}"),
    "critical": Phrase("A critical!"),
    "fumble": Phrase("A fumble!"),
}


def forecast(lens: Lens, who: Key, command: str, fields: Fields) -> Forecast:
    """Returns the `total`, the `costs` and the `results`, or else `why_not`."""
    has_dice = "first" in fields and "second" in fields
    try:
        if command in PLANS:
            given = (hinder_and_study.hinder_input if command == "hinder" else ActionInput.of)(
                fields
            )
            seen = replace(given, targets=tuple(filter(lens.sees, given.targets)))
            return _of_plan(lens, PLANS[command](lens, who, seen))
        if command == "begin-ritual":
            return _of_a_new_ritual(lens, fields)
        if command == "cast-ritual":
            return _of_casting(lens, who, fields, has_dice)
        if command == "study" and "total" in fields and not has_dice:
            parts = boosts.parts(lens, who, Boosts.of(fields))
            total = TOTALS[""].filled(total=fields["total"] + total_of(parts))
            return {"total": lens.say(total), "sum": _working(lens, fields["total"], parts)}
        return _of_check(lens, who, fields) if has_dice else {}
    except Refusal as refusal:
        return {"why_not": lens.say(refusal.why)}


def _working(lens: Lens, start: object, parts: Iterable[Part]) -> str:
    """Names what changed a number, as in “21 − 2 Thick hide”."""
    terms = (f"{'−' if by < 0 else '+'} {abs(by)} {lens.say(name)}" for name, by in parts)
    return " ".join([str(start), *terms])


def _total(lens: Lens, throw: Throw, parts: Iterable[Part]) -> Forecast:
    parts = list(parts)
    unnamed = sum_in_words(throw.first, throw.second, throw.modifier - total_of(parts))
    total = TOTALS[throw.critical_or_fumble].filled(total=throw.total)
    return {"total": lens.say(total), "sum": _working(lens, unnamed, parts)}


def _costs(lens: Lens, costs: Mapping[MeterRole, int]) -> str:
    return ", ".join(f"{cost} {lens.say(role.name)}" for role, cost in costs.items())


def _of_check(lens: Lens, who: Key, fields: Fields) -> Forecast:
    given = CheckInput.of(fields)
    throw = given.in_all(lens, who)
    told = _total(lens, throw, given.parts(lens, who))
    if (difficulty := fields.get("difficulty")) is None:
        return told
    succeeds, margin = throw.beats(difficulty), throw.total - difficulty
    texts = [
        (
            Phrase("Success against {number}") if succeeds else Phrase("Failure against {number}")
        ).filled(number=difficulty)
    ]
    goal = lens.if_seen(fields.get("aim") or fields.get("clock"))
    if goal in lens.conflict.prep.clocks and succeeds != bool(fields.get("threat")):
        is_spent = throw.is_critical and fields.get("spend_critical", False)
        sections = sections_for(margin if succeeds else -margin) + 2 * is_spent
        texts.append(Plural("{count} section", "{count} sections", "count", count=sections))
    result = {
        "name": lens.name(goal) if goal else "",
        "hits": succeeds,
        "text": _listed(lens, texts),
    }
    return told | {"results": {goal or "": result}}


def _of_a_new_ritual(lens: Lens, fields: Fields) -> Forecast:
    if not {"potency", "area"} <= fields.keys():
        return {}
    terms = Phrase(
        "A clock of {sections}. Casting costs {cost} MP, against {difficulty}.",
        cost=rituals.cost(fields["potency"], fields["area"]),
        **rituals.POTENCIES[fields["potency"]]._asdict(),
    )
    return {"sum": lens.say(terms)}


def _of_casting(lens: Lens, who: Key, fields: Fields, has_dice: bool) -> Forecast:
    ritual = rituals.require_ready(lens, who, fields.get("clock", ""))
    told = {"costs": _costs(lens, {MIND_POINTS: rituals.cost(ritual.potency, ritual.area)})}
    against = {"difficulty": rituals.POTENCIES[ritual.potency].difficulty, "clock": None}
    return told | (_of_check(lens, who, {**fields, **against}) if has_dice else {})


def _of_plan(lens: Lens, made: Plan) -> Forecast:
    told: Forecast = {
        "attack": made.action.name,
        "costs": _costs(lens, made.costs),
        "results": {key: _result(lens, made, key, each) for key, each in made.results.items()},
        "effect": made.action.effect if made.hit else "",
    }
    if made.throw:
        told |= _total(lens, made.throw, made.parts)
    if drained := plans.drained(lens, made):
        regained = harm.ROLES[made.action.takes].name
        drain = Phrase("{name} regains {amount} {meter}.", amount=drained, meter=regained)
        told["drain"] = lens.say(drain.filled(name=lens.name(made.who)))
    return told


def _listed(lens: Lens, texts: Iterable[Text]) -> str:
    return " · ".join(map(lens.say, texts))


def _result(lens: Lens, made: Plan, target: Key, result: Result) -> Forecast:
    action, conflict = made.action, lens.conflict
    texts: list[Text] = [*_verdict(lens, made, target, result)]
    if result.hits is not False:
        texts += _other_results(lens, made, target)
    told: Forecast = {"name": lens.name(target), "hits": result.hits, "text": _listed(lens, texts)}
    told["is_harm"] = action.is_hostile
    if result.harm and result.harm.parts:
        told["working"] = _working(lens, result.harm.base, result.harm.parts)
    changes = {"hp": action.heals, "mp": action.restores}
    if result.harm:
        changes = {result.harm.takes: result.harm.change + changes[result.harm.takes]}
    takes = next((name for name, change in changes.items() if change or result.harm), "")
    meter = lens.if_seen(conflict.meter_for(target, harm.ROLES[takes])) if takes else None
    if result.hits and meter and lens.counts(meter):
        paid = made.costs.get(harm.ROLES[takes], 0) if target == made.who else 0
        told["before"] = conflict.meter_value(meter)
        told["after"] = meters.after(conflict, meter, changes[takes] - paid)
    return told


def _verdict(lens: Lens, made: Plan, target: Key, result: Result) -> Iterator[Phrase]:
    """Yields whether it hits, and for what damage."""
    if made.their_throw:
        yield Phrase("They roll {total}", total=made.their_throw.total)
    if result.hits is False:
        yield Phrase("Miss")
    elif result.hits is None and lens.gm:
        is_opposed = getattr(made.action, "against", "") == OPPOSED
        yield Phrase("Needs their dice") if is_opposed else Phrase("Needs a defence")
    elif dealt := result.harm:
        words = harm_in_words(dealt.amount, dealt.type, dealt.affinity, dealt.takes)
        is_sure = knowledge.knows(lens, target, NUMBERS) or "" not in dealt.fitting(lens, target)
        if not is_sure and dealt.takes == "hp":
            words = Phrase("{harm}, before any affinity", harm=words)
        if not made.throw:
            yield words
        else:
            yield (Phrase("Hit: {harm}") if result.hits else Phrase("If it hits: {harm}")).filled(
                harm=words
            )
    elif made.throw:
        yield Phrase("Hit") if result.hits else Phrase("It may hit")


def _other_results(lens: Lens, made: Plan, target: Key) -> Iterator[Text]:
    action, borne = made.action, lens.conditions_of(target)
    if action.heals:
        yield Phrase("heals {amount} HP", amount=action.heals)
    if action.restores:
        yield Phrase("restores {amount} MP", amount=action.restores)
    ended: list[Text] = [STATUSES[status] for status in action.cures if status in borne]
    ended += (each.name for each in borne.values() if action.dispels and each.giver)
    if ended:
        yield Phrase("ends {conditions}", conditions=ended)
    elif action.cures or action.dispels:
        yield Phrase("nothing to end")
    for status in action.inflicts:
        is_immune = status in numbers.immunities(lens, target)
        yield (
            Phrase("immune to {statuses}", statuses=STATUSES[status])
            if is_immune
            else STATUSES[status]
        )
    if action.gives is not None:
        yield action.name
