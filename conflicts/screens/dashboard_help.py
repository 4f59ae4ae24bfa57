"""Finds what a dashboard has on it just now, so that its help explains that and no more."""

import re
from typing import Any

from conflicts.rules.view.board import Board

from .frames import Dashboard


def context(screen: Dashboard) -> dict[str, Any]:
    arranged = screen.context()
    objectives, clocks = arranged["objectives"], arranged["clocks"]
    people = [person for side in arranged["sides"] for person in side["members"]]
    meters = [meter for person in people for meter in person["meters"]]
    waiting = [person for side in arranged["sides"] for person in side["waiting"]]
    # Read off the frame, as the script does, so that the list is of the keys that work.
    keys = set(re.findall(r'data-key="(.)"', screen.frame.html))
    return arranged | {
        "shortcuts": keys,
        "last_digit": max(filter(str.isdigit, keys), default=""),
        "has": {
            "checks": any(each["takes_checks"] for each in objectives),
            "race": any(map(_is_a_race, objectives)),
            "countdown": any(each["each_round"] for each in clocks),
            "meters": bool(meters),
            "secrets": any(map(_is_marked_secret, (*people, *meters, *objectives, *clocks))),
            "unseen": any(person["shown"] != "all" for person in people),
            "off_stage": bool(waiting or arranged["goals_off_stage"]),
        },
    }


def _is_a_race(objective: Board) -> bool:
    return len(objective["tracks"]) > 1 and objective["settles"] == "round-end"


def _is_marked_secret(thing: Board) -> bool:
    return (
        thing["shown"] != "all"
        or any(track["shown"] == "nothing" for track in thing.get("tracks", ()))
        or any(condition["secret"] for condition in thing.get("conditions", ()))
    )
