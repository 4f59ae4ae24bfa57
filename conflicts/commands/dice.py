"""Rolls the app's dice. They fall before a command reaches the rules, and the step keeps them."""

import random

source: random.Random = random.SystemRandom()


def roll(sides: int) -> int:
    return source.randint(1, sides)
