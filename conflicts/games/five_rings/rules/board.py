"""Adds what this game shows to each audience's board."""

from typing import Any

from conflicts.rules import turns
from conflicts.rules.conflict import Conflict
from conflicts.rules.lens import Lens
from conflicts.rules.prep import Key
from conflicts.rules.words import Phrase

from . import (
    actions,
    composure,
    demeanors,
    initiative,
    movement,
    people,
    support,
    techniques,
    wounds,
)
from .stat_block import (
    FATIGUE,
    OPPORTUNITIES,
    RING_STATS,
    STRIFE,
    SUPERNATURAL_ARMOR,
    TECHNIQUES,
    WEAPONS,
)
from .terms import Types
from .tray_board import rolls

Board = dict[str, Any]
ALARMS = {STRIFE.slug: Phrase("Compromised"), FATIGUE.slug: Phrase("Incapacitated")}


def extend(board: Board, lens: Lens) -> None:
    board["duel"] = None
    for person in board["participants"]:
        _extend_participant(person, lens)
    owing = [each for each in board["participants"] if wounds.owed_by(lens.conflict, each["key"])]
    if lens.gm:
        conflict = lens.conflict
        is_armed = any(
            WEAPONS.of(one) or TECHNIQUES.of(one) for one in conflict.prep.participants.values()
        )
        board["has_turn_panel"] = is_armed and not (board["kind"] or board["campaign"])
        board["foes_may_roll"] = bool(initiative.foes_to_roll_for(conflict))
    if owing:
        board["waiting_for"] = lens.say(Phrase("{name} must resist", name=owing[0]["name"]))


def _extend_participant(person: Board, lens: Lens) -> None:
    conflict, key = lens.conflict, person["key"]
    critical, is_dying = wounds.owed_by(conflict, key), "dying" in lens.conditions_of(key)
    is_open = lens.gm or (conflict.is_of_the_party(key) and lens.level(key) == "all")
    person |= {
        "stance": people.stance(conflict, key),
        "weapons": _weapons(conflict, key) if is_open else [],
        **{
            detail.name: [
                {"key": entry, "name": name}
                for entry, name in (
                    people.names_in(conflict, key, detail) if is_open else {}
                ).items()
            ]
            for detail in (TECHNIQUES, OPPORTUNITIES)
        },
        "band": movement.band(conflict, key),
        "demeanor": demeanors.as_known(lens, key) or None,
        "severity": critical.severity if critical and (lens.gm or not critical.is_secret) else None,
        "rounds_to_live": wounds.rounds_to_live(conflict, key) if is_dying else None,
    }
    person["is_dying"] = person["rounds_to_live"] is not None
    for meter in person["meters"]:
        if alarm := ALARMS.get(conflict.prep.meters[meter["key"]].role):
            meter["alarm"] = lens.say(alarm)
    if lens.gm:
        is_beaten = people.is_minion(conflict, key) and people.is_incapacitated(conflict, key)
        person["is_finished"] = is_beaten or person["rounds_to_live"] == 0
        person["sheet"] = sheet(lens, key)
    else:
        is_ranked = is_open and conflict.order == "ranked"
        person["initiative"] = conflict.rank(key) if is_ranked else None


def sheet(lens: Lens, who: Key) -> Board:
    """Returns the sheet for whoever plays this character."""
    conflict, critical = lens.conflict, wounds.owed_by(lens.conflict, who)
    may_act = not conflict.prep.is_campaign and people.is_up(conflict, who)
    has_action = may_act and turns.has_an_action(conflict, who)

    def may_take(types: Types) -> bool:
        is_their_turn = conflict.play.acting == who or conflict.order == "none"
        return may_act and is_their_turn and actions.may_take_without_a_check(conflict, who, types)

    return {
        "severity": critical.severity if critical else None,
        "rings": {ring: people.number(conflict, who, stat) for ring, stat in RING_STATS.items()},
        "armor": people.armour(lens, who),
        "supernatural_armor": people.armour(lens, who, SUPERNATURAL_ARMOR),
        "techniques": [
            {
                "key": key,
                **vars(each),
                "is_in_its_stance": techniques.is_in_its_stance(conflict, who, each),
                "may_use": has_action if each.target_number else may_take(each.action),
            }
            for key, each in people.techniques(conflict, who).items()
        ],
        "is_in_a_fight": people.is_in_a_fight(conflict),
        "free_moves": movement.free_moves(conflict, who),
        "may_assist": may_take(support.ASSISTING),
        "may_maneuver": may_take(movement.TO_MANEUVER.types)
        and not people.condition(conflict, who, "immobilized"),
        "weapons": _weapons(conflict, who),
        "may_choose_stance": lens.gm or composure.may_choose_stance(conflict, who),
        "has_action": has_action,
        "keeps_stance": not lens.gm and composure.is_held_to_a_stance(conflict, who),
        "may_breathe": may_take(composure.BREATH),
        "has_a_free_action": actions.is_free(conflict, who, composure.BREATH),
        "initiative": conflict.rank(who) if conflict.order == "ranked" else None,
        "may_unmask": composure.may_unmask(conflict, who),
        "may_strike": not people.is_incapacitated(conflict, who),
        "is_busy": conflict.play.has_a_check_waiting(who),
        "owes_initiative": initiative.is_offered(conflict, who),
    }


def _weapons(conflict: Conflict, who: Key) -> list[Board]:
    return [
        {"key": key, **vars(each), "range": list(each.range)}
        for key, each in people.weapons(conflict, who).items()
    ]


def for_a_seat(lens: Lens, plays: list[Key]) -> Board:
    return {"sheets": {key: sheet(lens, key) for key in plays}, "rolls": list(rolls(lens, plays))}


def for_the_gm(lens: Lens) -> Board:
    return {"rolls": list(rolls(lens, lens.conflict.prep.participants))}
