"""The fields that a file holds just as the models do, in the order that an export writes them.

The models give their types, choices and limits. References and lists have code of their own.
"""

from conflicts.rules.registry import KINDS, STAT_FIELDS

from . import stat_blocks as games

FORMAT = 1

PLAIN_STATS = [each.name for each in STAT_FIELDS.values() if each.name not in games.STORED_AS]

SCENE = ["name", "kind", "order", "game", "dice", "terms", "one_off", "notes"]
SIDE = ["name", "party", "shown"]
ARMY = ["strength", "discipline"]
PARTICIPANT = [
    "name",
    "alias",
    "shown",
    "waiting",
    "turns",
    "actions",
    "initiative",
    *PLAIN_STATS,
    *dict.fromkeys(name for kind in KINDS.values() for name in kind.participant_fields),
    "notes",
]
METER = ["name", "role", "max", "counts", "warns", "shown", "start"]
OBJECTIVE = [
    "name",
    "kind",
    "difficulty",
    "requires",
    "bonus",
    "settles",
    "shown",
    "private",
    "waiting",
    "outcome",
    "notes",
]
TRACK = ["name", "everyone", "shown", "start"]
CLOCK = ["name", "size", "filled", "each_round", "shown", "waiting", "outcome", "notes"]
