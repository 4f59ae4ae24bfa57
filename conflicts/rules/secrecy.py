"""Lists each sort of thing's levels of secrecy, from the most open, with what players see."""

from .conflict import Conflict
from .prep import Key, Noun, Shown
from .words import Phrase

GOAL_LEVELS: dict[Shown, Phrase] = {
    "all": Phrase("Everything"),
    "progress": Phrase("Progress, not the total"),
    "name": Phrase("Only the name"),
    "nothing": Phrase("Nothing"),
}
LEVELS: dict[Noun, dict[Shown, Phrase]] = {
    "participant": {
        "all": Phrase("Their name"),
        "alias": Phrase("Their alias"),
        "nothing": Phrase("Nothing"),
    },
    "meter": {
        "all": Phrase("Everything"),
        "name": Phrase("Only if it is critical"),
        "nothing": Phrase("Nothing"),
    },
    "track": {"all": Phrase("The track"), "nothing": Phrase("Nothing")},
    "objective": GOAL_LEVELS,
    "clock": GOAL_LEVELS,
    "side": GOAL_LEVELS,
}


def set_shown(conflict: Conflict, key: Key, level: Shown) -> None:
    conflict.play.shown[key] = level
    if level == "all" and (one := conflict.prep.participants.get(key)) and one.alias:
        conflict.play.lifted_aliases[key] = one.alias
