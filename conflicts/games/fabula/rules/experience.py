"""What an evening's play is worth to each hero."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from conflicts.rules.conflict import Conflict
from conflicts.rules.events import Event
from conflicts.rules.naming import folded
from conflicts.rules.prep import Key

from . import points
from .stat_block import FABULA_POINTS, ULTIMA_POINTS

FOR_PLAYING = 5
ROLES = (FABULA_POINTS.slug, ULTIMA_POINTS.slug)
EDITS = ("edited", "maximum")  # Play has not gone on.


@dataclass
class Drop:
    role: str
    amount: int


def earned(happenings: Sequence[tuple[Conflict, Event]]) -> int:
    """Returns what each hero earns for the events of one evening."""
    spent: Counter[str] = Counter()
    for drop in _spending(happenings):
        spent[drop.role] += drop.amount
    heroes = {
        conflict.prep.lasting.get(key) or folded(conflict.prep.participants[key].name)
        for conflict in {id(conflict): conflict for conflict, _event in happenings}.values()
        for key in points.heroes(conflict)
        # A companion has no such points, and a hero who stayed at home is only on the campaign.
        if points.meter(conflict, key, FABULA_POINTS) and not conflict.prep.is_campaign
    }
    shared = spent[FABULA_POINTS.slug] // max(1, len(heroes))
    return FOR_PLAYING + spent[ULTIMA_POINTS.slug] + shared


def _spending(happenings: Sequence[tuple[Conflict, Event]]) -> list[Drop]:
    """Returns each time that points were spent, less what was put back before play went on."""
    drops: list[Drop] = []
    recent: dict[Key, list[Drop]] = defaultdict(list)  # by meter, since play last went on
    totals: dict[Key, int] = {}
    for conflict, event in happenings:
        meter = conflict.prep.meters.get(event.keys.get("meter", ""))
        if not (meter and meter.role in ROLES and event.kind in ("meter", "meter-corrected")):
            if event.kind not in EDITS:
                recent.clear()
            continue
        total = event.values["total"]
        by = event.values.get("by", total - totals.get(meter.key, total))
        totals[meter.key] = total
        if by > 0:
            _put_back(recent[meter.key], by)
        elif event.kind == "meter":
            drops.append(Drop(meter.role, -by))
            recent[meter.key].append(drops[-1])
    return drops


def _put_back(recent: list[Drop], rise: int) -> None:
    for drop in reversed(recent):
        if drop.role == ULTIMA_POINTS.slug and rise > drop.amount > 0:
            return  # More than was just taken is a refill.
        back = min(rise, drop.amount)
        drop.amount -= back
        rise -= back
