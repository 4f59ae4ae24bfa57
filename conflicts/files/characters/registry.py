"""Gathers what the games add to importing, and gives a column to each stat that has none."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from django.core.exceptions import ImproperlyConfigured

from conflicts.game_config import game_modules
from conflicts.models.traits import PLAIN_TRAITS
from conflicts.rules.game import Game
from conflicts.rules.prep import StatBlocks
from conflicts.rules.registry import GAMES, METER_ROLES, STAT_FIELDS
from conflicts.rules.stat_block import MeterRole, Stat, StatField
from conflicts.screens.wording import say

from .declaration import BlockColumn, CommonColumn, GameImports, column_for
from .sheet import normalized


def _completed(game: Game) -> GameImports:
    package = game_modules("imports").get(game.code)
    declared: GameImports = package.IMPORTS if package else GameImports()
    columns: list[BlockColumn | CommonColumn]
    columns = [*declared.columns.values(), *declared.common_columns.values()]
    stored = {*PLAIN_TRAITS, *(each.stored.key for each in columns if each.stored)}
    added = {_with_game(s): column_for(s) for s in game.stat_fields if s.key not in stored}
    return replace(
        declared,
        columns={**declared.columns, **added},
        own_headings={*declared.own_headings, *map(normalized, added)},
    )


def _with_game(part: StatField | MeterRole) -> str:
    """Returns a heading that no other game can have, such as "mythic dex"."""
    return f"{part.game} {part.name}".replace("_", " ")


def _heading(part: StatField | MeterRole) -> str:
    return str(part.name) if part in _DECLARED else _with_game(part)


IMPORTS = {game.code: _completed(game) for game in GAMES}
_DECLARED = {part: each for game in IMPORTS.values() for part, each in game.headings.items()}
TOOLS = [tool for game in IMPORTS.values() for tool in game.tools]
TOOL_NAMES = ", ".join(tool.name for tool in TOOLS)

# These all go by a column's usual heading.
BLOCK_COLUMNS = {name: each for game in IMPORTS.values() for name, each in game.columns.items()}
COMMON_COLUMNS = {n: each for game in IMPORTS.values() for n, each in game.common_columns.items()}
USUAL_METERS = {_heading(role): role for role in METER_ROLES.values()}
PLAIN_NUMBERS = {_heading(STAT_FIELDS[k]) if k in STAT_FIELDS else k: k for k in PLAIN_TRAITS}
GAME_HEADINGS = {_heading(part): each for part, each in _DECLARED.items()}


def require_distinct_headings(games: Iterable[GameImports]) -> None:
    uses = Counter(
        normalized(heading)
        for game in games
        for heading in (*game.columns, *game.common_columns, *map(_heading, game.headings))
    )
    if twice := [heading for heading, count in uses.items() if count > 1]:
        raise ImproperlyConfigured(f"These roster columns are declared twice: {', '.join(twice)}.")


require_distinct_headings(IMPORTS.values())


def summary_of(game: Game, blocks: StatBlocks) -> Iterable[str]:
    """Returns a game's stat block in a few words, for a preview."""
    if summary := IMPORTS[game.code].summary:
        return summary(blocks.get(game.slug, {}))
    stats = (each for each in game.stat_fields if isinstance(each, Stat) and not each.in_any_game)
    return [f"{say(each.label)} {n}" for each in stats if (n := each.value_in(blocks)) is not None]
