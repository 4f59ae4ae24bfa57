"""Arranges what the big screen draws beyond the board as phones have it."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from typing import Any

from conflicts.rules.lens import PLAYERS
from conflicts.rules.naming import stem
from conflicts.rules.view import log
from conflicts.store.history import Snapshot

RECENT_STEPS = 3  # that one frame may stand for, when taps come fast
CROWD = 12  # on one side, beyond which they are drawn small
PACK = 3
IN_THE_QUEUE = 6


def arrange(arranged: dict[str, Any], snapshot: Snapshot | None) -> dict[str, Any]:
    if snapshot is None or arranged["board"]["scene"] is None:
        return {}
    queue = _queue(arranged)
    is_decided = len(arranged["can_go"]) == 1 and not arranged["acting_side"]
    lead = arranged["acting"] or (arranged["can_go"][0] if is_decided else None)
    if not arranged["acting"]:
        queue = [person for person in queue if person is not lead]
    return {
        "step": snapshot.cursor,
        "banners": list(_banners(snapshot)),
        "lead": lead,
        "queue": queue[:IN_THE_QUEUE],
        "beyond_the_queue": len(queue[IN_THE_QUEUE:]),
        "stage_sides": [_side_on_stage(side) for side in arranged["sides"]],
    }


def _queue(arranged: dict[str, Any]) -> list[dict[str, Any]]:
    """Returns who can go next, and then whoever else has a turn left, as far as players know."""
    if not arranged["live"]:
        return []
    if "ranking" in arranged["board"]:
        return list(arranged["ranking"])
    waiting = (each for each in arranged["people"].values() if each["turns_left"])
    able = (each for each in waiting if each["state"] != "down")
    return sorted(able, key=lambda person: not person["may_act"])


def _side_on_stage(side: dict[str, Any]) -> dict[str, Any]:
    """Puts bosses first. In a crowd, numbered foes of one sort become a pack of counters."""
    by_name = defaultdict(list)
    for person in side["members"]:
        by_name[stem(person["name"])].append(person | {"is_in_peril": _is_in_peril(person)})
    is_crowded, members, packs = len(side["members"]) > CROWD, [], []
    for name, alike in by_name.items():
        if is_crowded and len(alike) >= PACK and not any(each["is_boss"] for each in alike):
            counters = [each | {"number": each["name"].removeprefix(name)} for each in alike]
            packs.append({"name": name, "members": counters})
        else:
            members += alike
    members.sort(key=lambda person: not person["is_boss"])
    return side | {"members": members, "packs": packs, "is_crowded": len(members) > CROWD}


def _is_in_peril(person: dict[str, Any]) -> bool:
    is_critical = any(meter["critical"] for meter in person["meters"])
    return person["state"] != "out" and (is_critical or person.get("is_dying", False))


def _banners(snapshot: Snapshot) -> Iterator[dict[str, Any]]:
    """Yields each with the number of its step, by which a page tells the new from the old."""
    lens, recent = snapshot.lens(PLAYERS), list(islice(snapshot.timeline.steps(), RECENT_STEPS))
    for age, step in reversed(list(enumerate(recent))):
        yield from (banner | {"step": snapshot.cursor - age} for banner in log.banners(step, lens))
