"""The server's dice. They fall before a command reaches the rules, and the step keeps them."""

import random

from conflicts.rules.roll_and_keep import LUCK

source: random.Random = random.SystemRandom()


def roll(sides: int) -> int:
    return source.randint(1, sides)


def luck(dice: int) -> list[int]:
    """A number for each of this many ring or skill dice."""
    return [source.randrange(LUCK) for _ in range(dice)]
