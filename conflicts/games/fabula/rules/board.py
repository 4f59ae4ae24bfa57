"""Adds what this game shows to each audience's board."""

from collections.abc import Iterator
from typing import Any

from conflicts.rules.lens import Lens
from conflicts.rules.prep import Key
from conflicts.rules.words import Phrase

from . import fates, knowledge, numbers, points, stat_block
from .attacks import AttackInput
from .forecast import attack_summary, forecast
from .knowledge import ROLES, Sheet
from .stat_block import HIT_POINTS, ULTIMA_POINTS
from .states import WaitingDice
from .terms import DEFENCES
from .two_dice import Throw

Board = dict[str, Any]

TEXTS = (stat_block.RANK, stat_block.SPECIES, stat_block.TRAITS)


def extend(board: Board, lens: Lens) -> None:
    for person in board["participants"]:
        _extend_participant(person, lens)
    if lens.gm:
        for person in board["participants"]:
            _extend_for_the_gm(person, lens)
        for check in board["sent_checks"]:
            check["forecast"] = _forecast(lens, check["participant"], check)
        board["entrances"] = fates.entrances(lens.conflict)
        board["thrown"] = list(thrown(lens, list(lens.conflict.prep.participants)))


def thrown(lens: Lens, rollers: list[Key]) -> Iterator[Board]:
    """Yields the dice that wait for a reroll or to be kept."""
    conflict = lens.conflict
    waiting = conflict.play.state(WaitingDice).thrown
    for who in (key for key in rollers if key in waiting and key not in conflict.play.sent):
        dice, payer = waiting[who], lens.if_seen(points.for_a_reroll(conflict, who))
        check = dice.with_its_dice.on_the_board()
        can_reroll = payer and lens.counts(payer) and not Throw(*dice.faces).is_fumble
        yield check | {
            "participant": who,
            "faces": dice.faces,
            "can_reroll": bool(can_reroll),
            "forecast": _forecast(lens, who, check),
        }


def _forecast(lens: Lens, who: Key, check: Board) -> Board | None:
    is_attack = check["command"] == "attack"
    return forecast(lens, who, AttackInput.of(check["values"])) if is_attack else None


def _extend_participant(person: Board, lens: Lens) -> None:
    conflict, key = lens.conflict, person["key"]
    sheet = knowledge.sheet(lens, key)
    person["stats"] = {
        "attributes": numbers.dice(lens, key) or None,
        **{against: numbers.defence(lens, key, against) for against in DEFENCES},
        "affinities": numbers.affinities(lens, key),
        **{text.name: sheet.get(text.name) for text in TEXTS},
    }
    person["attacks"] = [
        {"key": each, "name": attack.name, "terms": attack_summary(lens, key, attack)}
        for each, attack in numbers.attacks(lens, key).items()
    ]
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
        "immunities": stat_block.IMMUNITIES.of(conflict.prep.participants[key]) or [],
        "condition_roles": {role: each.key for role, each in lens.conditions_of(key).items()},
    }
    for meter in person["meters"]:
        if meter["role"] == HIT_POINTS.slug:
            meter["command"] = "adjust-hit-points"
