"""What every game adds to importing."""

from conflicts.rules.games.fabula.declaration import FABULA
from conflicts.rules.games.five_rings.declaration import FIVE_RINGS

from .fabula import columns as fabula_columns
from .fabula import fultimator, project_fu
from .fabula import headings as fabula
from .fabula.summary import summary as fabula_summary
from .five_rings import columns as five_rings_columns
from .five_rings import headings as five_rings
from .five_rings import l5r5e
from .five_rings.summary import summary as five_rings_summary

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
