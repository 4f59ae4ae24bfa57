"""The kinds of conflict, by the name that a scene gives."""

from .battle.kind import Battle
from .game import Game
from .intrigue import Intrigue
from .kind import Kind
from .prep import Prep
from .state import Play

KINDS: dict[str, Kind] = {"": Kind(), "intrigue": Intrigue(), "battle": Battle()}


def game_of(prep: Prep, play: Play) -> Game:
    return Game(prep, play, KINDS[prep.kind])
