"""What every game's stat block adds to a participant in a scene file."""

from collections.abc import Mapping
from typing import Any

from conflicts.files.scenes.entries import Section
from conflicts.games.fabula import scene_files as fabula
from conflicts.games.five_rings import scene_files as five_rings

GAMES = (fabula, five_rings)
FIELDS = [name for game in GAMES for name in game.FIELDS]
STORED_AS = [name for game in GAMES for name in game.STORED_AS]


def read(entry: Section) -> dict[str, Any]:
    return {name: value for game in GAMES for name, value in game.read(entry).items()}


def write(stats: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for game in GAMES for name, value in game.write(stats).items()}
