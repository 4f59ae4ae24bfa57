"""Participants who share a name are numbered once, for good."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import count

from conflicts import limits


def stem(name: str) -> str:
    """The name without its number: "Wolf 2" gives "Wolf"."""
    return re.sub(r" [0-9]+$", "", name)


def numbered(names: list[str], taken: Iterable[str] = ()) -> list[str]:
    """Numbers the names that repeat, here or among those `taken`, skipping numbers in use."""
    taken = [name.casefold() for name in taken]
    uses = Counter(name.casefold() for name in names) + Counter(map(stem, taken))
    uses.update(name for name in taken if name != stem(name))
    used = set(uses)
    # An earlier, unnumbered "Wolf" stands as the first.
    numbers = {name: count(2 if name in taken else 1) for name in uses}

    def unused(name: str) -> str:
        while True:
            suffix = f" {next(numbers[name.casefold()])}"
            candidate = name[: limits.NAME_LENGTH - len(suffix)] + suffix
            if candidate.casefold() not in used:
                used.add(candidate.casefold())
                return candidate

    return [unused(name) if uses[name.casefold()] > 1 else name for name in names]
