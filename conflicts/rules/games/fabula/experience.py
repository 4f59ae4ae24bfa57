"""What an evening's play is worth to each hero."""

from collections import Counter
from collections.abc import Sequence

from conflicts.rules.conflict import Conflict
from conflicts.rules.events import Event
from conflicts.rules.naming import folded

from . import points
from .stat_block import FABULA_POINTS, ULTIMA_POINTS

FOR_PLAYING = 5


def earned(happenings: Sequence[tuple[Conflict, Event]]) -> int:
    """A point is spent whenever its meter goes down, by a rule or by hand."""
    spent: Counter[str] = Counter()
    ultima = ULTIMA_POINTS.slug
    for conflict, event in happenings:
        meter = conflict.prep.meters.get(event.keys.get("meter", ""))
        # Ultima Points never refill, so a rise can only be a correction.
        if meter and event.kind == "meter" and (event.values["by"] < 0 or meter.role == ultima):
            spent[meter.role] -= event.values["by"]
    heroes = {
        conflict.prep.lasting.get(key) or folded(conflict.prep.participants[key].name)
        for conflict in {id(conflict): conflict for conflict, _event in happenings}.values()
        for key in points.heroes(conflict)
        # A companion has no such points, and a hero who stayed at home is only on the campaign.
        if points.meter(conflict, key, FABULA_POINTS) and not conflict.prep.is_campaign
    }
    shared = spent[FABULA_POINTS.slug] // max(1, len(heroes))
    return FOR_PLAYING + max(0, spent[ultima]) + shared
