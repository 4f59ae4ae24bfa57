"""The installed games, and what follows from their declarations."""

from collections.abc import Mapping
from typing import TypeVar

from .conflict import Conflict
from .events import Sentence
from .game import Dice, Game
from .kind import Kind
from .lasting.inherited import completed
from .prep import Prep
from .ruleset import Ruleset
from .stat_block import MeterRole, Preset, StatField
from .state import GameState, Play
from .words import Phrase

Value = TypeVar("Value")


class ByGame(dict[str, Value]):
    """Holds what games declare by name. Where two share a name, it has the first game's."""

    def __init__(self) -> None:
        self._own: dict[str, Mapping[str, Value]] = {}

    def declare(self, game: str, declared: Mapping[str, Value]) -> None:
        self._own[game] = declared
        self.update({name: value for name, value in declared.items() if name not in self})

    def in_game(self, game: str) -> Mapping[str, Value]:
        """Returns what each name means in a scene of the game with this code."""
        return {**self, **self._own.get(game, {})}


GAMES: list[Game] = []
KINDS: dict[str, Kind] = {"": Kind()}
DICE: dict[str, Dice] = {}
STAT_FIELDS: dict[str, StatField] = {}  # by their keys
METER_ROLES: ByGame[MeterRole] = ByGame()
PRESETS: dict[str, Preset] = {}
CONDITIONS: dict[str, Phrase] = {}
RULESETS: dict[str, Ruleset] = {"": Ruleset()}
STATES: list[type[GameState]] = []
GAME_SENTENCES: dict[str, Sentence] = {}


def register(game: Game) -> None:
    """Makes a game known to the core."""
    if game in GAMES:
        return
    GAMES.append(game)
    KINDS.update({kind.slug: kind for kind in game.kinds})
    DICE[game.dice.slug] = game.dice
    STAT_FIELDS.update({stat.key: stat for stat in game.stat_fields})
    METER_ROLES.declare(game.code, {role.slug: role for role in game.meter_roles})
    PRESETS.update({preset.slug: preset for preset in game.presets})
    CONDITIONS.update(game.conditions)
    RULESETS[game.code] = game.ruleset
    parts: list[Dice | Kind] = [game.dice, *game.kinds]
    STATES.extend(each.state for each in parts if each.state)
    STATES.extend(game.ruleset.states)
    for each in parts:
        GAME_SENTENCES.update(each.sentences)
    GAME_SENTENCES.update(game.ruleset.sentences)


def game_of(code: str) -> Game | None:
    """Returns the game that a scene or a table names, if it names one."""
    return next((game for game in GAMES if game.code == code), None)


def game_of_kind(kind: Kind) -> Game | None:
    return next((game for game in GAMES if kind in game.kinds), None)


def conflict_of(own_prep: Prep, play: Play) -> Conflict:
    return Conflict(completed(own_prep, play), play, own_prep, KINDS[own_prep.kind], RULESETS)
