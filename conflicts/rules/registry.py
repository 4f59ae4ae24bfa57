"""The installed games, and what follows from their declarations."""

from .conflict import Conflict
from .events import Sentence
from .game import Dice, Game
from .kind import Kind
from .lasting.inherited import completed
from .prep import Prep
from .ruleset import Ruleset
from .stat_block import Detail, MeterRole, Preset, Stat
from .state import GameState, Play
from .words import Phrase

GAMES: list[Game] = []
KINDS: dict[str, Kind] = {"": Kind()}
DICE: dict[str, Dice] = {}
STATS: dict[str, Stat] = {}
DETAILS: dict[str, Detail] = {}
STAT_BLOCK: list[str] = []
METER_ROLES: dict[str, MeterRole] = {}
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
    STATS.update({stat.name: stat for stat in game.stats})
    DETAILS.update({detail.name: detail for detail in game.details})
    STAT_BLOCK[:] = [*STATS, *DETAILS]
    METER_ROLES.update({role.slug: role for role in game.meter_roles})
    PRESETS.update({preset.slug: preset for preset in game.presets})
    CONDITIONS.update(game.conditions)
    RULESETS[game.code] = game.ruleset
    parts: list[Dice | Kind] = [game.dice, *game.kinds]
    STATES.extend(each.state for each in parts if each.state)
    STATES.extend(game.ruleset.states)
    for each in parts:
        GAME_SENTENCES.update(each.sentences)
    GAME_SENTENCES.update(game.ruleset.sentences)


def conflict_of(own_prep: Prep, play: Play) -> Conflict:
    return Conflict(completed(own_prep, play), play, own_prep, KINDS[own_prep.kind], RULESETS)
