"""The kinds of conflict, by the name that a scene gives."""

from ..conflict import Conflict
from ..kind import Kind
from ..prep import Prep
from ..state import Play
from .five_rings.battle.kind import Battle
from .five_rings.intrigue import Intrigue

KINDS: dict[str, Kind] = {"": Kind(), "intrigue": Intrigue(), "battle": Battle()}


def conflict_of(prep: Prep, play: Play) -> Conflict:
    return Conflict(prep, play, KINDS[prep.kind])
