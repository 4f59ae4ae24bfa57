"""Cases take turns, so that the machine's load weighs on all of them alike."""

import asyncio
import random
from statistics import median, quantiles
from typing import NamedTuple

WARM_UP = 5


class Spread(NamedTuple):
    median: float
    p95: float


async def take_turns(cases, samples):
    """What each case's function gave. Pauses vary, so that commands meet heartbeats by chance."""
    chance, results = random.Random(6), {name: [] for name in cases}
    for _ in range(WARM_UP + samples):
        for name, measure in cases.items():
            await asyncio.sleep(chance.uniform(0.02, 0.06))
            results[name].append(await measure())
    return {name: each[WARM_UP:] for name, each in results.items()}


def spread(name, seconds):
    """Prints it too."""
    figures = Spread(median(seconds), quantiles(seconds, n=20, method="inclusive")[-1])
    print(f"  {name}: median {1000 * figures.median:.1f} ms, p95 {1000 * figures.p95:.1f} ms")
    return figures
