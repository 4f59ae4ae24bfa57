"""The server's dice. They fall before a command reaches the rules, and the step keeps them."""

import random

from conflicts.rules.games.five_rings.roll_and_keep import DRAW_RANGE

source: random.Random = random.SystemRandom()


def roll(sides: int) -> int:
    return source.randint(1, sides)


def draws(dice: int) -> list[int]:
    """A number for each of this many ring or skill dice."""
    return [source.randrange(DRAW_RANGE) for _ in range(dice)]
