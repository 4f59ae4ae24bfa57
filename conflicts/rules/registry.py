"""Lists the installed games and what they declare, and refuses a name that is declared twice."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import TypeVar

from .conflict import Conflict
from .events import Sentence
from .game import Dice, Game
from .kind import Hooks, Kind
from .lasting.inherited import completed
from .naming import folded
from .prep import Prep
from .ruleset import Ruleset
from .sentences import PLAIN_SENTENCES
from .stat_block import MeterRole, Preset, StatField
from .state import GameState, Play
from .words import Phrase

Value = TypeVar("Value")


class ByGame(dict[str, Value]):
    """Holds what games declare by name. Where two share a name, it has the first game's."""

    def __init__(self) -> None:
        self.own: dict[str, Mapping[str, Value]] = {"": {}}  # by each game's code

    def declare(self, game: str, declared: Mapping[str, Value]) -> None:
        self.own[game] = declared
        self.update({name: value for name, value in declared.items() if name not in self})

    def in_game(self, game: str) -> Mapping[str, Value]:
        """Returns what each name means in a scene of the game with this code."""
        return {**self, **self.own.get(game, {})}

    def meaning(self, name: str, *games: str) -> Value:
        """Returns what a name means in the first of these games that has it, or else in any."""
        declared = (self.own.get(game, {}) for game in games)
        return next((each for each in declared if name in each), self)[name]


GAMES: list[Game] = []
KINDS: dict[str, Kind] = {"": Kind()}
DICE: dict[str, Dice] = {}
STAT_FIELDS: dict[str, StatField] = {}  # by their keys
METER_ROLES: ByGame[MeterRole] = ByGame()
PRESETS: dict[str, Preset] = {}
CONDITIONS: ByGame[Phrase] = ByGame()
RULESETS: dict[str, Ruleset] = {"": Ruleset()}
STATES: list[type[GameState]] = []
SENTENCES: ByGame[Sentence] = ByGame()
SENTENCES.declare("", PLAIN_SENTENCES)


def register(game: Game) -> None:
    """Makes a game known to the core."""
    if game in GAMES:
        return
    require_distinct([*GAMES, game])
    GAMES.append(game)
    KINDS.update({kind.slug: kind for kind in game.kinds})
    DICE[game.dice.slug] = game.dice
    STAT_FIELDS.update({stat.key: stat for stat in game.stat_fields})
    METER_ROLES.declare(game.code, {role.slug: role for role in game.meter_roles})
    PRESETS.update({preset.slug: preset for preset in game.presets})
    CONDITIONS.declare(game.code, game.conditions)
    RULESETS[game.code] = game.ruleset
    STATES.extend(state for part in game.parts for state in part.states)
    SENTENCES.declare(
        game.code, {kind: it for part in game.parts for kind, it in part.sentences.items()}
    )


def require_distinct(games: Sequence[Game]) -> None:
    """Raises a `ValueError` for a name that is declared twice where no game tells the two apart."""
    for (noun, name), times in Counter(_declared_names(games)).items():
        if times > 1:
            raise ValueError(f"The {noun} “{name}” is declared twice. Rename one of them.")


def _declared_names(games: Sequence[Game]) -> Iterator[tuple[str, str]]:
    # Every state's fields are saved side by side, with those of `Play` and the format's number.
    states = [state for game in games for part in game.parts for state in part.states]
    yield from (("state", each.__name__) for each in states)
    saved = (name for state in (Play(), *(each() for each in states)) for name in vars(state))
    yield from (("saved field", name) for name in ("format", *saved))
    # A meter in the library has no game, so its name alone gives its role.
    roles = {(folded(str(role.name)), role.slug) for game in games for role in game.meter_roles}
    yield from (("meter name", name) for name, _slug in roles)
    yield "kind of scene", Kind.slug
    for game in games:
        yield "game", game.code
        yield "dice", game.dice.slug
        yield from (("preset", each.slug) for each in game.presets)
        yield from ((f"{game.code} stat", each.name) for each in game.stat_fields)
        yield from ((f"{game.code} meter role", each.slug) for each in game.meter_roles)
        for kind in game.kinds:
            yield "kind of scene", kind.slug
            yield from (("kind of objective", name) for name in kind.objective_kinds)
            yield from (("terms", name) for name in kind.terms)
        # A scene of this game may use any game's dice.
        in_its_scenes: list[Dice | Hooks] = [
            game.ruleset,
            *game.kinds,
            *(each.dice for each in games),
        ]
        events = (name for part in in_its_scenes for name in part.sentences)
        yield from ((f"{game.code} event", name) for name in (*PLAIN_SENTENCES, *events))


def game_of(code: str) -> Game | None:
    """Returns the game that a scene or a table names, if it names one."""
    return next((game for game in GAMES if game.code == code), None)


def game_of_kind(kind: Kind) -> Game | None:
    return next((game for game in GAMES if kind in game.kinds), None)


def main_meter(kind: Kind, game: str = "") -> MeterRole | None:
    """Returns the role that nearly everyone has a meter for, in a scene of this kind and game."""
    if owner := game_of_kind(kind):
        return METER_ROLES.in_game(owner.code).get(kind.main_meter)
    candidates = filter(None, (game_of(game), *GAMES))
    return next((each.main_meter for each in candidates if each.main_meter), None)


def conflict_of(own_prep: Prep, play: Play) -> Conflict:
    kind = KINDS[own_prep.kind]
    game = owner.code if (owner := game_of_kind(kind)) else own_prep.game
    return Conflict(completed(own_prep, play), play, own_prep, kind, game, RULESETS)
