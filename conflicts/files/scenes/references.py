"""Finds the sides and participants that a scene file refers to by name."""

from collections import defaultdict

from conflicts.rules.prep import Key

from .values import Value
from .words import did_you_mean, loose, quoted


class Directory:
    """The names of one sort of thing. A name that several share leads to them all."""

    def __init__(self, noun: str) -> None:
        self.noun = noun
        self.exact: dict[str, list[Key]] = defaultdict(list)
        self.loosely: dict[str, list[Key]] = defaultdict(list)
        self.shared: dict[str, list[Key]] = defaultdict(list)

    def add(self, key: Key, name: str, typed_name: str) -> None:
        self.exact[name].append(key)
        self.loosely[loose(name)].append(key)
        if typed_name != name:
            self.shared[loose(typed_name)].append(key)

    def fitting(self, name: str) -> list[Key]:
        word = loose(name)
        return self.exact.get(name) or self.shared.get(word) or self.loosely.get(word) or []

    def all(self, value: Value) -> list[Key]:
        name = value.text()
        if keys := self.fitting(name):
            return keys
        advice = did_you_mean(name, self.exact)
        raise value.error(f"there is no {self.noun} named {quoted(name)}. {advice}")

    def one(self, value: Value) -> Key:
        first, *others = self.all(value)
        if others:
            names = [
                name for name, keys in self.exact.items() if first in keys or others[0] in keys
            ]
            raise value.error(
                f"{quoted(value.text())} fits {len(others) + 1} {self.noun}s "
                f"({', '.join(names)}{'…' if others[1:] else ''}), and only one can be meant here."
            )
        return first
