"""Compares names, and numbers those that repeat."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from itertools import count

from . import limits


def folded(name: str) -> str:
    """Returns a form that is equal for one name in any letter case, spacing or apostrophe."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().replace("’", "'").split())


def unaccented(word: str) -> str:
    """Returns the word as it is typed in haste: "relógio" gives "relogio"."""
    bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", word))
    return unicodedata.normalize("NFC", bare)


def stem(name: str) -> str:
    """Returns the name without its number: "Wolf 2" gives "Wolf"."""
    return re.sub(r" [0-9]+$", "", name)


def distinct(names: Iterable[str]) -> list[str]:
    """Leaves the first of a name as it is, and numbers the rest: HP, HP 2."""
    names = list(names)
    kept: list[str] = []
    seen = set()
    for name in names:
        kept.append(numbered([name], [*kept, *names])[0] if folded(name) in seen else name)
        seen.add(folded(name))
    return kept


def numbered(names: list[str], taken: Iterable[str] = ()) -> list[str]:
    """Numbers the names that repeat, here or among those `taken`, skipping numbers in use."""
    taken = [folded(name) for name in taken]
    uses = Counter(folded(name) for name in names) + Counter(map(stem, taken))
    uses.update(name for name in taken if name != stem(name))
    used = set(uses)
    # An earlier, unnumbered "Wolf" stands as the first.
    numbers = {name: count(2 if name in taken else 1) for name in uses}

    def unused(name: str) -> str:
        while True:
            suffix = f" {next(numbers[folded(name)])}"
            candidate = name[: limits.NAME_LENGTH - len(suffix)] + suffix
            if folded(candidate) not in used:
                used.add(folded(candidate))
                return candidate

    return [unused(name) if uses[folded(name)] > 1 else name for name in names]
