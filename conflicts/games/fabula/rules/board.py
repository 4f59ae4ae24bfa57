"""Adds what this game shows to each audience's board."""

from collections.abc import Iterator, Mapping
from typing import Any

from conflicts.rules.lens import Lens
from conflicts.rules.prep import Key
from conflicts.rules.words import Phrase

from . import knowledge, numbers, points, prompts, rituals, stat_block, summaries
from .knowledge import ROLES, Sheet
from .sheet.abilities import Ability
from .sheet.modifiers import Modifiers
from .stat_block import HIT_POINTS, INVENTORY_POINTS, ULTIMA_POINTS
from .terms import DEFENCES

Board = dict[str, Any]
TEXTS = (stat_block.RANK, stat_block.SPECIES, stat_block.TRAITS)


def extend(board: Board, lens: Lens) -> None:
    people = board["participants"]
    for person in people:
        _extend_participant(person, lens)
    if lens.gm:
        for person in people:
            _extend_for_the_gm(person, lens)
        board["has_turn_panel"] = not board["campaign"] and any(
            each["attacks"] or each["abilities"] or each["stats"]["attributes"] for each in people
        )
        prompts.for_the_gm(board, lens)


def _actions(lens: Lens, who: Key, listed: Mapping[Key, Ability]) -> list[Board]:
    return [
        {
            "key": key,
            "name": each.name,
            "terms": summaries.of_action(lens, who, each),
            "text": each.text,
        }
        for key, each in listed.items()
    ]


def _lists(lens: Lens, who: Key) -> Board:
    return {
        "attacks": _actions(lens, who, numbers.attacks(lens, who)),
        "abilities": _actions(lens, who, numbers.abilities(lens, who)),
        "passives": [
            {"name": each.name, "terms": summaries.of_modifiers(lens, each), "text": each.text}
            for each in numbers.passives(lens, who).values()
        ],
        "bonds": [{"key": key, **vars(each)} for key, each in numbers.bonds(lens, who).items()],
        "rituals": [
            {"clock": clock, "name": lens.name(clock), "is_ready": lens.conflict.is_full(clock)}
            for clock in rituals.under_way(lens, who)
        ],
    }


def _extend_participant(person: Board, lens: Lens) -> None:
    conflict, key = lens.conflict, person["key"]
    sheet = knowledge.sheet(lens, key)
    person["stats"] = {
        "attributes": numbers.dice(lens, key) or None,
        **{against: numbers.defence(lens, key, against) for against in DEFENCES},
        "affinities": numbers.affinities(lens, key),
        **{text.name: sheet.get(text.name) for text in TEXTS},
    }
    person |= _lists(lens, key)
    person["is_flying"] = numbers.is_flying(lens, key)
    person["has_items"] = bool(lens.if_seen(conflict.meter_for(key, INVENTORY_POINTS)))
    for condition in person["conditions"]:
        borne = conflict.conditions_of(key)[condition["role"]]
        if numbers.knows_its_modifiers(lens, borne):
            condition["terms"] = summaries.of_modifiers(lens, Modifiers.of(borne.modifiers))
    person["is_hero"] = points.is_hero(conflict, key)
    is_public = knowledge.is_public(conflict, key)
    person["is_studied"] = not is_public and knowledge.known_of(conflict, key) != knowledge.NOTHING
    guard = numbers.guard_of(lens, key)
    person["covered_by"] = guard and lens.name(guard)
    if not lens.gm:
        person["meters"] = list(_with_maximums(lens, person, sheet))
    hit_points = conflict.meter_for(key, HIT_POINTS)
    for meter in (each for each in person["meters"] if each["key"] == hit_points):
        meter["alarm"] = lens.say(Phrase("Crisis"))
        if meter["value"] == 0 and conflict.is_present(key):
            person["is_down"] = points.is_down(conflict, key)


def _with_maximums(lens: Lens, person: Board, sheet: Sheet) -> Iterator[Board]:
    conflict, seen = lens.conflict, {each["key"]: each for each in person["meters"]}
    maximums = {role: sheet[role] for role in ROLES if role in sheet}
    for meter in conflict.prep.meters_of(person["key"]):
        is_allowed = meter.key in seen or conflict.is_shown_as_usual(meter.key)
        is_counted = meter.key in seen and lens.counts(meter.key)
        if is_allowed and meter.role in maximums and not is_counted:
            blank = {
                "key": meter.key,
                "name": lens.name(meter.key),
                "value": None,
                "critical": False,
            }
            yield seen.get(meter.key, blank) | {"max": maximums.pop(meter.role)}
        elif meter.key in seen:
            yield seen[meter.key]


def _extend_for_the_gm(person: Board, lens: Lens) -> None:
    conflict, key = lens.conflict, person["key"]
    person |= {
        "studied": knowledge.tier_of(conflict, key),
        "can_be_studied": not knowledge.is_public(conflict, key),
        "can_escape": bool(conflict.value_for(key, ULTIMA_POINTS)),
        "immunities": sorted(numbers.immunities(lens, key)),
        "condition_roles": {role: each.key for role, each in lens.conditions_of(key).items()},
    }
    for meter in person["meters"]:
        if meter["role"] == HIT_POINTS.slug:
            meter["command"] = "adjust-hit-points"
