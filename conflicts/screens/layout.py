"""Arranges a board for drawing. It reads only the board, so it can give nothing else away."""

from typing import Any

from django.utils.translation import gettext as _

from conflicts.rules.view.board import Board

from . import log_lines
from .log_lines import NARRATION

RECENT_ROUNDS = 1
ROOM_FOR = 5  # cards in a column, at their larger size


def arrange(board: Board) -> dict[str, Any]:
    if board["scene"] is None:
        return {"board": board}
    sides = {
        side["key"]: side | {"colour": number, "members": [], "waiting": []}
        for number, side in enumerate(board["sides"])
    }
    people, may_go = {}, set(board["may_act"])
    for each in board["participants"]:
        side = sides[each["side"]]
        person = people[each["key"]] = each | {
            "colour": side["colour"],
            "state": _state(board, each),
            "may_act": each["key"] in may_go,
        }
        side["members" if _on_stage(board, each) else "waiting"].append(person)
    for side in sides.values():
        side["cards"] = _cards(side["members"])
    may_act = [people[key] for key in board["may_act"]]
    for number, person in enumerate(may_act[:9], 1):
        person["shortcut"] = number
    goals = (*board["objectives"], *board["clocks"])
    tracks = [track for objective in board["objectives"] for track in objective["tracks"]]
    in_turn = sides.get(board["acting_side"] or board["next_side"])
    arranged = {
        "board": board,
        "live": board["status"] == "live",
        "sides": list(sides.values()),
        "people": people,
        "names": {each["key"]: each["name"] for each in (*people.values(), *goals, *tracks)},
        "acting": people.get(board["acting"]),
        "acting_side": sides.get(board["acting_side"]),
        "next_side": sides.get(board["next_side"]),
        "turn_colour": in_turn["colour"] if in_turn else "",
        "may_act": may_act,
        "can_go": [person for person in may_act if person["state"] != "down"],
        "ranking": [people[key] for key in board.get("ranking", ())],
        "rest_of_round": [people[key] for key in board.get("rest_in_rank", ())]
        or [sides[key] for key in board.get("rest_of_round", ())],
        "objectives": [each for each in board["objectives"] if _on_stage(board, each)],
        "clocks": [each for each in board["clocks"] if _on_stage(board, each)],
        "goals_off_stage": [each for each in goals if not _on_stage(board, each)],
        "has_lasting": any(each.get("lasting") for each in (*people.values(), *goals)),
        "has_meters": any(person["meters"] for person in people.values()),
        "can_contribute": any(each.get("contributors") for each in board["objectives"]),
        "log": log_lines.newest_first([*board.get("earlier_log", ()), *board["log"]]),
        "narration": _narration(board),
    }
    longest = max((len(side["members"] + side["waiting"]) for side in sides.values()), default=0)
    is_small = len(sides) <= 2 and longest <= ROOM_FOR and len(goals) <= ROOM_FOR - 1
    if board.get("has_turn_panel"):
        look = {"with-panel": True, "few": is_small}
    else:
        look = {"roomy": is_small and not board["kind"], "aimless": not goals}
    classes = " ".join(name for name, applies in look.items() if applies)
    return arranged | {"headline": _headline(arranged), "look": classes}


def _cards(members: list[Board]) -> list[Board]:
    """Returns those who have a card. The first of a squad has the rest on it, as `mates`."""
    cards = {each["key"]: each for each in members}
    for each in members:
        if each["squad"] in cards and each["squad"] != each["key"]:
            cards[each["squad"]].setdefault("mates", []).append(each | {"is_mate": True})
            del cards[each["key"]]
    return list(cards.values())


def _on_stage(board: Board, piece: Board) -> bool:
    if board["status"] == "prep":
        return not piece["starts_waiting"]
    return bool(piece["presence"] == "present" or (piece["presence"] == "out" and "side" in piece))


def _state(board: Board, person: Board) -> str:
    if person["key"] == board["acting"]:
        return "acting"
    if person.get("is_down"):
        return "down"
    if person["key"] in board["may_act"]:
        return "ready"
    if person["presence"] == "out":
        return "out"
    return "spent" if person["turns_spent"] and not person["turns_left"] else "idle"


def _narration(board: Board) -> str | None:
    for entry in reversed(board["log"]):
        if entry["kind"] in NARRATION and board["round"] - entry["round"] <= RECENT_ROUNDS:
            return str(entry["text"])
    return None


def _headline(arranged: dict[str, Any]) -> str:
    """Says whose turn it is, in a few words."""
    board = arranged["board"]
    if board["status"] != "live":
        return _("Ready to start") if board["status"] == "prep" else _("The scene has ended")
    if board["campaign"]:
        return _("Between scenes")
    if "waiting_for" in board:
        return str(board["waiting_for"])
    if arranged["acting"]:
        return _("{name} is acting").format(name=arranged["acting"]["name"])
    if arranged["acting_side"]:
        return _("The turn is with {side}").format(side=arranged["acting_side"]["name"])
    if board["order"] == "none":
        return _("Anyone may act")
    if board["order"] == "ranked" and arranged["may_act"]:
        return _("Next: {name}").format(name=arranged["may_act"][0]["name"])
    if arranged["next_side"]:
        return _("Next: {name}").format(name=arranged["next_side"]["name"])
    return _("Who goes next?") if arranged["may_act"] else _("Waiting for the next turn")
