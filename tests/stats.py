"""The two games share no name of a stat, so tests can leave the game unsaid."""

from conflicts.games.fabula.rules.declaration import FABULA
from conflicts.games.five_rings.rules.declaration import FIVE_RINGS
from conflicts.rules.stat_block import with_values

STATS = {stat.name: stat for game in (FABULA, FIVE_RINGS) for stat in game.stat_fields}


def blocks(values, over=None):
    """Returns stat blocks that have these values, which are given by their plain names."""
    return with_values(over or {}, ((STATS[name], value) for name, value in values.items()))


def stats_of(one):
    """Returns the values in a row's or a participant's stat blocks, by their plain names."""
    return {name: value for block in one.stat_blocks.values() for name, value in block.items()}


def keyed(**fields):
    """Returns a row's or an admin form's fields, with each stat under its key."""
    return {STATS[name].key if name in STATS else name: value for name, value in fields.items()}
