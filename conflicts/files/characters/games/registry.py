"""What every game adds to importing."""

from .fabula import columns, fultimator, project_fu
from .fabula import headings as fabula
from .five_rings import headings as five_rings
from .five_rings import l5r5e

# For each tool, how to recognise its files and how to read them.
TOOLS = [
    (project_fu.recognises, project_fu.read),
    (l5r5e.recognises, l5r5e.read),
    (fultimator.recognises, fultimator.read),
]
BLOCK_COLUMNS = columns.COLUMNS
GAME_HEADINGS = (
    fabula.HEADINGS
    | five_rings.HEADINGS
    | {field: column.headings for field, column in BLOCK_COLUMNS.items()}
)
