"""Adds a battle to the board."""

from collections.abc import Iterator
from typing import Any

from conflicts.games.five_rings.rules import target_numbers
from conflicts.rules.conflict import Conflict
from conflicts.rules.lens import Lens
from conflicts.rules.prep import Key
from conflicts.rules.words import Phrase

from . import actions, armies, strategy

FIRST_WEARY_ROUND = 7
STATES: dict[armies.ArmyState, Phrase] = {
    "fighting": Phrase("fighting"),
    "routed": Phrase("routed"),
    "broken": Phrase("broken"),
    "driven-back": Phrase("driven-back"),
}


def extend(board: dict[str, Any], lens: Lens) -> None:
    conflict = lens.conflict
    for entry in board["sides"]:
        entry["army"] = _army(lens, entry["key"]) if lens.level(entry["key"]) != "nothing" else None
    for entry in board["participants"]:
        cover = armies.cover_of(conflict, entry["key"])
        entry["position"] = lens.say(armies.WHEREABOUTS[cover]) if cover else None
        if lens.gm:  # It can tell of a school rank.
            against = actions.up_against(conflict, "assault", entry["key"])
            entry["number_to_assault"] = target_numbers.total(conflict, None, against)
    chosen = {side["army"]["objective"] for side in board["sides"] if side["army"]}
    for entry in board["objectives"]:
        strategic = strategy.side_of(conflict, conflict.prep.objectives[entry["key"]]) is not None
        # The armies' panels draw these, so that ten objectives do not crowd the screen.
        entry["aside"] = strategic and entry["key"] not in chosen
    if lens.gm:
        board["over"] = any(
            army.state != "fighting" for army in armies.battle(conflict).armies.values()
        )
        board["battle"] = {"reminders": [lens.say(each) for each in _reminders(conflict)]}


def _army(lens: Lens, side: Key) -> dict[str, Any]:
    conflict = lens.conflict
    army, prepared = armies.army(conflict, side), conflict.prep.sides[side]
    chosen = strategy.chosen(conflict, side)
    counted, whole = lens.counts(side), lens.level(side) == "all"
    entry = {
        "casualties": army.casualties if counted else None,
        "panic": army.panic if counted else None,
        "strength": prepared.strength if whole else None,
        "discipline": prepared.discipline if whole else None,
        "state": army.state,
        "state_label": lens.say(STATES[army.state]),
        "objective": lens.if_seen(chosen.key) if chosen else None,
        "commander": lens.if_seen(armies.commander_of(conflict, side)),
    }
    return entry | (_for_the_gm(lens, side) if lens.gm else {})


def _for_the_gm(lens: Lens, side: Key) -> dict[str, Any]:
    conflict = lens.conflict
    return {
        "shown": conflict.shown(side),
        "ambushing": armies.army(conflict, side).ambushing_in == conflict.play.round > 0,
        "too_late": _reason(lens, strategy.too_late(conflict, side)),
        "choices": [
            {
                "key": objective.key,
                "name": objective.name,
                "momentum": conflict.momentum(conflict.prep.tracks_of(objective.key)[0].key),
                "difficulty": conflict.difficulty(objective.key),
                "obstacle": _reason(lens, strategy.unavailable(conflict, objective, side)),
                "missing_ranks": _reason(lens, strategy.missing_ranks(conflict, objective)),
            }
            for objective in strategy.objectives_of(conflict, side)
        ],
    }


def _reason(lens: Lens, why: Phrase | None) -> str | None:
    return lens.say(why) if why else None


def _reminders(conflict: Conflict) -> Iterator[Phrase]:
    """Yields reminders of what the app leaves to the GM."""
    for side in conflict.prep.sides:
        army, commander = armies.army(conflict, side), armies.commander_of(conflict, side)
        if army.achieved and conflict.play.round - conflict.verdict(army.achieved[-1]).round <= 1:
            name = conflict.name(army.achieved[-1])
            if army.hero:
                yield Phrase(
                    "{name}: {hero} earns 3 glory.", name=name, hero=conflict.name(army.hero)
                )
            else:
                yield Phrase("{name}: The leader who completed it earns 3 glory.", name=name)
        if commander and conflict.presence(commander) == "out":
            yield Phrase(
                "If {commander} has died, {army} takes 10 panic, once.",
                commander=conflict.name(commander),
                army=conflict.name(side),
            )
    if conflict.play.round >= FIRST_WEARY_ROUND:
        yield Phrase(
            "Each commander checks against 4: a failure costs 10 panic plus the shortfall."
        )
