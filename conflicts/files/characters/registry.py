"""What every game adds to importing."""

from collections.abc import Iterable

from conflicts.games.fabula.imports import columns as fabula_columns
from conflicts.games.fabula.imports import fultimator, project_fu
from conflicts.games.fabula.imports import headings as fabula
from conflicts.games.fabula.imports.summary import summary as fabula_summary
from conflicts.games.fabula.rules.declaration import FABULA
from conflicts.games.five_rings.imports import columns as five_rings_columns
from conflicts.games.five_rings.imports import headings as five_rings
from conflicts.games.five_rings.imports import l5r5e
from conflicts.games.five_rings.imports.summary import summary as five_rings_summary
from conflicts.games.five_rings.rules.declaration import FIVE_RINGS
from conflicts.rules.game import Game
from conflicts.rules.prep import StatBlocks
from conflicts.rules.stat_block import Stat
from conflicts.screens.wording import say

# For each tool, how to recognise its files and how to read them.
TOOLS = [
    (project_fu.recognises, project_fu.read),
    (l5r5e.recognises, l5r5e.read),
    (fultimator.recognises, fultimator.read),
]
SUMMARIES = {FABULA.code: fabula_summary, FIVE_RINGS.code: five_rings_summary}
ROSTERS = {FABULA.code: fabula_columns.ROSTER, FIVE_RINGS.code: five_rings_columns.ROSTER}
BLOCK_COLUMNS = {field: each for game in ROSTERS.values() for field, each in game.columns.items()}
GAME_HEADINGS = (
    fabula.HEADINGS
    | five_rings.HEADINGS
    | {field: column.headings for field, column in BLOCK_COLUMNS.items()}
)


def summary_of(game: Game, blocks: StatBlocks) -> Iterable[str]:
    """Returns a game's stat block in a few words, for a preview."""
    if game.code in SUMMARIES:
        return SUMMARIES[game.code](blocks.get(game.slug, {}))
    stats = (each for each in game.stat_fields if isinstance(each, Stat) and not each.in_any_game)
    return [f"{say(each.label)} {n}" for each in stats if (n := each.value_in(blocks)) is not None]
